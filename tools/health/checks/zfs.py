"""ZFS pools that are degraded or have errors, and scrubs that are overdue."""

from collections.abc import Iterator
from datetime import UTC, datetime

from policies.settings import Duration
from tools.card import State
from tools.facts.zfs import Pool, zfs_pools
from tools.health.check import Check, CheckContext
from tools.health.findings import Finding
from tools.health.limits import Limit
from tools.words import duration, listing

SCRUB_AGE = Limit(
    "scrub_age", Duration, 45 * 86400.0, "The longest time between ZFS scrubs. Default 45d."
)


def judge(pools: list[Pool], context: CheckContext) -> Iterator[Finding]:
    for pool in pools:
        faults = [*(["it has permanent data errors"] if pool.data_errors else []), *pool.faults]
        severity: State = "warning" if faults else "ok"
        if pool.data_errors or pool.state not in ("ONLINE", ""):
            severity = "critical"
        elif not pool.state:
            severity = "unknown"
        message = f"Pool {pool.name} is {pool.state or 'in no known state'}"
        if faults:
            message += f"{', but' if pool.state == 'ONLINE' else ':'} {listing(faults, 4)}"
        yield Finding("zfs", pool.name, severity, message)
        yield _check_scrub(pool, context)


def _check_scrub(pool: Pool, context: CheckContext) -> Finding:
    name = pool.name
    if pool.scan.startswith("scrub in progress"):
        return Finding("scrub", name, "ok", f"Pool {name} is being scrubbed")
    # A resilver or a cancelled scrub takes the last scrub's place in `zpool status`.
    if pool.scrubbed_at:
        context.history[name] = pool.scrubbed_at
    if name not in context.history:
        if pool.scan in ("", "none requested"):
            message = f"Pool {name} has never been scrubbed"
            return Finding("scrub", name, "warning", message, digest_only=True)
        return Finding("scrub", name, "unknown", f"Pool {name} shows no scrub", quiet=True)
    age, limit = max(0, context.now - context.history[name]), context.rules.limit(SCRUB_AGE)
    message = f"Pool {name} was last scrubbed {duration(age)} ago"
    if age > limit:
        return Finding("scrub", name, "warning", f"{message}; the limit is {duration(limit)}")
    return Finding("scrub", name, "ok", message)


def describe(pools: list[Pool]) -> str:
    def scrub(pool: Pool) -> str:
        if " in progress" in pool.scan:
            return f" ({pool.scan.partition(' since')[0]})"
        if pool.scrubbed_at is None:
            return ""
        return f" (scrubbed {datetime.fromtimestamp(pool.scrubbed_at, UTC).date()})"

    return listing([f"{pool.name} {pool.state}{scrub(pool)}" for pool in pools], 5)


CHECK = Check(
    names={"zfs": "ZFS pool", "scrub": "scrub"},
    title="ZFS pools",
    fact=lambda _: zfs_pools(),
    judge=judge,
    describe=describe,
    limits=[SCRUB_AGE],
)
