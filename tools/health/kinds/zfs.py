"""ZFS pools: their state, their devices' errors, and when they were last scrubbed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime

from tools.card import State
from tools.health.df import NO_ZFS
from tools.health.findings import Finding
from tools.health.kind import Kind, Look
from tools.health.probe import Sample, UnreadableError
from tools.words import duration, listing

SCRIPT = "may 'zpool status' && (export TZ=UTC; part pools zpool status)"

_FIELD = re.compile(r" *(pool|state|scan|errors): (.*)")
_COUNT = re.compile(r"[0-9][0-9.]*[KMGTPE]?")
# The list is asked for only when there are errors, and only root may have it.
_DATA_ERRORS = re.compile(r"Permanent errors|[1-9][0-9]* data errors|List of errors unavailable")
_FINE = ("ONLINE", "AVAIL", "INUSE")
_BROKEN = ("DEGRADED", "FAULTED", "OFFLINE", "UNAVAIL", "REMOVED")
_GROUP = re.compile(r"(?:mirror|d?raid[z0-9][\w:]*|spare|replacing)-[0-9]+")


@dataclass(slots=True)
class Pool:
    name: str
    state: str = ""
    faults: list[str] = field(default_factory=list)
    """What is wrong with which device."""
    data_errors: bool = False
    scan: str = ""
    scrubbed_at: float | None = None


def parse(sample: Sample) -> list[Pool] | None:
    section = sample.sections.get("pools")
    if section is None or NO_ZFS.search(section.text):
        return None
    pools: list[Pool] = []
    for line in section.lines:
        match = _FIELD.match(line)
        if match and match[1] == "pool":
            pools.append(Pool(match[2].strip()))
        elif match and pools:
            _set_field(pools[-1], match[1], match[2].strip())
        elif pools:
            pools[-1].faults += _faults(line.split(), pools[-1].name)
    if not pools and section.denied:
        raise UnreadableError("the account may not open /dev/zfs. Give it access.", expected=True)
    if not pools and section.status != 0:
        raise section.failure("zpool")
    return pools or None


def _set_field(pool: Pool, name: str, value: str) -> None:
    if name == "state":
        pool.state = value
    elif name == "errors":
        pool.data_errors |= bool(_DATA_ERRORS.match(value))
    else:
        pool.scan = value
        if value.startswith("scrub repaired"):
            pool.scrubbed_at = _time(value.rpartition(" on ")[2])


def _time(text: str) -> float | None:
    try:
        return datetime.strptime(text, "%a %b %d %H:%M:%S %Y").replace(tzinfo=UTC).timestamp()
    except ValueError:
        return None


def _faults(words: list[str], pool: str) -> Iterator[str]:
    """From a row of NAME STATE READ WRITE CKSUM. A spare's row has no counts."""
    if len(words) < 2 or words[1] not in (*_FINE, *_BROKEN):
        return
    name, state, *counts = words[:5]
    if state not in _FINE and name != pool and not _GROUP.fullmatch(name):
        yield f"{name} is {state}"
        return
    errors = [
        f"{count} {kind}"
        for count, kind in zip(counts, ("read", "write", "checksum"), strict=False)
        if count != "0" and _COUNT.fullmatch(count)
    ]
    if errors:
        yield f"{name} has {' and '.join(errors)} errors"


def check(pools: list[Pool], look: Look) -> Iterator[Finding]:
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
        yield _check_scrub(pool, look)


def _check_scrub(pool: Pool, look: Look) -> Finding:
    name = pool.name
    if pool.scan.startswith("scrub in progress"):
        return Finding("scrub", name, "ok", f"Pool {name} is being scrubbed")
    # A resilver or a cancelled scrub takes the last scrub's place in `zpool status`.
    if pool.scrubbed_at:
        look.history[name] = pool.scrubbed_at
    if name not in look.history:
        if pool.scan in ("", "none requested"):
            message = f"Pool {name} has never been scrubbed"
            return Finding("scrub", name, "warning", message, digest_only=True)
        return Finding("scrub", name, "unknown", f"Pool {name} shows no scrub", quiet=True)
    age, limit = max(0, look.now - look.history[name]), look.rules.limits.scrub_age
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


KIND = Kind(("zfs", "scrub"), "ZFS pools", SCRIPT, parse, check, describe)
