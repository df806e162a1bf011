"""Memory and swap. Caches that the host would give back count as available."""

import re

from tools.facts.cpu import is_lxc
from tools.facts.readings import Memory
from tools.facts.sections import Sections, fields, whole

ARC_FILE = "/proc/spl/kstat/zfs/arcstats"
FILES = ("/proc/meminfo", ARC_FILE)
SCRIPT = """[ -r /proc/meminfo ] || if has vm_stat; then
  part memory sysctl hw.memsize
  part pages vm_stat
else
  part memory sysctl hw.physmem hw.pagesize vm.stats.vm.v_free_count vm.stats.vm.v_inactive_count
  part arc sysctl kstat.zfs.misc.arcstats.size kstat.zfs.misc.arcstats.c_min
  part swap swapinfo -k
fi"""

_MEMINFO = re.compile(r"\n(Mem\w+|Swap\w+|Buffers|Cached|SReclaimable|Shmem): *([0-9]{1,20})")
_ARC = re.compile(r"(?:^|\.)(size|c_min)(?::| +[0-9]+) +([0-9]{1,20})", re.MULTILINE)


def parse(sample: Sections) -> Memory | None:
    if "/proc/meminfo" in sample.files:
        return _parse_linux(sample.files)
    return _parse_macos(sample) if "pages" in sample.parts else _parse_freebsd(sample)


def _parse_linux(files: dict[str, str]) -> Memory | None:
    found = _MEMINFO.findall(f"\n{files['/proc/meminfo']}")
    info = {name: int(kibibytes) * 1024 for name, kibibytes in found}
    if not info.get("MemTotal") or not info.keys() & {"MemAvailable", "MemFree"}:
        return None
    reclaimable = sum(
        info.get(name, 0) for name in ("MemFree", "Buffers", "Cached", "SReclaimable")
    )
    available = info.get("MemAvailable", reclaimable - info.get("Shmem", 0))
    swap = info.get("SwapTotal", 0)
    memory = Memory(info["MemTotal"], available, swap, max(0, swap - info.get("SwapFree", swap)))
    return with_linux_arc(memory, files)


def with_linux_arc(memory: Memory, files: dict[str, str]) -> Memory:
    # A guest can read the figures of its host's cache, which is no part of its own memory.
    return _with_arc(memory, "" if is_lxc(files) else files.get(ARC_FILE, ""))


def _with_arc(memory: Memory, statistics: str) -> Memory:
    """ZFS's cache shrinks on demand, down to its minimum."""
    arc = {name: int(value) for name, value in _ARC.findall(statistics)}
    if 0 < arc.get("size", 0) <= memory.total:
        memory.available += max(0, arc["size"] - arc.get("c_min", 0))
    memory.available = max(0, min(memory.available, memory.total))
    return memory


def _parse_freebsd(sample: Sections) -> Memory | None:
    values = {
        name.rpartition(".")[2]: whole(n) for name, n in fields(sample.text("memory")).items()
    }
    total, page = values.get("physmem"), values.get("pagesize")
    free, inactive = values.get("v_free_count"), values.get("v_inactive_count")
    if not total or not page or free is None or inactive is None:
        return None
    swaps = re.findall(r"^/\S+ +([0-9]{1,20}) +([0-9]{1,20})", sample.text("swap"), re.MULTILINE)
    swap_total, swap_used = (sum(int(swap[column]) * 1024 for swap in swaps) for column in (0, 1))
    memory = Memory(total, (free + inactive) * page, swap_total, swap_used)
    return _with_arc(memory, sample.text("arc"))


def _parse_macos(sample: Sections) -> Memory | None:
    """Swap is left out: macOS grows it on demand, so it is always nearly full."""
    total = whole(fields(sample.text("memory")).get("hw.memsize"))
    page = re.search(r"page size of ([0-9]{1,9})", sample.text("pages"))
    pages = fields(sample.text("pages").replace(".", ""))
    counts = [whole(pages.get(f"Pages {kind}")) for kind in ("free", "inactive", "speculative")]
    if not total or not page or counts[0] is None:
        return None
    return Memory(total, min(total, sum(count or 0 for count in counts) * int(page[1])))
