"""Configured paths whose newest file must be younger than a given age."""

import math
import shlex
from collections.abc import Iterator
from dataclasses import dataclass

from tools.health.findings import Finding
from tools.health.kind import Kind, Look
from tools.health.probe import Sample, Section, numbers, whole
from tools.health.rules import Rules
from tools.words import duration, listing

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


def script(rules: Rules) -> str:
    lines = [
        f"may {shlex.quote(shlex.join(['find', each.target]))} && "
        f"part {shlex.quote(f'backup {each.target}')} "
        f"newest {shlex.quote(each.target)} {math.ceil(each.max_age / 60) + 1}"
        for each in rules.checks("backup")
    ]
    return "\n".join([_NEWEST, *lines]) if lines else ""


def parse(sample: Sample) -> list[Backup] | None:
    now = next(iter(numbers(sample.text("clock"))), 0)
    return [_backup(path, found, now) for path, found in sample.under("backup").items()] or None


def _backup(path: str, section: Section, now: float) -> Backup:
    times = [time for line in section.lines if (time := whole(line)) is not None]
    errors = [line.rpartition(": ")[2] for line in section.lines if whole(line) is None]
    # A backup that is being rotated loses files while they are listed.
    if times:
        errors = [error for error in errors if not error.startswith("No such file")]
    return Backup(path, max(0, now - max(times)) if times else None, errors[0] if errors else "")


def check(backups: list[Backup], look: Look) -> Iterator[Finding]:
    strictest_last = sorted(look.rules.checks("backup"), key=lambda each: -each.max_age)
    limits = {each.target: each.max_age for each in strictest_last}
    for backup in backups:
        path, age, limit = backup.path, backup.age_seconds, limits[backup.path]
        message = f"The newest backup in {path} is {duration(age or 0)} old"
        if age is not None and age <= limit:
            yield Finding("backup", path, "ok", message)
        elif backup.trouble.startswith("No such file"):
            yield Finding("backup", path, "warning", f"No backup: {path} does not exist")
        elif backup.trouble:
            message = f"{path} could not be read ({backup.trouble}). Let the account list it."
            yield Finding("backup", path, "unknown", message)
        elif age is None:
            yield Finding("backup", path, "warning", f"No backup: {path} holds no file")
        else:
            yield Finding("backup", path, "warning", f"{message}; the limit is {duration(limit)}")


def describe(backups: list[Backup]) -> str:
    ages = [(each.path, each.age_seconds) for each in backups]
    return listing([f"{path} {duration(age)} old" for path, age in ages if age is not None], 5)


KIND = Kind(("backup",), "Backups", script, parse, check, describe)
