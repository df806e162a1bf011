"""Containers that are unhealthy, have crashed or restart over and over."""

from collections.abc import Iterator
from typing import Any

from tools.card import State
from tools.facts.containers import Containers, containers
from tools.facts.service import Service
from tools.health import evidence
from tools.health.check import Check, CheckContext, count_by_status, restart_or_logs
from tools.health.findings import Finding
from tools.words import duration, plural

LOOP_RESTARTS = 3
CALM_SECONDS = 600
"""A restart loop has ended once the container has stayed up for this long."""
FORGOTTEN_SECONDS = 7 * 86400
"""A one-off container that failed longer ago than this is litter, not news."""


def judge(listed: Containers, context: CheckContext) -> Iterator[Finding]:
    required = {each.target for each in context.rules.checks("container")}
    before = context.history.get("restarts", {})
    context.history["restarts"] = after = {}
    for container in listed.found:
        name = container.name
        key = (
            container.subject.full_name if name in after else name
        )  # two engines may have one name
        after[key] = _restart_record(container, before.get(key), context.now)
        looping = after[key]["lately"] >= LOOP_RESTARTS
        severity, words = _condition(container, looping)
        if name in required and (container.status != "running" or severity != "ok"):
            severity, words = "critical", f"must be running, but {words}"
        litter = (
            name not in required and not container.starts_itself and container.status != "running"
        )
        old = litter and (container.seconds or 0) > FORGOTTEN_SECONDS
        can_wait = old or (name not in required and _ended_untidily(container))
        settled = container.phase != "starting"
        message = f"Container {name} {words}"
        yield Finding(
            "container",
            name,
            severity,
            message,
            cleared=settled,
            digest_only=can_wait,
            runtime=container.subject.runtime,
        )
    if listed.unread:
        message = f"Some containers could not be read: {listed.unread}"
        can_wait = listed.unread.expected and not required - set(after)
        yield Finding("container", "", "unknown", message, digest_only=can_wait)
        return
    for name in sorted(required - set(after)) if not context.is_partial else ():
        message = f"Container {name} must be running, but does not exist"
        yield Finding("container", name, "critical", message)


def _restart_record(container: Service, before: dict[str, Any] | None, now: float) -> Any:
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

    if container.phase == "restarting":
        return {**record, "lately": max(record["lately"], LOOP_RESTARTS), "at": now}
    calm = max(now - record["at"], up or 0) >= CALM_SECONDS
    return {**record, "lately": 0} if calm or container.status != "running" else record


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
