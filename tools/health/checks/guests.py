"""Proxmox guests. One that is set to start at boot should be running."""

from collections.abc import Iterator

from tools.facts.guests import guests
from tools.facts.service import Service
from tools.health.check import Check, CheckContext, count_by_status
from tools.health.findings import Finding


def judge(found: list[Service], context: CheckContext) -> Iterator[Finding]:
    for guest in found:
        if context.rules.ignores("guest", guest.aliases[0]):
            continue
        message = f"Guest {guest.name} ({guest.aliases[0]}) is {guest.status}"
        if guest.phase != "running" and guest.starts_itself and not guest.lock:
            yield Finding("guest", guest.name, "warning", f"{message}, but is set to start at boot")
        else:
            yield Finding("guest", guest.name, "ok", message)


CHECK = Check(
    names={"guest": "guest"},
    title="Guests",
    fact=lambda _: guests(),
    judge=judge,
    describe=count_by_status,
)
