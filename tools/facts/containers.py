"""The containers of Docker and Podman, the account's own and root's."""

import json
import posixpath
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from tools.facts.fact import Command, Fact, Unreadable, fact
from tools.facts.sections import numbers, split
from tools.facts.service import Lifetime, Phase, Service
from tools.hosts import sudo
from tools.hosts.output import Output
from tools.subject import Runtime, Subject

_LABELS = (
    "project",
    "service",
    "oneoff",
    "project.working_dir",
    "project.config_files",
    "project.environment_file",
)
# Not the whole of `inspect`, which holds each container's secrets.
_FORMAT = (
    "[{{json .Name}},{{.RestartCount}},{{json .HostConfig.RestartPolicy.Name}},"
    "{{json .Config.Image}},{{json .ID}},{{json .HostConfig.AutoRemove}},"
    + "".join(f'{{{{json (index .Config.Labels "com.docker.compose.{n}")}}}},' for n in _LABELS)
    + "{{json .State}}]"
)
_DOCKER_UNITS = Command("systemctl is-active docker.socket docker.service")
# `list` takes a test of whether the engine may be called, and three commands: for the IDs, for
# their details, and for a table where those fail. What health checks print can run to megabytes.
# Any call to a Docker that systemd has stopped would start it, through its socket. And any call
# to Podman sets up its storage, and for an account leaves a process behind.
_FUNCTIONS = rf"""list() {{
  $1 || {{ echo 'Cannot connect'; return 1; }}
  ids=$($2 2>&1) || {{ printf '%s\n' "$ids"; return 1; }}
  [ -z "$ids" ] || ids=$(printf '%s\n' "$ids" | grep -v ' ')
  [ -z "$ids" ] && return
  $1 || {{ echo 'Cannot connect'; return 1; }}
  rows=$($3 '{_FORMAT}' $ids | sed -n '/^\[/{{s/"Log":\[.*\]}}/"Log":[]}}/;p;}}')
  if [ -n "$rows" ]; then printf '%s\n' "$rows"; else $4; fi
}}
has_own_docker() {{
  [ -n "$DOCKER_HOST" ] || [ -S "$XDG_RUNTIME_DIR/docker.sock" ] || [ -d ~/.docker/contexts ]
}}
docker_is_up() {{
  if {_DOCKER_UNITS.denied}; then
    [ ! -e /lib/systemd/system/docker.socket ] || [ -e /run/docker.pid ]; return
  fi
  set -- $({_DOCKER_UNITS} 2>/dev/null)
  [ "$1" != active ] || [ "$2" = active ] || [ "$2" = reloading ]
}}
own_docker_is_up() {{ has_own_docker || docker_is_up; }}
needs_root_for_docker() {{
  ! has_own_docker && [ -S /var/run/docker.sock ] && [ ! -w /var/run/docker.sock ]
}}
podman_is_plain() {{ [ -d /etc/containers ] && [ ! -e /etc/containers/storage.conf ]; }}
root_has_podman() {{
  ! podman_is_plain || [ -e /var/lib/containers/storage ] ||
    {{ [ -d /var/lib/containers ] && [ ! -x /var/lib/containers ]; }}
}}
own_podman_is_up() {{
  [ -d /etc/containers ] || return 0
  set -- "$(id -u)"
  [ "$1" != 0 ] || {{ root_has_podman; return; }}
  for place in "$XDG_RUNTIME_DIR" "/run/user/$1" "/tmp/podman-run-$1" "/tmp/storage-run-$1"; do
    [ -e "$place/libpod/tmp/pause.pid" ] && return
  done
  return 1
}}
has_own_podman() {{
  set -- "${{XDG_DATA_HOME:-$HOME/.local/share}}"/containers/storage/*-containers/*/userdata
  [ -d "$1" ]
}}"""
_DOCKER, _ROOT_DOCKER = Runtime("docker"), Runtime("docker", root=True)
_PODMAN, _ROOT_PODMAN = Runtime("podman"), Runtime("podman", root=True)
_RUNTIMES = (_DOCKER, _ROOT_DOCKER, _PODMAN, _ROOT_PODMAN)

_STOPPED_ON_PURPOSE = (0, 130, 137, 143)
_SETTLED_SECONDS = 10
"""Docker promises to restart only a container that has stayed up for this long."""
_NO_DAEMON = re.compile("cannot connect|failed to connect", re.IGNORECASE)
_JOB_SECONDS = 3600
_SWARM_TASK = re.compile(r"(.+\.\w+)\.[a-z0-9]{25}")
_STATUS = re.compile(r"  (Up|Exited|Restarting|Created|Dead|Paused)\b(?: \(([0-9]{1,3})\))?")

EngineState = Literal["up", "down", "idle", "unread"]


@dataclass(slots=True)
class Containers:
    found: list[Service]
    unread: Unreadable | None = None
    """Why one engine gave no answer, where another did."""
    engines: dict[str, EngineState] = field(default_factory=dict)
    """By the label of their runtime."""


