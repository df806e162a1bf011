"""Proxmox guests. One that is set to start at boot should be running."""

from collections.abc import Iterator

from policies.policy import Policy
from tools.card import Button
from tools.facts.guests import Guests, guests
from tools.facts.service import Service
from tools.health.check import (
    ANY_STOP,
    Check,
    CheckContext,
    check_now,
    command_button,
    count_by_status,
)
from tools.health.findings import Finding, HostHealth
from tools.subject import Subject


def judge(guests: Guests, context: CheckContext) -> Iterator[Finding]:
    for guest in guests.found:
        if context.rules.ignores("guest", guest.aliases[0]):
            continue
        name, message = guest.name, f"Guest {guest.name} ({guest.aliases[0]}) is {guest.status}"
        if guest.phase == "failed":
            yield Finding("guest", name, "critical", message.replace(" is ", " has halted: "))
        elif guest.phase == "running":
            yield Finding("guest", name, "ok", message)
        elif guest.lock or guest.phase == "starting":
            yield Finding("guest", name, "ok", f"{message}, and is locked or busy", cleared=False)
        elif guest.starts_itself and not _was_meant(guest, context):
            message += ", but is set to start at boot"
            runtime = guest.subject.runtime if guest.status == "stopped" else None
            yield Finding("guest", name, "warning", message, runtime=runtime, may_be_meant=True)
        if guest.phase == "running" and context.history.get(name, [0, True])[1]:
            context.history[name] = [context.now, False]
    if guests.unread:
        message = f"Paused guests, locks and snapshots are not read: {guests.unread}"
        yield Finding("guest", "details", "unknown", message, digest_only=True)


def _was_meant(guest: Service, context: CheckContext) -> bool:
    """Since it last came up."""
    record = context.history.setdefault(guest.name, [0, True])
    record[1] = True
    return context.was_meant(guest.name, record[0]) or context.was_meant(ANY_STOP, context.now)


def start(guest: Subject, health: HostHealth, policy: Policy) -> list[Button]:
    if not guest.runtime:
        return check_now(guest, health, policy)
    return [command_button("Start", health.name, f"{guest.runtime.program} start {guest.name}")]


CHECK = Check(
    names={"guest": "guest"},
    title="Guests",
    fact=lambda _: guests(),
    judge=judge,
    describe=lambda guests: count_by_status(guests.found),
    fixes=start,
)
