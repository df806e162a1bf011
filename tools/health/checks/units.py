"""systemd units that have failed, and those that the owner says must run."""

from collections.abc import Iterator

from tools.facts.service import Service
from tools.facts.units import units
from tools.health import evidence
from tools.health.check import Check, CheckContext, restart_or_logs
from tools.health.findings import Finding
from tools.health.rules import Rules
from tools.subject import unit_name
from tools.words import listing

MAX_REMEMBERED = 100


def _required(rules: Rules) -> list[str]:
    return [unit_name(each.target) for each in rules.checks("unit")]


def judge(found: list[Service], context: CheckContext) -> Iterator[Finding]:
    required = _required(context.rules)
    for unit in found:
        name, state = unit.name, unit.status
        if unit.phase == "unknown":
            yield Finding(
                "unit", name, "unknown", f"{name} {unit.detail}. Run `systemctl status` on it."
            )
        elif unit.phase == "running" or state == "reloading":
            yield Finding("unit", name, "ok", f"{name} is running")
        elif name in required:
            yield Finding("unit", name, "critical", f"{name} must be running, but is {state}")
        else:
            yield Finding("unit", name, "warning", f"{name} has failed")
    # systemctl lists only what has failed, so a recovery shows as an absence.
    listed = {unit.name for unit in found}
    mended = [name for name in context.history.get("failed", []) if name not in listed]
    mended = mended[:MAX_REMEMBERED]
    context.history["failed"] = [*(unit.name for unit in found if unit.phase == "failed"), *mended]
    yield from (Finding("unit", name, "ok", f"{name} is no longer failed") for name in mended)


def describe(found: list[Service]) -> str:
    running = [unit.name for unit in found if unit.phase == "running"]
    failed = f"{sum(unit.phase == 'failed' for unit in found) or 'none'} failed"
    return f"{failed}; running: {listing(running, 5)}" if running else failed


CHECK = Check(
    names={"unit": "unit"},
    title="Units",
    fact=lambda rules: units("failed", _required(rules)),
    judge=judge,
    describe=describe,
    evidence=evidence.last_log_lines,
    fixes=restart_or_logs,
)
