"""One command line on some hosts."""

import time
from dataclasses import replace

from pydantic import Field

from policies.ruling import Ruling, strictest
from policies.verdict import Verdict
from tools.card import Card, Code, Row
from tools.command import limits
from tools.command.execute import changes, deadline, execute, has_effect
from tools.command.heartbeat import heartbeat
from tools.command.legible import illegibility
from tools.command.outcome import Outcome
from tools.command.report import report
from tools.command.verify import watchable
from tools.hosts.host import Host
from tools.plan import Plan, Result
from tools.tool import Context, ToolError
from tools.words import duration, listing, plural, shorten

_OWN_ADDRESSES = ("localhost", "127.0.0.1", "::1", "host.docker.internal")


class CommandPlan(Plan):
    kind = "command"

    command: str
    scripts: dict[str, str] = {}
    """By host, the text that the first verdict rendered. That is shown, and nothing else runs."""
    tool: str = ""
    """The one that made it, which the owner may have denied since."""
    note: str = ""
    """Shown with the preview and the result."""
    planned_at: float = Field(default_factory=time.time)

    def describe(self) -> str:
        return f"{self.command} on {listing(self.hosts)}"

    def judge(self, context: Context) -> Ruling:
        try:
            verdicts = self._verdicts(context)
        except ToolError as error:
            return Ruling(decision="deny", reason=str(error))
        ruling = strictest(verdicts.values())
        if ruling.decision == "deny":
            denied = [host.name for host, each in verdicts.items() if each.decision == "deny"]
            where = f"On {listing(denied)}: " if len(denied) < len(verdicts) else ""
            return replace(ruling, reason=where + ruling.reason)
        for host, verdict in verdicts.items():
            script = verdict.render(sudo=host.sudo)
            if ruling.decision == "approve" and (reason := illegibility(script, verdict)):
                return Ruling(decision="deny", reason=reason)
            if self.scripts.setdefault(host.name, script) != script:
                reason = (
                    f"The policy or the settings of {host.name} changed after this was proposed, "
                    f"so it would now run as: {script}. Ask again."
                )
                return Ruling(decision="deny", reason=reason)
        return ruling

    def preview(self, context: Context) -> Card:
        verdicts = self._permitted(context)
        hosts_by_script: dict[str, list[str]] = {}
        for host in verdicts:
            hosts_by_script.setdefault(self.scripts[host.name], []).append(host.name)
        where = self.hosts[0] if len(self.hosts) == 1 else plural(len(self.hosts), "host")
        return Card(
            title=f"Run this on {where}?",
            rows=[Row(text=line) for line in [*_what_to_expect(verdicts), self.note] if line],
            code=[
                Code(caption=f"On {', '.join(names)}", text=script)
                for script, names in hosts_by_script.items()
            ],
        )

    def run(self, context: Context) -> Result:
        verdicts = self._permitted(context)
        share = min(limits.OUTPUT_BYTES, limits.ALL_HOSTS_OUTPUT_BYTES // len(verdicts))
        in_turn = _goes_in_turn(verdicts)
        outcomes: dict[str, Outcome] = {}

        def work(host: Host) -> Outcome:
            return execute(context, host, verdicts[host], share)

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
        return report(self.command, in_order, notes, changes=any(map(changes, verdicts.values())))

    def after_crash(self, context: Context) -> Result | None:
        """Rebooting the machine that labhand runs on ends labhand too."""
        import psutil

        try:
            host, verdict = list(self._verdicts(context).items())[-1]
        except ToolError:
            return None
        if not _runs_labhand(host) or not has_effect(verdict, "reboot"):
            return None
        if psutil.boot_time() < self.planned_at:
            return None
        outcome = Outcome("ok", "rebooted, and labhand is running on it again")
        others = [name for name in self.hosts if name != host.name]
        note = f"The results for {listing(others)} were lost in the reboot." if others else ""
        return report(self.command, {host.name: outcome}, [note], changes=True)

    def _verdicts(self, context: Context) -> dict[Host, Verdict]:
        """In running order: this machine last, since restarting it may end the run."""
        hosts = sorted(map(context.fleet.get, self.hosts), key=_runs_labhand)
        if not hosts:
            raise ToolError("No host was named.")
        policy = context.policy
        return {
            host: (policy.denials(host.labels).of_tool(self.tool) if self.tool else None)
            or policy.judge(self.command, host.labels)
            for host in hosts
        }

    def _permitted(self, context: Context) -> dict[Host, Verdict]:
        ruling = self.judge(context)
        if ruling.decision == "deny":
            raise ToolError(ruling.reason)
        return self._verdicts(context)


def _runs_labhand(host: Host) -> bool:
    """Under the shipped unit and compose file, labhand reaches its own machine over SSH."""
    settings = host.settings
    # Another port is likely to be a tunnel or a guest.
    return host.local or (settings.address in _OWN_ADDRESSES and settings.port in (None, 22))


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
        if any(map(_runs_labhand, verdicts)):
            lines.append("labhand runs on this machine, so it must be set to start at boot.")
    elif watchable(verdict.effects):
        lines.append("Afterwards labhand checks that it worked.")
    return lines
