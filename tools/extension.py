"""The plan of a call to a tool that is not built in: a plugin, a runbook or an MCP server's."""

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

from policies.redact import printable
from policies.verdict import Verdict, strictest
from tools.card import Card, Code, Row
from tools.command.plan import CommandPlan, scripts_shown
from tools.command.showable import why_overmasked
from tools.context import Context
from tools.errors import ToolError
from tools.fold import fold
from tools.plan import Plan, Result
from tools.words import listing, shorten

MAX_ARGUMENT_CHARACTERS = 20_000
MAX_RESULT_CHARACTERS = 1_000_000


class Provider(ABC):
    """Where such tools come from. A stored plan finds it again by its label."""

    label: str

    @abstractmethod
    def version(self, function: str) -> str:
        """Differs whenever the tool's definition does. Raises ToolError if it is not there."""

    @abstractmethod
    def perform(self, context: Context, plan: "CallPlan", verdict: Verdict) -> Result: ...


class CallPlan(Plan):
    kind = "call"

    provider: str
    name: str
    """The name that the model and the policy know."""
    function: str
    """The name that the provider knows."""
    aliases: list[str] = []
    """Other names under which a `deny` binds it."""
    version: str
    arguments: dict[str, Any]
    steps: list[CommandPlan] = []
    """Its commands, one host each, where they are known beforehand."""
    needs_approval: bool = False
    """Once set, the plan runs only after a card, whatever the policy later allows."""

    @property
    def where(self) -> str:
        return f" on {listing(self.hosts)}" if self.hosts else ""

    def describe(self) -> str:
        values = "".join(
            f" {name}={json.dumps(value, ensure_ascii=False)}"
            for name, value in self.arguments.items()
        )
        return f"{self.name}{values}{self.where}"

    def judge(self, context: Context) -> Verdict:
        if len(self.describe()) > MAX_ARGUMENT_CHARACTERS:
            raise ToolError(f"The arguments are over {MAX_ARGUMENT_CHARACTERS:,} characters.")
        labels = [context.fleet.get(name).labels for name in self.hosts] or [frozenset()]
        parts = tuple(_judge_step(context, step) for step in self.steps)
        own = (self.verdict_on(context, each) for each in labels)
        verdict = replace(strictest([*own, *parts]), parts=parts)
        if verdict.decision == "deny":
            return verdict
        if self._provider(context).version(self.function) != self.version:
            raise ToolError(
                f"{self.name} of {self.provider} has changed since labhand read its definition, "
                "so it was not run. Check the change; labhand takes it up when it starts."
            )
        if verdict.decision == "allow" and not self.needs_approval:
            return verdict
        for code in _arguments_shown(self.arguments):
            if reason := why_overmasked(code.text):
                return Verdict(decision="deny", reason=reason)
        return replace(verdict, decision="approve")

    def for_approval(self, context: Context, verdict: Verdict) -> Self:
        pairs = zip(self.steps, verdict.parts, strict=True)
        steps = [step.for_approval(context, part) for step, part in pairs]
        return self.model_copy(update={"steps": steps, "needs_approval": True})

    def verdict_on(self, context: Context, labels: frozenset[str]) -> Verdict:
        """What the policy says of the tool itself, on a host with these labels."""
        others = (context.policy.judge_tool(alias, labels) for alias in self.aliases)
        denials = [verdict for verdict in others if verdict.decision == "deny"]
        return strictest([context.policy.judge_tool(self.name, labels), *denials])

    def preview(self, context: Context, verdict: Verdict) -> Card:
        scripts: dict[str, str] = {}
        for step, part in zip(self.steps, verdict.parts, strict=True):
            for host, script in step.render(context, part).items():
                scripts[host] = f"{scripts[host]}\n{script}" if host in scripts else script
        rows = [Row(text=f"From {self.provider}.")]
        if len(self.steps) > 1:
            rows.append(Row(text="One command and one host at a time, until the first failure."))
        return Card(
            title=f"Run {self.name}{self.where}?",
            rows=rows,
            code=[*_arguments_shown(self.arguments), *scripts_shown(scripts)],
        )

    def run(self, context: Context, verdict: Verdict) -> Result:
        return self._provider(context).perform(context, self, verdict)

    def result(self, text: str, *, ok: bool = True, rows: Sequence[Row] = ()) -> Result:
        """labhand cannot see what foreign code did, so it never says that nothing changed."""
        text = shorten(text.strip("\n"), MAX_RESULT_CHARACTERS)
        card, summary = self.card(text, ok, rows), fold(text) or "Done, with no output."
        summary = summary if ok else f"Failed. {summary}"
        return Result(summary=summary, card=card, ran=card.title, ok=ok, changed=True)

    def card(self, output: str, ok: bool, rows: Sequence[Row], headline: str = "") -> Card:
        return Card(
            title=f"{self.name}{self.where}{'' if ok else ' failed'}",
            state="ok" if ok else "critical",
            text=headline,
            rows=list(rows),
            code=[Code(text=output)] if output else [],
        )

    def _provider(self, context: Context) -> Provider:
        if not isinstance(provider := context.providers.get(self.provider), Provider):
            raise ToolError(f"{self.name} came from {self.provider}, which is no longer set up.")
        return provider


def digest(definition: str | bytes) -> str:
    data = definition.encode() if isinstance(definition, str) else definition
    return hashlib.sha256(data).hexdigest()


def _judge_step(context: Context, step: CommandPlan) -> Verdict:
    verdict = step.judge(context)
    if verdict.decision == "deny":
        return replace(verdict, reason=f"{step.describe()}: {verdict.reason}", nearest="")
    return verdict


def _arguments_shown(arguments: dict[str, Any]) -> list[Code]:
    """As JSON, except that text of several lines gets a block of its own."""
    lines, blocks = [], []
    for name, value in arguments.items():
        if isinstance(value, str) and "\n" in value and printable(value) == value:
            blocks.append(Code(caption=name, text=value))
            continue
        text = json.dumps(value, ensure_ascii=False)
        lines.append(f"{name}: {text if printable(text) == text else json.dumps(value)}")
    return [Code(caption="Arguments", text="\n".join(lines)), *blocks] if lines else blocks
