"""The mount table, and which of its entries hold an owner's data."""

import os
import re
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from tools.facts.fact import Command, Fact, fact, output_of
from tools.facts.sections import Sections
from tools.hosts.output import Output

MOUNTINFO = "/proc/self/mountinfo"
FILES = ("/proc/mounts", MOUNTINFO)
SCRIPT = "[ -r /proc/mounts ] || part mounts mount"

_NOT_STORAGE = re.compile(
    # The kernel's own
    r"(?:lin)?(?:proc|sys)(?:fs)?|dev(?:tmpfs|pts|fs)|udev|fdescfs|cgroup2?|autofs|binfmt_misc|bpf"
    r"|(?:config|debug|trace|security|selinux|efivar|hugetlb|ns|ram|root|rpc_pipe|binder)fs"
    r"|fusectl|mqueue|nfsd|pstore|nullfs|map .*"
    # Images, which are always full
    r"|squashfs|iso9660|cd9660|udf|erofs|cramfs|romfs|composefs"
    r"|fuse\.(?:snapfuse|squashfuse\w*|.*\.AppImage|lxcfs|gvfsd-fuse|portal)|lxcfs"
)
# These repeat the figures of the filesystem beneath them.
_LAYERED = re.compile(
    r"(?:fuse\.)?(?:overlay|(?:fuse-)?overlayfs|aufs|shiftfs|bindfs|(?:e|go)cryptfs|encfs|cryfs)"
)
_NOT_DATA = re.compile(
    r"/(?:proc|sys|snap)(?:/|$)|/dev$|/var/lib/snapd/snap/|/etc/(?:hosts|hostname|resolv\.conf)$"
    r"|/run/(?:credentials|docker|containerd|k3s|netns|snapd|systemd)/|.*/kubelet/"
    r"|/var/(?:lib|snap)/(?:lxd|incus)/(?:.*/)?(?:containers|devices|shmounts|devlxd|guestapi|ns)"
    r"|.*/@?(?:docker|containers/storage)/(?:overlay[\w-]*|zfs/graph|btrfs|containers|plugins|rootfs"
    r"|devicemapper)(?:/|$)|.*/\.zfs/snapshot/|/tmp/\.mount_"
    # Named by a container's ID, wherever its engine keeps it
    r"|.*/[0-9a-f]{64}(?:/|$)"
    # WSL's plumbing, and Unraid's second view of its shares
    r"|/usr/lib/wsl/|/mnt/wslg(?:/|$)|/mnt/wsl(?:$|/docker-desktop)|/mnt/user0$"
    # A Mac's helper volumes share the data volume's space.
    r"|/System/Volumes/(?!Data$)|/Library/Developer/CoreSimulator/|/private/var/vm$"
    r"|/Volumes/(?:\.timemachine|com\.apple\.TimeMachine)"
)
_RUNTIME = re.compile(r"/(?:dev|run|var/run|var/lock)(?:/|$)")
_CAN_HANG = re.compile(r"fuse|nfs|cifs|smb|9p|ceph|gluster|afs|afp|davfs|webdav|virtiofs|lustre")
_ESCAPE = re.compile(r"\\([0-3][0-7]{2})")


class Entry(NamedTuple):
    source: str
    path: str
    type: str
    options: frozenset[str] = frozenset()
    device: str = ""
    """The kernel's number for the filesystem, which its bind mounts share."""
    root: str = "/"
    """The folder or subvolume of the filesystem that it shows."""
    sealed: bool = False
    """The filesystem itself is read-only, not just this view of it."""

    @property
    def can_hang(self) -> bool:
        return _CAN_HANG.match(self.type) is not None


Table = dict[str, Entry]
"""By mount point. Of two mounts on one point, the later hides the earlier."""


@fact
def mount_points() -> Fact[dict[bytes, bool]]:
    """Whether each can be written to. Unlike `find -xdev`, this knows bind mounts."""

    def writable(output: Output) -> dict[bytes, bool]:
        table = _parse_linux(os.fsdecode(output.stdout), "")
        return {os.fsencode(path): "ro" not in entry.options for path, entry in table.items()}

    return replace(output_of(Command("cat /proc/self/mounts"), writable), commands=())


def parse(sample: Sections) -> Table:
    if "/proc/mounts" in sample.files:
        return _parse_linux(sample.files["/proc/mounts"], sample.files.get(MOUNTINFO, ""))
    entries = []
    for line in sample.text("mounts").split("\n"):
        source, _, rest = line.partition(" on ")
        path, _, details = rest.rpartition(" (")
        kind, *options = details.rstrip(")").replace("read-only", "ro").split(", ")
        if path.startswith("/"):
            entries.append((source, path, kind, ",".join(options)))
    return build(entries, "")


@lru_cache(maxsize=512)  # a host's table hardly ever changes
def _parse_linux(mounts: str, mountinfo: str) -> Table:
    rows = (line.split(" ") for line in mounts.split("\n"))
    entries = [
        (unescaped(row[0]), unescaped(row[1]), row[2], row[3]) for row in rows if len(row) >= 4
    ]
    return build(entries, mountinfo)


def build(entries: list[tuple[str, str, str, str]], mountinfo: str) -> Table:
    """From (source, mount point, type, options)."""
    rows = (line.split(" ") for line in mountinfo.split("\n"))
    details = {unescaped(row[4]): row for row in rows if len(row) >= 10}
    table: Table = {}
    for source, path, kind, listed in entries:
        options = set(listed.split(","))
        if path in table and "autofs" in (table[path].type, *table[path].options):
            options.add("autofs")
        entry = Entry(source, path, kind, frozenset(options), sealed="ro" in options)
        if row := details.get(path):
            sealed = entry.sealed and "ro" in row[-1].split(",")
            if sealed and "rw" in row[5].split(","):
                options.add("emergency_ro")  # nobody asked for it, or the mount would say so
            entry = Entry(source, path, kind, frozenset(options), row[2], unescaped(row[3]), sealed)
        table[path] = entry
    return table


def unescaped(word: str) -> str:
    return _ESCAPE.sub(lambda match: chr(int(match[1], 8)), word) if "\\" in word else word


@lru_cache(maxsize=4096)
def holds_data(source: str, path: str, kind: str) -> bool:
    """`kind` is empty where only df lists the mount, and then the source often names it."""
    kind = kind or source
    if path == "/":
        return kind not in ("squashfs", "erofs", "composefs") and source != "composefs"
    if _NOT_STORAGE.fullmatch(kind) or _LAYERED.fullmatch(kind) or _NOT_DATA.match(path):
        return False
    if source.startswith(("/dev/sr", "/dev/cd")) or (kind == "zfs" and "@" in source):
        return False
    return not _RUNTIME.match(path) or (kind != "tmpfs" and path.startswith("/run/m"))


def data_entries(table: Table) -> list[Entry]:
    entries = [entry for entry in table.values() if holds_data(*entry[:3])]
    if "/System/Volumes/Data" in table:
        return [entry for entry in entries if entry.path != "/"]
    return entries


def is_within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip("/") + "/")
