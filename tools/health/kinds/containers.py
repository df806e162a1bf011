"""Docker and Podman containers that are unhealthy, crashed or restarting over and over."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from tools.card import State
from tools.health.findings import Finding
from tools.health.kind import Kind, Look
from tools.health.probe import Sample, Section, UnreadableError, numbers, whole
from tools.words import duration, plural

# Not the whole of `inspect`, which holds each container's secrets.
_FORMAT = "{{.Name}}|{{.RestartCount}}|{{.HostConfig.RestartPolicy.Name}}|{{json .State}}"
# Root's Podman containers are not the account's, so both are asked for.
SCRIPT = f"""inspect() {{
  ids=$("$@" ps -a -q 2>&1) || {{ printf '%s\\n' "$ids"; return 1; }}
  [ -z "$ids" ] || ids=$(printf '%s\\n' "$ids" | grep -v ' ')
  [ -z "$ids" ] || {{ $details && "$@" inspect --format '{_FORMAT}' $ids | grep -F '|{{'; }} ||
    "$@" ps -a
}}
any_docker() {{ inspect docker || {{ [ -n "$sudo" ] && inspect $sudo docker; }}; }}
denied 'docker container inspect' && details=false || details=true
may 'docker ps -a' && part 'engine docker' any_docker
denied 'podman container inspect' && details=false || details=true
if may 'podman ps -a'; then
  part 'engine podman' inspect podman
  [ -n "$sudo" ] && part 'engine root podman' inspect $sudo podman
