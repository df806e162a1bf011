"""What the checks compare against, and what was stopped or removed on purpose."""

import json
from collections.abc import Collection
from dataclasses import dataclass, field

from bot.store import Store, logging_store_errors
from tools.health.host_monitor import Records

KEEP_SECONDS = 400 * 86400


@dataclass
class Baselines(Records):
    store: Store
    _saved: dict[str, str] = field(default_factory=dict)

    def baseline(self, host: str) -> str:
        with logging_store_errors():  # the host is still worth reading
            query = "SELECT remembered FROM baselines WHERE host = ?"
            for history in self.store.load(json.loads, query, host):
                return json.dumps(history)
        return "{}"

    def save(self, host: str, remembered: str) -> None:
        if remembered != self._saved.get(host):
            self.store.write("REPLACE INTO baselines VALUES (?, ?)", (host, remembered))
            self._saved[host] = remembered

    def meant(self, host: str) -> dict[str, float]:
        with logging_store_errors():
            rows = self.store.read("SELECT name, at FROM meant WHERE host = ?", (host,))
            return {row["name"]: row["at"] for row in rows}
        return {}

    def mark_meant(self, host: str, names: Collection[str], at: float) -> None:
        with self.store.transaction(urgent=True) as db:
            db.executemany("REPLACE INTO meant VALUES (?,?,?)", [(host, n, at) for n in names])

    def prune(self, now: float) -> None:
        self.store.write("DELETE FROM meant WHERE at < ?", (now - KEEP_SECONDS,))
