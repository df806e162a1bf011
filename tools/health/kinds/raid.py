"""Linux software RAID. A routine check is no problem; a missing member is, rebuilding or not."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tools.health.cpu import LXC_FILES, is_lxc
from tools.health.findings import Finding
from tools.health.kind import Kind, Look
from tools.health.probe import Sample
from tools.words import listing

_SYNOLOGY = "/proc/sys/kernel/syno_hw_version"
SCRIPT = f"may '/proc/mdstat' && files /proc/mdstat {_SYNOLOGY} {' '.join(LXC_FILES)}"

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


def parse(sample: Sample) -> list[Array] | None:
    if is_lxc(sample.files):
        return None
    mdstat = sample.files.get("/proc/mdstat", "")
    if "mdState=" in mdstat:
        return _unraid(mdstat)
    pieces = _ARRAY.split(mdstat)
    arrays = []
    for name, text in zip(pieces[1::2], pieces[2::2], strict=True):
        words = text.partition("\n")[0].split()
        active = not {"inactive", "broken"}.intersection(words)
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
        arrays.append(Array(name, active, slots.count("U"), len(slots), failed, activity))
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


def check(arrays: list[Array], look: Look) -> Iterator[Finding]:
    for array in arrays:
        name = array.name
        failed = f"{listing(array.failed)} failed" if array.failed else ""
        if not array.active:
            yield Finding("raid", name, "critical", f"Array {name} is not running")
        elif array.working < array.members:
            working = f"{array.working} of {array.members} disks work"
            facts = ", ".join(filter(None, (working, failed, array.activity)))
            yield Finding("raid", name, "critical", f"Array {name} is degraded: {facts}")
        elif failed:
            message = f"Array {name} is whole, but {failed} and needs replacing"
            yield Finding("raid", name, "warning", message)
        else:
            yield Finding("raid", name, "ok", f"Array {name} is whole")


def describe(arrays: list[Array]) -> str:
    def one(array: Array) -> str:
        state = "whole" if array.active else "not running"
        state = "degraded" if array.working < array.members else state
        return f"{array.name} {state}" + (f" ({array.activity})" if array.activity else "")

    return listing([one(array) for array in arrays], 5)


KIND = Kind(("raid",), "RAID", SCRIPT, parse, check, describe)
