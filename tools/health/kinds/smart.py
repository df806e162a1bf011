"""What disks say of their own health. A sleeping disk is left asleep."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from tools.health.findings import Finding
from tools.health.kind import Kind, Look
from tools.health.probe import Sample, Section, whole
from tools.words import listing

# --scan opens no device. It calls SATA disks "scsi", and as such they would ignore -n standby.
SCRIPT = """if may 'smartctl -n standby -H -A'; then
  devices=$(smartctl --scan 2>&1) || part scan smartctl --scan
  printf '%s\\n' "$devices" | while read -r device flag type rest; do
    case $device in /dev/*) ;; *) continue ;; esac
    may "smartctl -n standby -H -A $device" || continue
    case "$flag $type" in
      '-d scsi') set -- ;;
      '-d '*) set -- -d "$type" ;;
      *) set -- ;;
    esac
    case $type in *,*) name="$device $type" ;; *) name=$device ;; esac
    part "drive $name" $sudo smartctl -n standby -H -A "$@" "$device" </dev/null
  done
fi"""

_ASLEEP = re.compile(r"is in (?:STANDBY|SLEEP|IDLE|LOW POWER)[\w ()]{0,30} mode", re.IGNORECASE)
_VERDICT = re.compile(r"(?:self-assessment test result|SMART Health Status): *(\w+)")
_NO_SMART = re.compile(
    r"lacks SMART capability|Unknown USB bridge|Unable to detect device type|NO MEDIUM"
    r"|SMART support is: +Unavailable|does not support SMART"
    # USB sticks and bridges that pass no SMART command on, and a RAID card's virtual disks
    r"|Identity failed: scsi error unsupported|bad response to IEC mode page|adding '-d megaraid"
)
_BAD_SECTORS = {"197": "unreadable sectors", "198": "uncorrectable sectors"}
_DISK_FAILING = 8
"""A bit of smartctl's exit status."""

Condition = Literal["passed", "damaged", "failing", "asleep", "unreadable"]


@dataclass(slots=True)
class Drive:
    device: str
    condition: Condition
    detail: str = ""
    expected: bool = False
    """Unreadable only because the account was never given the right."""


def parse(sample: Sample) -> list[Drive] | None:
    if scan := sample.sections.get("scan"):
        raise scan.failure("smartctl")
    sections = sample.under("drive")
    if len(sections) > 1 and all(section.denied for section in sections.values()):
        raise next(iter(sections.values())).failure("smartctl")
    drives = (_drive(device, section) for device, section in sections.items())
    return list(filter(None, drives)) or None


def _drive(device: str, section: Section) -> Drive | None:
    verdict = _VERDICT.search(section.text)
    if _ASLEEP.search(section.text) and not verdict:
        return Drive(device, "asleep")
    if not verdict or verdict[1] == "UNKNOWN":
        if _NO_SMART.search(section.text):
            return None
        failure = section.failure("smartctl")
        return Drive(device, "unreadable", str(failure), failure.expected)
    if verdict[1] not in ("PASSED", "OK") or (section.status or 0) & _DISK_FAILING:
        return Drive(device, "failing")
    damage = ", ".join(_damage(section))
    return Drive(device, "damaged" if damage else "passed", damage)


def _damage(section: Section) -> Iterator[str]:
    for line in section.lines:
        words = line.split()
        if len(words) >= 10 and words[8] == "FAILING_NOW":
            yield f"{words[1]} past its limit"
        elif len(words) >= 10 and words[0] in _BAD_SECTORS:
            # Some SSDs use these two numbers for other things.
            if re.search("Pending_Sector|Uncorrectable", words[1]) and whole(words[9]):
                yield f"{words[9]} {_BAD_SECTORS[words[0]]}"
        elif line.startswith("Media and Data Integrity Errors:") and words[-1] != "0":
            yield f"{words[-1]} media errors"


def check(drives: list[Drive], look: Look) -> Iterator[Finding]:
    for drive in drives:
        device, condition, detail = drive.device, drive.condition, drive.detail
        if condition == "asleep":
            # Falling asleep mends nothing.
            condition, detail = look.history.get(device, (condition, detail))
        elif condition in ("failing", "damaged"):
            look.history[device] = condition, detail
        elif condition == "passed":
            look.history.pop(device, None)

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


def describe(drives: list[Drive]) -> str:
    names = defaultdict(list)
    for drive in drives:
        names[drive.condition].append(drive.device.removeprefix("/dev/"))
    return "; ".join(f"{listing(devices, 4)} {condition}" for condition, devices in names.items())


KIND = Kind(
    ("smart",),
    "SMART",
    SCRIPT,
    parse,
    check,
    describe,
    every=3600,
    root_commands=("smartctl -n standby -H -A *",),
)
