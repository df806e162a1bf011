"""Where a disk's space has gone, found within a deadline."""

import heapq
import os
import re
import shlex
from collections import defaultdict
from dataclasses import dataclass, field

from policies.deny.actions import Action
from tools.card import Row
from tools.cleanup.disk import Disk
from tools.cleanup.files import large_files, open_files
from tools.cleanup.shell import (
    QUICK_SECONDS,
    Obstacle,
    complaint,
    lies_in,
    look,
    records,
    remedy,
    require_leave,
    shown,
)
from tools.hosts.host import Host, HostError
from tools.words import listing, plural, size

FOLDER_SECONDS = 20
FILE_SECONDS = 10
ALERT_SECONDS = 5
_DEPTH = 6
_SHOWN = 5
_MOST_FOLDERS = 2000
_DU_ROW = re.compile(rb"(\d+)\t(/.*)")


@dataclass
class Folders:
    root: bytes
    sizes: dict[bytes, int] = field(default_factory=dict)
    caveat: str = ""

    def add(self, line: bytes) -> None:
        row = _DU_ROW.fullmatch(line)
        if row and lies_in(row[2], self.root):
            self.sizes[row[2]] = int(row[1]) * 1024
        if len(self.sizes) > 2 * _MOST_FOLDERS:
            self.sizes = dict(heapq.nlargest(_MOST_FOLDERS, self.sizes.items(), key=_size))

    def largest(self) -> list[tuple[bytes, int]]:
        """None inside another, and each as deep as explains its space: /var/log/app, not /var."""
        children = self._tree()
        least = self.sizes.get(self.root, 0) / 50
        found, waiting = [], [self.root]
        while waiting:
            folder = waiting.pop()
            large = [child for child in children[folder] if self.sizes[child] >= least]
            whole, explained = self.sizes.get(folder, 0), sum(self.sizes[child] for child in large)
            if large and (folder == self.root or explained >= 0.8 * whole):
                waiting += large
            elif whole:
                found.append((folder, whole))
        return heapq.nlargest(_SHOWN, found, key=_size)

    def _tree(self) -> dict[bytes, set[bytes]]:
        """du reports a folder after its contents, so a deadline leaves parents to be added up."""
        children: dict[bytes, set[bytes]] = defaultdict(set)
        for path in self.sizes:
            while len(path) > len(self.root):
                parent = path.rpartition(b"/")[0] or b"/"
                children[parent].add(path)
                path = parent
        for parent in sorted(children, key=len, reverse=True):
            self.sizes.setdefault(parent, sum(self.sizes[child] for child in children[parent]))
        return children

    def rows(self) -> list[Row]:
        rows = [Row(label=size(weight), text=shown(path)) for path, weight in self.largest()]
        return rows + ([Row(state="unknown", text=self.caveat)] if self.caveat else [])


def read_folders(host: Host, root: str, seconds: float) -> Folders:
    folders = Folders(root.encode())
    try:
        require_leave(host, "du", root)
    except Obstacle as obstacle:
        folders.caveat = str(obstacle)
        return folders
    script = f"{host.sudo_prefix}du -xk -d {_DEPTH} -- {shlex.quote(root)}"
    output = host.run(script, timeout=seconds, on_stdout=records(b"\n", folders.add))
    # A denied folder's own size explains the disk, but what it holds stays hidden.
    for path in [path for path in folders.sizes if _is_hidden(host, path)] if host.denials else ():
        del folders.sizes[path]
    if output.timed_out:
        folders.caveat = f"Partial: stopped counting after {seconds:g} seconds."
    elif not folders.sizes:
        folders.caveat = f"Folders could not be measured ({complaint(output)})."
    elif "Permission denied" in output.error_text:
        folders.caveat = f"Partial: some folders are closed. {remedy(host, 'du')}"
    return folders


def largest_folders(host: Host, mount: str) -> list[Row]:
    """Evidence for a disk alert. An alert must not wait long or fail for want of it."""
    if host.denials.of_tool("disk_usage") or not host.may_gather(shlex.join(["du", mount])):
        return []
    try:
        return read_folders(host, mount, ALERT_SECONDS).rows()
    except HostError:
        return []


def largest_files(host: Host, root: str, total: int) -> list[Row]:
    """Those of at least a two-hundredth of `total`, which bounds their number."""
    found = large_files(host, root, total // 200, FILE_SECONDS)
    visible = (file for file in found.files() if not _is_hidden(host, file.path))
    files = heapq.nlargest(_SHOWN, visible, key=lambda file: file.weight)
    rows = [Row(label=size(file.weight), text=shown(file.path)) for file in files if file.weight]
    if found.timed_out:
        text = f"Partial: stopped looking for files after {FILE_SECONDS:g} seconds."
        rows.append(Row(state="unknown", text=text))
    return rows


def deleted_but_open(host: Host, disk: Disk) -> Row | None:
    """Space that df counts and du cannot find. No deletion frees it."""
    script = f"{host.sudo_prefix}stat -L -c %d -- {shlex.quote(disk.folder)}"
    device = int(look(host, script, f"Cannot look at {disk.folder}").text)
    deleted = open_files(host, as_root=False).deleted.values()
    files = [file for file in deleted if file.device == device and file.weight]
    if not files:
        return None
    files.sort(key=lambda file: -file.weight)
    processes = list(dict.fromkeys(int(file.path.split(b"/")[2]) for file in files))
    holders = listing([f"{_program(host, pid)} (PID {pid})" for pid in processes[:3]])
    return Row(
        label=size(sum(file.weight for file in files)),
        text=f"{plural(len(files), 'deleted file')} still held open, mainly by {holders}. "
        "Only a restart of the holder frees this.",
    )


def _is_hidden(host: Host, path: bytes) -> bool:
    folder = os.fsdecode(path.rpartition(b"/")[0] or b"/")
    return bool(host.denials.of_action(Action("name", "file", folder)))


def _program(host: Host, pid: int) -> str:
    return shown(host.run(f"cat /proc/{pid}/comm", timeout=QUICK_SECONDS).stdout.strip())


def _size(folder: tuple[bytes, int]) -> int:
    return folder[1]
