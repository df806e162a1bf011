"""Reboots, and an update that waits for one."""

from collections.abc import Iterator

from tools.facts.boot import Boot, boot
from tools.health.check import Check, CheckContext
from tools.health.findings import Finding
from tools.words import duration

NOTED_SECONDS = 86400


def judge(boot: Boot, context: CheckContext) -> Iterator[Finding]:
    history = context.history
    started = round(context.now - boot.uptime_seconds)
    if "id" not in history:
        history.update(id=boot.id, started=started)
    # The time of the start drifts with the clock, so it decides only where there is no ID.
    elif boot.id != history["id"] if boot.id else started > history["started"] + 300:
        history.update(id=boot.id, started=started, rebooted=True)

    uptime = duration(boot.uptime_seconds)
    if history.get("rebooted") and boot.uptime_seconds < NOTED_SECONDS:
        yield Finding("reboot", "", "warning", f"Rebooted {uptime} ago", digest_only=True)
    else:
        yield Finding("reboot", "", "ok", f"Up for {uptime}")
    if boot.reboot_required:
        message = "A reboot is required to finish an update"
        yield Finding("reboot-required", "", "warning", message, digest_only=True)
    else:
        yield Finding("reboot-required", "", "ok", "No reboot is required")


def describe(boot: Boot) -> str:
    return duration(boot.uptime_seconds)


CHECK = Check(
    names={"reboot": "reboot", "reboot-required": "reboot-required"},
    title="Uptime",
    fact=lambda _: boot(),
    judge=judge,
    describe=describe,
)
