"""One neutral description of a message. Slack and the terminal each render it.

Every string is plain text: renderers escape it and cut it to their limits.
"""

import json
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

State = Literal["ok", "unknown", "warning", "critical"]
RANK: dict[State, int] = {"ok": 0, "unknown": 1, "warning": 2, "critical": 3}


class Data(BaseModel):
    """Plain data that can be stored as JSON. Validators are built on first use, to start fast."""

    model_config = ConfigDict(defer_build=True)


class Person(Data):
    id: str
    """A Slack user ID, or empty for the terminal, a schedule or self-repair."""
    name: str


class Row(Data):
    """One line. Each part is optional: a mark, a bold label, a bar with its figure, and text."""

    text: str = ""
    label: str = ""
    state: State | None = None
    percent: float | None = None


class Code(Data):
    text: str
    caption: str = ""


class Evidence(Data):
    """What comes with an alert."""

    rows: list[Row] = []
    code: list[Code] = []


class Call(Data):
    """A tool, by its name, and the arguments to give it."""

    name: str
    arguments: dict[str, Any] = {}

    def __str__(self) -> str:
        return f"{self.name} {json.dumps(self.arguments, sort_keys=True, ensure_ascii=False)}"


class Button(Data):
    label: str
    action: str = "run"
    """Names the handler."""
    value: str = ""
    style: Literal["primary", "danger"] | None = None
    call: Call | None = None
    """What a click takes through the gate."""
    long_label: str = ""
    """Such as "Restart plex on nas": for a card about several problems, and for the terminal."""


class Attachment(Data):
    name: str
    text: str


class Chart(Data):
    """Percentages over time: a picture in Slack, sparklines in the terminal."""

    title: str
    series: dict[str, list[tuple[float, float]]]
    """Points of (Unix time, percent), by label."""
    timezone: str = "UTC"


class Card(Data):
    """Shown in the order of its fields."""

    title: str = ""
    state: State | None = None
    text: str = ""
    prose: str = ""
    """The model's words, in Markdown. The only field that is not shown literally."""
    rows: list[Row] = []
    code: list[Code] = []
    people: dict[str, Person] = {}
    """Who is involved, by role, such as "Asked by"."""
    mentions: list[str] = []
    """Slack user IDs to ping."""
    footer: str = ""
    buttons: list[Button] = []
    attachment: Attachment | None = None
    chart: Chart | None = None
    draft: bool = False
    """Progress that a later card will replace, so it may be skipped."""
