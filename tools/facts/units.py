"""The units of systemd."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from shlex import quote

from tools.facts.fact import Command, Fact, Unreadable, fact, output_of
from tools.facts.sections import Sections, numbers, split, whole
from tools.facts.service import Lifetime, Phase, Service
from tools.hosts.output import Output
from tools.subject import SYSTEMD, Runtime, Subject

Properties = dict[str, str]

_STATE = (
    "Id,Names,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,"
    "ConditionResult,ConditionTimestampMonotonic"
)
_DETAILS = (
    "Id,LoadState,ActiveState,SubState,Type,Result,NRestarts,InvocationID,Restart,UnitFileState,"
    "FragmentPath,TriggeredBy,ExecStop,ActiveEnterTimestamp,ExecMainExitTimestamp,ExecMainStatus"
)
_ALL = Command("systemctl list-units --all --plain --no-legend --full")
_TYPES = "service,socket,timer,path,mount,automount,swap,scope,target"
_ACTIVE = Command(f"systemctl list-units --plain --no-legend --full --type={_TYPES}")
_SHOW = Command(f"systemctl show -p {_DETAILS} -- *")
_RUNS = Command("ls -l /run/systemd/units")
# From systemd's catalog: a unit has ended well, or has failed.
_SUCCEEDED, _FAILED = "7ad2d189f7e94e70a38c781354912448", "d9b373ed55a64feb8242e02dbe79a49c"
_LAST_ENDING = f"journalctl -q -n 1 -o json MESSAGE_ID={_SUCCEEDED} MESSAGE_ID={_FAILED} *"
# A row may start with a bullet, in any encoding.
_ROW = re.compile(
    r"(?:\S{1,3} )?\s*(?P<Id>\S+\.[a-z]+) +(?P<LoadState>\S+) +(?P<ActiveState>\S+)"
    r" +(?P<SubState>\S+)"
)
_INVOCATION = re.compile(r" invocation:(\S+) -> (\w+)")
_NO_SYSTEMD = re.compile(r"not been booted with systemd|Running in chroot|is not running in this")
_STEADY = ("running", "exited", "failed")
_FOR_A_LOGIN = re.compile(r"(?:user|user-runtime-dir|(?:\w+-)?getty|autovt)[@.]")


@fact
def all_units() -> Fact[list[Service] | None]:
    def parse(output: Output) -> list[Service] | None:
        rows = _rows(_ALL, split(output))
        return None if rows is None else [_unit(row) for row in rows.values()]

    return Fact([_ALL], _ALL.part("units"), parse)


@fact
def named_units(names: Sequence[str], runtime: Runtime = SYSTEMD) -> Fact[list[Service]]:
    """Also finds one that is not loaded, and the real name behind an alias."""
    show = Command(f"systemctl{' --user' * runtime.user} show -p {_STATE} -- *").of(*names)
    return output_of(show, lambda output: [_unit(each, runtime) for each in _shown(output)])


@fact
def units(
    required: Sequence[str] = (), doubted: Callable[[], Collection[str]] = tuple
) -> Fact[list[Service] | None]:
    """The services that are up, and any unit that has failed or is changing state.

    The `required` and the `doubted` are given whatever their state. Details are slow to get, so
    the fact keeps them, and asks again only when a service's state or run has changed.
    """
    asked = {name: Command("systemctl is-active *").of(name) for name in required}
    lines = [f"{each.part(f'unit {name}')}\n" for name, each in asked.items()]
    script = f"""if {_ACTIVE.may} && part units {_ACTIVE}; then
{"".join(lines)}! {_RUNS.denied} && part runs {_RUNS}; part clock date +%s
fi"""
    kept: dict[str, tuple[object, Properties]] = {}

    def parse(output: Output) -> list[Service] | Fact[list[Service] | None] | None:
        sections = split(output)
        if (rows := _rows(_ACTIVE, sections)) is None:
            if required and not sections.under("denied"):
                raise Unreadable("the host does not run systemd. Remove its `unit` checks.")
            return None
        for row in rows.values():
            if row["ActiveState"] == "inactive":  # listed only because a job waits
                row["Job"] = "start"
        active, doubts = set(rows), set(doubted())
        named = {*doubts, *required}
        rows = {name: row for name, row in rows.items() if name in named or _is_of_note(row)}
        rows |= {name: {"Id": name, "ActiveState": "inactive"} for name in named - active}
        for name, part in sections.under("unit").items():
            rows[name]["ActiveState"] = part.complaint
        runs = dict(_INVOCATION.findall(sections.text("runs")))
        marks = {name: (row.get("SubState"), runs.get(name)) for name, row in rows.items()}
        known = {name: each[1] for name, each in kept.copy().items() if each[0] == marks.get(name)}
        ended = sorted(doubts - active)
        wanted = {name for name in active & rows.keys() if name.endswith(".service")} - set(known)
        now = next(iter(numbers(sections.text("clock"))), 0)

        def finish(fresh: dict[str, Properties]) -> list[Service] | None:
            details = known | fresh
            kept.clear()
            steady = (name for name in details if rows[name].get("SubState") in _STEADY)
            kept.update({name: (marks[name], details[name]) for name in steady})
            found = (_detailed(row, details.get(name), active, now) for name, row in rows.items())
            return [each for each in found if each.name in named or not _is_spent(each)]

        names = [*sorted(wanted), *ended]
        return _details(names, ended, finish) if names else finish({})

    return Fact([_ACTIVE, _RUNS, *asked.values()], script, parse)


def _details(
    names: list[str],
    ended: list[str],
    finish: Callable[[dict[str, Properties]], list[Service] | None],
) -> Fact[list[Service] | None]:
    """systemd soon forgets a unit that has ended, so for those the journal is asked too."""
    show = _SHOW.of(*names)
    endings = {
        name: Command(_LAST_ENDING, denied_as=f"journalctl -u {name}").of(f"UNIT={name}")
        for name in ended
    }
    lines = [f"(export TZ=UTC; {show.part('shown')})"]
    lines += [
        f"! {each.denied} && part {quote(f'ending {n}')} {each}" for n, each in endings.items()
    ]

    def parse(output: Output) -> list[Service] | None:
        sections = split(output)
        shown = sections.parts.get("shown")
        blocks = _shown(show.succeeded(shown)) if shown else ()
        found = {each["Id"]: each for each in blocks if each.get("Id") in names}
        for name, ending in sections.under("ending").items():
            if name in found and _SUCCEEDED in ending.text:
                found[name]["EndedWell"] = "yes"
        return finish(found)

    return Fact([show, *endings.values()], "\n".join(lines), parse)


def _rows(listing: Command, sections: Sections) -> dict[str, Properties] | None:
    listed = sections.parts.get("units")
    if listed is None or _NO_SYSTEMD.search(listed.text):
        return None
    matches = filter(None, map(_ROW.match, listing.succeeded(listed).lines))
    return {match["Id"]: match.groupdict() for match in matches}


def _shown(output: Output) -> list[Properties]:
    blocks = (block.split("\n") for block in output.text.strip().split("\n\n") if block)
    return [dict(line.split("=", 1) for line in block if "=" in line) for block in blocks]


def _is_of_note(row: Properties) -> bool:
    return row["ActiveState"] != "active" or row["Id"].endswith(".service")


def _is_spent(unit: Service) -> bool:
    return unit.phase == "finished" and unit.lifetime not in ("lasting", "unknown")


def _detailed(row: Properties, details: Properties | None, active: set[str], now: float) -> Service:
    if not details:
        return replace(_unit(row), lifetime="unknown")
    unit = _unit(details | row)
    if unit.status == "inactive" and unit.phase != "starting":
        has_run = details.get("ExecMainExitTimestamp")
        is_clean = (details.get("Result"), details.get("ExecMainStatus")) == ("success", "0")
        unit.phase = "finished" if (has_run and is_clean) or "EndedWell" in details else "stopped"
    unit.run = details.get("InvocationID", "") if unit.status == "active" else ""
    if details.get("Result", "success") != "success":
        unit.exit_status = whole(details.get("ExecMainStatus")) or 1
    unit.lifetime = _lifetime(details, active)
    is_enabled = details.get("UnitFileState", "").startswith("enabled")
    unit.starts_itself = is_enabled or details.get("Restart", "no") != "no"
    if now and (started := _time(details.get("ActiveEnterTimestamp", ""))):
        unit.seconds = max(0, now - started)
    return unit


def _lifetime(unit: Properties, active: Collection[str]) -> Lifetime:
    triggers, file = unit.get("TriggeredBy", "").split(), unit.get("UnitFileState", "")
    # One that stays active, and has a way to be stopped, holds something up: a VPN, a stack.
    holds = unit.get("SubState") == "exited" and unit.get("ExecStop")
    ends = unit.get("Type") == "oneshot" or unit.get("SubState") == "exited"
    if (ends and not holds) or any(name.endswith((".timer", ".path")) for name in triggers):
        return "job"
    # What a package ships with no way to enable it is there for other units to call on.
    is_helper = file == "static" and not unit.get("FragmentPath", "").startswith("/etc/")
    is_called = unit.get("Type") == "dbus" and not file.startswith("enabled")
    if is_helper or is_called or file == "transient" or _FOR_A_LOGIN.match(unit.get("Id", "")):
        return "on-demand"
    return "on-demand" if any(name in active for name in triggers) else "lasting"


def _time(text: str) -> float:
    try:
        return datetime.strptime(text, "%a %Y-%m-%d %H:%M:%S UTC").replace(tzinfo=UTC).timestamp()
    except ValueError:
        return 0


def _unit(unit: Properties, runtime: Runtime = SYSTEMD) -> Service:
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


def _phase(unit: Properties) -> tuple[Phase, str]:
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
