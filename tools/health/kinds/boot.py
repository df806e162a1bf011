"""Uptime, reboots, and whether an update is waiting for one."""

from collections.abc import Iterator
from dataclasses import dataclass

from tools.health.findings import Finding
from tools.health.kind import Kind, Look
from tools.health.probe import Sample, numbers
from tools.words import duration

_BOOT_ID = "/proc/sys/kernel/random/boot_id"
_REQUIRED = ("/var/run/reboot-required", "/run/reboot-needed")
SCRIPT = f"may '/proc/uptime' && files /proc/uptime {_BOOT_ID} {' '.join(_REQUIRED)}"

NOTED_SECONDS = 86400


@dataclass(slots=True)
class Boot:
    uptime_seconds: float
    id: str = ""
    reboot_required: bool = False


def parse(sample: Sample) -> Boot | None:
    if not (uptime := numbers(sample.files.get("/proc/uptime", ""))):
        return None
    required = any(path in sample.files for path in _REQUIRED)
    return Boot(uptime[0], sample.files.get(_BOOT_ID, "").strip(), required)


def check(boot: Boot, look: Look) -> Iterator[Finding]:
    history = look.history
    started = round(look.now - boot.uptime_seconds)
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


KIND = Kind(("reboot", "reboot-required"), "Uptime", SCRIPT, parse, check, describe)
