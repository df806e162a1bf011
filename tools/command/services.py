"""The `restart` and `logs` tools, which find out whether a name is a unit or a container."""

import re
import shlex
from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Annotated

from pydantic import Field

from tools.command import limits
from tools.command.logs import log_command
from tools.command.plan import CommandPlan
from tools.command.tool import Target
from tools.context import Context
from tools.errors import ToolError
from tools.hosts.host import Host, HostError
from tools.tool import tool
from tools.words import listing, shorten

Name = Annotated[str, Field(description="service or container")]

_LOG_LINES = 50
_NAME = r"(?:(?:docker|podman)/)?\w[\w.@:\\-]{0,255}"
_UNIT_NAME = r"\S+\.(?:service|timer|socket|mount|path)"

# `show` also finds a unit that is not loaded, and the real name behind an alias.
_LIST = """\
has() {{ command -v "$1" >/dev/null; }}
if {units}; then
  echo '#systemctl'; systemctl list-units --all --plain --full --no-legend --no-pager
  echo '#named'; systemctl show -p Id,LoadState -- {name}
fi
for engine in {engines}; do
  if has "${{engine##* }}"; then echo "#$engine"; $engine ps -a --format '{{{{.Names}}}}'; fi
done"""


@dataclass(frozen=True)
class Service:
    program: str
    name: str
    sudo: bool = False
    """Whether it is one of root's Podman containers, which only a typed `sudo` reaches."""

    @property
    def full_name(self) -> str:
        return self.name if self.program == "systemctl" else f"{self.program}/{self.name}"

    @property
    def short_name(self) -> str:
        return self.name.removesuffix(".service")


@dataclass(frozen=True)
class _Search:
    matches: list[Service]
    others: list[Service]
    trouble: str


@tool
def restart(context: Context, host: Target, name: Name) -> CommandPlan:
    """Restart a service or container, or bring a stopped one back up."""
    return _plan(
        context, host, name, lambda found: f"{found.program} restart {shlex.quote(found.name)}"
    )


@tool
def logs(context: Context, host: Target, name: Name) -> CommandPlan:
    """Read the log of a service or container, to see what it did or why it failed."""
    return _plan(context, host, name, lambda one: log_command(one.program, one.name, _LOG_LINES))


def _plan(
    context: Context, target: str, name: str, command_for: Callable[[Service], str]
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
    service, *rivals = dict.fromkeys(each for host in having for each in searches[host].matches)
    if rivals:
        choices = " or ".join(dict.fromkeys(each.full_name for each in [service, *rivals]))
        where = listing([host.name for host in having])
        raise ToolError(f"More than one thing on {where} is called {name}. Say which: {choices}.")
    command = ("sudo " if service.sudo else "") + command_for(service)
    return CommandPlan(hosts=[host.name for host in having], command=command, note=note)


def _search(host: Host, name: str) -> _Search:
    engines = ["sudo -n docker", "podman", "sudo -n podman"] if host.sudo else ["docker", "podman"]
    lists = {"systemctl": "systemctl list-units", **{each: f"{each} ps" for each in engines}}
    denials = {program: host.denials.of_own([line]) for program, line in lists.items()}
    engines = [engine for engine in engines if not denials[engine]]
    units = "false" if denials["systemctl"] else "has systemctl"
    script = _LIST.format(units=units, name=shlex.quote(name), engines=shlex.join(engines))
    output = host.run(script, timeout=limits.LOOKUP_SECONDS)
    if output.timed_out:
        raise HostError("timeout", "Its services and containers were not listed in time.")
    sections = {
        heading: lines
        for heading, *lines in map(str.splitlines, f"\n{output.text}".split("\n#")[1:])
    }
    services = [
        Service("systemctl", match[1])
        for line in sections.get("systemctl", [])
        if (match := re.match(rf"({_UNIT_NAME}) +loaded", line.lstrip("●* ")))
    ]
    listed: list[list[str]] = []
    for engine in engines:
        program, names = engine.split()[-1], sections.get(engine, [])
        # With podman-docker, or as root, two of the engines list the same containers.
        if names not in listed:
            services += [Service(program, each, engine == "sudo -n podman") for each in names]
        listed.append(names)
    matches = _matching(name, services)
    named = dict(line.split("=", 1) for line in sections.get("named", []) if "=" in line)
    if named.get("LoadState") == "loaded":
        matches = [Service("systemctl", named["Id"]), *matches]
    unlisted = next((f"the policy has `{each.rule}`" for each in denials.values() if each), "")
    trouble = unlisted or shorten(output.error_text.strip(), 200)
    return _Search(list(dict.fromkeys(matches)), services, trouble)


def _matching(name: str, services: list[Service]) -> list[Service]:
    exact = [each for each in services if name in (each.short_name, each.full_name)]
    return exact or [
        each
        for each in services
        if name.lower() in (each.short_name.lower(), each.full_name.lower())
    ]


def _missing(name: str, searches: dict[Host, _Search]) -> str:
    known = sorted({each.short_name for search in searches.values() for each in search.others})
    containing = [each for each in known if name.lower() in each.lower()]
    close = list(dict.fromkeys(containing + get_close_matches(name.lower(), known, cutoff=0.7)))
    where = listing([host.name for host in searches])
    sentences = [f"No service or container called {name} was found on {where}."]
    if close:
        sentences.append(f"Close names: {listing(close, 5)}.")
    if trouble := next((search.trouble for search in searches.values() if search.trouble), ""):
        sentences.append(f"The list may be incomplete: {trouble}")
    return " ".join(sentences)
