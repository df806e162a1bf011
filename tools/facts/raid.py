"""The arrays of Linux software RAID, and Unraid's."""

import re
from dataclasses import dataclass

from tools.facts.cpu import LXC_FILES, is_lxc
from tools.facts.fact import Command, Fact, fact
from tools.facts.sections import split
from tools.hosts.output import Output

_SYNOLOGY = "/proc/sys/kernel/syno_hw_version"
_STATES = "/sys/block/md*/md/array_state"
_MDSTAT = Command("/proc/mdstat")

WIDEST_MIRROR = 8

_ARRAY = re.compile(r"^(md\w+) *:? ", re.MULTILINE)
_MEMBERS = re.compile(r"\[([UE_]+)\]")  # Synology marks a member that has errors with E
_ACTIVITY = re.compile(r"(check|resync|recovery|reshape|repair) *= *([0-9.]{1,6}%)")


@dataclass(slots=True)
class Array:
    name: str
    active: bool
    working: int
    members: int
    failed: list[str]
    activity: str = ""
    is_broken: bool = False
    """It has lost too many disks. The kernel still counts the last one as working."""


@fact
def raid_arrays() -> Fact[list[Array] | None]:
    script = f"{_MDSTAT.may} && files {_MDSTAT} {_SYNOLOGY} {_STATES} {' '.join(LXC_FILES)}"
    return Fact([_MDSTAT], script, _parse)


def _parse(output: Output) -> list[Array] | None:
    sample = split(output)
    if is_lxc(sample.files):
        return None
    mdstat = sample.files.get("/proc/mdstat", "")
    if "mdState=" in mdstat:
        return _unraid(mdstat)
    pieces = _ARRAY.split(mdstat)
    arrays = []
    for name, text in zip(pieces[1::2], pieces[2::2], strict=True):
        words = text.partition("\n")[0].split()
        active = "inactive" not in words
        state = sample.files.get(_STATES.replace("md*", name), "").strip()
        # Firmware RAID keeps its metadata in a container that is always inactive.
        if not active and re.search(r"super external:(?:imsm|ddf)", text):
            continue
        slots = match[1] if (match := _MEMBERS.search(text)) else ""
        # A NAS mirrors its system onto every bay that it could ever have, filled or not.
        synology = _SYNOLOGY in sample.files and name in ("md0", "md1")
        if "raid1" in words and (synology or len(slots) > WIDEST_MIRROR):
            slots = slots.replace("_", "")
        failed = [word.partition("[")[0] for word in words if "(F)" in word or "(E)" in word]
        activity = f"{match[1]} at {match[2]}" if (match := _ACTIVITY.search(text)) else ""
        is_broken = "broken" in (state, *words)
        arrays.append(
            Array(name, active, slots.count("U"), len(slots), failed, activity, is_broken)
        )
    return arrays or None


def _unraid(mdstat: str) -> list[Array] | None:
    """Unraid's driver lists settings. An empty parity slot counts as disabled, but has no ID."""
    values = dict(re.findall(r"^([\w.]+)=(.*)", mdstat, re.MULTILINE))
    slots = {
        slot: status
        for slot, status in re.findall(r"^rdevStatus\.([0-9]+)=(\w+)", mdstat, re.MULTILINE)
        if values.get(f"diskId.{slot}") or not status.startswith("DISK_NP")
    }
    names = {"0": "parity", "29": "parity2"}
    failed = [names.get(slot, f"disk{slot}") for slot in slots if slots[slot] != "DISK_OK"]
    active = values.get("mdState") == "STARTED"
    return (
        [Array("unraid", active, len(slots) - len(failed), len(slots), failed)] if slots else None
    )
