"""Takes a call from its arguments to its result, or to the point where a person must decide."""

import json
import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from bot.cards import scrubbed
from bot.gate.audit import Audit
from bot.request import Reply, Request
from bot.store import StoreError
from policies.ruling import Ruling
from tools.card import Card, Code, Data
from tools.hosts.fleet import UnknownTarget
from tools.hosts.host import HostError
from tools.plan import Plan, Result
from tools.tool import Context, Tool, ToolError
from tools.words import listing, shorten

log = logging.getLogger(__name__)

_RUN_NO_COMMAND = ("check_health", "notify")
_FIND_THEIR_HOSTS = ("restart", "logs")


class Call(Data):
    name: str
    arguments: dict[str, Any] = {}

    def __str__(self) -> str:
        return f"{self.name} {json.dumps(self.arguments, sort_keys=True, ensure_ascii=False)}"


class Denied(Result):
    """The policy said no."""

    ok: bool = False
    action: str


class Unclear(Result):
    """The target is no known host or tag, but is close to these."""

    ok: bool = False
    likely: list[str]


@dataclass(frozen=True)
class NeedsApproval:
    plan: Plan
    ruling: Ruling
    preview: Card


class Gate:
    def __init__(
        self, tools: Mapping[str, Tool], audit: Audit, context_for: Callable[[Reply], Context]
    ) -> None:
        self._tools = tools
        self._audit = audit
        self.context_for = context_for

    def submit(self, call: Call, reply: Reply) -> Result | NeedsApproval:
        """Never raises for a bad call: the result says what is wrong with it."""
        try:
            return self._submit(call, reply)
        except (ToolError, HostError) as error:
            self._audit.note(reply.request, "error", f"{call}: {error}")
            if isinstance(error, UnknownTarget) and error.likely:
                return Unclear(summary=str(error), likely=error.likely)
            return Result(summary=str(error), ok=False)
        except StoreError as error:
            return unrecorded(error)

    def run(self, plan: Plan, reply: Reply) -> Result:
        """Runs a plan that the policy, an approver or a self-repair grant has let through."""
        try:
            self._audit.record(reply.request, "start", plan.describe(), plan.hosts)
        except StoreError as error:
            return unrecorded(error)
        try:
            result = plan.run(self.context_for(reply))
        except ToolError as error:
            result = _failure(plan, "failed", error)
        except Exception as error:  # it may have changed something, so the owner must hear of it
            log.exception("%s broke off", plan.describe())
            result = _failure(plan, "outcome unknown", error)
        outcome = "ok" if result.ok else "not ok"
        detail = f"{plan.describe()}: {outcome}. {result.summary}"
        self._audit.note(reply.request, "result", detail, plan.hosts)
        return result

    def judge(self, plan: Plan, context: Context, request: Request) -> Ruling:
        ruling = plan.judge(context)
        detail = f"{ruling.decision}: {plan.describe()} ({ruling.reason or ruling.rule})"
        self._audit.record(request, "verdict", detail, plan.hosts)
        return ruling

    def _submit(self, call: Call, reply: Reply) -> Result | NeedsApproval:
        tool = self._tools.get(call.name)
        if tool is None:
            choices = listing(list(self._tools), most=20)
            raise ToolError(f"There is no tool '{shorten(call.name, 60)}'. Tools: {choices}.")
        context = self.context_for(reply)
        if forbidden := _denial_of_tool(tool, call, context):
            self._audit.note(reply.request, "verdict", f"deny: {call} ({forbidden.reason})")
            return _denial(shorten(scrubbed(str(call)), 300), forbidden)
        if tool.name not in _RUN_NO_COMMAND:
            self._audit.check()
        plan = tool.call(context, call.arguments)
        if isinstance(plan, Result):
            self._audit.note(reply.request, "read", plan.ran or str(call), plan.hosts)
            return plan
        ruling = self.judge(plan, context, reply.request)
        if ruling.decision == "deny":
            return denial(plan, ruling)
        if ruling.decision == "approve":
            return NeedsApproval(plan, ruling, plan.preview(context))
        return self.run(plan, reply)


def brief(plan: Plan) -> str:
    """Redacted first, since a secret that is cut in half is no longer recognised."""
    return shorten(scrubbed(plan.describe()), 300)


def _denial_of_tool(tool: Tool, call: Call, context: Context) -> Ruling | None:
    """Asked before the tool has read anything. Its plan is judged too, host by host."""
    if context.policy.refusal and tool.name not in _RUN_NO_COMMAND:
        return context.policy.refusal
    labels: list[frozenset[str]] = [frozenset()]
    if tool.name not in _FIND_THEIR_HOSTS and isinstance(host := call.arguments.get("host"), str):
        with suppress(UnknownTarget):  # the tool says so, unless its `host` is none of the fleet's
            labels = [each.labels for each in context.fleet.select(host)]
    return next(
        filter(None, (context.policy.denials(each).of_tool(tool.name) for each in labels)), None
    )


def denial(plan: Plan, ruling: Ruling) -> Denied:
    return _denial(brief(plan), ruling)


def _denial(action: str, ruling: Ruling) -> Denied:
    reason = ruling.reason or f"The rule is: {ruling.rule}"
    nearest = f"\nNearest permitted form: {ruling.nearest}" if ruling.nearest else ""
    code = [Code(text=action)]
    if ruling.permit:
        key = ruling.permit.partition(":")[0]
        caption = f"To permit it, add this to policy.yaml, or to the '{key}' list if it has one:"
        code.append(Code(caption=caption, text=ruling.permit))
    return Denied(
        summary=f"Denied by the policy, not run: {action}\n{reason}{nearest}",
        card=Card(title="Denied by the policy", state="critical", text=reason, code=code),
        action=action,
    )


def unrecorded(error: StoreError) -> Result:
    text = f"Nothing ran, because the audit log cannot be written. {error}"
    return Result(summary=text, card=Card(state="critical", text=text), ok=False)


def _failure(plan: Plan, outcome: str, error: Exception) -> Result:
    title = f"{brief(plan)}: {outcome}"
    card = Card(title=title, state="critical", text=str(error))
    return Result(summary=f"{title}. {error}", card=card, ran=title, ok=False, changed=True)


def result_card(result: Result) -> Card:
    """What a person sees of a result when there is no model to put it in words."""
    return result.card or Card(text=result.summary, state=None if result.ok else "warning")
