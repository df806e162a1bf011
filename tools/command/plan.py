"""One command line on some hosts."""

import time
from collections.abc import Mapping
from dataclasses import replace
from typing import Self

from pydantic import Field

from policies.policy import Policy
from policies.verdict import Verdict, strictest
from tools import gate
from tools.card import Card, Code, Row
from tools.command import limits
from tools.command.execute import changes, deadline, execute, has_effect
from tools.command.heartbeat import heartbeat
from tools.command.outcome import Outcome
from tools.command.report import report
from tools.command.showable import why_unshowable
from tools.command.verify import watchable
from tools.context import Context
from tools.errors import ToolError
from tools.hosts.host import Host
from tools.plan import Plan, Result
from tools.words import duration, listing, plural, shorten


class CommandResult(Result):
    outcomes: dict[str, Outcome]


class CommandPlan(Plan):
    kind = "command"

    command: str
    scripts: dict[str, str] = {}
    """By host, the text that the approver was shown. Nothing else then runs."""
    tool: str = ""
    """The one that made it, which the owner may have denied since."""
    note: str = ""
    """Shown with the preview and the result."""
    step_count: int = 1
    """How many commands it shares the limit on output with, itself included."""
    planned_at: float = Field(default_factory=time.time)

    def describe(self) -> str:
        return f"{self.command} on {listing(self.hosts)}"

    def judge(self, context: Context) -> Verdict:
        try:
            hosts = [context.fleet.get(name) for name in self.hosts]
        except ToolError as error:
            return Verdict(decision="deny", reason=str(error))
        parts = tuple(self._judge_on(host, context.policy) for host in hosts)
        verdict = replace(strictest(parts), parts=parts)
        if verdict.decision == "deny":
            denied = [
                n for n, part in zip(self.hosts, parts, strict=True) if part.decision == "deny"
            ]
            where = f"On {listing(denied)}: " if len(denied) < len(hosts) else ""
            return replace(verdict, reason=where + verdict.reason)
        for host, part in zip(hosts, parts, strict=True):
            script = part.render(sudo=host.sudo)
            if verdict.decision == "approve" and (reason := why_unshowable(script, part)):
                return Verdict(decision="deny", reason=reason)
            if self.scripts.get(host.name, script) != script:
                reason = (
                    f"The policy or the settings of {host.name} changed after this was proposed, "
                    f"so it would now run as: {script}. Ask again."
                )
                return Verdict(decision="deny", reason=reason)
        return verdict

    def for_approval(self, context: Context, verdict: Verdict) -> Self:
        return self.model_copy(update={"scripts": self.render(context, verdict)})

    def render(self, context: Context, verdict: Verdict) -> dict[str, str]:
        """The text to run, by host."""
        verdicts = self._by_host(context, verdict)
        return {host.name: part.render(sudo=host.sudo) for host, part in verdicts.items()}

    def preview(self, context: Context, verdict: Verdict) -> Card:
        where = self.hosts[0] if len(self.hosts) == 1 else plural(len(self.hosts), "host")
        lines = [*_what_to_expect(self._by_host(context, verdict)), self.note]
        return Card(
            title=f"Run this on {where}?",
            rows=[Row(text=line) for line in lines if line],
            code=scripts_shown(self.render(context, verdict)),
        )

    def run(self, context: Context, verdict: Verdict) -> Result:
        verdicts = self._by_host(context, verdict)
        share = limits.ALL_HOSTS_OUTPUT_BYTES // (len(verdicts) * self.step_count)
        in_turn = _goes_in_turn(verdicts)
        outcomes: dict[str, Outcome] = {}

        def work(host: Host) -> Outcome:
            return execute(context, host, verdicts[host], min(share, limits.OUTPUT_BYTES))

        def doing() -> str:
            waiting = [host.name for host in verdicts if host.name not in outcomes]
            done = f", {len(outcomes)} of {len(verdicts)} hosts done" if outcomes else ""
            where = listing(waiting[:1] if in_turn else waiting, 4)
            return f"Still running on {where}{done}: {shorten(self.command, 100)}"

        with heartbeat(context.progress, doing):
            if in_turn or len(verdicts) == 1:
                for host in verdicts:
                    outcomes[host.name] = work(host)
                    if outcomes[host.name].state != "ok":
                        break
            else:
                for host, outcome in context.fleet.each(list(verdicts), work):
                    assert isinstance(outcome, Outcome)  # execute reports host errors as outcomes
                    outcomes[host.name] = outcome
        in_order = {host.name: outcomes[host.name] for host in verdicts if host.name in outcomes}
        untried = [host.name for host in verdicts if host.name not in outcomes]
        notes = [f"Stopped there. Not tried: {listing(untried)}." if untried else "", self.note]
        result = report(self.command, in_order, notes, changes=any(map(changes, verdict.parts)))
        return CommandResult(**dict(result), outcomes=in_order)

    def after_crash(self, context: Context) -> Result | None:
        """Reports a reboot of the machine that labhand runs on, which ended labhand too."""
        import psutil

        if not (verdict := self.judge(context)).parts:
            return None
        host, part = self._by_host(context, verdict).popitem()
        if not (host.is_this_machine and has_effect(part, "reboot")):
            return None
        if psutil.boot_time() < self.planned_at:
            return None
        outcome = Outcome("ok", "rebooted, and labhand is running on it again")
        others = [name for name in self.hosts if name != host.name]
        note = f"The results for {listing(others)} were lost in the reboot." if others else ""
        return report(self.command, {host.name: outcome}, [note], changes=True)

    def _judge_on(self, host: Host, policy: Policy) -> Verdict:
        denial = policy.denials(host.labels).of_tool(self.tool) if self.tool else None
        return denial or policy.judge(self.command, host.labels)

    def _by_host(self, context: Context, verdict: Verdict) -> dict[Host, Verdict]:
        """In running order: this machine last, since restarting it may end the run."""
        pairs = zip(map(context.fleet.get, self.hosts), verdict.parts, strict=True)
        return dict(sorted(pairs, key=lambda pair: pair[0].is_this_machine))


