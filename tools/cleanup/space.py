"""Where a disk's space has gone: its largest folders and files, and what is deleted but open."""

import heapq

from tools.card import Row
from tools.facts.fact import Unreadable
from tools.facts.files import (
    large_files,
    open_files,
)
from tools.facts.folders import Folders, folder_sizes, is_hidden
from tools.facts.paths import device_of
from tools.facts.processes import process
from tools.facts.read import read_one
from tools.facts.readings import Disk
from tools.hosts.host import Host
from tools.words import file_name, listing, plural, size

FOLDER_SECONDS = 20
FILE_SECONDS = 10
_SHOWN = 5


def read_folders(host: Host, root: str) -> Folders:
    try:
        return read_one(host, folder_sizes(root, FOLDER_SECONDS, host.denials))
    except Unreadable as error:
        return Folders(root.encode(), caveat=str(error))


def largest_files(host: Host, root: str, total: int) -> list[Row]:
    """Those of at least a two-hundredth of `total`, which bounds their number."""
    found = read_one(host, large_files(root, total // 200, FILE_SECONDS))
    visible = (file for file in found.files() if not is_hidden(file.path, host.denials))
    files = heapq.nlargest(_SHOWN, visible, key=lambda file: file.weight)
    rows = [
        Row(label=size(file.weight), text=file_name(file.path)) for file in files if file.weight
    ]
    if found.timed_out:
        text = f"Partial: stopped looking for files after {FILE_SECONDS:g} seconds."
        rows.append(Row(state="unknown", text=text))
    return rows


def deleted_but_open(host: Host, disk: Disk) -> Row | None:
    """Space that df counts and du cannot find. No deletion frees it."""
    device = read_one(host, device_of(disk.folder))
    deleted = read_one(host, open_files()).deleted.values()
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


def _program(host: Host, pid: int) -> str:
    return file_name(read_one(host, process(str(pid)))[0])
