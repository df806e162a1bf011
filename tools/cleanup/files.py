"""Lists of a host's files, and of those that its processes hold open."""

import re
import shlex
import stat
import zlib
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from tools.cleanup.shell import Obstacle, complaint, records, require_leave, require_sudo
from tools.hosts.host import Host, Output

MOST_FILES = 250_000
LIST_SECONDS = 60
_OPEN_SECONDS = 10

# BusyBox cannot end a record with NUL, but no path that find prints holds two slashes.
_FORMAT = "'%f %d %i %h %u %s %b %Y %z|%n//'"
_ENDING = b"//\n"

_DESCRIPTORS = (
    r"/proc -maxdepth 3 \( -path '/proc/[!0-9]*' -o -path '/proc/*/*' ! -path '/proc/*/fd*' "
    r"-o -name fdinfo \) -prune -o -type l"
)
_DENIED = re.compile(rb"/proc/(\d+)/.*Permission denied")


class File(NamedTuple):
    path: bytes
    regular: bool
    device: int
    inode: int
    links: int
    owner: int
    size: int
    allocated: int
    modified: int
    stamp: int
    """A checksum of the inode's change time, which moves even when a copy keeps all the rest."""

    @property
    def name(self) -> bytes:
        return self.path.rpartition(b"/")[2]

    @property
    def folder(self) -> bytes:
        return self.path.rpartition(b"/")[0] or b"/"

    @property
    def weight(self) -> int:
        """The bytes that it holds on disk: fewer than its size when sparse or compressed."""
        return min(self.size, self.allocated)


@dataclass
class Listing:
    folders: dict[bytes, list[File]] = field(default_factory=lambda: defaultdict(list))
    lines: int = 0
    unreadable: bool = False
    timed_out: bool = False

    def add(self, record: bytes) -> None:
        file = _parse(record)
        self.folders[file.folder].append(file)

    def files(self) -> list[File]:
        return [file for files in self.folders.values() for file in files]


def list_files(host: Host, root: str, seconds: float = LIST_SECONDS) -> Listing:
    """Everything but folders. Follows no link and stays on one device."""
    search = f"! -type d -exec stat -c {_FORMAT} {{}} + | head -n {MOST_FILES + 1}"
    listing = _find(host, root, search, seconds)
    if listing.lines > MOST_FILES:
        raise Obstacle(f"{root} holds more than {MOST_FILES:,} files. Name smaller folders.")
    if listing.timed_out:
        raise Obstacle(f"Listing {root} took over {seconds:.0f} seconds. Name smaller folders.")
    return listing


def large_files(host: Host, root: str, least: int, seconds: float) -> Listing:
    """Each is sent as it is found, so that a deadline loses none."""
    search = rf"-type f -size +{least // 1024}k -exec stat -c {_FORMAT} {{}} \;"
    return _find(host, root, search, seconds)


def _find(host: Host, root: str, search: str, seconds: float) -> Listing:
    require_leave(host, "find", root)
    listing = Listing()
    script = f"{host.sudo_prefix}find {shlex.quote(root)} -xdev {search}"
    parse = records(_ENDING, listing.add)

    def receive(chunk: bytes) -> None:
        listing.lines += chunk.count(b"\n")
        parse(chunk)

    output = host.run(script, timeout=seconds, on_stdout=receive)
    listing.timed_out = output.timed_out
    listing.unreadable = "Permission denied" in output.error_text
    if output.stderr and not (listing.lines or listing.unreadable or listing.timed_out):
        _explain_failure(host, root, output)
    return listing


def _explain_failure(host: Host, root: str, output: Output) -> None:
    """A search that failed must not pass for an empty folder."""
    if host.sudo:
        require_sudo(host, "find", "--help")
    if "find" in output.error_text and "No such" not in output.error_text:
        raise Obstacle(f"Cannot list {root} ({complaint(output)}).")


@dataclass
class OpenFiles:
    held: set[tuple[int, int]] = field(default_factory=set)
    deleted: dict[tuple[int, int], File] = field(default_factory=dict)
    """Those with no name left. Their path is /proc/PID/fd/N."""
    processes: set[bytes] = field(default_factory=set)
    complete: bool = False
    """Whether every user's processes were seen."""

    def add(self, record: bytes) -> None:
        file = _parse(record)
        self.processes.add(file.path.split(b"/")[2])
        if not file.regular:
            return
        self.held.add((file.device, file.inode))
        if not file.links:
            self.deleted[file.device, file.inode] = file

    def __contains__(self, file: File) -> bool:
        return (file.device, file.inode) in self.held


def open_files(host: Host, *, as_root: bool) -> OpenFiles:
    """By device and inode, since a process in a container knows a file by another path."""
    require_leave(host, "find", "/proc")
    found = OpenFiles()
    script = f"{host.sudo_prefix}find {_DESCRIPTORS} -exec stat -L -c {_FORMAT} {{}} +"

    def hidden_processes() -> set[bytes]:
        output = host.run(script, timeout=_OPEN_SECONDS, on_stdout=records(_ENDING, found.add))
        if output.timed_out or not found.processes:
            raise TimeoutError
        # A container's first process belongs to its manager, and may be closed even to root.
        return set(_DENIED.findall(output.stderr)) - found.processes - {b"1"}

    with suppress(TimeoutError):
        hidden = hidden_processes()
        # A process that is just ending refuses too, so only a second refusal counts.
        found.complete = as_root and not (hidden and hidden & hidden_processes())
    return found


def _parse(record: bytes) -> File:
    fields, _, path = record.partition(b"|")
    mode, device, inode, links, owner, size, blocks, modified, changed = fields.split(b" ", 8)
    regular = stat.S_ISREG(int(mode, 16))
    numbers = int(device), int(inode), int(links), int(owner), int(size)
    return File(path, regular, *numbers, int(blocks) * 512, int(modified), zlib.crc32(changed))
