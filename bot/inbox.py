"""Accepted requests: each is answered once, or gets an apology after a crash."""

import logging
import threading
import time
from collections import deque

from bot.request import Place, Request
from bot.store import Store, StoreError

log = logging.getLogger(__name__)

KEEP_SECONDS = 7 * 86400
ACCEPT_SECONDS = 1.0  # Slack waits 3 for its acknowledgement


class Inbox:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = threading.Lock()
        self._recent: deque[str] = deque(maxlen=256)  # still stops duplicates on a full disk

    def accept(self, request: Request) -> bool:
        """False if this request has been seen before."""
        with self._lock:
            if request.id in self._recent:
                return False
            self._recent.append(request.id)
        try:
            with self._store.transaction(urgent=True, patience=ACCEPT_SECONDS) as db:
                row = (request.id, time.time(), request.place.model_dump_json())
                return bool(db.execute("INSERT OR IGNORE INTO inbox VALUES (?,?,?)", row).rowcount)
        except StoreError as error:
            log.error("%s", error)
            return True

    def finish(self, request_id: str) -> None:
        try:
            self._store.write("UPDATE inbox SET place = NULL WHERE id = ?", (request_id,))
        except StoreError as error:
            log.error("%s", error)

    def unanswered(self) -> dict[str, Place]:
        rows = self._store.read("SELECT id, place FROM inbox WHERE place IS NOT NULL ORDER BY at")
        return {row["id"]: Place.model_validate_json(row["place"]) for row in rows}

    def prune(self) -> None:
        self._store.write("DELETE FROM inbox WHERE at < ?", (time.time() - KEEP_SECONDS,))
