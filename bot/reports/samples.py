"""Each host's percentages over time, thinned with age."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from bot.store import Store
from bot.timing.clock import DAY, HOUR

Points = list[tuple[float, float]]

CPU, MEMORY = "CPU", "Memory"


class Tier(NamedTuple):
    step: int
    kept: int


# A sample joins the longest tier in whose step it is the host's first.
TIERS = (Tier(6 * HOUR, 400 * DAY), Tier(HOUR, 35 * DAY), Tier(300, 2 * DAY), Tier(1, HOUR))


class Samples:
    def __init__(self, store: Store) -> None:
        self._store = store

    def add(self, host: str, at: float, percents: Mapping[str, float]) -> int:
        """Stores a sample, and returns the step of the tier that it joined."""
        last = self._newest(host, at)
        tier = next((tier for tier in TIERS if at // tier.step != last // tier.step), TIERS[-1])
        rounded = {label: round(percent, 2) for label, percent in percents.items()}
        with self._store.transaction() as db:
            row = (host, tier.step, at, json.dumps(rounded, separators=(",", ":")))
            db.execute("REPLACE INTO samples VALUES (?,?,?,?)", row)
            db.execute(
                "DELETE FROM samples WHERE host = ? AND tier = ? AND at < ?",
                (host, tier.step, at - tier.kept),
            )
        return tier.step

    def series(self, host: str, start: float, end: float, step: int = 1) -> dict[str, Points]:
        """By label, oldest first, leaving out the tiers that are finer than `step`."""
        steps = ",".join(str(tier.step) for tier in TIERS if tier.step >= step)
        rows = self._store.read(
            f"SELECT at, percents FROM samples WHERE host = ? AND tier IN ({steps})"
            " AND at BETWEEN ? AND ? ORDER BY at",
            (host, start, end),
        )
        found: dict[str, Points] = {}
        for at, text in rows:
            for percents in self._store.parsed(text, json.loads):
                for label, percent in percents.items():
                    found.setdefault(label, []).append((at, percent))
        return found

    def prune(self, now: float) -> None:
        """Deletes the old samples of hosts that no longer report. `add` thins the others."""
        with self._store.transaction() as db:
            for (host,) in db.execute("SELECT DISTINCT host FROM samples").fetchall():
                db.executemany(
                    "DELETE FROM samples WHERE host = ? AND tier = ? AND at < ?",
                    [(host, tier.step, now - tier.kept) for tier in TIERS],
                )

    def _newest(self, host: str, not_after: float) -> float:
        query = "SELECT max(at) FROM samples WHERE host = ? AND tier = ? AND at <= ?"
        found = (self._store.read(query, (host, tier.step, not_after))[0][0] for tier in TIERS)
        return max((float(at) for at in found if at is not None), default=-1)
