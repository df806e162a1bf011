"""Asks df and zfs how full the filesystems are, and reads their answers."""

import re
import shlex
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from tools.facts.fact import Command, Fact, Unreadable, fact
from tools.facts.readings import Disk, percent_used
from tools.facts.sections import Sections, whole
from tools.hosts.output import Output

_DF = Command("df -Pk -- *", root=True)
_ZFS_LIST = "zfs list -Hp -t filesystem -o name,used,available,referenced,quota,refquota"
# POSIX options only: BusyBox and the BSDs refuse GNU's.
SCRIPT = "export LABHAND_READING='df;'; part df df -Pk; part inodes df -Pi"
ZFS_SCRIPT = f"""export LABHAND_READING='df zfs;'
datasets() {{ {_ZFS_LIST} || zfs list -Hp -o name,used,avail; }}
has zfs && ! denied 'zfs list' && part zfs datasets"""
ZFS_ALONGSIDE = f"""{{ $guard 'df zfs;' || printf '%s\\n' "$({ZFS_SCRIPT})"; }} &"""
HAS_ZFS = "has zfs && ! denied 'zfs list' && part 'has zfs' :"

HUNG = "not responding"
DENIED = "closed to the account"
NO_ZFS = re.compile(
    r"no pools available|modules (?:are not |cannot be auto-)loaded|initialize the libzfs"
    r"|/dev/zfs and /proc/self/mounts"
)

_PERCENT_THEN_MOUNT = re.compile(r" (?:-?[0-9]{1,9}%|-)[ \t]+(?=/)")
_COMPLAINT = re.compile(r"df: (?:cannot \w+ )?['\"]?(/.*?)['\"]?: ([^:]*)$")
_NO_ACCESS = ("Permission denied", "Operation not permitted")


class DfRow(NamedTuple):
    source: str
    used: int
    free: int
    inode_percent: float | None = None


class Dataset(NamedTuple):
    used: int
    available: int
    referenced: int = 0
    quota: int | None = None
    refquota: int | None = None


@dataclass(slots=True)
class Figures:
    usage: dict[str, DfRow] = field(default_factory=dict)
    """By mount point."""
    trouble: dict[str, str] = field(default_factory=dict)
    """Why a mount gave none, by mount point."""
    datasets: dict[str, Dataset] = field(default_factory=dict)
    zfs_trouble: str = ""
    """Why a host that has ZFS listed no datasets."""


@fact
def disk_at(folder: str) -> Fact[Disk]:
    """The filesystem that holds a folder, as it is now."""
    df = _DF.of(folder)

    def parse_disk(output: Output) -> Disk:
        if not (rows := parse(output.text, inodes="").usage):
            raise Unreadable(f"Cannot measure {folder}: {df.failure(output)}")
        mount, row = rows.popitem()
        return Disk(mount, row.used, row.free, source=row.source, folder=folder)

    return Fact([df], df.as_anyone, parse_disk)


def separately(groups: list[list[str]]) -> str:
    """Asks about each group of mounts in a process of its own, so that none holds up another."""
    # Each answer is printed in one piece, or the answers would mingle.
    return "\n".join(
        [
            "stuck df && guard=stuck || guard=false",
            "ask() {",
            '  n=$1; shift; export LABHAND_READING="df $1;"',
            '  $guard "df $1;" && return',
            '  printf "%s\\n" "$(part "df $n" df -Pk "$@"; part "inodes $n" df -Pi "$@")"',
            "}",
            *(f"ask {index} {shlex.join(paths)} &" for index, paths in enumerate(groups)),
        ]
    )


def parse(space: str, inodes: str) -> Figures:
    figures = Figures()
    # Where -i only adds columns, as on the BSDs, the inodes are still the last three.
    counted = re.search("inode|iused", inodes.lstrip()[:2000], re.IGNORECASE)
    counts = {path: (used, free) for path, _, used, free in _rows(inodes if counted else "")}
    for path, source, used, free in _rows(space):
        inode_percent = inodes_used(*counts.get(path, (0, 0)))
        figures.usage[path] = DfRow(source, used * 1024, free * 1024, inode_percent)
    if "df: " in space:
        for line in space.split("\n"):
            if complaint := _COMPLAINT.match(line[:5000]):
                path, cause = complaint.groups()
                if not cause.startswith("No such file"):  # hidden under a later mount
                    figures.trouble[path] = DENIED if cause in _NO_ACCESS else f"{HUNG} ({cause})"
    return figures


def inodes_used(used: int, free: int) -> float | None:
    """None where there is no fixed number of them, as on btrfs and FAT."""
    return percent_used(used, free) if used > 0 else None


def _rows(text: str) -> Iterable[tuple[str, str, int, int]]:
    """(mount point, source, used, free). Both names can hold spaces, and a long source wraps."""
    wrapped = ""
    for line in text.split("\n"):
        if not (match := _PERCENT_THEN_MOUNT.search(line)):
            wrapped = line.strip()
            continue
        words = line[: match.start()].rsplit(None, 3)
        if len(words) < 3:
            continue
        used, free = whole(words[-2]), whole(words[-1])
        if used is not None and free is not None:
            source = words[0] if len(words) == 4 else wrapped
            # The BSDs report less than nothing once root's reserve is in use.
            yield line[match.end() :].rstrip("\r"), source, max(0, used), max(0, free)


def add_datasets(figures: Figures, sample: Sections) -> None:
    for line in sample.text("zfs").split("\n"):
        name, *columns = line.split("\t" if "\t" in line else None) or [""]
        used, available, referenced, quota, refquota = map(whole, [*columns, *[""] * 5][:5])
        if used is not None and available is not None:
            figures.datasets[name] = Dataset(used, available, referenced or 0, quota, refquota)
    listed = sample.parts.get("zfs")
    if not listed and "has zfs" in sample.parts:
        figures.zfs_trouble = "zfs list did not answer in time"
    elif listed and listed.status and not figures.datasets and not NO_ZFS.search(listed.text):
        figures.zfs_trouble = f"zfs list failed ({listed.complaint})"
