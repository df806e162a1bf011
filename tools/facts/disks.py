"""Turns mounts and their figures into disks, so that each store of space is counted once."""

import re
from collections import defaultdict

from tools.facts.df import DENIED, Dataset, DfRow, Figures
from tools.facts.mounts import Entry, Table, data_entries, holds_data, is_within
from tools.facts.readings import Disk, Mount

_STOPPED_BY_KERNEL = frozenset({"emergency_ro", "shutdown"})
# Mounted for a guest, a backup, a container, a snap or a build, and removed with it.
_COMES_AND_GOES = re.compile(
    r"/(?:sub|base)vol-[0-9]+-|/vzsnap[0-9]|/(?:docker|storage)/volumes/|/storage-pools/"
    r"|^/var/snap/.*/host-|/s?chroot/"
)
# Their inode counts are made up, or follow from the free space.
_NO_INODE_LIMIT = re.compile(r"zfs|msdos|vfat|exfat|fuse|cifs|smb|9p|ceph|davfs|vboxsf")


def assemble(table: Table, figures: Figures) -> tuple[list[Disk], list[Mount]]:
    disks, mounts = [], []
    pools: defaultdict[str, list[tuple[Disk, DfRow]]] = defaultdict(list)
    automounted = [entry.path for entry in table.values() if entry.type == "autofs"]
    for views in _filesystems(table, figures):
        main = views[0]
        usage = figures.usage.get(main.path)
        trouble = figures.trouble.get(main.path, "")
        mounts.append(_mount(views, trouble, automounted))
        if not usage or not usage.used + usage.free or _is_shown_beneath(main, table, figures):
            continue
        paths = tuple(view.path for view in views)
        inodes = None if _NO_INODE_LIMIT.match(main.type) else usage.inode_percent
        disk = Disk(main.path, usage.used, usage.free, inodes, paths)
        if main.type == "zfs" or usage.source in figures.datasets:
            pools[usage.source.partition("/")[0]].append((disk, usage))
        else:
            disks.append(disk)
    # A pool that holds only virtual disks has nothing mounted, and can still fill.
    for name in sorted(pools.keys() | {name for name in figures.datasets if "/" not in name}):
        disks += _pool(name, pools[name], figures)
    return disks, mounts


def _is_shown_beneath(overlay: Entry, table: Table, figures: Figures) -> bool:
    """An overlay has the figures of the disk that takes its writes. A container cannot see that."""
    upper = next((each[9:] for each in overlay.options if each.startswith("upperdir=")), "")
    beneath = (e.path for e in data_entries(table) if e.path != "/" and is_within(upper, e.path))
    return bool(upper) and any(path in figures.usage for path in beneath)


def _filesystems(table: Table, figures: Figures) -> list[list[Entry]]:
    """The mounts of each filesystem, its main one first."""
    entries = data_entries(table)
    for path, usage in figures.usage.items():
        if path not in table and holds_data(usage.source, path, ""):
            entries.append(Entry(usage.source, path, ""))
    if "/System/Volumes/Data" in figures.usage:
        entries = [entry for entry in entries if entry.path != "/"]
    entries.sort(key=lambda e: (e.path != "/", e.root != "/", len(e.path), e.path))

    groups: dict[object, list[Entry]] = {}
    unmeasured = []
    for entry in entries:
        if entry.path in figures.usage or entry.path in figures.trouble:
            groups.setdefault(_identity(entry, figures.usage.get(entry.path)), []).append(entry)
        else:
            unmeasured.append(entry)
    for group in groups.values():
        group.sort(key=lambda view: figures.trouble.get(view.path) == DENIED)
    # GNU df lists a filesystem once, under a mount point of its own choice.
    by_device = {views[0].device: views for views in groups.values() if views[0].device}
    for entry in unmeasured:
        if views := by_device.get(entry.device):
            views.append(entry)
    return sorted(groups.values(), key=lambda views: views[0].path)


def _identity(entry: Entry, usage: DfRow | None) -> object:
    if entry.device and (not usage or usage.source == entry.source or not entry.source):
        return entry.device
    if usage and usage.source.startswith("/dev/") and usage.source != "/dev/fuse":
        return usage.source
    return entry.path


def _mount(views: list[Entry], trouble: str, automounted: list[str]) -> Mount:
    def on_demand(view: Entry) -> bool:
        automatic = "autofs" in view.options or any(is_within(view.path, a) for a in automounted)
        return automatic or _COMES_AND_GOES.search(view.path) is not None

    main = views[0]
    return Mount(
        main.path,
        main.type,
        read_only=all("ro" in view.options for view in views),
        failed=not _STOPPED_BY_KERNEL.isdisjoint(main.options),
        sealed=main.sealed,
        on_demand=on_demand(main),
        trouble=trouble,
        binds=tuple(v.path for v in views[1:] if not on_demand(v) and not _is_sandbox(v, main)),
    )


def _is_sandbox(view: Entry, main: Entry) -> bool:
    """systemd binds a service's folders onto themselves. Only that service sees such a mount."""
    shown = main.path.rstrip("/") + view.root.removeprefix(main.root.rstrip("/"))
    return shown == view.path or "/systemd-private-" in view.root


def _pool(name: str, members: list[tuple[Disk, DfRow]], figures: Figures) -> list[Disk]:
    """The pool, and those of its datasets that have a limit of their own."""
    paths = tuple(path for disk, _ in members for path in disk.mounts)
    top = figures.datasets.get(name)
    free = top.available if top else max(disk.free for disk, _ in members)
    # In df, a quota shows only as less free space than the rest of the pool has.
    limited = [disk for disk, _ in members if disk.free < 0.98 * free]
    if top:
        if top.quota is not None:
            mounted = {usage.source: disk.mount for disk, usage in members}
            limited = _with_quotas(name, mounted, figures.datasets)
        return [Disk(name, top.used, free, None, paths), *limited]

    whole_pool = len(members) > 1 and any(usage.source == name for _, usage in members)
    if len(members) - len(limited) == 1 and not whole_pool and not figures.zfs_trouble:
        return [disk for disk, _ in members]  # a guest's own datasets, with no view of the pool
    used = sum(disk.used for disk, _ in members)
    return [Disk(name, used, free, None, paths, at_least=bool(figures.zfs_trouble)), *limited]


def _with_quotas(pool: str, mounted: dict[str, str], datasets: dict[str, Dataset]) -> list[Disk]:
    """Each by its tighter limit. One that only holds other datasets goes by its name."""
    disks = []
    for name, dataset in datasets.items():
        if not name.startswith(f"{pool}/") and not (name == pool and dataset.refquota):
            continue
        limits = [(dataset.used, dataset.quota)]
        limits += [(dataset.referenced, dataset.refquota)] if name in mounted else []
        if room := [(max(0, most - used), used) for used, most in limits if most]:
            free, used = min(room)
            paths = (mounted[name],) if name in mounted else ()
            disks.append(Disk(mounted.get(name, name), used, free, None, paths))
    return disks
