"""systemd units that have failed or restart over and over, and those that must run."""

from collections import Counter
from collections.abc import Iterator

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


def judge(found: list[Service], context: CheckContext) -> Iterator[Finding]:
    """A unit that has failed stays unproven until it runs, or as a job, until it ends well."""
    history, required = context.history, _required(context.rules)
    unproven: dict[str, float] = history.get("unproven", {})
    troubled: list[str] = history.get("failed", [])
    restarts = history.get("restarts", {})
    history.update(unproven={}, restarts={})
    findings = []
    for unit in found:
        name, since = unit.name, unproven.get(unit.name)
        if since is not None and unit.phase != "failed" and context.was_meant(name, since):
            since, troubled = None, [each for each in troubled if each != name]
        is_unproven = since is not None and not _is_proof(unit)
        if not unit.exists and unit.phase == "stopped" and name not in required:
            troubled = [each for each in troubled if each != name]
            continue
        loops = _loops(unit, restarts.get(name), context)
        if (unit.phase == "failed" or loops or is_unproven) and len(
            history["unproven"]
        ) < MAX_REMEMBERED:
            history["unproven"][name] = since or context.now
        finding = _finding(unit, name in required, loops=loops, is_unproven=is_unproven)
        if finding.severity != "ok" or name in required or name in troubled:
            findings.append(finding)
    # Once proven, a job is no longer listed. Prometheus lists only what is not well.
    listed = {unit.name for unit in found}
    mended = [name for name in troubled if name not in listed]
    findings += [Finding("unit", name, "ok", f"{name} is no longer failed") for name in mended]
    history["failed"] = [*dict.fromkeys([*history["unproven"], *troubled])][:MAX_REMEMBERED]
    yield from findings


def _is_proof(unit: Service) -> bool:
    return unit.phase == "finished" or (unit.phase == "running" and unit.lifetime != "job")


def _loops(unit: Service, earlier: Record | None, context: CheckContext) -> bool:
    if not unit.restarts and unit.phase != "restarting":
        return False
    record = context.history["restarts"][unit.name] = count_restarts(unit, earlier, context.now)
    # A script may end well and be started again, as a way to run it every so often.
    is_waiting = unit.phase == "restarting"
    record["clean"] = "(success)" in unit.detail if is_waiting else (earlier or {}).get("clean")
    return is_looping(record) and not record["clean"] and "getty" not in unit.name


def _finding(unit: Service, is_required: bool, *, loops: bool, is_unproven: bool) -> Finding:
    name = unit.name
    if unit.phase == "unknown":
        message = f"{name} {unit.detail}. Run `systemctl status` on it."
        return Finding("unit", name, "unknown", message)
    if loops:
        message = f"{name} is in a restart loop ({plural(unit.restarts, 'restart')})"
        return Finding("unit", name, "critical" if is_required else "warning", message)
    if is_required and unit.status not in ("active", "reloading", "refreshing"):
        return Finding("unit", name, "critical", f"{name} must be running, but is {unit.status}")
    if unit.phase == "failed":
        return Finding("unit", name, "warning", f"{name} has failed")
    if is_unproven:
        state = "has not run well since" if unit.phase == "stopped" else "is trying again"
        return Finding("unit", name, "warning", f"{name} failed, and {state}", may_be_meant=True)
    state = {"finished": "has run without an error", "running": "is running"}.get(unit.phase, "")
    return Finding(
        "unit", name, "ok", f"{name} {state or f'is {unit.status}'}", cleared=bool(state)
    )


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
