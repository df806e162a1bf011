"""labhand's state: one SQLite file, shared by all threads and by subcommands beside `serve`."""

import fcntl
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, TypeVar

from bot.store.errors import StoreError, fault_of, logging_store_errors
from bot.store.reserve import Reserve
from bot.store.salvage import salvage

__all__ = ["Store", "StoreError", "logging_store_errors"]

T = TypeVar("T")

MIGRATIONS = Path(__file__).with_name("migrations")
LOCK_SECONDS = 5.0
"""How long another program's lock is waited for. While it lasts longer, writes fail at once."""
_SUFFIXES = ("", "-wal", "-shm")


class Store:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "labhand.db"
        self.damage: StoreError | None = None
        """Met by some read or write, and not yet mended by `rebuild`."""
        self._lock = threading.RLock()
        self._writer: int | None = None
        self._must_sync = False
        self._locked_since = self._last_locked = float("-inf")
        self._unreadable: set[str] = set()
        self._claim: IO[str] | None = None
        with self._explained():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)
            self._reserve = Reserve(folder)
            self._reserve.make_room(0, urgent=True)
            self._connect()
            self._migrate()

    @property
    def in_transaction(self) -> bool:
        """Whether the calling thread is inside one."""
        return self._writer == threading.get_ident()

    def read(self, query: str, values: Sequence[object] = ()) -> list[sqlite3.Row]:
        with self._lock, self._explained():
            return self._db.execute(query, values).fetchall()

    def parsed(self, text: str, parse: Callable[[str], T]) -> list[T]:
        """A stored value, or nothing if it is damaged in a way that SQLite cannot see."""
        try:
            return [parse(text)]
        except ValueError:
            self._unreadable.add(text)
            self.damage = StoreError.about(self.path, "damaged", "a row cannot be read")
            return []

    def load(self, parse: Callable[[str], T], query: str, *values: object) -> list[T]:
        """Reads one column, and parses what can be parsed of it."""
        return [value for (text,) in self.read(query, values) for value in self.parsed(text, parse)]

    def write(self, statement: str, values: Sequence[object] = ()) -> int:
        """Runs one statement, and returns how many rows changed."""
        with self.transaction() as db:
            return db.execute(statement, values).rowcount

    @contextmanager
    def transaction(
        self,
        *,
        urgent: bool = False,
        durable: bool = False,
        size: int = 0,
        patience: float = LOCK_SECONDS,
    ) -> Iterator[sqlite3.Connection]:
        """All or nothing. A transaction inside another becomes part of it.

        An urgent one may use up the reserve, and a durable one also survives a power cut.
        """
        if self.in_transaction:
            self._must_sync |= durable
            with self._explained():
                yield self._db
            return
        while True:
            with self._lock, self._explained():
                self.check_files()
                self._reserve.make_room(2 * size, urgent=urgent)
                if self._begin(patience):
                    self._writer, self._must_sync = threading.get_ident(), durable
                    try:
                        with self._db:
                            yield self._db
                    finally:
                        self._writer = None
                    if self._must_sync:
                        self._sync()
                    return
            time.sleep(0.01)  # outside the lock, so that reads go on

    def check_files(self) -> None:
        """Raises StoreError if a file was deleted or replaced, which SQLite would not notice."""
        with self._lock:
            found, opened = self._inodes(), self._opened
        if found[0] not in (opened[0], None):
            raise StoreError.about(self.path, "replaced", "it was replaced while labhand ran")
        if found != opened:
            raise StoreError.about(self.path, "deleted", "it was deleted while labhand ran")

    def claim(self) -> None:
        """Keeps a second `serve` off this data."""
        with self._explained():
            file = self.path.with_name("serve.lock").open("a")
        if self._claim and os.path.sameopenfile(file.fileno(), self._claim.fileno()):
            file.close()
            return
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            file.close()
            raise StoreError(
                f"Another `labhand serve` is already running on {self.path.parent}. "
                "Stop it, or give this one its own `data_dir`.",
                "replaced",
            ) from None
        self._claim = file

    def rebuild(self) -> tuple[list[str], Path]:
        """Puts all that can still be read into a new file at `path`.

        Returns the tables that lost rows, and the name to which the old file was moved.
        """
        fresh = self.path.with_name("labhand.db.new")
        kept = self._aside()
        with self._lock, self._explained():
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if self._claim:
                self.claim()
            self._db.execute("BEGIN IMMEDIATE")  # so that no other process writes to the old one
            try:
                incomplete = salvage(self._db, fresh, self._unreadable)
                for suffix in _SUFFIXES:
                    with suppress(FileNotFoundError):
                        os.rename(f"{self.path}{suffix}", f"{kept}{suffix}")
                fresh.rename(self.path)
            finally:
                self._db.rollback()
                fresh.unlink(missing_ok=True)
            self._db.close()
            self._connect()
            self.damage = None
        return incomplete, kept

    def save_aside(self) -> Path:
        """A copy of the file that this process has open, which may no longer have a name."""
        with self._lock, self._explained():
            salvage(self._db, kept := self._aside(), ())
        return kept

    def scrub(self) -> None:
        """Empties the write-ahead log, which still holds copies of erased rows."""
        with suppress(StoreError):
            self.read("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self._lock:
            self._db.close()
        if self._claim:
            self._claim.close()

    def _aside(self) -> Path:
        return self.path.with_name(f"labhand.db.old-{time.strftime('%Y%m%d-%H%M%S')}")

    def _connect(self) -> None:
        self._db = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
        self._db.row_factory = sqlite3.Row
        self._db.text_factory = lambda data: data.decode(errors="replace")
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = NORMAL")
        self._db.execute("PRAGMA secure_delete = ON")
        self._version()  # the first read makes the write-ahead log
        self._opened = self._inodes()

    def _inodes(self) -> tuple[int | None, ...]:
        def inode(suffix: str) -> int | None:
            try:
                return os.stat(f"{self.path}{suffix}").st_ino
            except FileNotFoundError:
                return None

        return tuple(map(inode, _SUFFIXES))

    def _sync(self) -> None:
        """Does what `synchronous = FULL` would, which cannot be set once a transaction is open."""
        with open(f"{self.path}-wal", "rb") as log:
            os.fsync(log.fileno())

    def _begin(self, patience: float) -> bool:
        """Opens a transaction. False if another program's lock is still worth waiting for."""
        self._db.execute("PRAGMA busy_timeout = 0")
        try:
            self._db.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError as error:
            now = time.monotonic()
            if now - self._last_locked > LOCK_SECONDS:
                self._locked_since = now
            self._last_locked = now
            if fault_of(error) != "locked" or now - self._locked_since >= patience:
                raise
            return False
        finally:
            self._db.execute("PRAGMA busy_timeout = 1000")
        self._last_locked = float("-inf")
        return True

    def _migrate(self) -> None:
        scripts = sorted(MIGRATIONS.glob("*.sql"))
        if self._version() > len(scripts):
            raise StoreError(f"{self.path} was written by a newer labhand. Upgrade this one.")
        if self._version() == len(scripts):
            return
        with self.transaction(urgent=True) as db:
            for script in scripts[self._version() :]:  # another process may have been first
                for statement in script.read_text().split(";\n"):
                    db.execute(statement)
            db.execute(f"PRAGMA user_version = {len(scripts)}")

    def _version(self) -> int:
        return int(self._db.execute("PRAGMA user_version").fetchone()[0])

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.DatabaseError, OSError) as cause:
            error = StoreError.about(self.path, fault_of(cause), cause)
            if error.fault == "damaged":
                self.damage = error
            raise error from cause
