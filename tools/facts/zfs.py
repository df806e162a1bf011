"""ZFS pools: their state, their devices' errors, and when they were last scrubbed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime

from tools.facts.df import NO_ZFS
from tools.facts.fact import Command, Fact, Unreadable, fact
from tools.facts.sections import split
from tools.hosts.output import Output
from tools.hosts.sudo import lacked_permission

_STATUS = Command("zpool status")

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
    scanned_at: float | None = None
    """When the last scrub, resilver or cancelled scrub ended."""


@fact
def zfs_pools() -> Fact[list[Pool] | None]:
    return Fact([_STATUS], f"(export TZ=UTC; {_STATUS.part('pools')})", _parse)


def _parse(output: Output) -> list[Pool] | None:
    sample = split(output)
    section = sample.parts.get("pools")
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
    if not pools and lacked_permission(section):
        raise Unreadable("the account may not open /dev/zfs. Give it access.", expected=True)
    if not pools and section.status != 0:
        raise _STATUS.failure(section)
    return pools or None


def _set_field(pool: Pool, name: str, value: str) -> None:
    if name == "state":
        pool.state = value
    elif name == "errors":
        pool.data_errors |= bool(_DATA_ERRORS.match(value))
    else:
        pool.scan = value
        pool.scanned_at = _time(value.rpartition(" on ")[2])
        if re.match("(thorough )?scrub repaired", value):
            pool.scrubbed_at = pool.scanned_at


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
