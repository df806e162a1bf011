"""Disks that fill, and mounts that hang, vanish or turn read-only."""

from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from policies.policy import Policy
from tools.card import Button, Evidence, Row, State
from tools.facts.df import DENIED
from tools.facts.folders import folder_sizes
from tools.facts.mounts import is_within
from tools.facts.read import read_one
from tools.facts.readings import Disk, Mount, Reading
from tools.health.check import Check, CheckContext, button, check_now
from tools.health.evidence import folder_rows
from tools.health.findings import Finding, HostHealth, is_clear
from tools.health.limits import DiskLimits, Space, critical_after
from tools.health.rules import Rules
from tools.hosts.host import Host
from tools.subject import Subject
from tools.words import size

NAMES = {"disk": "disk", "inodes": "inodes of", "mount": "mount", "read-only": "read-only mount"}
EVIDENCE_SECONDS = 5
MAX_REMEMBERED = 1000
FREE_MARGIN = 1.1
"""A limit in bytes clears with a tenth more than it free."""

Seen = dict[str, bool]
"""Every mount point that a host has had, and whether it was ever writable."""


def judge(reading: Reading, context: CheckContext) -> list[Finding]:
    """Also takes off the reading those disks that a card should not show."""
    rules, seen = context.rules, context.history
    # Sandboxes hide folders behind a tmpfs that was never writable. It holds nothing.
    empty = {
        m.path for m in reading.mounts if m.type == "tmpfs" and m.read_only and not seen.get(m.path)
    }
    disks = [disk for disk in reading.disks or () if disk.mount not in empty]
    findings = _judge_mounts(disks, [m for m in reading.mounts if m.path not in empty], rules, seen)
    unsure = {
        each.subject for each in findings if (each.check, each.severity) == ("disk", "unknown")
    }
    reading.disks = [
        d for d in disks if d.mount not in unsure and not rules.ignores("disk", d.mount)
    ]
    if cause := reading.unread.get("pools"):
        findings.append(
            Finding("disk", "", "unknown", f"The space in ZFS pools could not be read: {cause}")
        )
    return findings


def _judge_mounts(
    disks: list[Disk], mounts: list[Mount], rules: Rules, seen: Seen
) -> list[Finding]:
    """Also brings `seen` up to date, and marks the disks that are read-only."""
    findings: list[Finding] = []
    present = {path: mount for mount in mounts for path in (mount.path, *mount.binds)}
    for path, mount in present.items():
        if path in seen or len(seen) < MAX_REMEMBERED:
            seen[path] = seen.get(path, False) or not mount.read_only
    for mount in mounts:
        findings += _check_mount(mount, rules, seen.get(mount.path, False))

    # What nothing can write to cannot fill, however full it is.
    static = {mount.path for mount in mounts if mount.sealed and not seen.get(mount.path)}
    for disk in disks:
        disk.read_only = disk.mount in static
        if not disk.read_only:
            findings += _check_disk(disk, rules.disk_limits((disk.mount, *disk.mounts)))

    missing: list[str] = []
    for path in sorted(seen.keys() - present.keys()):
        if rules.ignores("mount", path):
            del seen[path]
        elif any(is_within(path, parent) for parent in missing):
            findings += _unknown(path, NAMES)  # a pool that goes takes all its datasets with it
        else:
            missing.append(path)
            message = (
                f"{path} is missing: it is no longer mounted. Mount it, "
                "or list it under `ignore` or `sometimes_off`."
            )
            findings += _out_of_reach(path, message, rules)
    for mount in mounts:
        if mount.on_demand:
            seen.pop(mount.path, None)
    return findings


