"""The `restart` and `logs` tools, which find out whether a name is a unit or a container."""

import re
import shlex
from collections.abc import Callable
from difflib import get_close_matches
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from tools.command.plan import CommandPlan
from tools.command.tool import Target
from tools.context import Context
from tools.errors import ToolError
from tools.facts.containers import Containers, containers
from tools.facts.fact import Fact, Unreadable
from tools.facts.logs import log_command
from tools.facts.read import read
from tools.facts.service import Service
from tools.facts.units import all_units, named_units
from tools.hosts.host import Host
from tools.subject import SYSTEMD, Runtime, Subject
from tools.tool import tool
from tools.words import listing, shorten

Name = Annotated[str, Field(description="service or container")]

_LOG_LINES = 50
_SEARCH_SECONDS = 30
_NAME = r"(?:(?:docker|podman|root-podman)/)?\w[\w.@:\\-]{0,255}"
_UNIT_TYPES = (".service", ".timer", ".socket", ".mount", ".path")


class _Search(NamedTuple):
    matches: list[Subject]
    known: list[Subject]
    trouble: str


@tool
def restart(context: Context, host: Target, name: Name) -> CommandPlan:
    """Restart a service or container, or bring a stopped one back up."""
    return _plan(context, host, name, _restart_command)


@tool
def logs(context: Context, host: Target, name: Name) -> CommandPlan:
    """Read the log of a service or container, to see what it did or why it failed."""
    return _plan(context, host, name, lambda one: log_command(one, _LOG_LINES).line)


def _plan(
    context: Context, target: str, name: str, command_for: Callable[[Subject], str]
) -> CommandPlan:
    name = name.strip()
    if not re.fullmatch(_NAME, name, re.IGNORECASE):
        raise ToolError(f"'{shorten(name, 60)}' is not the name of one service or container.")
    hosts = context.fleet.select(target)
    answers = dict(context.fleet.each(hosts, lambda host: _search(host, name)))
    searches = {host: found for host in hosts if isinstance(found := answers[host], _Search)}
    if not searches:
        raise ToolError(f"Could not look for {name} on {hosts[0].name}: {answers[hosts[0]]}")
    unreached = [host.name for host in hosts if host not in searches]
    note = f"Could not look on {listing(unreached)}." if unreached else ""
    having = [host for host, search in searches.items() if search.matches]
    if not having:
        raise ToolError(f"{_missing(name, searches)} {note}".strip())
    if lacking := [host.name for host in searches if host not in having]:
        note = f"{name} was not found on {listing(lacking)}. {note}".strip()
    rivals = {each.full_name: each for host in having for each in searches[host].matches}
    if len(rivals) > 1:
        where, choices = listing([host.name for host in having]), " or ".join(rivals)
        raise ToolError(f"More than one thing on {where} is called {name}. Say which: {choices}.")
    [subject] = rivals.values()
    # The policy gives root to whatever needs it, but Podman only where that is typed.
    typed_root = "sudo " * (subject.runtime == Runtime("podman", root=True))
    hosts_named = [host.name for host in having]
    return CommandPlan(hosts=hosts_named, command=typed_root + command_for(subject), note=note)


def _restart_command(of: Subject) -> str:
    return shlex.join([(of.runtime or SYSTEMD).program, "restart", of.name])


def _search(host: Host, name: str) -> _Search:
    facts: list[Fact[Any]] = [named_units([name]), all_units(), containers(may_start_podman=True)]
    named, loaded, engines = answers = read(host, facts, _SEARCH_SECONDS)
    aliased, listed = (_existing(each.value) for each in (named, loaded))
    known = [each for each in listed if each.name.endswith(_UNIT_TYPES)]
    troubles = [f"the policy has `{rule}`" for each in answers for rule in each.skipped.values()]
    troubles += [
        str(each.value) for each in (loaded, engines) if isinstance(each.value, Unreadable)
    ]
    if isinstance(engines.value, Containers):
        known += _existing(engines.value.found)
        troubles += [str(engines.value.unread)] if engines.value.unread else []
    exact = [each for each in known if name in (each.short_name, each.full_name)]
    matches = exact or [each for each in known if each.is_called(name)]
    return _Search(aliased + matches, known, next(iter(troubles), ""))


def _existing(services: list[Service] | Unreadable | None) -> list[Subject]:
    return [each.subject for each in services if each.exists] if isinstance(services, list) else []


def _missing(name: str, searches: dict[Host, _Search]) -> str:
    known = sorted({each.short_name for search in searches.values() for each in search.known})
    containing = [each for each in known if name.lower() in each.lower()]
    close = list(dict.fromkeys(containing + get_close_matches(name.lower(), known, cutoff=0.7)))
    where = listing([host.name for host in searches])
    sentences = [f"No service or container called {name} was found on {where}."]
    if close:
        sentences.append(f"Close names: {listing(close, 5)}.")
    if trouble := next((search.trouble for search in searches.values() if search.trouble), ""):
        sentences.append(f"The list may be incomplete: {trouble}")
    return " ".join(sentences)
