"""The age of the newest file under a path."""

import math
import shlex
from collections.abc import Sequence
from dataclasses import dataclass

from tools.facts.fact import Command, Fact, fact
from tools.facts.sections import numbers, split, whole
from tools.hosts.output import Output

# Only where no file is young enough is every file's time fetched. The BSDs' stat has no -c.
_NEWEST = """stat -c %Y / >/dev/null 2>&1 && format='-c %Y' || format='-f %m'
times_of() { find -H "$@" -type f -exec stat $format {} + 2>&1 | sort -n | sed -n '1p;$p'; }
newest() {
  found=$(times_of "$1" -mmin "-$2")
  case $found in *[0-9]) printf '%s\\n' "$found" ;; *) times_of "$1" ;; esac
}
part clock date +%s"""


@dataclass(slots=True)
class Backup:
    path: str
    age_seconds: float | None
    """Of the newest file that the account can see."""
    trouble: str = ""


@fact
def backups(ages: Sequence[tuple[str, float]]) -> Fact[list[Backup] | None]:
    """Takes each path with an age in seconds. Any file younger than that will do."""
    finds = [Command("find *").of(path) for path, _ in ages]
    lines = [
        f"{find.may} && part {shlex.quote(f'backup {path}')} "
        f"newest {shlex.quote(path)} {math.ceil(age / 60) + 1}"
        for find, (path, age) in zip(finds, ages, strict=True)
    ]
    return Fact(finds, "\n".join([_NEWEST, *lines]) if lines else "", _parse)


def _parse(output: Output) -> list[Backup] | None:
    sample = split(output)
    now = next(iter(numbers(sample.text("clock"))), 0)
    return [_backup(path, found, now) for path, found in sample.under("backup").items()] or None


def _backup(path: str, section: Output, now: float) -> Backup:
    times = [time for line in section.lines if (time := whole(line)) is not None]
    errors = [line.rpartition(": ")[2] for line in section.lines if whole(line) is None]
    # A backup that is being rotated loses files while they are listed.
    if times:
        errors = [error for error in errors if not error.startswith("No such file")]
    return Backup(path, max(0, now - max(times)) if times else None, errors[0] if errors else "")
