"""What a plugin's function can reach: the hosts, through the policy, and its thread."""

import shlex
import threading
from collections.abc import Sequence
from dataclasses import replace

from policies.verdict import Verdict, strictest
from tools import gate
from tools.card import Row
from tools.command.plan import CommandPlan, run_step
from tools.context import Context
from tools.errors import ToolError
from tools.extension import CallPlan
from tools.hosts.host import Host
from tools.words import shorten


class CommandFailed(ToolError):
    """A command was refused, or did not succeed. The message says which, and why."""


class Lab:
    """A function gets one by having a parameter of this type. The model never sees it."""

    def __init__(self, context: Context, plan: CallPlan) -> None:
        self._context = context
        self._plan = plan
        self._running = threading.Lock()
        self._closed = False
        self._rows: list[Row] = []

    @property
    def asker(self) -> str:
        """The name of the person who asked, or who approved."""
        return self._context.asker.name

    @property
    def thread(self) -> list[tuple[str, str]]:
        """The conversation so far, as (`user` or `assistant`, text)."""
        return self._context.conversation()

    def hosts(self, target: str = "all") -> list[str]:
        """The names that a host, a tag or `all` stands for."""
        return [host.name for host in self._context.fleet.select(target)]

    def run(self, host: str, command: str | Sequence[object]) -> str:
        """Runs a command and returns its output, or raises CommandFailed.

        Each item of a list is one argument, whatever it holds. Several hosts go one by one.
        """
        line = command if isinstance(command, str) else shlex.join(map(str, command))
        hosts = sorted(self._context.fleet.select(host), key=lambda each: each.is_this_machine)
        steps = {each: self._judge(each, line) for each in hosts}
        outputs = [self._run(each, line, step) for each, step in steps.items()]
        if len(hosts) == 1:
            return outputs[0]
        return "\n".join(f"{each.name}:\n{text}" for each, text in zip(hosts, outputs, strict=True))

    def close(self) -> list[Row]:
        """Lets no more commands start, waits for the one that has, and lists them all."""
        self._closed = True
        with self._running:
            return self._rows

    def _judge(self, host: Host, line: str) -> gate.Judged:
        plan = _PluginCommand(hosts=[host.name], command=line, call=self._plan)
        step = gate.judge(plan, self._context)
        if step.verdict.decision == "deny":
            text = f"{shorten(line, 200)}: not run"
            self._rows.append(Row(label=host.name, text=text, state="critical"))
            raise CommandFailed(f"Not run: {plan.describe()}. {step.verdict.reason}")
        return step

    def _run(self, host: Host, line: str, step: gate.Judged) -> str:
        with self._running:
            if self._closed:
                raise CommandFailed(f"Not run: {line}. The call has ended.")
            outcome = run_step(step, self._context)
            text = f"{shorten(line, 200)}: {outcome.headline}"
            self._rows.append(Row(label=host.name, text=text, state=outcome.state))
        if outcome.state != "ok":
            raise CommandFailed(f"{line} on {host.name}: {outcome.headline}\n{outcome.output}")
        return outcome.output


class _PluginCommand(CommandPlan):
    """It has no card of its own: the approval of the plugin's call covers it."""

    call: CallPlan

    def judge(self, context: Context) -> Verdict:
        labels = context.fleet.get(self.hosts[0]).labels
        own = context.policy.judge(self.command, labels)
        verdict = strictest([own, self.call.verdict_on(context, labels)])
        if verdict.decision == "deny":
            permit = f"\nTo permit it, add to policy.yaml:\n{verdict.permit}" * bool(verdict.permit)
            return replace(verdict, reason=f"Denied by the policy. {verdict.reason}{permit}")
        if verdict.decision == "approve" and not self.call.needs_approval:
            reason = (
                f"It needs approval, and nobody approved this call. Take {self.call.name} "
                "off the policy's `allow` list, so that it asks."
            )
            return Verdict(decision="deny", reason=reason)
        return replace(own, parts=(own,))
