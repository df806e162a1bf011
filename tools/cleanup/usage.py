"""The answer to "what is eating the disk?", ending with the cleanups that would help."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial

from policies.policy import Policy
from tools.card import Button, Call, Row
from tools.cleanup import space
from tools.cleanup.cache_plan import ACTIONS
from tools.cleanup.log_plan import DEFAULT_DAYS
from tools.cleanup.log_preview import preview_logs
from tools.cleanup.plan import level_of
from tools.errors import ToolError
from tools.facts.caches import What, find_caches
from tools.facts.readings import Disk
from tools.health.evidence import folder_rows
from tools.hosts.host import Host
from tools.words import size


@dataclass
class Offer:
    action: str
    label: str
    call: Call
    frees: int


@dataclass
class SpaceReport:
    disk: Disk
    sections: dict[str, list[Row]] = field(default_factory=dict)
    offers: list[Offer] = field(default_factory=list)

    def rows(self, host: str) -> list[Row]:
        disk = self.disk
        rows = [Row(label=host, text=f"{disk.mount}, {size(disk.free)} free", percent=disk.percent)]
        helps = [Row(label=size(offer.frees), text=offer.action) for offer in self.offers]
        none = [Row(text="None of labhand's cleanups would free space on this disk.")]
        for heading, section in (*self.sections.items(), ("Cleanups that would help", helps)):
            if section:
                rows += [Row(label=heading), *section]
        return rows if helps else rows + none

    def buttons(self) -> list[Button]:
        return [
            Button(
                label=f"{offer.label} ({size(offer.frees)})",
                call=offer.call,
                long_label=offer.label,
            )
            for offer in self.offers
        ]

    def summary(self, host: str) -> str:
        lines = [f"{host}: {level_of(self.disk)}."]
        for heading, rows in self.sections.items():
            shown = rows[:3] + [row for row in rows[3:] if row.state]
            if parts := [f"{row.label} {row.text}".strip() for row in shown]:
                lines.append(f"{heading}: {'; '.join(parts)}")
        offers = "; ".join(f"{offer.action} ({size(offer.frees)})" for offer in self.offers)
        return "\n".join([*lines, f"Cleanups that would help, none run: {offers or 'none'}."])


Part = tuple[list[Row], list[Offer]]


def read_usage(host: Host, disk: Disk, policy: Policy) -> SpaceReport:
    """The walk runs beside the estimates, and a part that fails costs only its own lines."""
    days = policy.cleanup.min_age_days
    parts: list[Callable[[], Part]] = [
        partial(_logs, host, disk, policy),
        *(partial(_caches, host, disk, what, days) for what in ACTIONS),
        lambda: ([row] if (row := space.deleted_but_open(host, disk)) else [], []),
    ]
    with ThreadPoolExecutor(2) as pool:
        results = pool.map(_attempt, parts)
        folders = space.read_folders(host, disk.folder)
        usage = SpaceReport(disk, {"Largest folders": folder_rows(folders)})
        total = disk.used if folders.caveat else folders.sizes.get(folders.root, disk.used)
        files, _ = _attempt(lambda: (space.largest_files(host, disk.folder, total), []))
        usage.sections |= {"Largest files": files, "Caches and hidden space": []}
        for rows, offers in results:
            usage.sections["Caches and hidden space"] += rows
            usage.offers += offers
    usage.offers.sort(key=lambda offer: -offer.frees)
    return usage


def _attempt(part: Callable[[], Part]) -> Part:
    try:
        return part()
    except ToolError as error:
        return [Row(state="unknown", text=str(error))], []


def _logs(host: Host, disk: Disk, policy: Policy) -> Part:
    days = max(DEFAULT_DAYS, policy.cleanup.min_age_days)
    preview = preview_logs(host, policy.cleanup.paths, days, None, space.FOLDER_SECONDS)
    if not preview.job:
        return [Row(state="unknown", text=r.text) for r in preview.rows if r.state == "unknown"], []
    gains = [gain.expected for gain in preview.job.gains if gain.disk.is_same(disk)]
    frees = min(sum(gains), preview.job.estimate)
    call = Call(name="clean_logs", arguments={"host": host.name})
    offer = Offer(f"Delete rotated logs over {days} days old", f"Clean {host.name}", call, frees)
    return [], [offer] if frees else []


def _caches(host: Host, disk: Disk, what: What, days: int) -> Part:
    caches = [cache for cache in find_caches(host, what, days) if cache.disk.is_same(disk)]
    rows = [
        Row(label=size(cache.total), text=". ".join(filter(None, [cache.label, cache.note])))
        for cache in caches
        if cache.total or cache.note
    ]
    frees = sum(cache.estimate for cache in caches)
    call = Call(name="clean_cache", arguments={"host": host.name, "what": what})
    offer = Offer(ACTIONS[what], f"Clean {what} on {host.name}", call, frees)
    return rows, [offer] if frees else []
