"""Configured paths whose newest backup must be young, and neither empty nor shrunken."""

import re
from collections import defaultdict
from collections.abc import Iterator
from statistics import median
from typing import Any

from tools.facts.backups import Backup, File, backups
from tools.health.check import Check, CheckContext
from tools.health.findings import Finding
from tools.words import duration, listing, size

RUN_SECONDS = 3600
"""Files written within this long of the newest belong to the same backup."""
SHRUNKEN = 5
"""A backup is far smaller than usual at less than one part in this many."""
_BESIDE_A_BACKUP = re.compile(
    r"(?i)(?:^|/)\.[^/]*$|\.(?:log|err|txt|json|notes|lock|pid|done|ok|stamp|md5|sha\w*|part|tmp)$"
    r"|-(?:wal|shm|journal)$|(?:^|/)(?:locks?|[0-9a-f]{32,}|[0-9]{1,5})(?:[/.][\w.-]+)?$"
    r"|(?:^|/)[\w-]*(?:success|done|complete|stamp|marker|last)[\w-]*$"
)
"""Logs, marks and checksums, and the pieces of a repository such as Borg's or restic's."""


def judge(found: list[Backup], context: CheckContext) -> Iterator[Finding]:
    strictest_last = sorted(context.rules.checks("backup"), key=lambda each: -each.max_age)
    limits = {each.target: each.max_age for each in strictest_last}
    for backup in found:
        path, age, limit = backup.path, backup.age_seconds, limits[backup.path]
        message = f"The newest backup in {path} is {duration(age or 0)} old"
        aside = f". {backup.future} is dated in the future" if backup.future else ""
        if age is not None and age <= limit:
            yield _judge_size(backup, context) or Finding("backup", path, "ok", message)
        elif backup.trouble.startswith("No such file"):
            yield Finding("backup", path, "warning", f"No backup: {path} does not exist")
        elif backup.trouble:
            message = f"{path} could not be read ({backup.trouble}). Let the account list it."
            yield Finding("backup", path, "unknown", message)
        elif age is None:
            message = f"No backup: {path} holds no{' other' * bool(aside)} file{aside}"
            yield Finding("backup", path, "warning", message)
        else:
            message += f"; the limit is {duration(limit)}{aside}"
            yield Finding("backup", path, "warning", message)


def _judge_size(backup: Backup, context: CheckContext) -> Finding | None:
    """Compares each new file with the earlier ones whose names differ only in their digits."""
    series: defaultdict[str, list[File]] = defaultdict(list)
    for file in backup.files:
        if not _BESIDE_A_BACKUP.search(file.name):
            series[re.sub("[0-9]+", "0", file.name)].append(file)
    latest = min((files[0].age_seconds for files in series.values()), default=0) + RUN_SECONDS
    new = {name: files for name, files in series.items() if files[0].age_seconds <= latest}
    before: dict[str, Any] = context.history.get(backup.path, {})
    after: dict[str, Any] = {}
    context.history[backup.path] = after
    path, findings = backup.path, []
    for name, (file, *earlier) in new.items():
        last_size, usual, since = before.get(name, (file.size, None, None))
        # With no dates in the names, only the largest file is known to be the backup.
        is_largest = file.size == max(files[0].size for files in new.values())
        if not (is_largest or usual or re.search("[0-9]{4}", file.name)):
            continue
        if since is not None and context.was_meant(path, since):
            after[name] = file.size, file.size, None
            continue
        if usual is None and earlier:
            usual = _usual(earlier)
        is_small = (usual and file.size < usual / SHRUNKEN) or (is_largest and not file.size)
        if not is_small:
            after[name] = file.size, _usual([file, *earlier]), None
        elif file.size != last_size and file.age_seconds < 300:
            after[name] = file.size, usual, since
            findings.append(
                Finding("backup", path, "ok", f"{file.name} is being written", cleared=False)
            )
        else:
            after[name] = file.size, usual, since or context.now
            state = f"has only {size(file.size)}" if file.size else "is empty"
            message = f"The newest backup in {path}, {file.name}, {state}"
            message += f"; usual is {size(usual)}" if usual else ""
            findings.append(
                Finding("backup", path, "warning", message, may_be_meant=bool(file.size))
            )
    return min(findings, key=lambda each: each.severity == "ok", default=None)


def _usual(files: list[File]) -> float:
    """Where full and incremental backups take turns, the small ones count."""
    sizes = [file.size for file in files if file.size] or [0]
    return min(median(sizes), 2 * min(sizes))


def describe(found: list[Backup]) -> str:
    ages = [(each.path, each.age_seconds) for each in found]
    return listing([f"{path} {duration(age)} old" for path, age in ages if age is not None], 5)


CHECK = Check(
    names={"backup": "backup"},
    title="Backups",
    fact=lambda context: backups([(c.target, c.max_age) for c in context.rules.checks("backup")]),
    judge=judge,
    describe=describe,
)
