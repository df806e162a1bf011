"""Holds a command against the owner's `deny` under the other names that its subjects have.

Only the host knows that `mysql` is mariadb.service, that `3f2a` is the container db, or which
guest has the number 105.
"""

import re
import shlex
from collections.abc import Callable, Iterator

from policies.deny.actions import Action, actions_of
from policies.verdict import Step, Verdict
from tools.command import limits
from tools.command.outcome import NotRun
from tools.hosts.host import Host

_CONTAINER_NAMES = (
    '{{.Name}} {{index .Config.Labels "com.docker.compose.service"}}'
    ' {{index .Config.Labels "com.docker.compose.project"}}'
)


def check_aliases(host: Host, verdict: Verdict) -> None:
    """Raises NotRun. Asks the host only where a rule could be escaped that way."""
    denials = host.denials
    for step in verdict.steps if denials else ():
        for action in actions_of(step.command):
            if "*" in action.name or not denials.guards(action):
                continue
            for other in _other_names(host, step, action):
                if denial := denials.of_action(other):
                    known_as = f"On {host.name}, {action.name} is {other.name}"
                    raise NotRun(f"denied by the policy. {known_as}. {denial.reason}")


def _other_names(host: Host, step: Step, action: Action) -> Iterator[Action]:
    def ask(script: str) -> str:
        output = host.run(script, timeout=limits.LOOKUP_SECONDS)
        if output.timed_out:
            raise NotRun(f"could not check in time what {action.name} is")
        return output.text

    program, name = step.command.program, shlex.quote(action.name)
    sudo = host.sudo_prefix if step.root else ""
    if action.kind == "unit":
        user = " --user" * any(word.text == "--user" for word in step.command.arguments)
        names = ask(f"systemctl{user} show -p Names -- {name}").partition("Names=")[2].split()
    elif action.kind == "container" and program in ("docker", "podman"):
        names = ask(
            f"{sudo}{program} container inspect --format '{_CONTAINER_NAMES}' {name}"
        ).split()
    elif action.kind == "guest":
        rows = (line.split() for line in ask(f"{sudo}{program} list").splitlines())
        names = [row[1 if program == "qm" else -1] for row in rows if row[:1] == [action.name]]
    elif action.kind == "process" and action.name.isdecimal():
        names = _owners(host, name, ask)
    else:
        names = []
    return (action._replace(name=each.lstrip("/")) for each in names)


def _owners(host: Host, pid: str, ask: Callable[[str], str]) -> list[str]:
    """A process's own name, and that of the unit or container whose control group holds it."""
    process = ask(f"cat /proc/{pid}/comm /proc/{pid}/cgroup")
    names = [*process.splitlines()[:1], *re.findall(r"/([^/\n]+\.service)\b", process)]
    if found := re.search(r"(docker|libpod)[-/]([0-9a-f]{64})", process):
        inspect = f"container inspect --format '{_CONTAINER_NAMES}' {found[2]}"
        engine = "docker" if found[1] == "docker" else "podman"
        names += ask(f"{engine} {inspect} || {host.sudo_prefix}{engine} {inspect}").split()
    return names
