"""The containers of Docker and Podman, the account's own and root's."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from tools.facts.fact import Command, Fact, Unreadable, fact
from tools.facts.sections import numbers, split
from tools.facts.service import Phase, Service
from tools.hosts import sudo
from tools.hosts.output import Output
from tools.subject import Runtime, Subject

# Not the whole of `inspect`, which holds each container's secrets.
_FORMAT = (
    "[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},"
    '{{json .Config.Image}},{{json (index .Config.Labels "com.docker.compose.project")}},'
    '{{json (index .Config.Labels "com.docker.compose.service")}},{{json .State}}]'
)
# Takes three commands: for the IDs, for their details, and for a table where those fail.
_LIST = f"""list() {{
  ids=$($1 2>&1) || {{ printf '%s\\n' "$ids"; return 1; }}
  [ -z "$ids" ] || ids=$(printf '%s\\n' "$ids" | grep -v ' ')
  [ -z "$ids" ] || $2 '{_FORMAT}' $ids | grep '^\\[' || $3
}}"""
_DOCKER, _ROOT_DOCKER = Runtime("docker"), Runtime("docker", root=True)
_PODMAN, _ROOT_PODMAN = Runtime("podman"), Runtime("podman", root=True)
_RUNTIMES = (_DOCKER, _ROOT_DOCKER, _PODMAN, _ROOT_PODMAN)

_STOPPED_ON_PURPOSE = (0, 130, 137, 143)
_SETTLED_SECONDS = 10
"""Docker promises to restart only a container that has stayed up for this long."""
_NO_DAEMON = re.compile("cannot connect|failed to connect", re.IGNORECASE)
_STATUS = re.compile(r"  (Up|Exited|Restarting|Created|Dead|Paused)\b(?: \(([0-9]{1,3})\))?")


@dataclass(slots=True)
class Containers:
    found: list[Service]
    unread: Unreadable | None = None
    """Why one engine gave no answer, where another did."""


@fact
def containers() -> Fact[Containers | None]:
    """Root has the account's Docker, if the account has one, but a Podman of its own."""
    script = f"""{_LIST}
if {_commands(_DOCKER)[0].may}; then
  {_listing(_DOCKER)} || {{ {sudo.HAS_SUDO} && {_listing(_ROOT_DOCKER)}; }}
fi
if {_commands(_PODMAN)[0].may}; then
  {_listing(_PODMAN)}
  {sudo.HAS_SUDO} && {_listing(_ROOT_PODMAN)}
fi
{{ has docker || has podman; }} && part clock date +%s"""
    return Fact([each for runtime in _RUNTIMES for each in _commands(runtime)], script, _parse)


@fact
def named_containers(names: Sequence[str], runtime: Runtime) -> Fact[list[Service]]:
    """Empty if there is none of these names."""
    inspect = _inspect(runtime).of(_FORMAT, *names)

    def parse(output: Output) -> list[Service]:
        is_absent = not output.lines and "no such container" in output.error_text.lower()
        return [] if is_absent else _inspected(inspect.succeeded(output), runtime)

    return Fact([inspect], str(inspect), parse)


@fact
def stack_containers(
    compose: Sequence[str], services: Sequence[str], runtime: Runtime
) -> Fact[list[Service]]:
    """`compose` is the program with the words that choose the stack. No services means all."""
    ids = Command(f"{compose[0]} *", runtime.root).of(*compose[1:], "ps", "-a", "-q", *services)
    inspect = _inspect(runtime).of(_FORMAT)
    script = f'ids=$({ids}) && {{ [ -z "$ids" ] || {inspect} $ids; }}'
    return Fact(
        [ids, _inspect(runtime).of(_FORMAT, *services)],
        script,
        lambda out: _inspected(ids.succeeded(out), runtime),
    )


def _inspect(runtime: Runtime) -> Command:
    return Command(f"{runtime.program} container inspect --format *", runtime.root)


def _commands(runtime: Runtime) -> tuple[Command, Command, Command]:
    engine, root = runtime.program, runtime.root
    return (
        Command(f"{engine} ps -a -q", root, denied_as=f"{engine} ps -a"),
        Command(f"{engine} inspect --format *", root, denied_as=f"{engine} container inspect"),
        Command(f"{engine} ps -a", root),
    )


def _listing(runtime: Runtime) -> str:
    ids, details, table = _commands(runtime)
    part = f"""part {_RUNTIMES.index(runtime)} list "{ids}" "$details" "{table}" """
    return f'{{ {details.denied} && details=false || details="{details}"; {part}; }}'


