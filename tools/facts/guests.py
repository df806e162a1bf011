"""The virtual machines and containers of Proxmox."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from tools.facts.fact import Command, Fact, Unreadable, fact, output_of
from tools.facts.sections import split
from tools.facts.service import Phase, Service
from tools.hosts import sudo
from tools.hosts.output import Output
from tools.subject import Runtime, Subject

_LISTS = {name: Command(f"{name} list", root=True, folder="/usr/sbin") for name in ("qm", "pct")}
_VM_FILES, _CT_FILES = Command("/etc/pve/qemu-server"), Command("/etc/pve/lxc")
# Only this tells a VM that is paused, or stopped by an I/O error, from one that runs.
_FULL_LIST = Command("qm list --full", root=True, folder="/usr/sbin")
# One grep instead of a `qm config` for each guest, which takes most of a second. A line that
# ends in a bracket starts the settings of a snapshot.
_SETTINGS, _FEWER_SETTINGS = (
    Command(f"grep -rs {patterns} {_VM_FILES}/ {_CT_FILES}/", root=True, denied_as=_VM_FILES.line)
    for patterns in ("-e ^onboot -e ^template -e ^lock -e ]$", "-e ^onboot -e ^template")
)
# Where sudo refuses a command, an older sudoers file may allow the one after it.
_SCRIPT = f"""if {{ has qm || has pct; }} && {_VM_FILES.may} && {_CT_FILES.may}; then
  {{ ! {_FULL_LIST.denied} && {_FULL_LIST.part("full")}; }} ||
    {{ {_LISTS["qm"].part("guests qm")}; }}
  {_LISTS["pct"].part("guests pct")}
  part settings {_SETTINGS} || part 'fewer settings' {_FEWER_SETTINGS}
fi"""
_SETTING = re.compile(r"/([0-9]+)\.conf:(?:(onboot|template|lock): *([\w-]+)|\[)")
_FAULTS = ("io-error", "internal-error", "guest-panicked", "watchdog")


@dataclass(slots=True)
class Guests:
    found: list[Service]
    unread: Unreadable | None = None
    """Why some of their states or settings may be missing."""


@fact
def guests() -> Fact[Guests | None]:
    commands = [_FULL_LIST, *_LISTS.values(), _VM_FILES, _CT_FILES, _SETTINGS, _FEWER_SETTINGS]
    return Fact(commands, _SCRIPT, _parse)


@fact
def guests_of(program: str) -> Fact[list[Service]]:
    """Those of `qm` or of `pct`, without their settings."""
    return output_of(_LISTS[program], lambda output: list(_listed(program, output, {})))


def _parse(output: Output) -> Guests | None:
    sections = split(output)
    if not (files := sections.parts.get("settings")):
        return None
    lists, full = sections.under("guests"), sections.parts.get("full")
    lists = {"qm": full, **lists} if full else lists
    tried = [(_FULL_LIST, full), (_SETTINGS, files)]
    refused = (c.failure(out, optional=True) for c, out in tried if out and sudo.was_refused(out))
    files = sections.parts.get("fewer settings", files)
    settings = _settings(files.text)
    found = [
        guest
        for program, part in lists.items()
        for guest in _listed(program, _LISTS[program].succeeded(part), settings)
    ]
    if found and (sudo.was_refused(files) or sudo.lacked_permission(files)):
        raise _SETTINGS.failure(files)
    return Guests(found, next(refused, None))


def _listed(
    program: str, output: Output, settings: Mapping[str, Mapping[str, str]]
) -> Iterator[Service]:
    for number, *words in map(str.split, output.lines):
        if len(words) < 2 or not number.isdecimal():
            continue
        own = settings.get(number, {})
        if program == "qm":  # VMID NAME STATUS MEM BOOTDISK PID; one with no name is "VM 100"
            end = 2 if words[:2] == ["VM", number] and len(words) > 2 else 1
            name, status, lock = " ".join(words[:end]), words[end], own.get("lock", "")
        else:  # VMID Status [Lock] Name
            name, status, lock = words[-1], words[0], " ".join(words[1:-1])
        yield Service(
            Subject("guest", number, Runtime(program, root=True)),
            _phase(status),
            status,
            f"is {status}",
            # A template keeps the setting, but never runs.
            starts_itself=own.get("onboot") == "1" and own.get("template") != "1",
            aliases=(name,),
            lock=lock,
        )


def _phase(status: str) -> Phase:
    if status in _FAULTS:
        return "failed"
    if "migrate" in status or status in ("prelaunch", "save-vm", "restore-vm"):
        return "starting"
    return "running" if status == "running" else "stopped"


def _settings(text: str) -> dict[str, dict[str, str]]:
    """By guest, up to its first snapshot."""
    settings: dict[str, dict[str, str]] = {}
    for guest, key, value in _SETTING.findall(text):
        own = settings.setdefault(guest, {})
        if "" not in own:
            own.setdefault(key, value)
    return settings
