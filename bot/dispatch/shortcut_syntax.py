"""How a shortcut is written, and how a message is matched against it."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from bot.request import Reply
from policies.yamlfile import SettingsError
from tools.card import Call, Card, Row
from tools.hosts.fleet import Fleet, UnknownTarget

Values = dict[str, str]
Response = Call | Card | None
"""Of a shortcut or a button: a call for the gate, a card to show, or nothing more."""


@dataclass(frozen=True)
class Shortcut:
    usage: str
    """Such as `restart NAME on HOST`: `a|b` chooses, `[X]` is optional, `X...` is any text.

    HOST has to be a host or tag, or close to one, so that "clean up" is left to the model.
    PATH starts with a slash.
    """
    help: str
    run: Callable[[Reply, Values], Response]
    """Gets the values by lower-case name, and a choice as `choice`."""
    examples: Mapping[str, str] = field(default_factory=dict)
    """Values that stand in for placeholders in `help`."""

    @property
    def name(self) -> str:
        return self.usage.split()[0]

    def example(self, host: str) -> str:
        values = {"HOST": host, "TARGET": host, **self.examples}
        placeholder = r"\[?([A-Z_]+)(?:\.\.\.)?\]?"
        return re.sub(placeholder, lambda found: values.get(found[1], found[0]), self.usage).strip()

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(
            "".join(map(_word_pattern, self.usage.split())), re.IGNORECASE | re.DOTALL
        )


def calling(tool: str, **fixed: str) -> Callable[[Reply, Values], Call]:
    """A handler that calls a tool, whose arguments are named like the placeholders."""
    return lambda _, values: Call(name=tool, arguments={**fixed, **values})


class Shortcuts:
    def __init__(self, builtin: Iterable[Shortcut], own: Sequence[Shortcut], fleet: Fleet) -> None:
        """`own` are those of the owner's runbooks. Raises SettingsError if a name is taken."""
        builtin = [*builtin, Shortcut("help", "this list", lambda *_: self.help_card())]
        if taken := {each.name for each in builtin} & {each.name for each in own}:
            raise SettingsError(f"The runbook {min(taken)} has a shortcut's name. Rename it.")
        self._all = [*builtin, *own]
        self._fleet = fleet

    def find(self, text: str) -> tuple[Shortcut, Values] | None:
        text = _unquoted(text.strip())
        for shortcut in self._all:
            typed = text if "..." in shortcut.usage else text.rstrip("?!. ")
            if not (match := shortcut.pattern.fullmatch(f" {typed}")):
                continue
            values = {name: _unquoted(value) for name, value in match.groupdict().items() if value}
            if "choice" in values:
                values["choice"] = values["choice"].lower()
            if "host" not in values or _could_be_target(values["host"], self._fleet):
                return shortcut, values
        return None

    def help_card(self) -> Card:
        host = self._fleet.hosts[0].name
        return Card(
            title="labhand",
            text=(
                f"Ask in your own words, such as “why is {host} slow?” or “check every disk, and "
                "where under 10% is free clean logs over 30 days old”. These need no model:"
            ),
            rows=[Row(label=each.example(host), text=each.help) for each in self._all],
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
    """Without the backticks that people put around commands."""
    inner = text.strip("`")
    return inner.strip() if text[:1] == text[-1:] == "`" and "`" not in inner else text


def _could_be_target(word: str, fleet: Fleet) -> bool:
    try:
        return bool(fleet.select(word))
    except UnknownTarget as error:
        return bool(error.likely)
