"""Takes a call from its arguments to its result, or to the point where a person must decide."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from bot.cards import describe_call
from bot.gate.audit import Audit
from bot.request import Reply
from bot.store import StoreError
from policies.verdict import Verdict
from tools import gate
from tools.card import Call, Card, Code
from tools.context import Context
from tools.errors import ToolError
from tools.gate import Judged
from tools.hosts.fleet import UnknownTarget
from tools.hosts.host import HostError
from tools.plan import Result
from tools.tool import Tool
from tools.words import listing, shorten

_RUN_NO_COMMAND = ("check_health", "notify")
_FIND_THEIR_HOSTS = ("restart", "logs")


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
    judged: Judged
    preview: Card


class Grant(NamedTuple):
    """The policy's standing approval of a fix on one host."""

    host: str
    reason: str


@dataclass
class Gate:
    tools: Mapping[str, Tool]
    audit: Audit
    context_for: Callable[[Reply], Context]

    def submit(
        self, call: Call, reply: Reply, *, grant: Grant | None = None, always_ask: bool = False
    ) -> Result | NeedsApproval:
        """Judges a call, and runs it if it may. The result of a bad call says what is wrong."""
        try:
            return self._submit(call, reply, grant, always_ask)
        except (ToolError, HostError) as error:
            self.audit.note(reply.request, "error", f"{describe_call(call)}: {error}")
            if isinstance(error, UnknownTarget) and error.likely:
                return Unclear(summary=str(error), likely=error.likely)
            return Result(summary=str(error), ok=False)
        except StoreError as error:
            return unrecorded(error)

    def run(self, judged: Judged, reply: Reply) -> Result:
        try:
            return gate.run(judged, self.context_for(reply))
        except StoreError as error:
            return unrecorded(error)

    def _submit(
        self, call: Call, reply: Reply, grant: Grant | None, always_ask: bool
    ) -> Result | NeedsApproval:
        tool = self.tools.get(call.name)
        if tool is None:
            choices = listing(list(self.tools), most=20)
            raise ToolError(f"There is no tool '{shorten(call.name, 60)}'. Tools: {choices}.")
        context = self.context_for(reply)
        if forbidden := _denial_of_tool(tool, call, context):
            action = describe_call(call)
            self.audit.note(reply.request, "verdict", f"deny: {action} ({forbidden.reason})")
            return denial(shorten(action, 300), forbidden)
        if tool.name not in _RUN_NO_COMMAND:
            self.audit.check()
        plan = tool.call(context, call.arguments)
        if isinstance(plan, Result):
            self.audit.note(reply.request, "read", plan.ran or describe_call(call), plan.hosts)
            return plan
        judged = gate.judge(plan, context, always_ask=always_ask)
        if judged.verdict.decision == "deny":
            return denial(judged.plan.brief(), judged.verdict)
        if judged.verdict.decision == "approve":
            if not grant:
                return NeedsApproval(judged, judged.plan.preview(context, judged.verdict))
            if plan.hosts != [grant.host]:
                summary = f"Not run: {plan.describe()} is not confined to {grant.host}."
                return Denied(summary=summary, action=plan.describe())
            context.audit.record("approved", f"{plan.describe()}, by {grant.reason}", plan.hosts)
        return self.run(judged, reply)


def _denial_of_tool(tool: Tool, call: Call, context: Context) -> Verdict | None:
    """A `deny` of the tool itself, which is looked for before the tool has read anything."""
    if context.policy.refusal and tool.name not in _RUN_NO_COMMAND:
        return context.policy.refusal
    labels: list[frozenset[str]] = [frozenset()]
    if tool.name not in _FIND_THEIR_HOSTS and isinstance(host := call.arguments.get("host"), str):
        with suppress(UnknownTarget):  # the tool says so, unless its `host` is none of the fleet's
            labels = [each.labels for each in context.fleet.select(host)]
    return next(
        filter(None, (context.policy.denials(each).of_tool(tool.name) for each in labels)), None
    )


def denial(action: str, verdict: Verdict) -> Denied:
    reason = verdict.reason or f"The rule is: {verdict.rule}"
    nearest = f"\nNearest permitted form: {verdict.nearest}" if verdict.nearest else ""
    code = [Code(text=action)]
    if verdict.permit:
        key = verdict.permit.partition(":")[0]
        caption = f"To permit it, add this to policy.yaml, or to the '{key}' list if it has one:"
        code.append(Code(caption=caption, text=verdict.permit))
    return Denied(
        summary=f"Denied by the policy, not run: {action}\n{reason}{nearest}",
        card=Card(title="Denied by the policy", state="critical", text=reason, code=code),
        action=action,
    )


def unrecorded(error: StoreError) -> Result:
    text = f"Nothing ran, because the audit log cannot be written. {error}"
    return Result(summary=text, card=Card(state="critical", text=text), ok=False)


def result_card(result: Result) -> Card:
    """What a person sees of a result when there is no model to put it in words."""
    return result.card or Card(text=result.summary, state=None if result.ok else "warning")
