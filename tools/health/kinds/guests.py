"""Proxmox guests. One that is set to start at boot should be running."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from tools.health.findings import Finding
from tools.health.kind import Kind, Look
from tools.health.probe import Sample

# One grep instead of a `qm config` for each guest, which takes most of a second.
_AT_BOOT = "grep -rs -e ^onboot -e ^template /etc/pve/qemu-server/ /etc/pve/lxc/"
SCRIPT = f"""if {{ has qm || has pct; }} && may '/etc/pve/qemu-server' && may '/etc/pve/lxc'; then
  may 'qm list' && part 'guests qm' $sudo qm list
  may 'pct list' && part 'guests pct' $sudo pct list
  part onboot $sudo {_AT_BOOT}
fi"""

_SETTING = re.compile(r"/([0-9]+)\.conf:(onboot|template): *([01])")


@dataclass(slots=True)
class Guest:
    id: str
    name: str
    status: str
    at_boot: bool
    lock: str = ""


def parse(sample: Sample) -> list[Guest] | None:
    at_boot = _starting_at_boot(sample.text("onboot"))
    guests = []
    for program, section in sample.under("guests").items():
        if section.status != 0:
            raise section.failure(program)
        for words in map(str.split, section.lines):
            if len(words) < 3 or not words[0].isdecimal():
                continue
            if program == "qm":  # VMID NAME STATUS MEM BOOTDISK PID; one with no name is "VM 100"
                end = 3 if words[1:3] == ["VM", words[0]] and len(words) > 3 else 2
                name = " ".join(words[1:end])
                guests.append(Guest(words[0], name, words[end], words[0] in at_boot))
            else:  # VMID Status [Lock] Name
                lock = " ".join(words[2:-1])
                guests.append(Guest(words[0], words[-1], words[1], words[0] in at_boot, lock))
    if guests and (settings := sample.sections.get("onboot")) and settings.denied:
        raise settings.failure("grep")
    return guests or None


def _starting_at_boot(text: str) -> set[str]:
    # Snapshots repeat a setting further down the file. A template keeps it, but never runs.
    on = {(guest, key): value == "1" for guest, key, value in reversed(_SETTING.findall(text))}
    return {
        guest for guest, _ in on if on.get((guest, "onboot")) and not on.get((guest, "template"))
    }


def check(guests: list[Guest], look: Look) -> Iterator[Finding]:
    for guest in guests:
        if look.rules.ignores("guest", guest.name):
            continue
        message = f"Guest {guest.id} ({guest.name}) is {guest.status}"
        if guest.status != "running" and guest.at_boot and not guest.lock:
            yield Finding("guest", guest.id, "warning", f"{message}, but is set to start at boot")
        else:
            yield Finding("guest", guest.id, "ok", message)


def describe(guests: list[Guest]) -> str:
    counts = Counter(guest.status for guest in guests)
    return ", ".join(f"{count} {status}" for status, count in counts.most_common())


KIND = Kind(
    ("guest",),
    "Guests",
    SCRIPT,
    parse,
    check,
    describe,
    root_commands=("qm list", "pct list", _AT_BOOT),
)
