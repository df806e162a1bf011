"""Lists of a host's files, and of those that its processes hold open."""

import re
import stat
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, cast

from tools.facts.fact import Command, Fact, Unreadable, fact
from tools.facts.read import read_one
from tools.hosts import sudo
from tools.hosts.host import Host
from tools.hosts.output import Output

MAX_FILES = 250_000
LIST_SECONDS = 60
_OPEN_SECONDS = 10

# BusyBox cannot end a record with NUL, but no path that find prints holds two slashes.
_FORMAT = "'%f %d %i %h %u %s %b %Y %z|%n//'"
_ENDING = b"//\n"

_DESCRIPTORS = (
    r"-maxdepth 3 \( -path '/proc/[!0-9]*' -o -path '/proc/*/*' ! -path '/proc/*/fd*' "
    r"-o -name fdinfo \) -prune -o -type l"
)
_FIND = Command("find *", root=True)
_ACCESS = """xargs -0 /bin/sh -c 'for folder do
  if ! [ -w "$folder" ]; then printf n
  elif [ -k "$folder" ] && ! [ -O "$folder" ]; then printf o
  else printf a; fi
done' sh"""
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


@fact
def files_in(root: str, seconds: float = LIST_SECONDS) -> Fact[Listing]:
    """Everything but folders. Follows no link and stays on one device."""
    search = f"! -type d -exec stat -c {_FORMAT} {{}} + | head -n {MAX_FILES + 1}"
    found = _find(root, search, seconds)

    def parse(output: Output) -> Listing:
        listing = cast(Listing, found.parse(output))
        if listing.lines > MAX_FILES:
            raise Unreadable(f"{root} holds more than {MAX_FILES:,} files. Name smaller folders.")
        if listing.timed_out:
            raise Unreadable(
                f"Listing {root} took over {seconds:.0f} seconds. Name smaller folders."
            )
        return listing

    return replace(found, parse=parse)


@fact
def large_files(root: str, least: int, seconds: float) -> Fact[Listing]:
    """Each is sent as it is found, so that a deadline loses none."""
    return _find(root, rf"-type f -size +{least // 1024}k -exec stat -c {_FORMAT} {{}} \;", seconds)


@fact
def folder_rights(folders: Sequence[bytes]) -> Fact[dict[bytes, str]]:
    """Whether the account may delete anything there (a), only its own files (o) or nothing (n)."""

    def parse(output: Output) -> dict[bytes, str]:
        return dict(zip(folders, output.text, strict=False))

    return Fact([], _ACCESS, parse, stdin=arguments(folders))


def _find(root: str, search: str, seconds: float) -> Fact[Listing]:
    find, listing = _FIND.of(root), Listing()
    add = records(_ENDING, listing.add)

    def receive(chunk: bytes) -> None:
        listing.lines += chunk.count(b"\n")
        add(chunk)

    def parse(output: Output) -> Listing:
        errors = output.error_text
        listing.timed_out, listing.unreadable = output.timed_out, "Permission denied" in errors
        failed = sudo.has_failed(output) or ("find" in errors and "No such" not in errors)
        # A search that failed must not pass for an empty folder.
        if failed and not (listing.lines or listing.unreadable or listing.timed_out):
            raise Unreadable(f"Cannot list {root}: {find.failure(output)}")
        return listing

    return Fact([find], f"{find} -xdev {search}", parse, seconds, stream=receive)


@dataclass
class OpenFiles:
    held: set[tuple[int, int]] = field(default_factory=set)
    deleted: dict[tuple[int, int], File] = field(default_factory=dict)
    """Those with no name left. Their path is /proc/PID/fd/N."""
    processes: set[bytes] = field(default_factory=set)
    hidden: set[bytes] | None = None
    """The processes that were closed to the account. None if the search failed."""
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


@fact
def open_files() -> Fact[OpenFiles]:
    """By device and inode, since a process in a container knows a file by another path."""
    find, found = _FIND.of("/proc"), OpenFiles()

    def parse(output: Output) -> OpenFiles:
        if found.processes and not output.timed_out:
            # A container's first process belongs to its manager, and may be closed even to root.
            found.hidden = set(_DENIED.findall(output.stderr)) - found.processes - {b"1"}
        return found

    script = f"{find} {_DESCRIPTORS} -exec stat -L -c {_FORMAT} {{}} +"
    return Fact([find], script, parse, _OPEN_SECONDS, stream=records(_ENDING, found.add))


def all_open_files(host: Host, *, as_root: bool) -> OpenFiles:
    """Also settles whether every process was seen."""
    found = read_one(host, open_files())
    hidden = found.hidden
    if as_root and hidden:  # a process that is just ending refuses too, so it must do so twice
        again = read_one(host, open_files())
        found.held |= again.held
        hidden = None if again.hidden is None else hidden & again.hidden
    found.complete = as_root and hidden == set()
    return found


def records(ending: bytes, on_record: Callable[[bytes], None]) -> Callable[[bytes], None]:
    """A receiver for `on_stdout` that passes on whole records."""
    rest = b""

    def receive(chunk: bytes) -> None:
        nonlocal rest
        *whole, rest = (rest + chunk).split(ending)
        for record in whole:
            on_record(record)

    return receive


def arguments(paths: Iterable[bytes]) -> bytes:
    """Input for `xargs -0`. Names from a host travel only this way, never inside a script."""
    return b"".join(path + b"\0" for path in paths)


def lies_in(path: bytes, folder: bytes) -> bool:
    return path == folder or path.startswith(folder.rstrip(b"/") + b"/")


def _parse(record: bytes) -> File:
    fields, _, path = record.partition(b"|")
    mode, device, inode, links, owner, size, blocks, modified, changed = fields.split(b" ", 8)
    regular = stat.S_ISREG(int(mode, 16))
    numbers = int(device), int(inode), int(links), int(owner), int(size)
    return File(path, regular, *numbers, int(blocks) * 512, int(modified), zlib.crc32(changed))
