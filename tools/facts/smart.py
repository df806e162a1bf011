"""What disks say of their own health. A sleeping disk is left asleep."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from tools.facts.fact import Command, Fact, fact
from tools.facts.sections import split, whole
from tools.hosts.output import Output
from tools.hosts.sudo import lacked_permission, was_refused

_SCAN = Command("smartctl --scan", denied_as="smartctl -n standby -H -A")
_HEALTH = Command("smartctl -n standby -H -A *", root=True, folder="/usr/sbin")
# --scan opens no device. It calls SATA disks "scsi", and as such they would ignore -n standby.
_SCRIPT = f"""if {_HEALTH.may}; then
  devices=$({_SCAN} 2>&1) || part scan {_SCAN}
  printf '%s\\n' "$devices" | while read -r device flag type rest; do
    case $device in /dev/*) ;; *) continue ;; esac
    {_HEALTH.may}" $device" || continue
    case "$flag $type" in
      '-d scsi') set -- ;;
      '-d '*) set -- -d "$type" ;;
      *) set -- ;;
    esac
    case $type in *,*) name="$device $type" ;; *) name=$device ;; esac
    part "drive $name" {_HEALTH} "$@" "$device" </dev/null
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


@fact
def drives() -> Fact[list[Drive] | None]:
    return Fact([_SCAN, _HEALTH], _SCRIPT, _parse)


def _parse(output: Output) -> list[Drive] | None:
    sample = split(output)
    if scan := sample.parts.get("scan"):
        raise _SCAN.failure(scan)
    parts = sample.under("drive")
    closed = [part for part in parts.values() if was_refused(part) or lacked_permission(part)]
    if len(closed) == len(parts) > 1:
        raise _HEALTH.failure(closed[0])
    return [drive for device, part in parts.items() if (drive := _drive(device, part))] or None


def _drive(device: str, section: Output) -> Drive | None:
    verdict = _VERDICT.search(section.text)
    if _ASLEEP.search(section.text) and not verdict:
        return Drive(device, "asleep")
    if not verdict or verdict[1] == "UNKNOWN":
        if _NO_SMART.search(section.text):
            return None
        failure = _HEALTH.failure(section)
        return Drive(device, "unreadable", str(failure), failure.expected)
    if verdict[1] not in ("PASSED", "OK") or (section.status or 0) & _DISK_FAILING:
        return Drive(device, "failing")
    damage = ", ".join(_damage(section))
    return Drive(device, "damaged" if damage else "passed", damage)


def _damage(section: Output) -> Iterator[str]:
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
