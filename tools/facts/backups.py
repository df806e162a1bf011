"""The newest files under a path."""

import math
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tools.facts.fact import Command, Fact, fact
from tools.facts.sections import numbers, split, whole
from tools.hosts.output import Output

MAX_FILES = 60
EARLIER_BACKUPS = 8
FUTURE_SECONDS = 3600
"""A file whose time is further ahead than this says nothing about a backup's age."""

# Only where no file is young enough is every file's time fetched. The BSDs' stat has no -c, and
# a small BusyBox has no stat.
_NEWEST = rf"""now=$(date +%s); part clock echo "$now"
if stat -c %Y / >/dev/null 2>&1; then set -- stat -c '%Y %s %n'
elif has stat; then set -- stat -f '%m %z %N'
else set -- sh -c 'for f; do set -- $(ls -ldn "$f"); echo "$(date -r "$f" +%s) $5 $f"; done' sh
fi
times_of() {{
  folder=$1 young=$2; shift 2
  find -H "$folder" $young -type f -exec "$@" {{}} + 2>&1 | sort -rn | awk -v now="$now" '
    $1 !~ /^[0-9]+$/ {{ if (errors++ < 5) print; next }}
    $1 > now + {FUTURE_SECONDS} {{ if (!future++) print; next }}
    files++ < {MAX_FILES} {{ print }}
    END {{ exit !files }}'
}}
newest() {{
  folder=$1 minutes=$2; shift 2
  found=$(times_of "$folder" "-mmin -$minutes" "$@") || found=$(times_of "$folder" "" "$@")
  printf '%s\n' "$found"
}}"""


class File(NamedTuple):
    age_seconds: float
    size: int
    name: str
    """Beneath the backup's path."""


@dataclass(slots=True)
class Backup:
    path: str
    files: list[File]
    """The newest that the account can see, newest first."""
    trouble: str = ""
    future: str = ""
    """A file that is dated in the future."""

    @property
    def age_seconds(self) -> float | None:
        return self.files[0].age_seconds if self.files else None


@fact
def backups(ages: Sequence[tuple[str, float]]) -> Fact[list[Backup] | None]:
    """Takes each path with the age in seconds that its newest file should be under."""
    finds = [Command("find *").of(path) for path, _ in ages]
    lines = [
        f"{find.may} && part {shlex.quote(f'backup {path}')} "
        f'newest {shlex.quote(path)} {math.ceil(EARLIER_BACKUPS * age / 60)} "$@"'
        for find, (path, age) in zip(finds, ages, strict=True)
    ]
    return Fact(finds, "\n".join([_NEWEST, *lines]) if lines else "", _parse)


def _parse(output: Output) -> list[Backup]:
    sample = split(output)
    now = next(iter(numbers(sample.text("clock"))), 0)
    return [_backup(path, found, now) for path, found in sample.under("backup").items()]


def _backup(path: str, section: Output, now: float) -> Backup:
    backup, errors = Backup(path, []), []
    for line in section.lines:
        time, size, name = [*line.split(" ", 2), "", ""][:3]
        name = name.removeprefix(f"{path.rstrip('/')}/")
        if (written := whole(time)) is None:
            errors += [line.rpartition(": ")[2]] if line.startswith(("find: ", "stat: ")) else []
        elif written > now + FUTURE_SECONDS:
            backup.future = name
        else:
            backup.files.append(File(max(0, now - written), whole(size) or 0, name))
    # A backup that is being rotated loses files while they are listed.
    if backup.files:
        errors = [error for error in errors if not error.startswith("No such file")]
    backup.trouble = next(iter(errors), "")
    return backup
