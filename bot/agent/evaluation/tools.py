"""The built-in tools, acting on the simulated fleet. The policy and the summaries are real."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from bot.agent.evaluation.fleet import SimulatedFleet
from bot.agent.evaluation.machines import GB, Machine
from policies.verdict import Verdict
from tools.card import Card, Row
from tools.cleanup.disk import Disk
from tools.cleanup.log_plan import DEFAULT_DAYS
from tools.cleanup.plan import condense, nothing_to_do, summarise
from tools.cleanup.tool import MOST_HOSTS_MEASURED, Days, Kind, Threshold
from tools.cleanup.usage import Offer, Usage
from tools.command.execute import changes
from tools.command.outcome import Outcome, outcome_of
from tools.command.plan import CommandPlan
from tools.command.report import report
from tools.context import Context
from tools.errors import ToolError
from tools.hosts.errors import timed_out
from tools.hosts.host import Host, Output
from tools.plan import Plan, Result
from tools.tool import Tool, tool
from tools.words import listing, size

FILES_PER_GB = 18.6


class SimulatedCommand(CommandPlan):
    kind = "simulated command"

    def run(self, context: Context, verdict: Verdict) -> Result:
        changing = self.changes(context)
        outcomes = {}
        for name, output in self.outputs(context).items():
            outcome = outcome_of(context.fleet.get(name), output, changes=changing)
            if _fleet(context).machines[name].down:
                outcome = Outcome("critical", f"not run: {output.error_text}", ran=False)
            elif changing:
                outcome = self._verified(_fleet(context).machines[name]) or outcome
            outcomes[name] = outcome
        return report(self.command, outcomes, [self.note], changes=changing)

    def changes(self, context: Context) -> bool:
        return changes(context.policy.judge(self.command))

    def outputs(self, context: Context) -> dict[str, Output]:
        """Runs the command, and gives what each host printed."""
        fleet, changing = _fleet(context), self.changes(context)
        command = self.command.removeprefix("sudo ")
        outputs = {}
        for name in self.hosts:
            machine = fleet.machines[name]
            fleet.events.append(f"{'change' if changing else 'read'} {name}: {command}")
            if machine.down:
                outputs[name] = Output(255, stderr=str(timed_out(name)).encode())
            elif not changing:
                outputs[name] = machine.read(command)
            elif (service := self._started(machine)) and not machine.start(service):
                outputs[name] = Output(1, stderr=f"Job for {service}.service failed.".encode())
            else:
                outputs[name] = Output(0)
        return outputs

    def _started(self, machine: Machine) -> str:
        return machine.service_in(self.command) if re.search(r"start\b", self.command) else ""

    def _verified(self, machine: Machine) -> Outcome | None:
        if not (service := self._started(machine)):
            return None
        if machine.is_up(service):
            return Outcome("ok", f"{service} is running; stayed up for 5 seconds")
        log = f"Last log lines of {service}:\n{machine.logs[service]}"
        return Outcome("critical", "failed with exit status 1", log)


class SimulatedCleanup(Plan):
    kind = "simulated cleanup"

    tool: str
    terms: str
    others: list[Row] = []

    def describe(self) -> str:
        return f"{self.tool} on {listing(self.hosts)}"

    def judge(self, context: Context) -> Verdict:
        return context.policy.judge_fix(self.tool, [])

    def preview(self, context: Context, verdict: Verdict) -> Card:
        return Card(title=f"{self.describe()}?")

    def run(self, context: Context, verdict: Verdict) -> Result:
        fleet, rows = _fleet(context), []
        for name in self.hosts:
            fleet.events.append(f"change {name}: {self.tool} {self.terms}")
            machine = fleet.machines[name]
            freed, machine.old_logs = machine.old_logs, 0
            space = next(iter(machine.disks.values()))
            space.used, space.free = space.used - freed, space.free + freed
            deleted = f"Deleted {freed * FILES_PER_GB:.0f} files, {size(freed * GB)}."
            now = _log_disk(machine).state().replace(" is at ", " is now at ")
            rows.append(Row(label=name, state="ok", text=f"{deleted} {now}."))
        summary = summarise(rows + condense(self.others))
        return Result(summary=summary, ran=self.describe(), changed=True)


@tool
def clean_logs(
    context: Context,
    host: str,
    older_than_days: Days = DEFAULT_DAYS,
    if_free_below_percent: Threshold = None,
) -> Result | Plan:
    hosts, limit = context.fleet.select(host), if_free_below_percent
    days = max(older_than_days, context.policy.cleanup.min_age_days)
    reached, rows = _reach(context, hosts, "clean_logs")
    due = []
    for name, machine in reached.items():
        disk = _log_disk(machine)
        if limit is None or disk.free_percent < limit:
            due.append(name)
        else:
            text = f"{disk.state()}: {disk.free_percent:.1f}% free is not under {limit:g}%."
            rows.append(Row(label=name, state="ok", text=text))
    if due:
        return SimulatedCleanup(hosts=due, tool="clean_logs", terms=f"days={days}", others=rows)
    terms = f"Rotated logs older than {days} days."
    return nothing_to_do("clean_logs", "No logs to delete", terms, hosts, rows)


@tool
def clean_cache(context: Context, host: str, what: Kind) -> Plan:
    reached, rows = _reach(context, context.fleet.select(host), "clean_cache")
    return SimulatedCleanup(hosts=list(reached), tool="clean_cache", terms=what, others=rows)


@tool
def disk_usage(context: Context, host: str, path: str = "") -> Result:
    if len(hosts := context.fleet.select(host)) > MOST_HOSTS_MEASURED:
        raise ToolError(
            f"Name at most {MOST_HOSTS_MEASURED} hosts; a status shows which disks are full."
        )
    reached, rows = _reach(context, hosts, "disk_usage")
    lines = [f"{row.label}: {row.text}" for row in rows]
    for name, machine in reached.items():
        folders = [Row(label=size(gb * GB), text=each) for each, gb in machine.folders.items()]
        offer = Offer("Delete rotated logs over 30 days old", "", int(machine.old_logs * GB))
        lines.append(Usage(_log_disk(machine), {"Largest folders": folders}, [offer]).summary(name))
    return Result(summary="\n".join(lines), ran=f"disk_usage on {listing(list(reached))}")


def simulated(tools: Iterable[Tool]) -> dict[str, Tool]:
    """The same names and schemas, with nothing behind them but the simulated fleet."""
    stand_ins = {each.name: each for each in (clean_logs, clean_cache, disk_usage)}

    def simulate(real: Tool) -> Tool:
        def call(context: Context, arguments: Mapping[str, Any]) -> Result | Plan:
            plan = stand_ins.get(real.name, real).call(context, arguments)
            return SimulatedCommand(**dict(plan)) if isinstance(plan, CommandPlan) else plan

        return replace(real, call=call)

    return {real.name: simulate(real) for real in tools}


def _reach(context: Context, hosts: list[Host], why: str) -> tuple[dict[str, Machine], list[Row]]:
    """The machines that answer, and a row for each of the others."""
    fleet = _fleet(context)
    fleet.events += [f"read {host.name}: {why}" for host in hosts]
    machines = {host.name: fleet.machines[host.name] for host in hosts}
    down = [name for name, machine in machines.items() if machine.down]
    rows = [Row(label=name, state="unknown", text=str(timed_out(name))) for name in down]
    return {name: machines[name] for name in machines if name not in down}, rows


def _log_disk(machine: Machine) -> Disk:
    mount, space = next(iter(machine.disks.items()))
    return Disk(
        folder="/var/log", mount=mount, used=int(space.used * GB), free=int(space.free * GB)
    )


def _fleet(context: Context) -> SimulatedFleet:
    assert isinstance(context.fleet, SimulatedFleet)
    return context.fleet
