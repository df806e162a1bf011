"""Pending updates, which are noted and raise no alert."""

from collections.abc import Iterator

from tools.facts.updates import Updates, package_changes, pending_updates
from tools.health.check import Check, CheckContext
from tools.health.findings import Finding
from tools.words import plural


def judge(updates: Updates, context: CheckContext) -> Iterator[Finding]:
    if not updates.pending:
        yield Finding("updates", "", "ok", "No updates are pending", 0)
        return
    message = f"{plural(updates.pending, 'update')} pending"
    if updates.security:
        message += f", {updates.security:,} for security"
    yield Finding("updates", "", "warning", message, updates.pending, digest_only=True)


def describe(updates: Updates) -> str:
    return "" if updates.pending else "none pending"


CHECK = Check(
    names={"updates": "updates"},
    title="Updates",
    fact=lambda _: pending_updates(),
    judge=judge,
    describe=describe,
    every=6 * 3600,
    stamp=package_changes(),
)
