"""The filesystem that holds a folder, measured now."""

import re
import shlex

from tools.card import Data
from tools.cleanup.shell import (
    QUICK_SECONDS,
    Obstacle,
    complaint,
    look,
    remedy,
    require_leave,
    shown,
)
from tools.health import df
from tools.hosts.host import Host
from tools.words import size

SHORT_BELOW_FREE_PERCENT = 10


class Disk(Data):
    folder: str
    """Where it was measured."""
    mount: str
    source: str = ""
    """The device, dataset or share, as df names it."""
    used: int
    free: int

    def percent(self, after_freeing: int = 0) -> float:
        """What df calls Use%."""
        return 100 * max(self.used - after_freeing, 0) / max(self.used + self.free, 1)

    @property
    def free_percent(self) -> float:
        return 100 * self.free / max(self.used + self.free, 1)

    @property
    def is_short(self) -> bool:
        return self.free_percent < SHORT_BELOW_FREE_PERCENT

    def state(self) -> str:
        return f"{self.mount} is at {self.percent():.0f}% ({size(self.free)} free)"

    def is_same(self, other: "Disk") -> bool:
        """Subvolumes, datasets and bind mounts show one pool of space under several names."""
        if self.mount == other.mount:
            return True
        # Sources such as tmpfs and /dev/fuse are the same for unrelated filesystems.
        is_named = "/" in self.source + other.source and self.source != "/dev/fuse"
        return is_named and _pool(self.source) == _pool(other.source)


def _pool(source: str) -> str:
    is_dataset = not source.startswith("/") and ":" not in source
    return source.partition("/")[0] if is_dataset else source


def measure(host: Host, folder: str) -> Disk:
    require_leave(host, "df", folder)
    output = look(host, _as_anyone(host, "df -Pk", folder), f"Cannot measure {folder}")
    if not (rows := df.parse(output.text, inodes="").usage):
        raise Obstacle(f"df gives no figures for {folder}.")
    mount, usage = rows.popitem()
    return Disk(folder=folder, mount=mount, source=usage.source, used=usage.used, free=usage.free)


def real_folder(host: Host, folder: str) -> str | None:
    """The folder with its links resolved, or None when the host has no such folder."""
    require_leave(host, "stat", folder)
    script = (
        f"{_as_anyone(host, 'stat -L -c %F', folder)} && {_as_anyone(host, 'readlink -f', folder)}"
    )
    output = host.run(script, timeout=QUICK_SECONDS)
    kind, _, path = output.text.removesuffix("\n").partition("\n")
    if output.status == 0:
        return path if kind == "directory" else None
    cause = complaint(output)
    if re.search("No such file|Not a directory", cause):
        return None
    if re.search("(illegal|invalid|unknown) option|stat: not found", output.error_text):
        raise Obstacle("Cleanups need the stat of GNU or BusyBox, which this host lacks.")
    advice = "" if output.timed_out else f" {remedy(host, 'stat')}"
    raise Obstacle(f"Cannot look at {shown(folder.encode())} ({cause}).{advice}")


def mount_points(host: Host) -> dict[bytes, bool]:
    """Whether each mount can be written to. Unlike `find -xdev`, this knows bind mounts."""
    table = look(host, "cat /proc/self/mounts", "Cannot read the table of mounts").stdout
    rows = (line.split(b" ") for line in table.split(b"\n") if line)
    return {_unescape(row[1]): b"ro" not in row[3].split(b",") for row in rows}


def _unescape(field: bytes) -> bytes:
    return re.sub(rb"\\([0-3][0-7]{2})", lambda code: bytes([int(code[1], 8)]), field)


def _as_anyone(host: Host, program: str, folder: str) -> str:
    """Root is needed only when a folder above is closed."""
    command = f"{program} -- {shlex.quote(folder)}"
    return f"{{ {command} 2>/dev/null || {host.sudo_prefix}{command}; }}"
