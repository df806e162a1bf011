"""What can be wrong with the store, each with its remedy."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

Fault = Literal["locked", "damaged", "deleted", "replaced", "unwritable"]

RESTORE = (
    "To restore a backup, stop labhand, delete labhand.db-wal and labhand.db-shm, and put the "
    "backup in place of labhand.db."
)
_REMEDIES: dict[Fault, str] = {
    "locked": "Another program holds a write transaction on it. End that program.",
    "damaged": f"It is damaged. {RESTORE}",
    "deleted": "A running `labhand serve` writes it back. Try again in a moment.",
    "replaced": "Start labhand again to use the new file.",
    "unwritable": (
        "Check that its disk has room and that this account may write there, or set `data_dir`."
    ),
}
_FAULTS: dict[int, Fault] = {
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_NOTADB: "damaged",
}


class StoreError(Exception):
    """The state file cannot be read or written. The message names it and the cause."""

    def __init__(self, message: str, fault: Fault = "unwritable") -> None:
        super().__init__(message)
        self.fault = fault

    @classmethod
    def about(cls, path: Path, fault: Fault, cause: object) -> "StoreError":
        return cls(f"Cannot use {path}: {cause}. {_REMEDIES[fault]}", fault)


def fault_of(error: Exception) -> Fault:
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return _FAULTS.get(primary_code, "unwritable")


@contextmanager
def logging_store_errors() -> Iterator[None]:
    """Logs a StoreError and goes on, for a write that matters less than its request."""
    try:
        yield
    except StoreError as error:
        logging.getLogger(__name__).error("%s", error)