def _parse(output: Output) -> Containers | None:
    sections = split(output)
    parts = {each: p for n, each in enumerate(_RUNTIMES) if (p := sections.parts.get(str(n)))}
    if not parts:
        return None
    # A service account often cannot run an engine for itself, and then has no containers.
    for own, roots in ((_DOCKER, _ROOT_DOCKER), (_PODMAN, _ROOT_PODMAN)):
        if roots in parts and parts[own].status != 0:
            del parts[own]
    now = next(iter(numbers(sections.text("clock"))), 0)
    found: dict[object, Service] = {}
    failures = []
    for runtime, part in parts.items():
        listed = _inspected(part, runtime, now) or list(_from_table(part.lines, runtime))
        for each in listed:  # with podman-docker, or as root, two engines list the same ones
            found.setdefault((each.name, each.image, each.run, each.seconds), each)
        if not listed and part.status != 0:
            failures.append(_failure(runtime, part))
    worst = min(failures, key=lambda failure: failure.expected, default=None)
    if worst and not found:
        raise worst
    return Containers(list(found.values()), worst)


def _failure(runtime: Runtime, part: Output) -> Unreadable:
    if _NO_DAEMON.search(part.text) and not sudo.lacked_permission(part):
        remedy = "Start it, or add `container` to `ignore`."
        return Unreadable(f"the {runtime.program} daemon is not running. {remedy}", expected=True)
    return _commands(runtime)[0].failure(part)


def _inspected(output: Output, runtime: Runtime, now: float = 0) -> list[Service]:
    return [found for line in output.lines if (found := _container(line, runtime, now))]


def _container(line: str, runtime: Runtime, now: float) -> Service | None:
    try:
        name, restarts, policy, image, stack, service, state = json.loads(line)
        status, exit_status = str(state["Status"]), int(state.get("ExitCode", 0))
        health = (state.get("Health") or state.get("Healthcheck") or {}).get("Status", "")
        started, finished = _time(state.get("StartedAt")), _time(state.get("FinishedAt"))
        since = started if status == "running" else finished
        # Had it crashed, its policy would have brought it back.
        kept_up = policy in ("always", "unless-stopped") and not state.get("Error")
        out_of_memory = bool(state.get("OOMKilled"))
        cause = "out of memory" if out_of_memory else f"exit status {exit_status}"
        return Service(
            Subject("container", name.lstrip("/"), runtime),
            *_phase(status, health, exit_status, cause),
            exit_status=exit_status,
            out_of_memory=out_of_memory,
            stopped_by_hand=kept_up
            and status == "exited"
            and finished - started >= _SETTLED_SECONDS,
            restarts=int(restarts),
            run=f"{restarts} {started}" if status == "running" else "",
            seconds=max(0, now - since) if now and since else None,
            starts_itself=policy not in ("", "no", None),
            image=str(image),
            stack=str(stack or ""),
            aliases=(str(service),) if service else (),
        )
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError):
        return None  # a warning among the answers


def _phase(status: str, health: str, exit_status: int, cause: str) -> tuple[Phase, str, str]:
    """With the status and the detail."""
    if status == "restarting":
        return "restarting", status, f"stopped ({cause}) and is being restarted"
    if status != "running":
        failed = status == "dead" or exit_status not in _STOPPED_ON_PURPOSE
        detail = f"has exited ({cause})" if status == "exited" else f"is {status}"
        return "failed" if failed else "stopped", status, detail
    if health == "starting":
        return "starting", status, "has not yet passed its health check"
    if health == "unhealthy":
        return "unhealthy", status, "is unhealthy"
    return "running", status, "is running and healthy" if health else "is running"


def _time(stamp: Any) -> float:
    try:
        return max(0, datetime.fromisoformat(stamp).timestamp())
    except (ValueError, TypeError):
        return 0


def _from_table(lines: list[str], runtime: Runtime) -> Iterator[Service]:
    """From `ps -a`, where `inspect` gave nothing. It has no restart counts or policies."""
    for line in lines:
        if match := _STATUS.search(line):
            status = "paused" if "(Paused)" in line else match[1].lower().replace("up", "running")
            health, code = "unhealthy" if "(unhealthy)" in line else "", int(match[2] or 0)
            subject = Subject("container", line.split()[-1], runtime)
            state = _phase(status, health, code, f"exit status {code}")
            yield Service(subject, *state, exit_status=code, starts_itself=True)
