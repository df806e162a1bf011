"""The virtual machines and containers of Proxmox."""

import re
from collections.abc import Collection, Iterator

from tools.facts.fact import Command, Fact, fact, output_of
from tools.facts.sections import split
from tools.facts.service import Service
from tools.hosts import sudo
from tools.hosts.output import Output
from tools.subject import Runtime, Subject

_LISTS = {name: Command(f"{name} list", root=True, folder="/usr/sbin") for name in ("qm", "pct")}
_VM_FILES, _CT_FILES = Command("/etc/pve/qemu-server"), Command("/etc/pve/lxc")
# One grep instead of a `qm config` for each guest, which takes most of a second.
_AT_BOOT = Command(
    f"grep -rs -e ^onboot -e ^template {_VM_FILES}/ {_CT_FILES}/",
    root=True,
    denied_as=_VM_FILES.line,
)
_SCRIPT = f"""if {{ has qm || has pct; }} && {_VM_FILES.may} && {_CT_FILES.may}; then
  {_LISTS["qm"].part("guests qm")}
  {_LISTS["pct"].part("guests pct")}
  part onboot {_AT_BOOT}
fi"""
_SETTING = re.compile(r"/([0-9]+)\.conf:(onboot|template): *([01])")


@fact
def guests() -> Fact[list[Service] | None]:
    return Fact([*_LISTS.values(), _VM_FILES, _CT_FILES, _AT_BOOT], _SCRIPT, _parse)


@fact
def guests_of(program: str) -> Fact[list[Service]]:
    """Those of `qm` or of `pct`, without their settings."""
    return output_of(_LISTS[program], lambda output: list(_listed(program, output)))


def _parse(output: Output) -> list[Service] | None:
    sections = split(output)
    at_boot = _starting_at_boot(sections.text("onboot"))
    found = [
        guest
        for program, part in sections.under("guests").items()
        for guest in _listed(program, _LISTS[program].succeeded(part), at_boot)
    ]
    settings = sections.parts.get("onboot")
    if found and settings and (sudo.was_refused(settings) or sudo.lacked_permission(settings)):
        raise _AT_BOOT.failure(settings)
    return found or None


def _listed(program: str, output: Output, at_boot: Collection[str] = ()) -> Iterator[Service]:
    for number, *words in map(str.split, output.lines):
        if len(words) < 2 or not number.isdecimal():
            continue
        if program == "qm":  # VMID NAME STATUS MEM BOOTDISK PID; one with no name is "VM 100"
            end = 2 if words[:2] == ["VM", number] and len(words) > 2 else 1
            name, status, lock = " ".join(words[:end]), words[end], ""
        else:  # VMID Status [Lock] Name
            name, status, lock = words[-1], words[0], " ".join(words[1:-1])
        yield Service(
            Subject("guest", number, Runtime(program, root=True)),
            "running" if status == "running" else "stopped",
            status,
            f"is {status}",
            starts_itself=number in at_boot,
            aliases=(name,),
            lock=lock,
        )


def _starting_at_boot(text: str) -> set[str]:
    # Snapshots repeat a setting further down the file. A template keeps it, but never runs.
    on = {(guest, key): value == "1" for guest, key, value in reversed(_SETTING.findall(text))}
    return {
        guest for guest, _ in on if on.get((guest, "onboot")) and not on.get((guest, "template"))
    }
