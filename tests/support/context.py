"""A tool's `Context` without a bot around it."""

from unittest.mock import Mock

from policies.file import PolicyFile
from policies.policy import Policy
from tools import gate
from tools.card import Person
from tools.context import Context
from tools.hosts.fleet import Fleet
from tools.hosts.settings import HostSettings, SshSettings


def preview_of(plan, context):
    plan, verdict = gate.judge(plan, context)
    return plan.preview(context, verdict)


def result_of(plan, context):
    """As after a click on Approve, but an exception is not turned into a result."""
    plan, verdict = gate.judge(plan, context)
    assert verdict.decision != "deny", verdict.reason
    return plan.run(context, verdict)


def make_context(hosts=None, policy=None, **fields):
    """`hosts` and `policy` are written as in labhand.yaml and policy.yaml, or are a Fleet and a
    Policy. Callbacks record their calls, as in `context.progress.call_args_list`.
    """
    if not isinstance(hosts, Fleet):
        entries = {name: HostSettings(**entry) for name, entry in (hosts or {}).items()}
        hosts = Fleet(entries, SshSettings())
    if not isinstance(policy, Policy):
        policy = Policy(PolicyFile.model_validate(policy or {}))
    for host in hosts.hosts:
        host._denials = policy.denials
    defaults = {
        "monitor": None,
        "asker": Person(id="", name="owner"),
        "conversation": list,
        "progress": Mock(),
        "notify": Mock(return_value="Posted."),
        "expect_downtime": Mock(),
        "expect_stops": Mock(),
        "audit": Mock(),
    }
    return Context(fleet=hosts, policy=policy, **{**defaults, **fields})
