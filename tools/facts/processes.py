"""The processes that use the most CPU and memory."""

import re

from tools.facts.fact import Command, Fact, fact
from tools.facts.readings import Process
from tools.facts.sections import Sections, numbers, split, whole
from tools.hosts.output import Output

MAX_LISTED = 5
SECONDS = 5

# On Linux, ps averages over a process's whole life, which hides one that has just run wild.
_SCRIPT = """if [ -r /proc/self/stat ]; then
  part before cat /proc/uptime /proc/[0-9]*/stat
  sleep 0.1 2>/dev/null || sleep 1
  part after cat /proc/uptime /proc/[0-9]*/stat
  part page getconf PAGESIZE
else
  part ps ps -A -o pid= -o %cpu= -o rss= -o comm=
fi"""

_PS_ROW = re.compile(r" *([0-9]{1,9}) +([0-9]{1,6}(?:\.[0-9])?) +([0-9]{1,20}) +(.+)")


@fact
def top_processes() -> Fact[list[Process]]:
    """The busiest and the largest."""

    def parse(output: Output) -> list[Process]:
        found = _parse(split(output))
        return list({each.pid: each for each in (*busiest(found), *largest(found))}.values())

    return Fact([Command("ps -A")], _SCRIPT, parse, SECONDS)


@fact
def process(pid: str) -> Fact[tuple[bytes, str]]:
    """Its program's name, and its control groups."""

    def parse(output: Output) -> tuple[bytes, str]:
        return output.stdout.partition(b"\n")[0], output.text.partition("\n")[2]

    return Fact([], f"cat /proc/{int(pid)}/comm /proc/{int(pid)}/cgroup", parse)


def busiest(found: list[Process]) -> list[Process]:
    busy = (process for process in found if process.cpu_percent >= 1)
    return sorted(busy, key=lambda process: -process.cpu_percent)[:MAX_LISTED]


def largest(found: list[Process]) -> list[Process]:
    return sorted(found, key=lambda process: -process.memory_bytes)[:MAX_LISTED]


def _parse(sample: Sections) -> list[Process]:
    if "ps" in sample.parts:
        rows = filter(None, map(_PS_ROW.match, sample.parts["ps"].lines))
        return [
            Process(int(row[1]), row[4].rpartition("/")[2], float(row[2]), int(row[3]) * 1024)
            for row in rows
        ]
    began, before = _parse_stat(sample.text("before"))
    ended, after = _parse_stat(sample.text("after"))
    page = whole(sample.text("page")) or 4096
    seconds = max(ended - began, 0.1)
    # The kernel counts a hundred ticks a second, so ticks per second are percent.
    return [
        Process(pid, name, round(max(0, ticks - before[pid][1]) / seconds, 1), pages * page)
        for pid, (name, ticks, pages) in after.items()
        if pid in before
    ]


def _parse_stat(text: str) -> tuple[float, dict[int, tuple[str, int, int]]]:
    """The uptime, and each process's name, CPU ticks and resident pages."""
    uptime, *lines = text.split("\n")
    found = {}
    for line in lines:
        number, _, rest = line.partition(" (")
        name, _, rest = rest.rpartition(") ")
        columns = rest.split()
        if len(columns) > 21 and (pid := whole(number)):
            user, system, pages = (whole(columns[index]) or 0 for index in (11, 12, 21))
            found[pid] = name, user + system, pages
    return next(iter(numbers(uptime)), 0), found
