"""What disks say of their own health. A sleeping disk is left asleep."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from tools.facts.fact import Command, Fact, fact
from tools.facts.sections import split, whole
from tools.hosts.output import Output
from tools.hosts.sudo import lacked_permission, was_refused

_SCAN = Command("smartctl --scan", denied_as="smartctl -n standby -H -A")
_HEALTH = Command("smartctl -n standby -H -A *", root=True, folder="/usr/sbin")
_IDS = "/sys/block/*/device/wwid"
# On a Synology, --scan fails with status 0, and the drives are /dev/sata1 and so on.
# --scan opens no device. It calls SATA disks "scsi", and as such they would ignore -n standby.
_SCRIPT = f"""if {_HEALTH.may}; then
  devices=$({_SCAN} 2>&1); scanned=$?
  bays=$(ls /dev/sata[0-9] /dev/sata[0-9][0-9] 2>/dev/null | sed 's/$/ -d sat/')
  case $scanned$devices in 0/dev/* | 0) ;; *) part scan {_SCAN} ;; esac
  devices=$(printf '%s\\n' "$bays" "$devices")
  first_lines {_IDS}; part scanned :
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
_WORN = {"Reallocated_Sector_Ct": "reallocated sectors", "Reported_Uncorrect": "failed reads"}
_GROWN_DEFECTS = re.compile(r"Elements in grown defect list: *([0-9]{1,20})")
_ONLY_TOO_HOT = re.compile(r"Critical Warning: *0x02\b")
_DISK_FAILING = 8
"""A bit of smartctl's exit status."""

Condition = Literal["passed", "damaged", "failing", "hot", "asleep", "unreadable"]


@dataclass(slots=True)
class Drive:
    device: str
    condition: Condition
    detail: str = ""
    expected: bool = False
    """Unreadable only because the account was never given the right."""
    wear: dict[str, int] = field(default_factory=dict)
    """Counts of faults that it has worked around, by their name in a sentence."""
    id: str = ""
    """Unlike its device, it stays the same after a reboot."""


@fact
def drives() -> Fact[list[Drive] | None]:
    return Fact([_SCAN, _HEALTH], _SCRIPT, _parse)


def _parse(output: Output) -> list[Drive] | None:
    sample = split(output)
    parts = sample.under("drive")
    if (scan := sample.parts.get("scan")) and not parts:
        raise _SCAN.failure(scan)
    closed = [part for part in parts.values() if was_refused(part) or lacked_permission(part)]
    if len(closed) == len(parts) > 1:
        raise _HEALTH.failure(closed[0])
    found = [drive for device, part in parts.items() if (drive := _drive(device, part))]
    for drive in found:
        drive.id = sample.files.get(
            _IDS.replace("*", drive.device.removeprefix("/dev/")), ""
        ).strip()
    return found if "scanned" in sample.parts else None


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
        return Drive(device, "hot" if _ONLY_TOO_HOT.search(section.text) else "failing")
    damage = ", ".join(_damage(section))
    return Drive(device, "damaged" if damage else "passed", damage, wear=_wear(section))


def _wear(section: Output) -> dict[str, int]:
    rows = (words for words in map(str.split, section.lines) if len(words) >= 10)
    counts = {_WORN[words[1]]: whole(words[9]) or 0 for words in rows if words[1] in _WORN}
    if defects := _GROWN_DEFECTS.search(section.text):
        counts["grown defects"] = int(defects[1])
    return counts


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
