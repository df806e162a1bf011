"""Processes that the kernel has lately killed for want of memory."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tools.health.cpu import LXC_FILES, is_lxc
from tools.health.findings import Finding
from tools.health.kind import Kind, Look
from tools.health.probe import Sample, numbers
from tools.words import duration, listing

_GUEST_COUNTER = "/sys/fs/cgroup/memory.events"
# Any account can read the counter. If there were kills, the log may add names and times.
_FILES = f"/proc/uptime /proc/vmstat {_GUEST_COUNTER} {' '.join(LXC_FILES)}"
SCRIPT = f"counters=; may '/proc/vmstat' && counters=$(files {_FILES})"
SCRIPT += """
printf '%s\\n' "$counters"
kills() {
  { { ! denied 'dmesg' && dmesg; } ||
    { ! denied 'journalctl -k' && grep -q '^oom_kill [1-9]' /proc/vmstat &&
      journalctl -q -k --no-pager --since=-1h -o short-monotonic; }
  } 2>/dev/null | grep 'Killed process' | tail -n 50
}
case $counters in *'oom_kill 0'*) ;; */proc/uptime*) part kills kills ;; esac"""

RECENT_SECONDS = 3600

_COUNTER = re.compile(r"^oom_kill ([0-9]{1,20})", re.MULTILINE)
_KILL = re.compile(r"\[ *([0-9]{1,12})\.[0-9]+\].{0,200}Killed process [0-9]+ \((.{0,64}?)\)")


@dataclass(slots=True)
class Kills:
    since_boot: int | None
    recent_victims: list[str]
    seconds_since_last: float | None
    uptime_seconds: float


def parse(sample: Sample) -> Kills | None:
    uptime = numbers(sample.files.get("/proc/uptime", ""))
    if not uptime:
        return None
    guest = is_lxc(sample.files)
    counter = _COUNTER.search(sample.files.get(_GUEST_COUNTER if guest else "/proc/vmstat", ""))
    matches = filter(None, map(_KILL.match, [] if guest else sample.text("kills").split("\n")))
    kills = [(uptime[0] - int(match[1]), match[2]) for match in matches]
    # A kill that is yet to happen comes from the log of a guest's host.
    recent = [(max(0, age), name) for age, name in kills if -60 < age < RECENT_SECONDS]
    names = list(dict.fromkeys(name for _, name in recent))
    return Kills(
        int(counter[1]) if counter else None, names, min(recent)[0] if recent else None, uptime[0]
    )


def check(kills: Kills, look: Look) -> Iterator[Finding]:
    history, count = look.history, kills.since_boot or 0
    # At first sight, the counter's kills are known to be recent only if the boot is.
    before = history.get("count", 0 if kills.uptime_seconds < RECENT_SECONDS else count)
    if count != before and count:
        history["noticed"] = look.now
    history["count"] = count

    if kills.seconds_since_last is not None:
        history.pop("noticed", None)
        victims, ago = listing(kills.recent_victims, 3), duration(kills.seconds_since_last)
        yield Finding("oom", "", "warning", f"Out of memory: the kernel killed {victims} {ago} ago")
    elif "noticed" in history and look.now - history["noticed"] < RECENT_SECONDS:
        message = "Out of memory: the kernel killed a process within the last hour"
        yield Finding("oom", "", "warning", message)
    else:
        yield Finding("oom", "", "ok", "No out-of-memory kill within the last hour")


KIND = Kind(("oom",), "Out-of-memory kills", SCRIPT, parse, check)
