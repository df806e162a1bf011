"""Drives that report their own failure, or damage."""

from collections import defaultdict
from collections.abc import Iterator

from tools.facts.smart import Drive, drives
from tools.health.check import Check, CheckContext
from tools.health.findings import Finding
from tools.words import listing


def judge(found: list[Drive], context: CheckContext) -> Iterator[Finding]:
    for drive in found:
        device, condition, detail = drive.device, drive.condition, drive.detail
        if condition == "asleep":
            # A sleeping drive is not asked, so its last fault still stands.
            condition, detail = context.history.get(device, (condition, detail))
        elif condition in ("failing", "damaged"):
            context.history[device] = condition, detail
        elif condition == "passed":
            context.history.pop(device, None)

        if condition == "failing":
            message = f"{device} reports that it is failing. Copy its data off, and replace it."
            yield Finding("smart", device, "critical", message)
        elif condition == "damaged":
            yield Finding("smart", device, "warning", f"{device} has {detail}")
        elif condition == "passed":
            yield Finding("smart", device, "ok", f"{device} passed its SMART check")
        elif condition == "asleep":
            yield Finding("smart", device, "unknown", f"{device} is asleep", quiet=True)
        else:
            message = f"SMART of {device} is unreadable: {detail}"
            yield Finding("smart", device, "unknown", message, digest_only=drive.expected)


def describe(found: list[Drive]) -> str:
    names = defaultdict(list)
    for drive in found:
        names[drive.condition].append(drive.device.removeprefix("/dev/"))
    return "; ".join(f"{listing(devices, 4)} {condition}" for condition, devices in names.items())


CHECK = Check(
    names={"smart": "drive"},
    title="SMART",
    fact=lambda _: drives(),
    judge=judge,
    describe=describe,
    every=3600,
)
