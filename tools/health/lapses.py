"""Holds each reading against what the host used to give, so that nothing is lost in silence."""

from dataclasses import replace
from typing import Any

from tools.health.check import Check, CheckContext, CheckResult
from tools.health.findings import Finding

MAX_REMEMBERED = 1000

Seen = dict[str, float]
"""When each subject was first read. The empty name stands for all of them at once."""


def with_lapses(
    check: Check[Any], result: CheckResult, context: CheckContext, history: dict[str, Any]
) -> CheckResult:
    """Marks what can no longer be read, and adds what has vanished. `history` is the host's."""
    rules, readable = context.rules, f"{check.name} was readable"
    seen: Seen = history.setdefault("subjects", {}).setdefault(check.name, {})
    is_lost = result.value is None and not result.findings
    if is_lost and (result.not_watched or all(map(rules.ignores, check.names))):
        history.pop(readable, None)
        seen.clear()
    if is_lost and readable not in history:
        return result

    findings = list(result.findings)
    if is_lost and not check.gone:
        message = f"{check.title} could not be read: the host no longer offers it."
        findings = [Finding(check.name, "", "unknown", message, digest_only=True)]
    present = {each.subject for each in findings if each.check == check.name}
    known = {e.subject for e in findings if e.check == check.name and e.severity != "unknown"}
    is_whole = "" not in present - known
    if result.value is not None and (is_whole or known):
        history.setdefault(readable, result.read_at)
        for subject in sorted((known | {""} if is_whole else known) - seen.keys()):
            if len(seen) < MAX_REMEMBERED:
                seen[subject] = result.read_at

    for place, finding in enumerate(findings):
        if finding.severity == "unknown" and not finding.quiet:
            findings[place] = _unknown(finding, result, context, history, seen)
    if is_lost and readable not in history:
        return result
    for subject in sorted(seen.keys() - present - {""}) if is_whole else ():
        if check.gone and not result.not_watched and _is_missed(check, subject, seen, context):
            message = check.gone.format(subject)
            findings.append(Finding(check.name, subject, "critical", message, may_be_meant=True))
        else:
            del seen[subject]
    return result._replace(findings=findings)


def name_of_reading(finding: Finding) -> str:
    return f"{finding.check} {finding.subject}".strip()


def _unknown(
    finding: Finding,
    result: CheckResult,
    context: CheckContext,
    history: dict[str, Any],
    seen: Seen,
) -> Finding:
    """What the owner set up, or what used to work, is never expected to fail."""
    readable = f"{finding.check} was readable"
    since = seen.get(finding.subject)
    # Where another part of it is read, the part that the account may not read has not lapsed.
    if since is None and not finding.subject and not (result.value and finding.digest_only):
        since = history.get(readable)
    if since is not None and context.was_meant(name_of_reading(finding), since):
        seen.pop(finding.subject, None)
        if not finding.subject:
            history.pop(readable, None)
        since = None
    is_configured = bool(context.rules.checks(finding.check))
    is_configured &= result.value is None or not finding.digest_only
    if since is None and not is_configured:
        return finding
    lapsed = not (result.is_late or context.rules.ignores("unread", name_of_reading(finding)))
    return replace(finding, digest_only=False, lapsed=lapsed, may_be_meant=not is_configured)


def _is_missed(check: Check[Any], subject: str, seen: Seen, context: CheckContext) -> bool:
    rules = context.rules
    is_excused = rules.ignores(check.name, subject) or rules.may_be_absent(subject)
    return not (is_excused or context.was_meant(subject, seen[subject]))
