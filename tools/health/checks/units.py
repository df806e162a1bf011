"""systemd units that have failed or restart over and over, and those that must run."""

from collections import Counter
from itertools import islice

from tools.facts.fact import Fact
from tools.facts.service import Service
from tools.facts.units import units
from tools.health import evidence
from tools.health.check import Check, CheckContext, restart_or_logs
from tools.health.findings import Finding
from tools.health.restarts import Record, count_restarts, is_looping
from tools.health.rules import Rules
from tools.subject import unit_name
from tools.words import plural

MAX_REMEMBERED = 100


def _required(rules: Rules) -> list[str]:
    return [unit_name(each.target) for each in rules.checks("unit")]


def _fact(context: CheckContext) -> Fact[list[Service] | None]:
    return units(_required(context.rules), lambda: [*context.history.get("unproven", ())])


def judge(found: list[Service], context: CheckContext) -> list[Finding]:
    """A unit that has failed stays unproven until it runs, or as a job, until it ends well."""
    history, required = context.history, _required(context.rules)
    troubled = dict.fromkeys(history.get("failed", ()))
    earlier, history["restarts"] = history.get("restarts", {}), {}
    unproven, findings = {}, []
    for unit in found:
        name, since = unit.name, history.get("unproven", {}).get(unit.name)
        is_removed = not unit.exists and unit.phase == "stopped"
        if is_removed or (since and unit.phase != "failed" and context.was_meant(name, since)):
            troubled.pop(name, None)
            since = None
        trouble = _trouble(unit, earlier.get(name), context)
        if trouble or (since and not _is_proof(unit)):
            unproven[name] = since or context.now
        finding = _finding(
            unit, trouble, is_required=name in required, is_unproven=name in unproven
        )
        if finding.severity != "ok" or name in required or name in troubled:
            findings.append(finding)
    history["unproven"] = dict(islice(unproven.items(), MAX_REMEMBERED))
    history["failed"] = [*(unproven | troubled)][:MAX_REMEMBERED]
    # Once proven, a job is no longer listed. Prometheus lists only what is not well.
    mended = sorted(troubled.keys() - {unit.name for unit in found})
    return findings + [
        Finding("unit", name, "ok", f"{name} is no longer failed") for name in mended
    ]


def _is_proof(unit: Service) -> bool:
    if unit.phase == "restarting":
        return not unit.exit_status
    return unit.phase == "finished" or (unit.phase == "running" and unit.lifetime != "job")


def _trouble(unit: Service, earlier: Record | None, context: CheckContext) -> str:
    """Completes a sentence that starts with its name, or is empty."""
    if unit.phase == "failed":
        return "has failed"
    is_waiting = unit.phase == "restarting"
    if not (unit.restarts or is_waiting) or "getty" in unit.name:  # which restarts at each logout
        return ""
    record = context.history["restarts"][unit.name] = count_restarts(unit, earlier, context.now)
    # A script may end well and be started again, as a way to run it every so often.
    record["clean"] = not unit.exit_status if is_waiting else (earlier or {}).get("clean")
    if record["clean"]:
        return ""
    if is_looping(record):
        return f"is in a restart loop ({plural(unit.restarts, 'restart')})"
    return "has failed, and is being restarted" if is_waiting else ""


def _finding(unit: Service, trouble: str, *, is_required: bool, is_unproven: bool) -> Finding:
    name = unit.name
    if unit.phase == "unknown":
        message = f"{name} {unit.detail}. Run `systemctl status` on it."
        return Finding("unit", name, "unknown", message)
    if is_required and unit.status not in ("active", "reloading", "refreshing"):
        return Finding("unit", name, "critical", f"{name} must be running, but is {unit.status}")
    if trouble:
        return Finding("unit", name, "critical" if is_required else "warning", f"{name} {trouble}")
    if is_unproven:
        state = "has not run well since" if unit.phase == "stopped" else "is trying again"
        return Finding("unit", name, "warning", f"{name} failed, and {state}", may_be_meant=True)
    state = "has run without an error" if unit.phase == "finished" else f"is {unit.phase}"
    return Finding("unit", name, "ok", f"{name} {state}", cleared=_is_proof(unit) or is_required)


def describe(found: list[Service]) -> str:
    phases = Counter(unit.phase for unit in found)
    running = f"{phases['running']} running, " if phases["running"] else ""
    return f"{running}{phases['failed'] or 'none'} failed"


CHECK = Check(
    names={"unit": "unit"},
    title="Units",
    fact=_fact,
    judge=judge,
    describe=describe,
    evidence=evidence.last_log_lines,
    fixes=restart_or_logs,
)
