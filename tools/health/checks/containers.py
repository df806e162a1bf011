"""Containers that are unhealthy, have crashed or restart over and over."""

from collections.abc import Iterator

from tools.card import State
from tools.facts.containers import Containers, containers
from tools.facts.oom import Kills
from tools.facts.service import Service
from tools.health import evidence
from tools.health.check import Check, CheckContext, count_by_status, restart_or_logs
from tools.health.findings import Finding
from tools.health.restarts import Record, count_restarts, is_looping
from tools.words import duration, plural

FORGOTTEN_SECONDS = 7 * 86400
"""A one-off container that failed longer ago than this is litter, not news."""
_KILLED = 137
_SAME_MOMENT_SECONDS = 60


def judge(listed: Containers, context: CheckContext) -> Iterator[Finding]:
    required = {each.target for each in context.rules.checks("container")}
    before = context.history.get("restarts", {})
    context.history["restarts"] = after = {}
    for container in listed.found:
        name = container.name
        # Two engines may have one name.
        key = container.subject.full_name if name in after else name
        earlier = before.get(key)
        record = after[key] = count_restarts(container, earlier, context.now)
        if _was_killed_for_memory(container, earlier or {}, context.values.get("oom")):
            record["killed"] = container.out_of_memory = True
        severity, words = _condition(container, is_looping(record))
        if container.status == "running" or severity != "ok":
            record["ill"] = container.phase == "unhealthy" or is_looping(record)
        elif name not in required and not _has_succeeded(container, earlier or {}):
            record["ill"] = True
            continue  # being stopped is no proof of health
        if name in required and (container.status != "running" or severity != "ok"):
            severity, words = "critical", f"must be running, but {words}"
        is_litter = not container.starts_itself and container.status != "running"
        is_old = is_litter and (container.seconds or 0) > FORGOTTEN_SECONDS
        yield Finding(
            "container",
            name,
            severity,
            f"Container {name} {words}",
            cleared=container.phase != "starting",
            digest_only=name not in required and (is_old or _ended_untidily(container)),
            runtime=container.subject.runtime,
        )
    missing = sorted(required - set(after))
    if listed.unread:
        after |= before | after
        message = f"{'Some containers' if listed.found else 'Containers'} could not be read"
        can_wait = listed.unread.expected and not missing
        yield Finding(
            "container", "", "unknown", f"{message}: {listed.unread}", digest_only=can_wait
        )
        return
    for name in missing if not context.is_partial else ():
        state = "it is not" if "idle" in listed.engines.values() else "does not exist"
        yield Finding(
            "container", name, "critical", f"Container {name} must be running, but {state}"
        )


def _was_killed_for_memory(container: Service, earlier: Record, kills: Kills | None) -> bool:
    """The engine's own mark is often missing. The kernel's log has the kill for an hour."""
    if container.status == "running" or container.exit_status != _KILLED:
        return False
    ago = kills.containers.get(container.id) if kills else None
    is_logged = ago is not None and abs(ago - (container.seconds or 0)) < _SAME_MOMENT_SECONDS
    return is_logged or bool(earlier.get("killed"))


def _has_succeeded(container: Service, earlier: Record) -> bool:
    """Whether it is a job that has ended well."""
    is_job = container.lifetime == "job" or not container.starts_itself
    return (
        is_job
        and (container.status, container.exit_status) == ("exited", 0)
        and not earlier.get("ill")
    )


def _ended_untidily(container: Service) -> bool:
    """Many programs answer a request to stop with a status of failure."""
    return container.stopped_by_hand and container.exit_status in (1, 2)


def _condition(container: Service, looping: bool) -> tuple[State, str]:
    if looping:
        return "warning", f"is in a restart loop ({plural(container.restarts, 'restart')})"
    if container.status == "running":
        return (
            ("warning", "is unhealthy") if container.phase == "unhealthy" else ("ok", "is running")
        )
    when = f" {duration(container.seconds)} ago" if container.seconds else ""
    # The mark stays on a container that lost only a child process, and was stopped later.
    if container.out_of_memory and container.exit_status not in (0, 143):
        return "warning", f"was killed for want of memory{when}"
    if _ended_untidily(container):
        return "warning", f"was stopped{when}, with exit status {container.exit_status}"
    if container.phase == "failed" and container.status == "created":
        return "warning", f"could not be started (exit status {container.exit_status})"
    if container.phase == "failed":
        return "warning", f"crashed with exit status {container.exit_status}{when}"
    return "ok", f"is {'stopped' if container.status == 'exited' else container.status}"


CHECK = Check(
    names={"container": "container"},
    title="Containers",
    fact=lambda _: containers(),
    judge=judge,
    describe=lambda listed: count_by_status(listed.found),
    evidence=evidence.last_log_lines,
    fixes=restart_or_logs,
)
