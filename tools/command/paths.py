"""Judges a command's paths again as the host resolves them, since a link can lead anywhere."""

import os
import re
import shlex

from policies.deny.denials import Denials
from policies.paths import PathCheck
from policies.policy import Policy
from policies.verdict import Verdict
from tools.command import limits
from tools.command.outcome import NotRun, sudo_remedy
from tools.hosts.host import Host
from tools.words import shorten

_MOST_BYTES = 20_000_000
_MOST_LINK_HOPS = 8
# What realpath cannot reach for these reasons, the command cannot either.
_UNREACHABLE = ("No such file or directory", "Permission denied", "Not a directory")

_TARGETS = "{sudo}realpath / {words}"
_FOLDERS_AND_NAMES = """\
{sudo}realpath / || exit
folder=
for path in {words}; do
  case $path in */ | */. | */..) {sudo}realpath "$path"; continue;; esac
  if [ "${{path%/*}}/" != "$folder" ]; then
    folder=${{path%/*}}/
    real=$({sudo}realpath "$folder" && echo .)
  fi
  [ -z "$real" ] || printf '%s/%s\\n' "${{real%??}}" "${{path##*/}}"
done"""
_INNER_LINKS = "echo /; {sudo}find -H {words} -type l -exec realpath {{}} +"


def check_paths(host: Host, verdict: Verdict, policy: Policy) -> None:
    """Raises NotRun when a path no longer qualifies, or when that cannot be found out."""
    checks = list(dict.fromkeys(verdict.paths))
    if not checks:
        return
    denials = denials_with_links(host)
    for check in checks:
        script = _TARGETS if check.follows else _FOLDERS_AND_NAMES
        _judge(policy, denials, check, _resolve(host, check, script, check.word))
    recursive = [check for check in checks if check.recursive]
    if recursive and _follows_inner_links(host, verdict):
        for check in recursive:
            _check_inner_links(host, check, policy, denials)


def denials_with_links(host: Host) -> Denials:
    """The host's, in which a denied path that is a link, or lies behind one, has its target too."""
    denials = host.denials
    paths = [path for path in denials.files if not re.search(r"[*?\[]", path)]
    if not paths:
        return denials
    ask = f'realpath "$path" || {host.sudo_prefix}realpath "$path"'
    script = f'for path in {shlex.join(paths)}; do printf "%s\\0" "$({ask})"; done'
    targets = host.run(script, timeout=limits.LOOKUP_SECONDS).text.split("\0")
    return denials.with_targets(dict(zip(paths, targets, strict=False)))


def _follows_inner_links(host: Host, verdict: Verdict) -> bool:
    """GNU's `grep -r` skips the links that it meets. Its `-R`, and other greps' `-r`, read them."""
    words = (word.text for step in verdict.steps for word in step.command.arguments)
    if any(re.match(r"-\w*R|--dereference", word) for word in words):
        return True
    return "(GNU grep)" not in host.run("grep --version", timeout=limits.LOOKUP_SECONDS).text


def _check_inner_links(host: Host, check: PathCheck, policy: Policy, denials: Denials) -> None:
    words, seen = check.word, set[str]()
    for _ in range(_MOST_LINK_HOPS):
        targets = sorted(set(_resolve(host, check, _INNER_LINKS, words)) - seen)
        if not targets:
            return
        _judge(policy, denials, check, targets)
        seen.update(targets)
        words = shlex.join(targets)
    raise NotRun(f"the links under {check.word} lead through too many other links")


def _judge(policy: Policy, denials: Denials, check: PathCheck, real_paths: list[str]) -> None:
    if denial := policy.recheck(check, real_paths, denials):
        permit = f" To permit it, add to policy.yaml: {denial.permit}" if denial.permit else ""
        raise NotRun(f"denied by the policy. {denial.reason}{permit}")


def _resolve(host: Host, check: PathCheck, script: str, words: str) -> list[str]:
    """Each script prints `/` first, which tells "found nothing" from "could not look"."""
    script = script.format(sudo=host.sudo_prefix if check.root else "", words=words)
    output = host.run(script, timeout=limits.LOOKUP_SECONDS, limit=_MOST_BYTES)
    if remedy := sudo_remedy(output):
        raise NotRun(f"its paths must be resolved with realpath and find, and {remedy}")
    errors = [
        line
        for line in output.error_text.splitlines()
        if not line.endswith(_UNREACHABLE) and not line.startswith("sudo")
    ]
    if errors or output.timed_out or output.omitted or not output.stdout.startswith(b"/\n"):
        cause = shorten(errors[0], 200) if errors else "too many files, or no answer in time"
        raise NotRun(f"could not check where {check.word} leads ({cause})")
    # No name holds a slash, so this keeps most names with a newline whole; the rest fail the check.
    return ["/" + path for path in os.fsdecode(output.stdout[:-1]).split("\n/")[1:]]