def _check_disk(disk: Disk, limits: DiskLimits) -> Iterator[Finding]:
    percent = disk.percent
    name = disk.mount
    if not name.startswith("/"):
        name = f"{'Dataset' if '/' in name else 'Pool'} {name}"
    message = f"{name} is {'at least ' * disk.at_least}{percent:g}% full, {size(disk.free)} free"
    if (is_critical := _reached(disk, limits.disk_critical)) or _reached(disk, limits.disk):
        limit = f"the limit is {_worded(limits.disk)}"
        limit = f"{_worded(limits.disk_critical)} is critical" if is_critical else limit
        # A small model takes "94% full" for the free share, so it gets both.
        shares = f"{percent:g}% used, {100 - percent:.3g}% free"
        summary = (
            f"{name} is {'at least ' * disk.at_least}{shares}, {size(disk.free)} free; {limit}"
        )
        level: State = "critical" if is_critical else "warning"
        yield Finding("disk", disk.mount, level, f"{message}; {limit}", percent, summary=summary)
    elif disk.at_least:
        yield from _unknown(disk.mount, ["disk"])
    elif limits.disk.percent:
        cleared = is_clear(percent, limits.disk.percent)
        yield Finding("disk", disk.mount, "ok", message, percent, cleared)
    else:
        cleared = disk.free >= (limits.disk.free_bytes or 0) * FREE_MARGIN
        yield Finding("disk", disk.mount, "ok", message, percent, cleared)

    if (inodes := disk.inode_percent) is not None:
        severity: State = "ok"
        if inodes >= limits.inodes:
            severity = "critical" if inodes >= critical_after(limits.inodes) else "warning"
        message = f"{name} has used {inodes:g}% of its inodes"
        cleared = is_clear(inodes, limits.inodes)
        yield Finding("inodes", disk.mount, severity, message, inodes, cleared)


def _reached(disk: Disk, limit: Space) -> bool:
    return disk.percent >= limit.percent if limit.percent else disk.free < (limit.free_bytes or 0)


def _worded(limit: Space) -> str:
    return f"{limit.percent:g}%" if limit.percent else f"{size(limit.free_bytes or 0)} free"


def _check_mount(mount: Mount, rules: Rules, was_writable: bool) -> Iterator[Finding]:
    path = mount.path
    yield from (Finding("mount", bind, "ok", f"{bind} is mounted") for bind in mount.binds)
    if mount.trouble == DENIED:
        message = f"{path} could not be measured. Let the account enter the folders above it."
        yield Finding("disk", path, "unknown", message, digest_only=True)
        yield from _unknown(path, ["inodes"])
    elif mount.trouble:
        message = f"{path} is {mount.trouble}. Check its server or disk, then mount it again."
        yield from _out_of_reach(path, message, rules)
        return
    yield Finding("mount", path, "ok", f"{path} is mounted")
    if mount.failed or (mount.read_only and was_writable):
        message = f"{path} has turned read-only. Look for disk errors in the kernel's log."
        yield Finding("read-only", path, "critical", message)
    elif not mount.read_only:
        yield Finding("read-only", path, "ok", f"{path} is writable")


def _out_of_reach(path: str, message: str, rules: Rules) -> Iterator[Finding]:
    if rules.may_be_absent(path):
        yield Finding("mount", path, "ok", f"{path} is off, as it sometimes is")
    else:
        yield Finding("mount", path, "warning", message)
    yield from _unknown(path, NAMES.keys() - {"mount"})


def _unknown(path: str, checks: Iterable[str]) -> Iterator[Finding]:
    for name in sorted(checks):
        yield Finding(name, path, "unknown", f"{path} cannot be read", quiet=True)


def largest_folders(host: Host, subject: Subject) -> Evidence:
    is_space = subject.kind in ("disk", "forecast") and subject.name.startswith("/")
    if not is_space or host.denials.of_tool("disk_usage"):
        return Evidence()
    rows = folder_rows(read_one(host, folder_sizes(subject.name, EVIDENCE_SECONDS, host.denials)))
    return Evidence(rows=[Row(text="Largest folders:"), *rows] if rows else [])


def free_space(subject: Subject, health: HostHealth, policy: Policy) -> list[Button]:
    if subject.kind in ("mount", "read-only"):
        return check_now(subject, health, policy)
    host, path = health.name, subject.name if subject.name.startswith("/") else ""
    find = button("Find space", f"Space {host} {path}".strip(), "disk_usage", host=host, path=path)
    if not any(_disk_of(folder, health) == subject.name for folder in policy.cleanup.paths):
        return [find]
    return [
        button("Clean logs", f"Clean logs on {host}", "clean_logs", is_fix=True, host=host),
        find,
    ]


def _disk_of(folder: str, health: HostHealth) -> str:
    disks = health.reading.disks or ()
    names = {mount: disk.mount for disk in disks for mount in (disk.mount, *disk.mounts)}
    path = PurePosixPath(folder)
    return next((names[str(each)] for each in (path, *path.parents) if str(each) in names), "")


CHECK = Check(names=NAMES, title="Disks", judge=judge, evidence=largest_folders, fixes=free_space)
