"""Configured paths whose newest file must be younger than a given age."""

from collections.abc import Iterator

from tools.facts.backups import Backup, backups
from tools.health.check import Check, CheckContext
from tools.health.findings import Finding
from tools.words import duration, listing


def judge(found: list[Backup], context: CheckContext) -> Iterator[Finding]:
    strictest_last = sorted(context.rules.checks("backup"), key=lambda each: -each.max_age)
    limits = {each.target: each.max_age for each in strictest_last}
    for backup in found:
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


def describe(found: list[Backup]) -> str:
    ages = [(each.path, each.age_seconds) for each in found]
    return listing([f"{path} {duration(age)} old" for path, age in ages if age is not None], 5)


CHECK = Check(
    names={"backup": "backup"},
    title="Backups",
    fact=lambda rules: backups([(each.target, each.max_age) for each in rules.checks("backup")]),
    judge=judge,
    describe=describe,
)
