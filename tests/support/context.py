"""A tool's `Context` without a bot around it."""

from unittest.mock import Mock

from policies.file import PolicyFile
from policies.policy import Policy
from tools.card import Person
from tools.hosts.fleet import Fleet
from tools.hosts.settings import HostSettings, SshSettings
from tools.tool import Context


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
        "audit": Mock(),
    }
    return Context(fleet=hosts, policy=policy, **{**defaults, **fields})
