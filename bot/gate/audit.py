"""The record of every request, verdict, decision and result: who, where and when."""

import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from bot.cards import scrubbed
from bot.request import Request
from bot.store import Store, StoreError
from policies.settings import parse_duration
from tools.card import Card, Row
from tools.errors import ToolError
from tools.words import shorten

log = logging.getLogger(__name__)

MAX_DETAIL = 20_000


@dataclass(frozen=True)
class Entry:
    at: str
    event: str
    user_id: str
    user: str
    place: str
    hosts: list[str]
    detail: str


class Audit:
    def __init__(self, store: Store) -> None:
        self._store = store

    def record(self, request: Request, event: str, detail: str, hosts: Sequence[str] = ()) -> None:
        """Adds an entry. Raises StoreError if it cannot, and then the action must not run."""
        person = request.person
        detail = shorten(scrubbed(detail), MAX_DETAIL)
        row = (event, person.id, person.name, request.place.conversation, f",{','.join(hosts)},")
        with self._store.transaction(urgent=True) as db:
            db.execute("INSERT INTO audit VALUES (NULL,?,?,?,?,?,?,?)", (time.time(), *row, detail))
        log.info("%s by %s: %s", event, person.name, shorten(detail, 200))

    def check(self) -> None:
        """Raises StoreError if the store is locked or gone. A full disk may still be looked at."""
        with self._store.transaction(urgent=True):
            pass

    def note(self, request: Request, event: str, detail: str, hosts: Sequence[str] = ()) -> None:
        """Adds an entry and never raises, for what is harmless or has already happened."""
        try:
            self.record(request, event, detail, hosts)
        except StoreError as error:
            log.error("Not recorded: %s by %s: %s. %s", event, request.person.name, detail, error)

    def entries(
        self,
        *,
        limit: int,
        since: float | None = None,
        host: str | None = None,
        user: str | None = None,
        events: Sequence[str] = (),
        permitting_verdicts: bool = True,
    ) -> list[Entry]:
        """The newest entries that match, oldest first."""
        conditions: list[tuple[str, Sequence[object]]] = [("1", ())]
        if since:
            conditions.append(("at >= ?", [since]))
        if host:
            conditions.append(("instr(lower(hosts), lower(?))", [f",{host},"]))
        if user:
            conditions.append(("? COLLATE NOCASE IN (user_id, user)", [user.lstrip("@")]))
        if events:
            conditions.append((f"event IN ({','.join('?' * len(events))})", events))
        if not permitting_verdicts:
            conditions.append(("(event != 'verdict' OR detail LIKE 'deny:%')", ()))
        where = " AND ".join(condition for condition, _ in conditions)
        rows = self._store.read(
            "SELECT at, event, user_id, user, place, hosts, detail FROM audit"
            f" WHERE {where} ORDER BY id DESC LIMIT ?",
            [*(value for _, values in conditions for value in values), limit],
        )
        return [
            Entry(_local_time(at), event, user_id, name, place, _names(hosts), detail)
            for at, event, user_id, name, place, hosts, detail in reversed(rows)
        ]


@dataclass(frozen=True)
class RequestAudit:
    """The log, for the tools that work on one request."""

    audit: Audit
    request: Request

    def record(self, event: str, detail: str, hosts: Sequence[str]) -> None:
        self.audit.record(self.request, event, detail, hosts)

    def note(self, event: str, detail: str, hosts: Sequence[str]) -> None:
        self.audit.note(self.request, event, detail, hosts)


def parse_since(text: str | None) -> float | None:
    if not text:
        return None
    with suppress(ValueError):
        return datetime.fromisoformat(text).timestamp()
    with suppress(ValueError):
        return time.time() - parse_duration(text)
    raise ToolError(f"'{text}' is neither a time such as 2h or 7d, nor a date such as 2027-01-31.")


def audit_card(entries: Sequence[Entry]) -> Card:
    rows = [
        Row(
            label=entry.at[:16].replace("T", " "),
            text=f"{entry.user} · {entry.event} · {shorten(' '.join(entry.detail.split()), 200)}",
        )
        for entry in entries
    ]
    return Card(title="Audit log", text="" if rows else "No entries.", rows=rows)


def _local_time(at: float) -> str:
    return datetime.fromtimestamp(at).astimezone().isoformat(timespec="seconds")


def _names(hosts: str) -> list[str]:
    return [name for name in hosts.split(",") if name]
