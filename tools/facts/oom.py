"""Processes that the kernel has lately killed for want of memory."""

import re
from dataclasses import dataclass, field

from tools.facts.cpu import LXC_FILES, is_lxc
from tools.facts.fact import Command, Fact, fact
from tools.facts.sections import numbers, split
from tools.hosts.output import Output

_GUEST_COUNTER = "/sys/fs/cgroup/memory.events"
# Any account can read the counter. If there were kills, the log may add names and times.
_FILES = f"/proc/uptime /proc/vmstat {_GUEST_COUNTER} {' '.join(LXC_FILES)}"
_VMSTAT, _DMESG, _JOURNAL = Command("/proc/vmstat"), Command("dmesg"), Command("journalctl -k *")
_SCRIPT = f"""counters=; {_VMSTAT.may} && counters=$(files {_FILES})
printf '%s\\n' "$counters"
kills() {{
  {{ {{ ! {_DMESG.denied} && {_DMESG}; }} ||
    {{ ! {_JOURNAL.denied} && grep -q '^oom_kill [1-9]' {_VMSTAT} &&
      {_JOURNAL} -q --no-pager --since=-1h -o short-monotonic; }}
  }} 2>/dev/null | grep -e 'Killed process' -e oom-kill: | tail -n 100
}}
case $counters in *'oom_kill 0'*) ;; */proc/uptime*) part kills kills ;; esac"""

RECENT_SECONDS = 3600

_COUNTER = re.compile(r"^oom_kill ([0-9]{1,20})", re.MULTILINE)
_KILL = re.compile(r"\[ *([0-9]{1,12})\.[0-9]+\].{0,200}Killed process [0-9]+ \((.{0,64}?)\)")
_CONTAINER = re.compile(r"\[ *([0-9]{1,12})\.[0-9]+\].{0,800}task_memcg=[^,]{0,400}?([0-9a-f]{64})")


@dataclass(slots=True)
class Kills:
    since_boot: int | None
    recent_victims: list[str]
    seconds_since_last: float | None
    uptime_seconds: float
    containers: dict[str, float] = field(default_factory=dict)
    """How many seconds ago each last lost a process, by its ID."""


@fact
def oom_kills() -> Fact[Kills | None]:
    return Fact([_VMSTAT, _DMESG, _JOURNAL], _SCRIPT, _parse)


def _parse(output: Output) -> Kills | None:
    sample = split(output)
    uptime = numbers(sample.files.get("/proc/uptime", ""))
    if not uptime:
        return None
    guest = is_lxc(sample.files)
    counter = _COUNTER.search(sample.files.get(_GUEST_COUNTER if guest else "/proc/vmstat", ""))
    lines = [] if guest else sample.text("kills").split("\n")
    matches = filter(None, map(_KILL.match, lines))
    kills = [(uptime[0] - int(match[1]), match[2]) for match in matches]
    # A kill that is yet to happen comes from the log of a guest's host.
    recent = [(max(0, age), name) for age, name in kills if -60 < age < RECENT_SECONDS]
    names = list(dict.fromkeys(name for _, name in recent))
    containers = {m[2]: uptime[0] - int(m[1]) for m in map(_CONTAINER.match, lines) if m}
    last = min(recent)[0] if recent else None
    return Kills(int(counter[1]) if counter else None, names, last, uptime[0], containers)
