"""Pending updates, which are only noted, and packages that an upgrade left half done."""

from collections.abc import Iterator

from tools.facts.updates import Updates, package_changes, pending_updates
from tools.health.check import Check, CheckContext
from tools.health.findings import Finding
from tools.words import listing, plural


def judge(updates: Updates, context: CheckContext) -> Iterator[Finding]:
    if updates.half_configured and not updates.is_installing:
        message = f"Packages are half configured: {listing(updates.half_configured, 5)}"
        yield Finding("packages", "", "warning", f"{message}. Run `dpkg --configure -a` there.")
    else:
        is_done = not updates.half_configured
        message = "All packages are configured" if is_done else "Packages are being configured"
        yield Finding("packages", "", "ok", message, cleared=is_done)
    if not updates.pending:
        yield Finding("updates", "", "ok", "No updates are pending", 0)
        return
    message = f"{plural(updates.pending, 'update')} pending"
    if updates.security:
        message += f", {updates.security:,} for security"
    yield Finding("updates", "", "warning", message, updates.pending, digest_only=True)


def describe(updates: Updates) -> str:
    return "" if updates.pending or updates.half_configured else "none pending"


CHECK = Check(
    names={"updates": "updates", "packages": "packages"},
    title="Updates",
    fact=lambda _: pending_updates(),
    judge=judge,
    describe=describe,
    every=6 * 3600,
    stamp=package_changes(),
)
