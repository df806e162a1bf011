"""Looks at one host's logs, and says what a cleanup would do there or why it would do nothing."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import islice

from tools.card import Row
from tools.cleanup import survey as why
from tools.cleanup.log_plan import Folder, LogJob
from tools.cleanup.plan import Gain, add_gain, is_short, level_of
from tools.cleanup.survey import Survey, survey
from tools.facts.account import runs_as_root
from tools.facts.df import disk_at
from tools.facts.files import LIST_SECONDS, File
from tools.facts.paths import real_folder
from tools.facts.read import read_one
from tools.facts.readings import Disk
from tools.hosts import sudo
from tools.hosts.host import Host
from tools.words import file_name, listing, plural

_MAX_KEPT_LISTED = 1000


@dataclass
class LogPreview:
    disks: list[Disk]
    """Those that hold the logs."""
    job: LogJob | None = None
    rows: list[Row] = field(default_factory=list)


def preview_logs(
    host: Host, paths: list[str], days: int, threshold: float | None, seconds: float = LIST_SECONDS
) -> LogPreview:
    real = {path: root for path in paths if (root := read_one(host, real_folder(path)))}
    if not real:
        text = f"No folder {listing(paths)} here. cleanup.paths in the policy says where to look."
        return LogPreview([], rows=[Row(label=host.name, state="unknown", text=text)])
    disks = {root: read_one(host, disk_at(root)) for root in real.values()}
    preview = LogPreview(list({disk.mount: disk for disk in disks.values()}.values()))
    roomy = [d for d in preview.disks if threshold is not None and d.free_percent >= threshold]
    for disk in roomy:
        text = f"{level_of(disk)}: {disk.free_percent:.1f}% free is not under {threshold:g}%."
        preview.rows.append(Row(label=host.name, state="ok", text=text))
    roots = [root for root in disks if all(disks[root].mount != disk.mount for disk in roomy)]
    if not roots:
        return preview

    found = survey(host, roots, days, seconds)
    gains: list[Gain] = []
    for root, files in found.deletable.items():
        if files:
            add_gain(gains, disks[root], sum(file.allocated for file in files))
    if not gains:
        preview.rows.append(_none_to_delete(host, [disks[root] for root in roots], found))
        return preview
    if host.sudo:
        read_one(host, runs_as_root("rm", "--help"))
        read_one(host, runs_as_root("stat", "--help"))
    preview.job = LogJob(
        host=host.name,
        gains=gains,
        paths=[path for path in real if real[path] in roots],
        roots=roots,
        days=days,
        now=found.now,
        folders=_by_folder(found),
        remarks=_remarks(found),
        kept=_notable(found),
    )
    return preview


def _none_to_delete(host: Host, disks: list[Disk], found: Survey) -> Row:
    states = "; ".join(dict.fromkeys(level_of(disk) for disk in disks))
    remarks = _remarks(found)
    text = " ".join([f"{states}. No log can go.", *(row.text for row in reversed(remarks))])
    if found.unreadable or why.FORBIDDEN in found.kept.values():
        return Row(label=host.name, state="unknown", text=text)
    short = any(map(is_short, disks))
    return Row(label=host.name, state="warning" if short else "ok", text=text)


def _by_folder(found: Survey) -> list[Folder]:
    groups: dict[bytes, list[File]] = defaultdict(list)
    for files in found.deletable.values():
        for file in files:
            groups[file.folder].append(file)
    return sorted(map(Folder.of, groups.values()), key=lambda f: (-f.weight, f.path))


def _remarks(found: Survey) -> list[Row]:
    reasons = Counter(found.kept.values())
    rows = []
    if reasons:
        parts = [f"{plural(count, 'file')} {reason}" for reason, count in reasons.most_common()]
        rows.append(Row(text=f"Left alone: {'; '.join(parts)}."))
    if found.other_filesystems:
        mounts = listing([file_name(mount) for mount in found.other_filesystems], 3)
        rows.append(Row(text=f"Not cleaned, since they are other filesystems: {mounts}."))
    lacks = []
    if why.FORBIDDEN in reasons:
        lacks.append(f"delete {plural(reasons[why.FORBIDDEN], 'old log')}")
    if found.unreadable:
        lacks.append(f"read some folders in {listing(found.unreadable)}")
    if why.UNSEEN in reasons:
        lacks.append("see other users' open files, so only compressed logs qualify")
    if lacks:
        advice = "" if found.as_root else f" {sudo.no_access('rm')}."
        text = f"No permission to {', or to '.join(lacks)}.{advice}"
        rows.append(Row(state="warning", text=text))
    return rows


def _notable(found: Survey) -> list[str]:
    lines = (
        f"{file_name(path)}: {reason}"
        for path, reason in found.kept.items()
        if reason not in (why.RECENT, why.NOT_ROTATED, why.DENIED)
    )
    return list(islice(lines, _MAX_KEPT_LISTED))
