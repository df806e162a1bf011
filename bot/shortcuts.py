"""Exact short commands, which run with no model."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from bot.request import Reply
from tools.card import Call, Card, Row
from tools.hosts.fleet import Fleet, UnknownTarget

Values = dict[str, str]


@dataclass(frozen=True)
class Shortcut:
    usage: str
    """Such as `restart NAME on HOST`: `a|b` chooses, `[X]` is optional, `X...` is any text.

    HOST has to be a host or tag, or close to one, so that "clean up" is left to the model.
    PATH starts with a slash.
    """
    help: str
    run: Callable[[Reply, Values], Call | Card | None]
    """Gets the values by lower-case name, and a choice as `choice`. A call goes to the gate."""
    examples: Mapping[str, str] = field(default_factory=dict)
    """Values that stand in for placeholders in `help`."""

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(
            "".join(map(_word_pattern, self.usage.split())), re.IGNORECASE | re.DOTALL
        )


def calling(tool: str, **fixed: str) -> Callable[[Reply, Values], Call]:
    """For a shortcut that is just a tool call, whose placeholders are named like its arguments."""
    return lambda _, values: Call(name=tool, arguments={**fixed, **values})


def find(shortcuts: Iterable[Shortcut], text: str, fleet: Fleet) -> tuple[Shortcut, Values] | None:
    text = _unquoted(text.strip())
    for shortcut in shortcuts:
        typed = text if "..." in shortcut.usage else text.rstrip("?!. ")
        match = shortcut.pattern.fullmatch(f" {typed}")
        if not match:
            continue
        values = {name: _unquoted(value) for name, value in match.groupdict().items() if value}
        if "choice" in values:
            values["choice"] = values["choice"].lower()
        if "host" not in values or _could_be_target(values["host"], fleet):
            return shortcut, values
    return None


def help_card(shortcuts: Iterable[Shortcut], fleet: Fleet) -> Card:
    host = fleet.hosts[0].name

    def example(shortcut: Shortcut) -> str:
        values = {"HOST": host, "TARGET": host, **shortcut.examples}
        return re.sub(
            r"\[?([A-Z_]+)(?:\.\.\.)?\]?",
            lambda found: values.get(found[1], found[0]),
            shortcut.usage,
        ).strip()

    return Card(
        title="labhand",
        text=(
            f"Ask in your own words, such as “why is {host} slow?” or “check every disk, and "
            "where under 10% is free clean logs over 30 days old”. These need no model:"
        ),
        rows=[Row(label=example(shortcut), text=shortcut.help) for shortcut in shortcuts],
        footer="A host can also be a tag, or all. A change waits for an approver.",
    )


def _word_pattern(word: str) -> str:
    if word.startswith("["):
        return f"(?:{_word_pattern(word[1:-1])})?"
    if word.isupper():
        value = r"\S.*" if word.endswith("...") else r"/\S*" if word == "PATH" else r"\S+"
        return rf"\s+(?P<{word.rstrip('.').lower()}>{value})"
    choices = "|".join(map(re.escape, word.split("|")))
    return rf"\s+(?P<choice>{choices})" if "|" in word else rf"\s+{choices}"


def _unquoted(text: str) -> str:
    """People put commands in backticks."""
    inner = text.strip("`")
    return inner.strip() if text[:1] == text[-1:] == "`" and "`" not in inner else text


def _could_be_target(word: str, fleet: Fleet) -> bool:
    try:
        return bool(fleet.select(word))
    except UnknownTarget as error:
        return bool(error.likely)
