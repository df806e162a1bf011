"""The keys of an owner's policy.yaml."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from policies.paths import is_absolute, split
from policies.rules.usage_line import compile_usage
from policies.settings import Count, OneOrMany, Settings


def _usage_line(line: str) -> str:
    compile_usage(line)
    return " ".join(line.strip().splitlines())


def _tree(path: str) -> str:
    if not is_absolute(path) or not split(path) or re.search(r"[*?\[]", path):
        raise ValueError("write an absolute path below /, without '..' or wildcards")
    return "/" + "/".join(split(path))


def _slack_user(text: str) -> str:
    user = text.strip().removeprefix("<@").removesuffix(">")
    if not re.fullmatch(r"[UW][A-Z0-9_]+|[uw](?=.*\d)[a-z0-9]+", user):
        raise ValueError(
            "write a Slack member ID, such as U012ABCDEF. "
            "In Slack, open the person's profile and choose Copy member ID"
        )
    return user.upper()


def _as_mapping(entry: Any) -> Any:
    if isinstance(entry, list):
        raise ValueError("a rule with brackets must be in quotes")
    return entry if isinstance(entry, dict) else {"rule": entry}


Tree = Annotated[str, AfterValidator(_tree)]
LowerCase = Annotated[str, AfterValidator(str.lower)]


class RuleSettings(Settings):
    rule: Annotated[str, AfterValidator(_usage_line)]
    """A usage line, or a tool's name. Under `deny`, also a shortcut's words or a path."""
    hosts: Annotated[OneOrMany[LowerCase], Field(min_length=1)] = ["all"]
    """The names or tags of the hosts where the rule holds."""
    reason: str = ""
    """Shown when this rule denies a command."""


Rules = OneOrMany[
    Annotated[RuleSettings, BeforeValidator(_as_mapping, json_schema_input_type=str | RuleSettings)]
]


class CleanupSettings(Settings):
    paths: OneOrMany[Tree] = ["/var/log"]
    """Where clean_logs looks for rotated logs."""
    min_age_days: Count = Field(default=7, ge=0)
    """Younger logs are never deleted, whatever is asked."""


class Repair(Settings):
    """A fix that may run without approval when a problem is confirmed."""

    problem: LowerCase
    """The check that found it, such as `unit` or `disk`."""
    subject: str | None = None
    """The unit, container or mount point. Any, when left out."""
    fix: str = Field(min_length=1)
    """A shortcut, such as `restart plex`."""
    hosts: Annotated[OneOrMany[LowerCase], Field(min_length=1)]
    """Names or tags."""
    per_day: Count = Field(default=2, ge=1)
    """After this many in 24 hours on one host, labhand asks instead."""


class PolicyFile(Settings):
    extends: Annotated[
        Literal["default", "none"], BeforeValidator(lambda value: str(value).lower())
    ] = "default"
    """With `none`, only this file's rules permit commands."""
    approvers: OneOrMany[Annotated[str, AfterValidator(_slack_user)]] = []
    """The Slack member IDs of those who may approve."""
    allow: Rules = []
    """What runs at once."""
    approve: Rules = []
    """What runs after approval."""
    deny: Rules = []
    """What never runs."""
    readable: OneOrMany[Tree] = []
    """More files and folders whose contents may be read."""
    removable: OneOrMany[Tree] = []
    """More folders beneath which a command may be approved to delete."""
    cleanup: CleanupSettings = Field(default_factory=CleanupSettings)
    repairs: OneOrMany[Repair] = []
    """Self-repair grants."""
