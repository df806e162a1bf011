"""Drives that report their own failure, or damage."""

from collections import defaultdict
from collections.abc import Iterator

from tools.facts.smart import Drive, drives
from tools.health.check import Check, CheckContext
from tools.health.findings import Finding
from tools.words import listing

MANY = 50
"""Up to this many worked-around faults are a note, unless they grow."""
GROWTH_SECONDS = 7 * 86400
"""Growth is news for this long."""


def judge(found: list[Drive], context: CheckContext) -> Iterator[Finding]:
    for drive in found:
        device, key = drive.device, drive.id or drive.device
        if drive.condition == "unreadable":
            message = f"SMART of {device} is unreadable: {drive.detail}"
            yield Finding("smart", device, "unknown", message, digest_only=drive.expected)
            continue
        # A sleeping drive is not asked, so what it last said still stands.
        if drive.condition != "asleep":
            context.history.pop(device, None)
            context.history[key] = _condition(drive, context)
        condition, detail = context.history.get(key) or context.history.get(device, ("asleep", ""))
        if condition == "failing":
            message = f"{device} reports that it is failing. Copy its data off, and replace it."
            yield Finding("smart", device, "critical", message)
        elif condition == "hot":
            yield Finding("smart", device, "warning", f"{device} reports that it is too hot")
        elif condition in ("damaged", "worn"):
            message, is_note = f"{device} has {detail}", condition == "worn"
            yield Finding("smart", device, "warning", message, digest_only=is_note)
        elif drive.condition == "asleep":
            yield Finding("smart", device, "unknown", f"{device} is asleep", quiet=True)
        else:
            yield Finding("smart", device, "ok", f"{device} passed its SMART check")


def _condition(drive: Drive, context: CheckContext) -> tuple[str, str]:
    record = context.history.setdefault(f"wear of {drive.id or drive.device}", {})
    parts, is_bad = [drive.detail] if drive.detail else [], drive.condition == "damaged"
    for name, count in drive.wear.items():
        last, earlier, grew_at = record.get(name, (count, count, 0))
        if context.now - grew_at >= GROWTH_SECONDS or count < last:
            earlier = min(last, count)
        record[name] = count, earlier, context.now if count > last else grew_at
        if count:
            parts.append(f"{count:,} {name}" + (f", up from {earlier:,}" * (count > earlier)))
            is_bad |= count > min(earlier, MANY)
    if drive.condition in ("failing", "hot") or not parts:
        return drive.condition, ""
    return "damaged" if is_bad else "worn", "; ".join(parts)


def describe(found: list[Drive]) -> str:
    names = defaultdict(list)
    for drive in found:
        is_worn = drive.condition == "passed" and any(drive.wear.values())
        names["worn" if is_worn else drive.condition].append(drive.device.removeprefix("/dev/"))
    return "; ".join(f"{listing(devices, 4)} {condition}" for condition, devices in names.items())


CHECK = Check(
    names={"smart": "drive"},
    title="SMART",
    fact=lambda _: drives(),
    judge=judge,
    describe=describe,
    every=3600,
)
