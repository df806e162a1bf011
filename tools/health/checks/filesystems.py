"""Damage to ext4, XFS and btrfs. Neither df nor the mount table need show any of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from tools.card import State
from tools.facts import mounts
from tools.facts.fact import Command, Fact, fact
from tools.facts.sections import numbers, split, whole
from tools.health.check import Check, CheckContext
from tools.health.findings import Finding
from tools.hosts.output import Output
from tools.words import plural

_EXT4, _BTRFS, _MOUNTS = Command("/sys/fs/ext4"), Command("/sys/fs/btrfs"), Command("/proc/mounts")
# All of it is kept in memory, so no disk is woken. Any account may read it.
# Once XFS has shut down, even a look at its mount point fails.
_SCRIPT = f"""if {_MOUNTS.may}; then
  set -- {" ".join(mounts.FILES)} /proc/uptime
  {_EXT4.may} && for fs in /sys/fs/ext4/*/errors_count; do
    fs=${{fs%/*}}; set -- "$@" $fs/errors_count $fs/last_error_time /sys/class/block/${{fs##*/}}/dev
  done
  {_BTRFS.may} && for fs in /sys/fs/btrfs/*-*; do
    set -- "$@" $fs/devinfo/*/missing $fs/devinfo/*/error_stats
    set -- "$@" $fs/devices/*/dev $fs/devices/*/dm/name
  done
  files "$@"; part clock date +%s
  while read -r _ path type _; do
    [ "$type" != xfs ] || [ -e "$path" ] || part "xfs $path" ls -d "$(printf %b "$path")"
  done <{_MOUNTS}
fi"""
_IO_ERROR = re.compile("Input/output error|I/O error")
_EXT4_FILE = re.compile(r"/sys/fs/ext4/([^/]+)/errors_count")
_BTRFS_FILE = re.compile(r"/sys/fs/btrfs/([^/]+)/(?:devinfo|devices)/([^/]+)/(.+)")
_BTRFS_ERRORS = re.compile(r"^(write|read|flush|corruption|generation)_errs ([0-9]{1,20})", re.M)


@dataclass(slots=True)
class Filesystem:
    id: str
    """The device, or the UUID of btrfs."""
    mount: str
    """Empty if it cannot be told, as when its disk is gone, or it belongs to a guest's host."""
    errors: dict[str, int] = field(default_factory=dict)
    missing_devices: int = 0
    is_shut_down: bool = False
    is_failing: bool = False
    """It has lost writes, or has met damage since the boot."""


@fact
def filesystems() -> Fact[list[Filesystem] | None]:
    return Fact([_MOUNTS, _EXT4, _BTRFS], _SCRIPT, _parse)


def _parse(output: Output) -> list[Filesystem] | None:
    sections = split(output)
    files = sections.files
    if "/proc/mounts" not in files:
        return None
    entries = mounts.data_entries(mounts.parse(sections))
    entries.sort(key=lambda each: (each.root != "/", len(each.path), each.path))
    now, uptime, *_ = [*numbers(sections.text("clock") + files.get("/proc/uptime", "")), 0, 0]
    looks = sections.under("xfs").items()
    failing = {mounts.unescaped(path) for path, look in looks if _IO_ERROR.search(look.text)}
    xfs = {e.source: e.path for e in reversed(entries) if e.type == "xfs"}
    return [
        *_ext4(files, entries, booted_at=now - uptime),
        *(Filesystem(device, path, is_shut_down=path in failing) for device, path in xfs.items()),
        *_btrfs(files, entries),
    ]


def _ext4(
    files: dict[str, str], entries: list[mounts.Entry], booted_at: float
) -> Iterator[Filesystem]:
    for path, text in files.items():
        if not (match := _EXT4_FILE.fullmatch(path)):
            continue
        device = match[1]
        number = files.get(f"/sys/class/block/{device}/dev", "").strip()
        own = (
            e for e in entries if e.source == f"/dev/{device}" or (number and e.device == number)
        )
        entry = next(own, None)
        if entry and "emergency_ro" in entry.options:
            continue  # the mount table does show it, so it is a `read-only` problem
        last = whole(files.get(f"/sys/fs/ext4/{device}/last_error_time")) or 0
        errors = {"": count} if (count := whole(text)) else {}
        is_gone = not number and any(each.startswith("/sys/class/block/") for each in files)
        mount, is_failing = entry.path if entry else "", last >= booted_at
        yield Filesystem(device, mount, errors, is_shut_down=is_gone, is_failing=is_failing)


def _btrfs(files: dict[str, str], entries: list[mounts.Entry]) -> Iterator[Filesystem]:
    found: dict[str, Filesystem] = {}
    sources = {e.source: e.path for e in reversed(entries) if e.type == "btrfs"}
    for path, text in files.items():
        if not (match := _BTRFS_FILE.fullmatch(path)):
            continue
        uuid, device, name = match.groups()
        each = found.setdefault(uuid, Filesystem(uuid, ""))
        source = f"/dev/mapper/{text.strip()}" if name == "dm/name" else f"/dev/{device}"
        each.mount = each.mount or sources.get(source, "")
        each.missing_devices += name == "missing" and text.strip() == "1"
        for kind, count in _BTRFS_ERRORS.findall(text):
            if int(count):
                each.errors[kind] = each.errors.get(kind, 0) + int(count)
                each.is_failing |= kind in ("write", "flush")
    unnamed = [each for each in found.values() if not each.mount]
    unclaimed = set(sources.values()) - {each.mount for each in found.values()}
    if len(unnamed) == len(unclaimed) == 1:  # it was mounted by the device that is gone
        unnamed[0].mount = unclaimed.pop()
    yield from found.values()


def judge(found: list[Filesystem], context: CheckContext) -> Iterator[Finding]:
    known = dict(context.history)
    context.history.clear()
    for each in found:
        if not (mount := each.mount or known.get(each.id)):
            continue
        context.history[each.id] = mount
        if each.is_shut_down:
            message = f"{mount} has been shut down. Check its disk, then mount it again."
            yield Finding("filesystem", mount, "critical", message)
            continue
        faults = [plural(count, f"{kind} error".strip()) for kind, count in each.errors.items()]
        if each.missing_devices:
            faults.insert(0, plural(each.missing_devices, "missing device"))
        if not faults:
            yield Finding("filesystem", mount, "ok", f"{mount} has recorded no errors")
            continue
        severity: State = "critical" if each.is_failing or each.missing_devices else "warning"
        if "" not in each.errors:
            remedy = "Mend the disk and scrub. Then reset the counts with `btrfs device stats -z`."
        elif each.is_failing:
            remedy = "The kernel may have stopped writes to it. Unmount it and run fsck."
        else:
            remedy = "Unmount it and run fsck."
        yield Finding("filesystem", mount, severity, f"{mount} has {', '.join(faults)}. {remedy}")


CHECK = Check(
    names={"filesystem": "filesystem"},
    title="Filesystems",
    fact=lambda _: filesystems(),
    judge=judge,
)
