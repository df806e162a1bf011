"""A time as people type it: `2h`, `3am`, `03:00`, `monday`, `tomorrow 9:30pm`."""

import re
from datetime import date, datetime, time, timedelta

from bot.timing.clock import Clock
from policies.settings import parse_duration

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_NAMED_TIMES = {"noon": time(12), "midnight": time(0)}
_TIME_OF_DAY = re.compile(
    r"(?:^| )(?:at )?(\d\d?(?::\d\d ?(?:[ap]m)?| ?[ap]m)|noon|midnight)(?: |$)"
)
_ADVICE = "write a time with its unit, such as 90m, 2h or 7d, or one such as 3am, 18:00 or monday"


def moment_ahead(text: str, clock: Clock) -> float:
    """The end of a span from now, or the next occurrence. A bare day is 00:00.

    Raises ValueError with advice.
    """
    text = re.sub(r"^(?:for|until|till) ", "", " ".join(text.lower().split()).rstrip(".!? "))
    now = clock.now()
    found = _TIME_OF_DAY.search(text)
    day = _TIME_OF_DAY.sub("", text, count=1).removeprefix("next ")
    today = datetime.fromtimestamp(now, clock.zone).date()
    if not (days := _days(day, today) if day or found else []):
        return now + _seconds(text)
    at = _time_of_day(found[1]) if found else time(0)
    for candidate in days:
        if (moment := datetime.combine(candidate, at, clock.zone).timestamp()) > now:
            return moment
    raise ValueError("it has passed")


def _seconds(text: str) -> float:
    try:
        return parse_duration(re.sub("^an? ", "1", text))
    except ValueError:
        raise ValueError(_ADVICE) from None


def _days(name: str, today: date) -> list[date]:
    """Those that it may mean, soonest first."""
    if re.fullmatch(r"\d{4}-\d\d-\d\d", name):
        return [date.fromisoformat(name)]
    ahead = {"": [0, 1], "today": [0], "tomorrow": [1], "yesterday": [-1]}.get(name, [])
    for number, weekday in enumerate(_WEEKDAYS):
        if len(name) >= 3 and weekday.startswith(name):
            ahead = [(number - today.weekday()) % 7 + week for week in (0, 7)]
    return [today + timedelta(days) for days in ahead]


def _time_of_day(text: str) -> time:
    if text in _NAMED_TIMES:
        return _NAMED_TIMES[text]
    hours, _, minutes = text.rstrip("apm ").partition(":")
    hour, minute = int(hours), int(minutes or 0)
    if minute > 59 or hour not in (range(1, 13) if text.endswith("m") else range(24)):
        raise ValueError("no clock shows that")
    return time(hour % 12 + 12 * text.endswith("pm") if text.endswith("m") else hour, minute)
