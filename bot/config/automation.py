"""The keys of labhand.yaml that steer sweeps and alerts."""

import re
import zoneinfo
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from bot.timing.cron import parse_cron
from policies.settings import Duration, OneOrMany, Settings
from tools.endpoint import WebUrl

MAX_SCHEDULES = 100
MAX_WINDOW_SECONDS = 7 * 86400


def _cron_line(line: str) -> str:
    parse_cron(line)
    return " ".join(line.lower().split())


def _zone_name(name: str) -> str:
    known = {zone.lower(): zone for zone in zoneinfo.available_timezones()}
    if found := known.get(name.strip().lower().replace(" ", "_")):
        return found
    raise ValueError("write a time zone's name, such as Europe/Berlin or America/New_York")


def _time_of_day(value: object) -> str:
    text = str(value).strip().lower()
    if text in ("off", "no", "false", "never"):
        return "off"
    if not re.fullmatch(r"([01]?[0-9]|2[0-3]):[0-5][0-9]", text):
        raise ValueError("write a time on the 24-hour clock, such as 08:00, or off")
    return text


def _at_least_a_second(seconds: float) -> float:
    if seconds < 1:
        raise ValueError("sweeps can be at most once a second")
    return seconds


def _at_most_a_week(seconds: float) -> float:
    if seconds > MAX_WINDOW_SECONDS:
        raise ValueError("a window can last at most 7 days")
    return seconds


CronLine = Annotated[str, AfterValidator(_cron_line)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class SweepSettings(Settings):
    every: Annotated[Duration, AfterValidator(_at_least_a_second)] = 60
    """The time between sweeps."""


class Window(Settings):
    """A recurring time in which hosts raise no alerts."""

    cron: CronLine
    """When it starts, as in a crontab."""
    lasts: Annotated[Duration, AfterValidator(_at_most_a_week)]
    """How long it stays open."""
    hosts: OneOrMany[Annotated[Text, AfterValidator(str.lower)]] = ["all"]
    """Names or tags."""


class Schedule(Settings):
    """Something that labhand is asked at set times."""

    cron: CronLine
    """When, as in a crontab."""
    run: Text
    """A shortcut, or a sentence for the model."""


class AutomationSettings(Settings):
    sweep: SweepSettings = Field(default_factory=SweepSettings)
    timezone: Annotated[str, AfterValidator(_zone_name)] | None = None
    """The zone of schedules, windows, the digest and times shown. By default, this machine's."""
    digest: Annotated[str, BeforeValidator(_time_of_day)] = "08:00"
    """When the daily digest is posted, or `off`."""
    maintenance: Annotated[OneOrMany[Window], Field(max_length=MAX_SCHEDULES)] = []
    """Recurring windows without alerts."""
    schedules: Annotated[OneOrMany[Schedule], Field(max_length=MAX_SCHEDULES)] = []
    """Standing work."""
    heartbeat: WebUrl | None = None
    """A URL that is fetched after each sweep, so that another service notices a dead labhand."""
