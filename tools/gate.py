"""The way of every plan, whoever wants it: judged, then run, and both audited."""

import logging
from dataclasses import replace
from typing import NamedTuple

from policies.verdict import Verdict
from tools.card import Card
from tools.context import Context
from tools.errors import ToolError
from tools.plan import Plan, Result

log = logging.getLogger(__name__)


class Judged(NamedTuple):
    plan: Plan
    verdict: Verdict


def judge(plan: Plan, context: Context, *, always_ask: bool = False) -> Judged:
    verdict = plan.judge(context)
    if always_ask and verdict.decision == "allow":
        verdict = replace(verdict, decision="approve")
    detail = f"{verdict.decision}: {plan.describe()} ({verdict.reason or verdict.rule})"
    context.audit.record("verdict", detail, plan.hosts)
    if verdict.decision == "approve":
        plan = plan.for_approval(context, verdict)
    return Judged(plan, verdict)


def run(judged: Judged, context: Context, *, is_step: bool = False) -> Result:
    """Runs what the policy, an approver or a self-repair grant has let through."""
    plan, verdict = judged
    if verdict.decision == "deny":
        raise ToolError(verdict.reason)
    context.audit.record("start", plan.describe(), plan.hosts)
    try:
        result = plan.run(context, verdict)
    except ToolError as error:
        result = _failure(plan, "failed", error)
    except Exception as error:  # it may have changed something, so the owner must hear of it
        log.exception("%s broke off", plan.describe())
        result = _failure(plan, "outcome unknown", error)
    # A plugin may read a secret that it never shows, so a step's output is not kept.
    summary = result.summary.partition("\n")[0] if is_step else result.summary
    detail = f"{plan.describe()}: {'ok' if result.ok else 'not ok'}. {summary}"
    context.audit.note("result", detail, plan.hosts)
    return result


def _failure(plan: Plan, outcome: str, error: Exception) -> Result:
    title = f"{plan.brief()}: {outcome}"
    card = Card(title=title, state="critical", text=str(error))
    return Result(summary=f"{title}. {error}", card=card, ran=title, ok=False, changed=True)
