"""The answer to "what is eating the disk?", ending with the cleanups that would help."""

import heapq
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from policies.policy import Policy
from tools.card import Button, Call, Row
from tools.cleanup.cache_plan import ACTIONS
from tools.cleanup.log_plan import DEFAULT_DAYS
from tools.cleanup.log_preview import preview_logs
from tools.cleanup.plan import level_of
from tools.errors import ToolError
from tools.facts.caches import What, find_caches
from tools.facts.fact import Unreadable
from tools.facts.files import large_files, open_files
from tools.facts.folders import Folders, folder_sizes, is_hidden
from tools.facts.paths import device_of
from tools.facts.processes import process
from tools.facts.read import read_one
from tools.facts.readings import Disk
from tools.health.evidence import folder_rows
from tools.hosts.host import Host
from tools.words import file_name, listing, plural, size

T = TypeVar("T")

FOLDER_SECONDS = 20
FILE_SECONDS = 10
_SHOWN = 5


@dataclass
class Offer:
    action: str
    label: str
    call: Call
    frees: int

    def button(self) -> Button:
        label = f"{self.label} ({size(self.frees)})"
        return Button(label=label, call=self.call, long_label=self.label)


@dataclass
class SpaceReport:
    disk: Disk
    sections: dict[str, list[Row]]
    offers: list[Offer]

    def rows(self, host: str) -> list[Row]:
        disk = self.disk
        rows = [Row(label=host, text=f"{disk.mount}, {size(disk.free)} free", percent=disk.percent)]
        helps = [Row(label=size(offer.frees), text=offer.action) for offer in self.offers]
        none = [Row(text="None of labhand's cleanups would free space on this disk.")]
        for heading, section in (*self.sections.items(), ("Cleanups that would help", helps)):
            if section:
                rows += [Row(label=heading), *section]
        return rows if helps else rows + none

    def summary(self, host: str) -> str:
        lines = [f"{host}: {level_of(self.disk)}."]
        for heading, rows in self.sections.items():
            shown = rows[:3] + [row for row in rows[3:] if row.state]
            if parts := [f"{row.label} {row.text}".strip() for row in shown]:
                lines.append(f"{heading}: {'; '.join(parts)}")
        offers = "; ".join(f"{offer.action} ({size(offer.frees)})" for offer in self.offers)
        return "\n".join([*lines, f"Cleanups that would help, none run: {offers or 'none'}."])


def read_usage(host: Host, disk: Disk, policy: Policy) -> SpaceReport:
    """The walk runs beside the estimates, and a part that fails costs only its own lines."""
    days = policy.cleanup.min_age_days
    parts: list[Callable[[], Sequence[Row | Offer]]] = [
        partial(_logs, host, disk, policy),
        *(partial(_caches, host, disk, what, days) for what in ACTIONS),
        partial(_deleted_but_open, host, disk),
    ]
    with ThreadPoolExecutor(2) as pool:
        results = pool.map(_attempt, parts)
        folders = _folders(host, disk.folder)
        largest = folder_rows(folders)
        total = disk.used if folders.caveat else folders.sizes.get(folders.root, disk.used)
        files = _attempt(partial(_largest_files, host, disk.folder, total))
        found = [each for result in results for each in result]
    sections = {
        "Largest folders": largest,
        "Largest files": files,
        "Caches and hidden space": [each for each in found if isinstance(each, Row)],
    }
    offers = [each for each in found if isinstance(each, Offer) and each.frees]
    return SpaceReport(disk, sections, sorted(offers, key=lambda offer: -offer.frees))


def _attempt(part: Callable[[], Sequence[T]]) -> list[T | Row]:
    try:
        return list(part())
    except ToolError as error:
        return [Row(state="unknown", text=str(error))]


def _folders(host: Host, root: str) -> Folders:
    try:
        return read_one(host, folder_sizes(root, FOLDER_SECONDS, host.denials))
    except Unreadable as error:
        return Folders(root.encode(), caveat=str(error))


def _largest_files(host: Host, root: str, total: int) -> list[Row]:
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


def _deleted_but_open(host: Host, disk: Disk) -> list[Row]:
    """Space that df counts and du cannot find. No deletion frees it."""
    device = read_one(host, device_of(disk.folder))
    deleted = read_one(host, open_files()).deleted.values()
    files = [file for file in deleted if file.device == device and file.weight]
    if not files:
        return []
    files.sort(key=lambda file: -file.weight)
    processes = list(dict.fromkeys(int(file.path.split(b"/")[2]) for file in files))
    programs = {pid: read_one(host, process(str(pid)))[0] for pid in processes[:3]}
    holders = listing([f"{file_name(name)} (PID {pid})" for pid, name in programs.items()])
    text = (
        f"{plural(len(files), 'deleted file')} still held open, mainly by {holders}. "
        "Only a restart of the holder frees this."
    )
    return [Row(label=size(sum(file.weight for file in files)), text=text)]


def _logs(host: Host, disk: Disk, policy: Policy) -> list[Row | Offer]:
    days = max(DEFAULT_DAYS, policy.cleanup.min_age_days)
    preview = preview_logs(host, policy.cleanup.paths, days, None, FOLDER_SECONDS)
    if not preview.job:
        return [Row(state="unknown", text=r.text) for r in preview.rows if r.state == "unknown"]
    gains = [gain.expected for gain in preview.job.gains if gain.disk.is_same(disk)]
    frees = min(sum(gains), preview.job.estimate)
    call = Call(name="clean_logs", arguments={"host": host.name})
    return [Offer(f"Delete rotated logs over {days} days old", f"Clean {host.name}", call, frees)]


def _caches(host: Host, disk: Disk, what: What, days: int) -> list[Row | Offer]:
    caches = [cache for cache in find_caches(host, what, days) if cache.disk.is_same(disk)]
    rows = [
        Row(label=size(cache.total), text=". ".join(filter(None, [cache.label, cache.note])))
        for cache in caches
        if cache.total or cache.note
    ]
    frees = sum(cache.estimate for cache in caches)
    call = Call(name="clean_cache", arguments={"host": host.name, "what": what})
    return [*rows, Offer(ACTIONS[what], f"Clean {what} on {host.name}", call, frees)]
