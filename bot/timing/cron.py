"""Crontab lines, read as cron reads them.

APScheduler's own trigger numbers weekdays from Monday, wants both day fields to match, and fires
twice on the night that clocks go back.
"""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from functools import lru_cache

_NICKNAMES = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
}
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAYS = ("sun", "mon", "tue", "wed", "thu", "fri", "sat")
_PART = re.compile(r"(?:\*|(?P<first>\w{1,9})(?:-(?P<last>\w{1,9}))?)(?:/(?P<step>[1-9][0-9]?))?")
_LEAP_YEAR = [date(2000, 1, 1) + timedelta(days) for days in range(366)]


@dataclass(frozen=True)
class Cron:
    minutes: frozenset[int]
    hours: frozenset[int]
    days: frozenset[int]
    months: frozenset[int]
    weekdays: frozenset[int]
    either_day: bool
    """When both day fields are restricted, one match is enough."""

    def runs_on(self, day: date) -> bool:
        matches = (day.day in self.days, day.isoweekday() % 7 in self.weekdays)
        return day.month in self.months and (any if self.either_day else all)(matches)

    def between(self, start: float, end: float, zone: tzinfo | None) -> list[float]:
        """Its times after `start`, up to and including `end`. No zone means this machine's."""
        first, last = (datetime.fromtimestamp(at, zone).date() for at in (start, end))
        days = (first + timedelta(offset) for offset in range((last - first).days + 1))
        return [at for day in days for at in _times_on(self, day, zone) if start < at <= end]


@lru_cache(maxsize=256)
def _times_on(cron: Cron, day: date, zone: tzinfo | None) -> list[float]:
    """That day's times. A skipped one comes an hour late; only an hourly job sees one twice."""
    if not cron.runs_on(day):
        return []
    return sorted(
        {
            datetime.combine(day, time(hour, minute, fold=fold), zone).timestamp()
            for hour in cron.hours
            for minute in cron.minutes
            for fold in ((0, 1) if len(cron.hours) == 24 else (0,))
        }
    )


@lru_cache(maxsize=256)
def parse_cron(line: str) -> Cron:
    line = line.strip().lower()
    fields = _NICKNAMES.get(line, line).split()
    if len(fields) != 5:
        raise ValueError(
            'write minute, hour, day, month and weekday in quotes, such as "30 3 * * sun"'
        )
    minute, hour, day, month, weekday = fields
    weekday = re.sub(r"(?<!sun)-sun\b", "-7", weekday)
    cron = Cron(
        _numbers(minute, "minute", 0, 59),
        _numbers(hour, "hour", 0, 23),
        _numbers(day, "day", 1, 31),
        _numbers(month, "month", 1, 12, _MONTHS),
        frozenset(number % 7 for number in _numbers(weekday, "weekday", 0, 7, _WEEKDAYS)),
        either_day=not day.startswith("*") and not weekday.startswith("*"),
    )
    if not cron.either_day and not any(
        each.day in cron.days and each.month in cron.months for each in _LEAP_YEAR
    ):
        raise ValueError("that month has no such day, so this would never run")
    return cron


def _numbers(
    field: str, what: str, lowest: int, highest: int, names: tuple[str, ...] = ()
) -> frozenset[int]:
    mistake = ValueError(
        f"the {what} '{field}' must be *, a number from {lowest} to {highest}, "
        "a list (1,3), a rising range (1-5) or a step (*/2)"
    )

    def number(word: str) -> int:
        if word in names:
            return lowest + names.index(word)
        if word.isdecimal() and lowest <= int(word) <= highest:
            return int(word)
        raise mistake

    numbers: set[int] = set()
    for part in field.split(","):
        if not (match := _PART.fullmatch(part)):
            raise mistake
        first = number(match["first"]) if match["first"] else lowest
        open_ended = not match["first"] or match["step"]
        last = number(match["last"]) if match["last"] else highest if open_ended else first
        if last < first:
            raise mistake
        numbers.update(range(first, last + 1, int(match["step"] or 1)))
    return frozenset(numbers)
