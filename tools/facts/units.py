"""The units of systemd."""

import re
from collections.abc import Sequence

from tools.facts.fact import Command, Fact, Unreadable, fact, output_of
from tools.facts.sections import split, whole
from tools.facts.service import Phase, Service
from tools.hosts.output import Output
from tools.subject import SYSTEMD, Runtime, Subject, unit_name

_PROPERTIES = (
    "Id,Names,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,"
    "ConditionResult,ConditionTimestampMonotonic"
)
# A row may start with a bullet, in any encoding.
_ROW = re.compile(r"(?:\S{1,3} )?\s*(?P<Id>\S+\.[a-z]+) +(?P<LoadState>\S+) +(?P<ActiveState>\S+)")
_NO_SYSTEMD = re.compile(r"not been booted with systemd|Running in chroot|is not running in this")


@fact
def units(state: str, named: Sequence[str] = ()) -> Fact[list[Service] | None]:
    """`state` is `failed` or `all`. The named ones come first, whatever their state."""
    listing = Command(f"systemctl list-units --{state} --plain --no-legend --full")
    asked = {name: Command("systemctl is-active *").of(name) for name in map(unit_name, named)}
    lines = [f"{each.part(f'unit {name}')}\n" for name, each in asked.items()]
    script = f"if {listing.may}; then part units {listing}\n{''.join(lines)}fi"

    def parse(output: Output) -> list[Service] | None:
        sections = split(output)
        listed = sections.parts.get("units")
        if listed is None or _NO_SYSTEMD.search(listed.text):
            if named and not sections.under("denied"):
                raise Unreadable("the host does not run systemd. Remove its `unit` checks.")
            return None
        answers = sections.under("unit")
        rows = [{"Id": name, "ActiveState": part.complaint} for name, part in answers.items()]
        matches = filter(None, map(_ROW.match, listing.succeeded(listed).lines))
        rows += [match.groupdict() for match in matches if match["Id"] not in answers]
        return [_unit(row, SYSTEMD) for row in rows]

    return Fact([listing, *asked.values()], script, parse)


@fact
def named_units(names: Sequence[str], runtime: Runtime = SYSTEMD) -> Fact[list[Service]]:
    """Also finds one that is not loaded, and the real name behind an alias."""
    show = Command(f"systemctl{' --user' * runtime.user} show -p {_PROPERTIES} -- *").of(*names)

    def parse(output: Output) -> list[Service]:
        blocks = (block.split("\n") for block in output.text.strip().split("\n\n") if block)
        return [_unit(dict(line.split("=", 1) for line in block), runtime) for block in blocks]

    return output_of(show, parse)


def _unit(unit: dict[str, str], runtime: Runtime) -> Service:
    phase, detail = _phase(unit)
    return Service(
        Subject("unit", unit["Id"], runtime),
        phase,
        unit["ActiveState"],
        detail,
        restarts=whole(unit.get("NRestarts")) or 0,
        run=f"{unit.get('NRestarts')} {unit.get('InvocationID')}" if phase == "running" else "",
        aliases=tuple(unit.get("Names", "").split()),
        exists=unit.get("LoadState", "loaded") == "loaded",
    )


def _phase(unit: dict[str, str]) -> tuple[Phase, str]:
    active, sub = unit["ActiveState"], unit.get("SubState", "")
    result, loaded = unit.get("Result", "success"), unit.get("LoadState", "loaded")
    if not re.fullmatch("[a-z-]+", active):
        return "unknown", f"could not be read ({active})"
    if sub.startswith("auto-restart"):
        return "restarting", f"stopped ({result}) and is being restarted"
    if unit.get("Job") or active in ("activating", "deactivating", "reloading"):
        return "starting", f"is still changing state ({active}, {sub})"
    if active == "active" and sub == "exited":
        return "finished", "is active, though it has no process to watch (exited)"
    if active in ("active", "refreshing"):
        return "running", f"is active ({sub})"
    phase: Phase = "failed" if active == "failed" else "stopped"
    if unit.get("ConditionResult") == "no" and unit.get("ConditionTimestampMonotonic", "0") != "0":
        return phase, "was skipped, as one of its start conditions is not met"
    if active == "inactive" and unit.get("Type") == "oneshot" and result == "success":
        return "finished", "is a one-shot unit, and ended without an error"
    if loaded != "loaded":
        return phase, f"is {loaded}"
    return phase, f"has failed ({result})" if active == "failed" else "is inactive"
