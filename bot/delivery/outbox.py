"""Messages waiting to go out, and where the delivered ones landed.

A row holds what its message should say now, so quick updates merge and none is lost in a crash.
"""

import re
import threading
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from bot.request import Place
from bot.store import Store
from tools.card import Card

DRAFT_DELAY = 0.7  # an answer that comes sooner needs no "Thinking…"
RECORD_SECONDS = 5
KEEP_SECONDS = 400 * 86400  # long enough to resolve a very old incident in its thread


@dataclass(frozen=True)
class Posted:
    channel: str
    ts: str


@dataclass(frozen=True)
class Outgoing:
    key: str
    place: Place
    draft: bool = False
    version: int = 0
    refusals: int = 0
    posted: Posted | None = None


def copy_key(key: str, user: str) -> str:
    """The key of the copy of a message that one person gets."""
    return f"{key}@{user}"


def is_copy(key: str) -> bool:
    return "@" in key


class Outbox:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.wake: defaultdict[str, threading.Event] = defaultdict(threading.Event)
        self.sending: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)
        """By route: held from a message's posting until that is recorded."""

    @property
    def in_transaction(self) -> bool:
        return self._store.in_transaction

    def put(self, route: str, key: str, place: Place, card: Card, *, once: bool = False) -> None:
        """Queues a redacted card. A known key updates its message, unless `once` is set."""
        now = time.time()
        due = now + DRAFT_DELAY if card.draft else now
        on_conflict = (
            "UPDATE SET card = excluded.card, draft = excluded.draft, version = version + 1,"
            " written_at = excluded.written_at, refusals = 0,"
            " due_at = min(coalesce(due_at, excluded.written_at), excluded.due_at)"
        )
        self._store.write(
            "INSERT INTO outbox (key, route, place, card, draft, written_at, due_at)"
            f" VALUES (?,?,?,?,?,?,?) ON CONFLICT (key) DO {'NOTHING' if once else on_conflict}",
            (key, route, place.model_dump_json(), card.model_dump_json(), card.draft, now, due),
        )
        self.wake[route].set()

    def due(
        self, route: str, now: float, paused: Sequence[str], may_edit_drafts: bool
    ) -> list[tuple[str, str]]:
        """The key and the lane of each message to send, oldest first.

        Slack limits new messages by channel, and updates for the whole workspace: those are lanes.
        """
        rows = self._store.read(
            "SELECT key, CASE WHEN ts > '' THEN 'updates'"
            " WHEN json_valid(place) THEN json_extract(place, '$.channel') ELSE '' END AS lane"
            " FROM outbox WHERE route = ? AND due_at <= ? AND (? OR NOT draft OR ts IS NULL)"
            f" AND lane NOT IN ({','.join('?' * len(paused))}) ORDER BY +position",
            (route, now, may_edit_drafts, *paused),
        )
        return [(key, lane) for key, lane in rows]

    def next_due(self, route: str, after: float) -> float:
        query = "SELECT min(due_at) FROM outbox WHERE route = ? AND due_at > ?"
        return float(self._store.read(query, (route, after))[0][0] or 0)

    def find(self, key: str) -> tuple[Outgoing, Card] | None:
        """A message that is still to be sent. Raises ValueError if it cannot be read."""
        query = (
            "SELECT place, draft, version, refusals, channel, ts, card FROM outbox"
            " WHERE key = ? AND due_at IS NOT NULL"
        )
        for place, draft, version, refusals, channel, ts, card in self._store.read(query, (key,)):
            posted = Posted(channel, ts) if ts else None
            place = Place.model_validate_json(place)
            message = Outgoing(key, place, bool(draft), version, refusals, posted)
            return message, Card.model_validate_json(card)
        return None

    def give_up(self, key: str) -> None:
        self._store.write("UPDATE outbox SET due_at = NULL WHERE key = ?", (key,))

    def record_delivery(self, message: Outgoing, posted: Posted | None) -> None:
        with self._store.transaction() as db:
            if posted and message.posted not in (None, posted):
                # The thread of the message that this one replaces still stands for it.
                db.execute(
                    "INSERT OR IGNORE INTO outbox"
                    " (key, route, place, draft, written_at, channel, ts)"
                    " SELECT key || '~' || ts, route, place, 0, written_at, channel, ts"
                    " FROM outbox WHERE key = ?",
                    (message.key,),
                )
            if posted:
                where = (posted.channel, posted.ts, message.key)
                db.execute("UPDATE outbox SET channel = ?, ts = ? WHERE key = ?", where)
            db.execute(
                "UPDATE outbox SET card = NULL, due_at = NULL WHERE key = ? AND version = ?",
                (message.key, message.version),
            )

    def record_refusal(self, message: Outgoing, retry_at: float | None) -> None:
        self._store.write(
            "UPDATE outbox SET refusals = refusals + 1, due_at = ? WHERE key = ? AND version = ?",
            (retry_at, message.key, message.version),
        )

    def retry_now(self, route: str) -> None:
        self._store.write(
            "UPDATE outbox SET due_at = 0 WHERE route = ? AND due_at IS NOT NULL", (route,)
        )

    def has_any(self, prefix: str) -> bool:
        query = "SELECT 1 FROM outbox WHERE key >= ?1 AND key < ?1 || char(1114111) LIMIT 1"
        return bool(self._store.read(query, (prefix,)))

    def is_delivered(self, key: str) -> bool:
        return bool(self._store.read("SELECT 1 FROM outbox WHERE key = ? AND card IS NULL", (key,)))

    def posted(self, key: str) -> Posted | None:
        query = "SELECT channel, ts FROM outbox WHERE key = ? AND ts > ''"
        rows = self._store.read(query, (key,)) if key else []
        return Posted(*rows[0]) if rows else None

    def key_at(self, channel: str, ts: str) -> str:
        """The key of labhand's message at that spot, or empty if the message is not its own."""
        rows = self._store.read(
            "SELECT key FROM outbox WHERE ts = ? AND channel = ?", (ts, channel)
        )
        # A copy, or an earlier posting, counts as its original.
        return re.split("[@~]", rows[0]["key"])[0] if rows else ""

    def key_once_recorded(self, route: str, posted: Posted) -> str:
        """As `key_at`, for a message that was seen before its sender had Slack's reply."""
        if key := self.key_at(posted.channel, posted.ts):
            return key
        if self.sending[route].acquire(timeout=RECORD_SECONDS):
            self.sending[route].release()
        return self.key_at(posted.channel, posted.ts)

    def draft_for(self, request_id: str) -> str:
        """The key of a draft that a request left behind, or empty."""
        rows = self._store.read(
            "SELECT key FROM outbox WHERE draft AND key > ?1 || '/' AND key < ?1 || '0'",
            (request_id,),
        )
        return rows[0]["key"] if rows else ""

    def prune(self, now: float) -> None:
        self._store.write("DELETE FROM outbox WHERE written_at < ?", (now - KEEP_SECONDS,))