fi
{{ has docker || has podman; }} && part clock date +%s"""
ROOT_COMMANDS = tuple(
    f"{engine} {arguments}"
    for engine in ("docker", "podman")
    for arguments in ("ps -a", "ps -a -q", f"inspect --format {_FORMAT} *")
)

LOOP_RESTARTS = 3
CALM_SECONDS = 600
"""A restart loop has ended once the container has stayed up for this long."""
FORGOTTEN_SECONDS = 7 * 86400
"""A one-off container that failed longer ago than this is litter, not news."""
_STOPPED_ON_PURPOSE = (0, 130, 137, 143)
_SETTLED_SECONDS = 10
"""Docker promises to restart only a container that has stayed up for this long."""
_NO_DAEMON = re.compile("cannot connect|failed to connect", re.IGNORECASE)
_STATUS = re.compile(r"  (Up|Exited|Restarting|Created|Dead|Paused)\b(?: \(([0-9]{1,3})\))?")


@dataclass(slots=True)
class Container:
    name: str
    status: str
    health: str = ""
    exit_code: int = 0
    out_of_memory: bool = False
    restarts: int = 0
    one_off: bool = False
    seconds: float | None = None
    """Since it started, or since it stopped."""
    stopped_by_hand: bool = False


@dataclass(slots=True)
class Containers:
    found: list[Container]
    unread: str = ""
    """Why one engine gave no answer, where another did."""
    unread_as_expected: bool = False


def parse(sample: Sample) -> Containers | None:
    if not (engines := sample.under("engine")):
        return None
    now = next(iter(numbers(sample.text("clock"))), None)
    # A service account often cannot run Podman for itself, and then has no containers.
    if "root podman" in engines and engines["podman"].status != 0:
        del engines["podman"]
    found: dict[str, Container] = {}
    failures = []
    for engine, section in engines.items():
        listed = list(filter(None, (_container(line, now) for line in section.lines)))
        listed = listed or list(_from_table(section.lines))
        found |= {container.name: container for container in listed}
        if not listed and section.status != 0:
            failures.append(_failure(engine.split()[-1], section))
    if not failures:
        return Containers(list(found.values()))
    worst = min(failures, key=lambda failure: failure.expected)
    if not found:
        raise worst
    return Containers(list(found.values()), str(worst), worst.expected)


def _failure(engine: str, section: Section) -> UnreadableError:
    # With sudo, root's answer comes after the refusal that the account got.
    answers = section, Section(section.complaint, section.status)
    if any(_NO_DAEMON.search(answer.text) and not answer.denied for answer in answers):
        cause = f"the {engine} daemon is not running. Start it, or add `container` to `ignore`."
        return UnreadableError(cause, expected=True)
    return section.failure(engine)


def _container(line: str, now: float | None) -> Container | None:
    try:
        name, restarts, policy, encoded = line.split("|", 3)
        state = json.loads(encoded)
        status = str(state["Status"])
        health = state.get("Health") or state.get("Healthcheck") or {}
        started, finished = _time(state.get("StartedAt")), _time(state.get("FinishedAt"))
        since = started if status == "running" else finished
        # Had it crashed, its policy would have brought it back.
        kept_up = policy in ("always", "unless-stopped") and not state.get("Error")
        return Container(
            name.lstrip("/"),
            status,
            str(health.get("Status", "")),
            int(state.get("ExitCode", 0)),
            bool(state.get("OOMKilled")),
            whole(restarts) or 0,
            policy in ("", "no"),
            max(0, now - since) if now and since else None,
            kept_up and status == "exited" and finished - started >= _SETTLED_SECONDS,
        )
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError):
        return None  # a warning among the answers


def _time(stamp: Any) -> float:
    try:
        return max(0, datetime.fromisoformat(stamp).timestamp())
    except (ValueError, TypeError):
        return 0


def _from_table(lines: list[str]) -> Iterator[Container]:
    """From `ps -a`, where `inspect` gave nothing. It has no restart counts or policies."""
    for line in lines:
        if match := _STATUS.search(line):
            status = "paused" if "(Paused)" in line else match[1].lower().replace("up", "running")
            health = "unhealthy" if "(unhealthy)" in line else ""
            yield Container(line.split()[-1], status, health, int(match[2] or 0))


def check(containers: Containers, look: Look) -> Iterator[Finding]:
    required = {each.target for each in look.rules.checks("container")}
    before = look.history.get("restarts", {})
    look.history["restarts"] = after = {}
    for container in containers.found:
        name = container.name
        after[name] = _restart_record(container, before.get(name), look.now)
        looping = after[name]["lately"] >= LOOP_RESTARTS
        severity, words = _verdict(container, looping)
        if name in required and (container.status != "running" or severity != "ok"):
            severity, words = "critical", f"must be running, but {words}"
        litter = name not in required and container.one_off and container.status != "running"
        old = litter and (container.seconds or 0) > FORGOTTEN_SECONDS
        can_wait = old or (name not in required and _ended_untidily(container))
        settled = container.health != "starting"
        message = f"Container {name} {words}"
        yield Finding("container", name, severity, message, cleared=settled, digest_only=can_wait)
    if containers.unread:
        message = f"Some containers could not be read: {containers.unread}"
        can_wait = containers.unread_as_expected and not required - set(after)
        yield Finding("container", "", "unknown", message, digest_only=can_wait)
        return
    for name in sorted(required - set(after)) if not look.is_partial else ():
        message = f"Container {name} must be running, but does not exist"
        yield Finding("container", name, "critical", message)


def _restart_record(container: Container, before: dict[str, Any] | None, now: float) -> Any:
    """Its restart count, how many of those came close together, and when the last one did."""
    count, up = container.restarts, container.seconds
    if before is None or count < before["count"]:
        just_started = up is not None and up < 60
        record = {"count": count, "lately": count if just_started else 0, "at": now}
    elif count > before["count"]:
        lately = before["lately"] if now - before["at"] < CALM_SECONDS else 0
        record = {"count": count, "lately": lately + count - before["count"], "at": now}
    else:
        record = dict(before)

    if container.status == "restarting":
        return {**record, "lately": max(record["lately"], LOOP_RESTARTS), "at": now}
    calm = max(now - record["at"], up or 0) >= CALM_SECONDS
    return {**record, "lately": 0} if calm or container.status != "running" else record


def _ended_untidily(container: Container) -> bool:
    """Many programs answer a request to stop with a status of failure."""
    return container.stopped_by_hand and container.exit_code in (1, 2)


def _verdict(container: Container, looping: bool) -> tuple[State, str]:
    if looping:
        return "warning", f"is in a restart loop ({plural(container.restarts, 'restart')})"
    if container.status == "running":
        return (
            ("warning", "is unhealthy") if container.health == "unhealthy" else ("ok", "is running")
        )
    when = f" {duration(container.seconds)} ago" if container.seconds else ""
    # The mark stays on a container that lost only a child process, and was stopped later.
    if container.out_of_memory and container.exit_code not in (0, 143):
        return "warning", f"was killed for want of memory{when}"
    if _ended_untidily(container):
        return "warning", f"was stopped{when}, with exit status {container.exit_code}"
    if container.status == "dead" or container.exit_code not in _STOPPED_ON_PURPOSE:
        return "warning", f"crashed with exit status {container.exit_code}{when}"
    return "ok", f"is {'stopped' if container.status == 'exited' else container.status}"


def describe(containers: Containers) -> str:
    counts = Counter(each.status for each in containers.found)
    return ", ".join(f"{count} {status}" for status, count in counts.most_common())


KIND = Kind(
    ("container",), "Containers", SCRIPT, parse, check, describe, root_commands=ROOT_COMMANDS
)
