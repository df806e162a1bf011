"""LVM thin pools. When one fills, its volumes fail, however empty their filesystems look."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from policies.policy import Policy
from tools.card import Button, Code, Evidence, State
from tools.facts.fact import Command, Fact, fact, output_of
from tools.facts.read import read_one
from tools.facts.readings import percent_used
from tools.facts.sections import split
from tools.health.check import Check, CheckContext, command_button
from tools.health.findings import Finding, HostHealth, is_clear
from tools.health.limits import Limit, Percent, critical_after
from tools.hosts.host import Host
from tools.hosts.output import Output
from tools.subject import Subject
from tools.words import listing

THIN_POOL = Limit("thin_pool", Percent, 85.0, "Of an LVM thin pool's data or metadata. Default 85.")

# lvs would read the label of every disk, and so wake those that sleep.
_STATUS = Command("dmsetup status --target thin-pool --noflush", root=True, folder="/usr/sbin")
_VOLUMES = Command("lvs *", root=True, folder="/usr/sbin")
# The format is in the kernel's thin-provisioning.rst. In a name, LVM doubles each dash of its own.
_ROW = re.compile(
    r"(?P<group>(?:[^\s-]|--)+)-(?P<pool>(?:[^\s-]|--)+)(?:-tpool)?: \d+ \d+ thin-pool "
    r"(?:\d+ (\d{1,20})/(\d{1,20}) (\d{1,20})/(\d{1,20}) \S+ (?P<mode>\w+)|Fail|Error)"
)


@dataclass(slots=True)
class ThinPool:
    name: str
    data_percent: float
    metadata_percent: float
    is_writable: bool


@fact
def thin_pools() -> Fact[list[ThinPool] | None]:
    def parse(output: Output) -> list[ThinPool] | None:
        if not (status := split(output).parts.get("status")):
            return None
        if status.status != 0:
            raise _STATUS.failure(status, optional=True)
        return [_pool(row) for row in map(_ROW.match, status.lines) if row] or None

    has_any = "ls /dev/mapper 2>/dev/null | grep -q '_tdata$'"
    return Fact([_STATUS], f"{has_any} && {_STATUS.part('status')}", parse)


@fact
def thin_volumes(pool: str) -> Fact[str]:
    group, _, name = pool.partition("/")
    columns = "lv_name,lv_size,data_percent"
    lvs = _VOLUMES.of("-o", columns, "-O", "-data_percent", "-S", f"pool_lv={name}", "--", group)
    return output_of(lvs, lambda output: "\n".join(output.lines[:6]))


def _pool(row: re.Match[str]) -> ThinPool:
    metadata, all_metadata, data, all_data = (int(count or 0) for count in row.groups()[2:6])
    return ThinPool(
        f"{row['group']}/{row['pool']}".replace("--", "-"),
        percent_used(data, all_data - data),
        percent_used(metadata, all_metadata - metadata),
        row["mode"] == "rw",
    )


def judge(pools: list[ThinPool], context: CheckContext) -> Iterator[Finding]:
    limit = context.rules.limit(THIN_POOL)
    for pool in pools:
        percent = max(pool.data_percent, pool.metadata_percent)
        part = "data" if percent == pool.data_percent else "metadata"
        message = f"Thin pool {pool.name} has used {percent:g}% of its {part} space"
        severity: State = "ok"
        if not pool.is_writable:
            severity, message = "critical", f"Thin pool {pool.name} takes no more writes"
            message += f": {percent:g}% of its {part} space is used" if percent else ""
        elif percent >= limit:
            severity = "critical" if percent >= critical_after(limit) else "warning"
            message += f"; the limit is {limit:g}%"
        yield Finding("thin-pool", pool.name, severity, message, percent, is_clear(percent, limit))


def describe(pools: list[ThinPool]) -> str:
    return listing([f"{pool.name} {pool.data_percent:.0f}%" for pool in pools], 5)


def fullest_volumes(host: Host, pool: Subject) -> Evidence:
    text = read_one(host, thin_volumes(pool.name))
    return Evidence(code=[Code(caption="Its fullest volumes", text=text)] if text else [])


def trim(pool: Subject, health: HostHealth, policy: Policy) -> list[Button]:
    """A deleted file keeps its place in the pool until its filesystem is trimmed."""
    return [command_button("Trim", health.name, "fstrim -a -v")]


CHECK = Check(
    names={"thin-pool": "thin pool"},
    title="Thin pools",
    fact=lambda _: thin_pools(),
    judge=judge,
    describe=describe,
    limits=[THIN_POOL],
    gone="Thin pool {} is gone: it is no longer active",
    evidence=fullest_volumes,
    fixes=trim,
)
