"""Which hosts a call is about, and when to ask the person instead of guessing."""

import difflib
import re

from tools.card import Button, Call, Card
from tools.hosts.fleet import Fleet, UnknownTarget

NEAR_MISS = 0.75
MAX_CHOICES = 5

_QUOTED_OR_WORD = re.compile(r"""(?:'[^']*'|"[^"]*"|\S)+""")


def hosts_of(call: Call, fleet: Fleet) -> list[str]:
    try:
        return [host.name for host in fleet.select(str(call.arguments.get("host", "")))]
    except UnknownTarget:
        return []


def identity(call: Call, fleet: Fleet) -> str:
    """A key that is the same for calls that differ only in spacing, or in how they name hosts."""
    if hosts := hosts_of(call, fleet):
        call = with_host(call, ",".join(hosts))
    arguments = {
        name: _QUOTED_OR_WORD.findall(str(value))
        for name, value in call.arguments.items()
        if value is not None
    }
    return str(Call(name=call.name, arguments=arguments))


def with_host(call: Call, host: str) -> Call:
    return Call(name=call.name, arguments={**call.arguments, "host": host})


def guessed(question: str, call: Call, fleet: Fleet) -> list[str]:
    """The hosts that the question might mean, if the model took a near miss for a host's name."""
    hosts = hosts_of(call, fleet)
    named = {host.name for host in fleet.mentioned(question)}
    guesses = [name.lower() for name in hosts if name not in named]
    if str(call.arguments.get("host")).lower() == "all" or not guesses:
        return []
    names = {host.name.lower(): host.name for host in fleet.hosts}
    others = " ".join(str(value) for key, value in call.arguments.items() if key != "host").lower()
    for word in re.findall(r"[a-z0-9](?:[a-z0-9._-]*[a-z0-9])?", question.lower()):
        if word not in names and word not in others.split() and _close(word, guesses):
            return [names[name] for name in _close(word, list(names))]
    return []


def which_host(call: Call, likely: list[str], text: str = "") -> Card:
    buttons = [
        Button(label=host, action="choose", call=with_host(call, host))
        for host in likely[:MAX_CHOICES]
    ]
    return Card(
        title="Which host do you mean?",
        text=text or f"It could be {' or '.join(likely[:MAX_CHOICES])}.",
        buttons=buttons,
    )


def _close(word: str, names: list[str]) -> list[str]:
    """Names that the word resembles, begins, or has the letters of in another order."""
    similar = difflib.get_close_matches(word, names, n=MAX_CHOICES, cutoff=NEAR_MISS)
    alike = [
        name
        for name in names
        if sorted(name) == sorted(word) or name.rstrip("0123456789-_") == word.rstrip("0123456789")
    ]
    return list(dict.fromkeys([*sorted(alike), *similar]))
