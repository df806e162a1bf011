"""Reads this machine's CPU, memory and disks with psutil."""

import os
import shutil
import threading
import time
from contextlib import suppress
from pathlib import Path

import psutil

from tools.facts import cpu, df, memory, mounts
from tools.facts.readings import Memory, Reading
from tools.facts.resources import MOUNT_SECONDS, ResourceReader
from tools.hosts.host import Host

SAMPLE_SECONDS = 0.1

_FILES = (*cpu.GUEST_FILES, memory.ARC_FILE, *mounts.FILES)


class LocalResourceReader(ResourceReader):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._measuring = threading.Lock()

    def _read(self) -> Reading:
        if not self._meter.ready:
            self._take_first_sample()
        files = _read_files()
        reading = Reading(self._meter.measure(_snapshot(files)), _memory(files))
        if not self.may_read_disks:
            return reading
        partitions = psutil.disk_partitions(all=True)
        table = mounts.build(
            [(each.device, each.mountpoint, each.fstype, each.opts) for each in partitions],
            files.get(mounts.MOUNTINFO, ""),
        )
        self._add_disks(reading, table, self._figures(mounts.data_entries(table)))
        return reading

    def _take_first_sample(self) -> None:
        first, own = _snapshot(_read_files()), time.process_time()
        time.sleep(SAMPLE_SECONDS)
        # In so brief a sample, labhand connecting to its other hosts would look like load.
        own = time.process_time() - own
        busy, idle, *rest = first.counters
        self._meter.start(first._replace(counters=cpu.Counters(busy + own, idle - own, *rest)))

    def _figures(self, entries: list[mounts.Entry]) -> df.Figures:
        # A thread stuck on a share would keep labhand from ever exiting, so df asks those.
        shares = [entry.path for entry in entries if entry.can_hang]
        usage = self._measure(
            [e for e in entries if not any(mounts.is_within(e.path, share) for share in shares)]
        )
        rest = [entry.path for entry in entries if entry.path not in usage]
        zfs = shutil.which("zfs") is not None or any(entry.type == "zfs" for entry in entries)
        figures = self._ask_each(rest, zfs=zfs) if rest or zfs else df.Figures()
        figures.usage |= usage
        return figures

    def _measure(self, entries: list[mounts.Entry]) -> dict[str, df.DfRow]:
        """Whatever answers in time. At most one thread is ever stuck on a failing disk."""
        usage: dict[str, df.DfRow] = {}

        def measure() -> None:
            for entry in entries:
                with suppress(OSError):
                    usage[entry.path] = _usage(entry)
            self._measuring.release()

        if self._measuring.acquire(timeout=0.1):
            thread = threading.Thread(target=measure, daemon=True)
            thread.start()
            thread.join(MOUNT_SECONDS)
        return usage.copy()


def _usage(entry: mounts.Entry) -> df.DfRow:
    space, counts = psutil.disk_usage(entry.path), os.statvfs(entry.path)
    inodes = df.inodes_used(counts.f_files - counts.f_ffree, counts.f_ffree)
    return df.DfRow(entry.source, space.used, space.free, inodes)


def _read_files() -> dict[str, str]:
    """What psutil does not know: control groups, ZFS's cache and bind mounts."""
    files = {}
    for path in _FILES:
        with suppress(OSError):
            files[path] = Path(path).read_text(errors="replace")
    return files


def _memory(files: dict[str, str]) -> Memory:
    main, swap = psutil.virtual_memory(), psutil.swap_memory()
    swap_total = 0 if psutil.MACOS else swap.total
    return memory.with_linux_arc(Memory(main.total, main.available, swap_total, swap.used), files)


def _snapshot(files: dict[str, str]) -> cpu.Snapshot:
    times = psutil.cpu_times()._asdict()
    busy = sum(times.get(name, 0) for name in ("user", "nice", "system", "irq", "softirq"))
    counters = cpu.Counters(busy, times["idle"] + times.get("iowait", 0), times.get("steal", 0))
    load = tuple(round(average, 2) for average in psutil.getloadavg())
    snapshot = cpu.as_guest(cpu.Snapshot(counters, psutil.cpu_count(), load), files)
    return snapshot._replace(counters=snapshot.counters._replace(model=_ollama_seconds()))


def _ollama_seconds() -> float:
    """Includes the runners that Ollama has started and ended, so that the sum never falls."""
    seconds = 0.0
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            name = process.name()
            if name.startswith("ollama") or (name == "llama-server" and _run_by_ollama(process)):
                seconds += sum(process.cpu_times()[:4])
    return seconds


def _run_by_ollama(process: psutil.Process) -> bool:
    parent = process.parent()
    return parent is not None and parent.name().startswith("ollama")