@fact
def containers(*, may_start_podman: bool = False) -> Fact[Containers | None]:
    """Root has the account's Docker, if the account has one, but a Podman of its own.

    Until the account has used its Podman since the boot, none of its containers can be running.
    """
    own_podman = _listing(_PODMAN, "true")
    asleep = own_podman if may_start_podman else "part 'idle podman' :"
    script = f"""{_FUNCTIONS}
if {_commands(_DOCKER)[0].may}; then
  {{ ! {{ {sudo.HAS_SUDO} && needs_root_for_docker; }} && {_listing(_DOCKER, "own_docker_is_up")}
  }} || {{ {sudo.HAS_SUDO} && {_listing(_ROOT_DOCKER, "docker_is_up")}; }}
fi
if {_commands(_PODMAN)[0].may}; then
  if own_podman_is_up; then {own_podman}; elif has_own_podman; then {asleep}; fi
  {sudo.HAS_SUDO} && root_has_podman && {_listing(_ROOT_PODMAN, "true")}
fi
{{ has docker || has podman; }} && part clock date +%s"""
    commands = [each for runtime in _RUNTIMES for each in _commands(runtime)]
    return Fact([*commands, _DOCKER_UNITS], script, _parse)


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


def _listing(runtime: Runtime, is_up: str) -> str:
    ids, details, table = _commands(runtime)
    part = f"""part {_RUNTIMES.index(runtime)} list {is_up} "{ids}" "$details" "{table}" """
    return f'{{ {details.denied} && details=false || details="{details}"; {part}; }}'


def _parse(output: Output) -> Containers | None:
    sections = split(output)
    parts = {each: p for n, each in enumerate(_RUNTIMES) if (p := sections.parts.get(str(n)))}
    if "clock" not in sections.parts or (not parts and sections.under("denied")):
        return None
    # A service account often cannot run an engine for itself, and then has no containers.
    for own, roots in ((_DOCKER, _ROOT_DOCKER), (_PODMAN, _ROOT_PODMAN)):
        if roots in parts and own in parts and parts[own].status != 0:
            del parts[own]
    now = next(iter(numbers(sections.text("clock"))), 0)
    found: dict[object, Service] = {}
    engines: dict[str, EngineState] = dict.fromkeys(sections.under("idle"), "idle")
    failures = []
    for runtime, part in parts.items():
        listed = _inspected(part, runtime, now) or list(_from_table(part.lines, runtime))
        for each in listed:  # with podman-docker, or as root, two engines list the same ones
            found.setdefault((each.name, each.image, each.run, each.seconds), each)
        if listed or part.status == 0:
            engines[runtime.label] = "up"
        elif _NO_DAEMON.search(part.text) and not sudo.lacked_permission(part):
            engines[runtime.label] = "down"
            cause = f"the {runtime.program} daemon is not running."
            remedy = "Start it, or add `container` to `ignore`."
            failures.append(Unreadable(f"{cause} {remedy}", expected=True))
        else:
            engines[runtime.label] = "unread"
            failures.append(_commands(runtime)[0].failure(part))
    worst = min(failures, key=lambda failure: failure.expected, default=None)
    return Containers(_without_replaced_tasks(list(found.values())), worst, engines)


def _without_replaced_tasks(found: list[Service]) -> list[Service]:
    """Swarm keeps a few of each slot's earlier containers. The running or the newest one counts."""
    slots: dict[object, Service] = {}
    for each in sorted(found, key=lambda each: (each.status != "running", each.seconds or 0)):
        task = _SWARM_TASK.fullmatch(each.name)
        slots.setdefault(task[1] if task else id(each), each)
    kept = set(map(id, slots.values()))
    return [each for each in found if id(each) in kept]


def _inspected(output: Output, runtime: Runtime, now: float = 0) -> list[Service]:
    return [found for line in output.lines if (found := _container(line, runtime, now))]


def _container(line: str, runtime: Runtime, now: float) -> Service | None:
    try:
        name, restarts, policy, image, container_id, removes, *labels, state = json.loads(line)
        stack, service, one_off, folder, files, environment = (str(each or "") for each in labels)
        status, exit_status = str(state["Status"]), int(state.get("ExitCode", 0))
        health = (state.get("Health") or state.get("Healthcheck") or {}).get("Status", "")
        started, finished = _time(state.get("StartedAt")), _time(state.get("FinishedAt"))
        since = started if status == "running" else finished
        # Had it crashed, its policy would have brought it back.
        kept_up = policy in ("always", "unless-stopped") and not state.get("Error")
        out_of_memory = bool(state.get("OOMKilled"))
        cause = "out of memory" if out_of_memory else f"exit status {exit_status}"
        # `on-failure` is also how a job asks to be tried again.
        is_done = policy == "on-failure" and (status, exit_status) == ("exited", 0)
        lifetime: Lifetime = "lasting"
        if removes or one_off == "True" or (is_done and finished - started < _JOB_SECONDS):
            lifetime = "job"
        elif name.startswith("/k8s_") or _SWARM_TASK.fullmatch(name):
            lifetime = "on-demand"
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
            lifetime=lifetime,
            id=str(container_id),
            image=str(image),
            stack=stack,
            stack_options=_stack_options(stack, folder, files, environment),
            aliases=(service,) if service else (),
        )
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError):
        return None  # a warning among the answers


def _stack_options(stack: str, folder: str, files: str, environment: str) -> tuple[str, ...]:
    if not (stack and folder and files):
        return ()
    options = ["-p", stack, "--project-directory", folder]
    for option, paths in (("-f", files), ("--env-file", environment)):
        for path in filter(None, paths.split(",")):
            options += [option, posixpath.join(folder, path)]
    return tuple(options)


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
            yield Service(subject, *state, exit_status=code)
