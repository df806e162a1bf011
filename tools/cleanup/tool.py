"""The cleanup tools, as the model and the shortcuts call them."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field

from tools.card import Card, Row
from tools.cleanup.cache_plan import CacheJob, CachePlan, cache_terms, preview_caches
from tools.cleanup.log_plan import DEFAULT_DAYS, LogPlan
from tools.cleanup.log_preview import LogPreview, preview_logs
from tools.cleanup.plan import SHORT_BELOW_FREE_PERCENT, nothing_to_do, on_each
from tools.cleanup.usage import SpaceReport, read_usage
from tools.context import Context
from tools.errors import ToolError
from tools.facts.caches import What
from tools.facts.df import disk_at
from tools.facts.paths import real_folder
from tools.facts.read import read_one
from tools.facts.readings import Disk
from tools.health.findings import HostHealth
from tools.hosts.host import Host
from tools.plan import Plan, Result
from tools.tool import tool
from tools.words import listing, plural, size

MAX_HOSTS_MEASURED = 5
_FILLING_PERCENT = 80
_MAX_DATASETS = 30


def _without_unit(value: object) -> object:
    """Models also write `30 days` and `10%`."""
    if isinstance(value, bool):
        raise ValueError("give a number")
    return re.sub(r"(?i)(%|d|days?)\Z", "", value.strip()) if isinstance(value, str) else value


Days = Annotated[int, Field(ge=0, description="default 30"), BeforeValidator(_without_unit)]
Percent = Annotated[float, Field(ge=0, le=100), BeforeValidator(_without_unit)]
Threshold = Annotated[Percent | None, Field(description="leave out unless the user gives one")]
CacheName = Annotated[What, BeforeValidator(lambda value: str(value).strip().lower())]


@tool
def clean_logs(
    context: Context,
    host: str,
    older_than_days: Days = DEFAULT_DAYS,
    if_free_below_percent: Threshold = None,
) -> Result | Plan:
    """Delete old logs. It checks the free disk space of each host itself."""
    hosts = context.fleet.select(host)
    allowed, threshold = context.policy.cleanup, if_free_below_percent
    days = max(older_than_days, allowed.min_age_days)
    outcomes = on_each(
        context.fleet, hosts, lambda one: preview_logs(one, allowed.paths, days, threshold)
    )
    answered = [one for one, preview in outcomes if isinstance(preview, LogPreview)]
    health = {report.name: report for report in context.monitor.status(answered)}
    jobs, rows = [], []
    for one, preview in outcomes:
        if not isinstance(preview, LogPreview):
            rows.append(_not_seen(one, preview))
            continue
        jobs += [preview.job] if preview.job else []
        rows += preview.rows + _other_full_disks(health[one.name], preview, threshold)
    terms = _log_terms(older_than_days, days, threshold)
    if not jobs:
        return nothing_to_do("clean_logs", "No logs to delete", terms, hosts, rows)
    return LogPlan.of(jobs, hosts, terms=terms, others=rows)


@tool
def clean_cache(context: Context, host: str, what: CacheName) -> Result | Plan:
    """Free the space of old journal files, downloaded packages or dangling container images."""
    hosts = context.fleet.select(host)
    days = context.policy.cleanup.min_age_days
    jobs, rows = [], []
    for one, found in on_each(context.fleet, hosts, lambda one: preview_caches(one, what, days)):
        if isinstance(found, CacheJob):
            jobs.append(found)
        else:
            rows.append(found if isinstance(found, Row) else _not_seen(one, found))
    terms = cache_terms(what, days)
    if not jobs:
        return nothing_to_do("clean_cache", "Nothing to clean", terms, hosts, rows)
    return CachePlan.of(jobs, hosts, terms=terms, others=rows, what=what)


@tool
def disk_usage(context: Context, host: str, path: str = "") -> Result:
    """List the largest folders and files, to see what fills a disk."""
    hosts = context.fleet.select(host)
    if len(hosts) > MAX_HOSTS_MEASURED:
        raise ToolError(
            f"That is {len(hosts)} hosts, and disk_usage reads every folder. "
            f"Name at most {MAX_HOSTS_MEASURED}; a status shows which disks are full."
        )
    if path and not (path.startswith("/") and path.isprintable()):
        raise ToolError("path must be a folder that starts with /, or left out.")
    outcomes = on_each(
        context.fleet, hosts, lambda one: read_usage(one, _disk(context, one, path), context.policy)
    )
    names = [one.name for one in hosts]
    card, lines = Card(title=f"Disk space on {listing(names)}"), []
    for one, usage in outcomes:
        if isinstance(usage, SpaceReport):
            card.rows += usage.rows(one.name)
            card.buttons += [offer.button() for offer in usage.offers]
            lines.append(usage.summary(one.name))
        else:
            card.rows.append(_not_seen(one, usage))
            lines.append(f"{one.name}: {usage}")
    ok = all(isinstance(usage, SpaceReport) for _, usage in outcomes)
    ran = f"disk_usage on {listing(names)}"
    return Result(summary="\n".join(lines), card=card, ran=ran, hosts=names, ok=ok)


def _not_seen(host: Host, error: Exception) -> Row:
    return Row(label=host.name, state="unknown", text=str(error))


def _log_terms(asked: int, days: int, threshold: float | None) -> str:
    age = f"Looked for rotated logs older than {plural(days, 'day')}"
    if days > asked:
        age += f" (the policy's minimum; {asked} was asked)"
    if threshold is None:
        return f"{age}, with no free-space threshold."
    return f"{age}, only where under {threshold:g}% is free."


def _other_full_disks(
    health: HostHealth, preview: LogPreview, threshold: float | None
) -> list[Row]:
    limit = SHORT_BELOW_FREE_PERCENT if threshold is None or preview.job else threshold
    full = [
        f"{disk.mount} ({disk.percent:.0f}%, {size(disk.free)} free)"
        for disk in health.reading.disks or []
        if 100 - disk.percent < limit
        and not any(own.mount in (disk.mount, *disk.mounts) for own in preview.disks)
    ]
    if not full:
        return []
    text = f"Short of space on another disk: {listing(full, 3)}. Deleting logs will not help there."
    return [Row(label=health.name, state="warning", text=text)]


def _disk(context: Context, host: Host, path: str) -> Disk:
    """The folder asked for, else a disk that is filling up, else the root."""
    paths = [path] if path else _mounts_of_fullest(context.monitor.status([host])[0])
    folders = [folder for each in paths if (folder := read_one(host, real_folder(each)))]
    if not folders:
        raise ToolError(f"There is no folder {listing(paths)}.")
    return max((read_one(host, disk_at(folder)) for folder in folders), key=lambda disk: disk.used)


def _mounts_of_fullest(health: HostHealth) -> list[str]:
    """A ZFS pool is no folder, so its datasets stand for it."""
    filling = [disk for disk in health.reading.disks or [] if disk.percent >= _FILLING_PERCENT]
    if not filling:
        return ["/"]
    disk = max(filling, key=lambda disk: disk.percent)
    return [disk.mount] if disk.mount.startswith("/") else list(disk.mounts[:_MAX_DATASETS])
