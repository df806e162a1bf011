"""Accepted requests: each is answered once, or gets an apology after a crash."""

import threading
import time
from collections import deque

from bot.request import Place, Request
from bot.store import Store, logging_store_errors

KEEP_SECONDS = 7 * 86400
ACCEPT_SECONDS = 1.0  # Slack waits 3 for its acknowledgement


class Inbox:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = threading.Lock()
        self._recent: deque[str] = deque(maxlen=256)  # still stops duplicates on a full disk

    def accept(self, request: Request) -> bool:
        """Stores a request. False if it has been seen before."""
        with self._lock:
            if request.id in self._recent:
                return False
            self._recent.append(request.id)
        row = (request.id, time.time(), request.place.model_dump_json())
        transaction = self._store.transaction(urgent=True, patience=ACCEPT_SECONDS)
        with logging_store_errors(), transaction as db:
            return bool(db.execute("INSERT OR IGNORE INTO inbox VALUES (?,?,?)", row).rowcount)
        return True

    def finish(self, request_id: str) -> None:
        with logging_store_errors():
            self._store.write("UPDATE inbox SET place = NULL WHERE id = ?", (request_id,))

    def unanswered(self) -> dict[str, Place]:
        rows = self._store.read("SELECT id, place FROM inbox WHERE place IS NOT NULL ORDER BY at")
        parse = Place.model_validate_json
        return {each: place for each, text in rows for place in self._store.parsed(text, parse)}

    def prune(self, now: float) -> None:
        self._store.write("DELETE FROM inbox WHERE at < ?", (now - KEEP_SECONDS,))
