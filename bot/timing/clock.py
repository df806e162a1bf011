"""The time as the owner reads it."""

import time
from collections.abc import Callable
from datetime import datetime
from zoneinfo import ZoneInfo

HOUR = 3600
DAY = 24 * HOUR


class Clock:
    def __init__(
        self, zone_name: str | None, sweep_seconds: float, now: Callable[[], float] = time.time
    ) -> None:
        self.now = now
        self.sweep_seconds = sweep_seconds
        self.zone_name = zone_name or ""
        self.zone = ZoneInfo(zone_name) if zone_name else None

    def sweeps_ago(self, count: int) -> float:
        return self.now() - count * self.sweep_seconds

    def shown(self, at: float) -> str:
        """`09:00` for today, `Sat 2 Jan 09:00` for another day."""
        then, today = (datetime.fromtimestamp(each, self.zone) for each in (at, self.now()))
        day = "" if then.date() == today.date() else f"{then:%a} {then.day} {then:%b} "
        return f"{day}{then:%H:%M}"

    def span(self, start: float, end: float) -> str:
        first, last = self.shown(start), self.shown(end)
        return f"At {first}" if first == last else f"From {first} to {last}"
