"""CPU use, as the difference between two samples of the host's counters."""

import re
import time
from typing import NamedTuple

from tools.facts.readings import Cpu
from tools.facts.sections import Sections, fields, numbers

_CGROUP = "/sys/fs/cgroup"
LXC_FILES = ("/run/systemd/container", "/dev/.lxc-boot-id")
GUEST_FILES = (
    "/proc/uptime",
    *LXC_FILES,
    f"{_CGROUP}/cpu.stat",
    f"{_CGROUP}/cpu.max",
    f"{_CGROUP}/cpuset.cpus.effective",
    f"{_CGROUP}/cpuacct/cpuacct.usage",
)
FILES = ("/proc/stat", "/proc/loadavg", *GUEST_FILES)
# FreeBSD has counters. macOS has none, so its processes' shares are added up.
SCRIPT = """[ -r /proc/stat ] || {
  part cpu sysctl hw.ncpu vm.loadavg
  part ticks sysctl kern.cp_time
  has vm_stat && part shares ps -A -o %cpu=
}"""

RECENT_SECONDS = 150
"""An older sample says too little about now."""
SHORTEST_SECONDS = 1
"""Over less time, a few clock ticks decide the figure."""


class Counters(NamedTuple):
    """In any one unit of time, over all cores."""

    busy: float
    idle: float
    steal: float = 0
    model: float = 0


class Snapshot(NamedTuple):
    counters: Counters
    cores: float | None
    load: tuple[float, ...]
    percent: float | None = None
    """From a host that keeps no counters."""


class Meter:
    """Remembers a host's counters, so that a reading need not wait for a second sample."""

    def __init__(self) -> None:
        self._older = self._newer = Counters(0, 0)
        self._newer_at: float | None = None
        self._last: tuple[float, float] | None = None

    @property
    def ready(self) -> bool:
        return self._newer_at is not None and time.monotonic() - self._newer_at < RECENT_SECONDS

    def start(self, snapshot: Snapshot | None) -> None:
        self._newer_at, self._last = time.monotonic(), None
        if snapshot:
            self._older = self._newer = snapshot.counters

    def measure(self, snapshot: Snapshot | None) -> Cpu | None:
        now = time.monotonic()
        due = now - (self._newer_at or 0) >= SHORTEST_SECONDS
        if due:
            self._newer_at = now
        if snapshot is None:
            return None
        counters, cores, load, percent = snapshot
        if percent is not None:
            return Cpu(round(percent, 1), cores, load)
        if due:
            self._older, self._newer = self._newer, counters
        # Counters that fell mean a reboot, and then the time since boot is the sample.
        if sum(counters[:2]) < sum(self._older[:2]):
            self._older, self._newer = Counters(0, 0), counters
        shares = _shares(self._older, counters) or self._last or _shares(Counters(0, 0), counters)
        self._last = shares
        return shares and Cpu(shares[0], cores, load, shares[1])


def _shares(before: Counters, after: Counters) -> tuple[float, float] | None:
    # Some hypervisors let steal run backwards.
    busy, idle, steal, model = (max(0, new - old) for old, new in zip(before, after, strict=True))
    if not (total := busy + idle + steal):
        return None
    return round(100 * (busy + steal) / total, 1), round(100 * min(model, busy) / total, 1)


def parse(sample: Sections) -> Snapshot | None:
    stat = sample.files.get("/proc/stat", "")
    ticks = numbers(stat.partition("\n")[0])
    if len(ticks) < 4:
        return _parse_bsd(sample)
    # Guest time comes after these eight, and is already part of user and nice.
    user, nice, system, idle, iowait, irq, softirq, steal = [*ticks, 0, 0, 0, 0][:8]
    counters = Counters(user + nice + system + irq + softirq, idle + iowait, steal)
    load = tuple(numbers(sample.files.get("/proc/loadavg", ""))[:3])
    return as_guest(Snapshot(counters, stat.count("\ncpu") or None, load), sample.files)


def _parse_bsd(sample: Sections) -> Snapshot | None:
    values = fields(sample.text("cpu"))
    cores = next(iter(numbers(values.get("hw.ncpu", ""))), None)
    load = tuple(numbers(values.get("vm.loadavg", "")))
    if len(ticks := numbers(sample.text("ticks"))) >= 5:
        return Snapshot(Counters(sum(ticks[:-1]), ticks[-1]), cores, load)
    if cores and (shares := numbers(sample.text("shares"))):
        return Snapshot(Counters(0, 0), cores, load, max(0.0, min(100.0, sum(shares) / cores)))
    return None


def is_lxc(files: dict[str, str]) -> bool:
    """Such a guest sees its host's counters, cache, sensors and arrays."""
    return (
        "lxc" in files.get("/run/systemd/container", "")
        or "/dev/.lxc-boot-id" in files
        or "lxcfs /proc/" in files.get("/proc/mounts", "")
    )


def as_guest(snapshot: Snapshot, files: dict[str, str]) -> Snapshot:
    """A container's /proc/stat describes its host. Its own use is in its control group."""
    # The top control group of a whole machine has no cpu.max.
    if f"{_CGROUP}/cpu.max" not in files and not is_lxc(files):
        return snapshot
    microseconds = re.search(r"usage_usec ([0-9]{1,20})", files.get(f"{_CGROUP}/cpu.stat", ""))
    nanoseconds = numbers(files.get(f"{_CGROUP}/cpuacct/cpuacct.usage", ""))
    uptime = numbers(files.get("/proc/uptime", ""))
    if not uptime or not (microseconds or nanoseconds):
        return snapshot
    busy = int(microseconds[1]) / 1e6 if microseconds else nanoseconds[0] / 1e9
    cores = _allowed_cores(files, snapshot.cores)
    return Snapshot(Counters(busy, uptime[0] * cores - busy), cores, snapshot.load)


def _allowed_cores(files: dict[str, str], visible: float | None) -> float:
    quota = numbers(files.get(f"{_CGROUP}/cpu.max", ""))
    spans = files.get(f"{_CGROUP}/cpuset.cpus.effective", "").split(",")
    pinned = sum(
        ends[-1] - ends[0] + 1 for span in spans if (ends := numbers(span.replace("-", " ")))
    )
    limits = [visible or 0, pinned, quota[0] / quota[1] if len(quota) == 2 and quota[1] else 0]
    return min((limit for limit in limits if limit > 0), default=1)
