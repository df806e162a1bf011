"""The `notify` tool."""

from typing import Annotated

from pydantic import StringConstraints

from policies.verdict import Verdict
from tools.card import Card
from tools.context import Context
from tools.plan import Plan, Result
from tools.tool import tool

Message = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=3000)]


class NoticePlan(Plan):
    kind = "notice"

    message: str

    def describe(self) -> str:
        return f"notify: {self.message}"

    def judge(self, context: Context) -> Verdict:
        verdict = context.policy.judge_tool("notify")
        return verdict if verdict.decision == "deny" else Verdict(decision="allow", rule="notify")

    def preview(self, context: Context, verdict: Verdict) -> Card:
        return Card(title="Send this notice?", prose=self.message)

    def run(self, context: Context, verdict: Verdict) -> Result:
        outcome = context.notify(self.message)
        return Result(summary=f"The notice was {outcome}.", ran=f"notify ({outcome})")


@tool
def notify(context: Context, message: Message) -> Plan:
    """Post a message for the team. Only when asked to tell, notify or post."""
    return NoticePlan(message=message)