def run_step(step: gate.Judged, context: Context) -> Outcome:
    """Runs one command of a runbook or a plugin, which shows the progress of the whole."""
    result = gate.run(step, replace(context, progress=lambda _: None), is_step=True)
    if isinstance(result, CommandResult):
        return result.outcomes.popitem()[1]
    return Outcome("unknown", result.summary)


def scripts_shown(scripts: Mapping[str, str]) -> list[Code]:
    """One block for all the hosts that run the same text."""
    hosts: dict[str, list[str]] = {}
    for host, script in scripts.items():
        hosts.setdefault(script, []).append(host)
    return [Code(caption=f"On {', '.join(names)}", text=text) for text, names in hosts.items()]


def _goes_in_turn(verdicts: dict[Host, Verdict]) -> bool:
    return any(effect.disruptive for verdict in verdicts.values() for effect in verdict.effects)


def _what_to_expect(verdicts: dict[Host, Verdict]) -> list[str]:
    verdict = strictest(verdicts.values())
    lines = []
    if len(verdicts) > 1 and _goes_in_turn(verdicts):
        order = listing([host.name for host in verdicts])
        lines.append(f"One host at a time, stopping at the first failure: {order}.")
    if has_effect(verdict, "packages"):
        lines.append("Runs detached, asks nothing and keeps existing configuration files.")
    elif has_effect(verdict, "slow"):
        lines.append(f"May take up to {duration(deadline(verdict))}.")
    if has_effect(verdict, "reboot"):
        lines.append("labhand reports when the host is back.")
        if any(host.is_this_machine for host in verdicts):
            lines.append("labhand runs on this machine, so it must be set to start at boot.")
    elif watchable(verdict.effects):
        lines.append("Afterwards labhand checks that it worked.")
    return lines
