"""Judges a command's paths again as the host resolves them, since a link can lead anywhere."""

import re
import shlex

from policies.deny.denials import Denials
from policies.paths import PathCheck
from policies.policy import Policy
from policies.verdict import Verdict
from tools.errors import ToolError
from tools.facts.fact import Fact, Unreadable
from tools.facts.paths import (
    closed_folders,
    denials_with_links,
    grep_skips_links,
    inner_links,
    real_paths,
)
from tools.facts.read import read_one
from tools.hosts.host import Host
from tools.words import listing

_MAX_LINK_HOPS = 8


def check_paths(host: Host, verdict: Verdict, policy: Policy) -> None:
    """Raises ToolError when a path no longer qualifies, or when that cannot be found out."""
    checks = list(dict.fromkeys(verdict.paths))
    if not checks:
        return
    denials = denials_with_links(host)
    for check in checks:
        fact = real_paths(check.word, follows=check.follows, root=check.root)
        _judge(policy, denials, check, _resolve(host, check, fact))
    recursive = [check for check in checks if check.recursive]
    if recursive and _follows_inner_links(host, verdict):
        for check in recursive:
            _check_inner_links(host, check, policy, denials)


def blind_spot(host: Host, verdict: Verdict) -> str:
    """Where the command's wildcards cannot look, and what to do instead. Usually nothing.

    They expand as labhand's user, even under sudo, and skip a closed folder in silence.
    """
    words = [word.text for step in verdict.steps for word in step.command.arguments if word.pattern]
    if not (closed := words and read_one(host, closed_folders(words))):
        return ""
    return (
        f"labhand's user cannot list {listing(closed, 3)}, so wildcards miss "
        "the files there, even with sudo. Name the folder itself, as in `du -d 1` or `find`"
    )


def _follows_inner_links(host: Host, verdict: Verdict) -> bool:
    words = (word.text for step in verdict.steps for word in step.command.arguments)
    asks_to = any(re.match(r"-\w*R|--dereference", word) for word in words)
    return asks_to or not read_one(host, grep_skips_links())


def _check_inner_links(host: Host, check: PathCheck, policy: Policy, denials: Denials) -> None:
    words, seen = check.word, set[str]()
    for _ in range(_MAX_LINK_HOPS):
        targets = sorted(set(_resolve(host, check, inner_links(words, root=check.root))) - seen)
        if not targets:
            return
        _judge(policy, denials, check, targets)
        seen.update(targets)
        words = shlex.join(targets)
    raise ToolError(f"the links under {check.word} lead through too many other links")


def _judge(policy: Policy, denials: Denials, check: PathCheck, paths: list[str]) -> None:
    if denial := policy.recheck(check, paths, denials):
        permit = f" To permit it, add to policy.yaml: {denial.permit}" if denial.permit else ""
        raise ToolError(f"denied by the policy. {denial.reason}{permit}")


def _resolve(host: Host, check: PathCheck, fact: Fact[list[str]]) -> list[str]:
    try:
        return read_one(host, fact)
    except Unreadable as error:
        raise ToolError(f"could not check where {check.word} leads ({error})") from None
