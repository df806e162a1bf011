"""Tells a restart loop from a restart, for units and containers alike."""

from typing import Any

from tools.facts.service import Service

LOOP_RESTARTS = 3
CALM_SECONDS = 600
"""A restart loop has ended once the service has stayed up for this long."""

Record = dict[str, Any]
"""Its restart count, how many of those came close together, and when the last one did."""


def count_restarts(service: Service, before: Record | None, now: float) -> Record:
    count, up = service.restarts, service.seconds
    if before is None or count < before["count"]:
        just_started = up is not None and up < 60
        record = {"count": count, "lately": count if just_started else 0, "at": now}
    elif count > before["count"]:
        lately = before["lately"] if now - before["at"] < CALM_SECONDS else 0
        record = {"count": count, "lately": lately + count - before["count"], "at": now}
    else:
        record = {key: before[key] for key in ("count", "lately", "at")}

    # Docker waits long enough to be seen only in a loop. A unit may wait after a single failure.
    if service.phase == "restarting" and (service.subject.kind != "unit" or count > 1):
        return {**record, "lately": max(record["lately"], LOOP_RESTARTS), "at": now}
    is_calm = max(now - record["at"], up or 0) >= CALM_SECONDS
    has_ended = service.phase in ("stopped", "failed", "finished")
    return {**record, "lately": 0} if is_calm or has_ended else record


def is_looping(record: Record) -> bool:
    return bool(record["lately"] >= LOOP_RESTARTS)
