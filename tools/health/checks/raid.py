"""Software RAID. A routine check is no problem; a missing member is, rebuilding or not."""

from collections.abc import Iterator

from tools.facts.raid import Array, raid_arrays
from tools.health.check import Check, CheckContext
from tools.health.findings import Finding
from tools.words import listing


def judge(arrays: list[Array], context: CheckContext) -> Iterator[Finding]:
    for array in arrays:
        name = array.name
        failed = f"{listing(array.failed)} failed" if array.failed else ""
        if array.is_broken:
            message = f"Array {name} is broken: it has lost too many disks to hold its data"
            yield Finding("raid", name, "critical", message)
        elif not array.active:
            yield Finding("raid", name, "critical", f"Array {name} is not running")
        elif array.working < array.members:
            working = f"{array.working} of {array.members} disks work"
            facts = ", ".join(filter(None, (working, failed, array.activity)))
            yield Finding("raid", name, "critical", f"Array {name} is degraded: {facts}")
        elif failed:
            message = f"Array {name} is whole, but {failed} and needs replacing"
            yield Finding("raid", name, "warning", message)
        else:
            yield Finding("raid", name, "ok", f"Array {name} is whole")


def describe(arrays: list[Array]) -> str:
    def one(array: Array) -> str:
        state = "whole" if array.active else "not running"
        state = "degraded" if array.working < array.members else state
        state = "broken" if array.is_broken else state
        return f"{array.name} {state}" + (f" ({array.activity})" if array.activity else "")

    return listing([one(array) for array in arrays], 5)


CHECK = Check(
    names={"raid": "RAID array"},
    title="RAID",
    fact=lambda _: raid_arrays(),
    judge=judge,
    describe=describe,
    gone="Array {} is gone: it is no longer assembled",
)
