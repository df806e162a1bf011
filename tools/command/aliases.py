"""Holds a command against the owner's `deny` under the other names that its subjects have.

Only the host knows that `mysql` is mariadb.service, that `3f2a` is the container db, or which
guest has the number 105.
"""

import re

from policies.deny.actions import Action, actions_of
from policies.verdict import Step, Verdict
from tools.errors import ToolError
from tools.facts.containers import named_containers
from tools.facts.fact import Fact, Unreadable
from tools.facts.guests import guests_of
from tools.facts.processes import process
from tools.facts.read import read_one
from tools.facts.service import Service
from tools.facts.units import named_units
from tools.hosts.host import Host
from tools.subject import Runtime


def check_aliases(host: Host, verdict: Verdict) -> None:
    """Raises ToolError. Asks the host only where a rule could be escaped that way."""
    denials = host.denials
    for step in verdict.steps if denials else ():
        for action in actions_of(step.command):
            if "*" in action.name or not denials.guards(action):
                continue
            try:
                names = _other_names(host, step, action)
            except Unreadable as error:
                raise ToolError(f"could not check what {action.name} is: {error}") from None
            for name in names:
                if denial := denials.of_action(action._replace(name=name)):
                    known_as = f"On {host.name}, {action.name} is {name}"
                    raise ToolError(f"denied by the policy. {known_as}. {denial.reason}")


def _other_names(host: Host, step: Step, action: Action) -> list[str]:
    program, name = step.command.program, action.name
    user = any(word.text == "--user" for word in step.command.arguments)
    if action.kind == "unit":
        return _names(host, named_units([name], Runtime("systemctl", user=user)))
    if action.kind == "container" and program in ("docker", "podman"):
        return _names(host, named_containers([name], Runtime(program, step.root)))
    if action.kind == "guest":
        # systemctl reaches one too, as pve-container@105.
        return _names(host, guests_of("qm" if program == "qm" else "pct"), only=name)
    return _owners(host, name) if action.kind == "process" and name.isdecimal() else []


def _owners(host: Host, pid: str) -> list[str]:
    """A process's own name, and that of the unit or container whose control group holds it."""
    program, groups = read_one(host, process(pid))
    names = [program.decode(errors="replace"), *re.findall(r"/([^/\n]+\.service)\b", groups)]
    if found := re.search(r"(docker|libpod)[-/]([0-9a-f]{64})", groups):
        engine = "docker" if found[1] == "docker" else "podman"
        own, roots = (named_containers([found[2]], Runtime(engine, root)) for root in (False, True))
        try:
            names += _names(host, own)
        except Unreadable:
            names += _names(host, roots)
    return list(filter(None, names))


def _names(host: Host, fact: Fact[list[Service]], only: str = "") -> list[str]:
    found = read_one(host, fact, despite_deny=True)
    services = (each for each in found if only in ("", each.name))
    return [name for each in services for name in (each.name, *each.aliases, each.stack) if name]
