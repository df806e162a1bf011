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
        faults = faults or _errors_before_a_reboot(pool, context)
        _note_errors(pool, context)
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


def _note_errors(pool: Pool, context: CheckContext) -> None:
    if (boot := context.values.get("reboot")) and pool.faults and pool.state == "ONLINE":
        context.history[f"{pool.name} errors"] = [boot.id, pool.scanned_at]


def _errors_before_a_reboot(pool: Pool, context: CheckContext) -> list[str]:
    """A reboot sets the counts to zero. Only a scrub or a resilver since then is proof."""
    key, boot = f"{pool.name} errors", context.values.get("reboot")
    if key not in context.history:
        return []
    boot_id, scanned_at = context.history[key]
    is_rescanned = pool.scanned_at not in (None, scanned_at) and "cancel" not in pool.scan
    if is_rescanned or (boot and boot.id == boot_id):  # in the same boot, it was `zpool clear`
        del context.history[key]
        return []
    return ["it had errors before the reboot, and has not been scrubbed since"]


def _check_scrub(pool: Pool, context: CheckContext) -> Finding:
    name = pool.name
    if "scrub in progress" in pool.scan:
        return Finding("scrub", name, "ok", f"Pool {name} is being scrubbed", cleared=False)
    # A resilver or a cancelled scrub takes the last scrub's place in `zpool status`.
    if pool.scrubbed_at:
        context.history[name] = pool.scrubbed_at
    limit = context.rules.limit(SCRUB_AGE)
    if name not in context.history:
        if pool.scanned_at and (age := context.now - pool.scanned_at) > limit:
            message = f"Pool {name} has not been scrubbed for at least {duration(age)}"
            return Finding("scrub", name, "warning", f"{message}; the limit is {duration(limit)}")
        if pool.scan in ("", "none requested"):
            message = f"Pool {name} has never been scrubbed"
            return Finding("scrub", name, "warning", message, digest_only=True)
        return Finding("scrub", name, "unknown", f"Pool {name} shows no scrub", quiet=True)
    age = max(0, context.now - context.history[name])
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
    gone="Pool {} is gone: it is no longer imported",
)
