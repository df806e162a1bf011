"""Health as a card for people, and as JSON for scripts."""

from collections.abc import Iterator, Sequence
from typing import Any

from pydantic_core import to_jsonable_python

from tools.card import RANK, Attachment, Card, Row, State
from tools.facts.readings import Disk
from tools.health import summary
from tools.health.findings import HostHealth
from tools.health.summary import headline, most_urgent, peaks, worst_disk
from tools.words import duration, listing, plural, size

MAX_PROBLEMS = 20
MAX_TROUBLED = 5
"""Up to this many hosts with problems also get a line of figures."""
MAX_HEALTHY = 10
MAX_DISKS = 20


def health_card(healths: Sequence[HostHealth]) -> Card:
    return _host_card(healths[0]) if len(healths) == 1 else _fleet_card(healths)


def _host_card(health: HostHealth) -> Card:
    problems = health.urgent
    rows = [Row(state=each.severity, text=each.message) for each in problems[:MAX_PROBLEMS]]
    if len(problems) > MAX_PROBLEMS:
        rows.append(Row(text=f"And {plural(len(problems) - MAX_PROBLEMS, 'more problem')}"))
    rows += _bars(health)
    rows += _facts(health)
    asides = [each for each in health.problems if each.digest_only]
    rows += [Row(state="unknown", text=each.message) for each in asides[:MAX_PROBLEMS]]
    rows += [Row(text=note.message) for note in health.notes[:MAX_PROBLEMS]]
    rows += [Row(text=note) for note in health.not_watched[:MAX_PROBLEMS]]
    if health.off:
        verdict = "off, as it sometimes is"
    elif health.error:
        verdict = "unreachable"
    elif problems:
        verdict = (
            "not fully read" if health.state == "unknown" else plural(len(problems), "problem")
        )
    else:
        is_partial = asides or health.not_watched
        verdict = "no problems in what could be read" if is_partial else "healthy"
    return Card(
        title=f"{health.name}: {verdict}",
        state=health.state,
        rows=rows,
        footer=_awaiting([health]),
        attachment=_all_problems([health]) if len(problems) > MAX_PROBLEMS else None,
    )


def _bars(health: HostHealth) -> Iterator[Row]:
    states = {(each.check, each.subject): each.severity for each in health.findings}

    def bar(label: str, check: str, subject: str, percent: float, text: str) -> Row:
        return Row(label=label, state=states.get((check, subject)), percent=percent, text=text)

    if cpu := health.reading.cpu:
        facts = [f"load {cpu.load[0]:.2f}"] if cpu.load else []
        facts += [f"{cpu.cores:g} {'core' if cpu.cores == 1 else 'cores'}"] if cpu.cores else []
        facts += [f"Ollama {cpu.model_percent:.0f}%"] if cpu.model_percent >= 1 else []
        yield bar("CPU", "cpu", "", cpu.percent, ", ".join(facts))
    if memory := health.reading.memory:
        text = f"{size(memory.available)} free of {size(memory.total)}"
        yield bar("Memory", "memory", "", memory.percent, text)
        if memory.swap_percent is not None:
            yield bar("Swap", "swap", "", memory.swap_percent, f"of {size(memory.swap_total)}")
    disks = health.reading.disks or []
    fullest = sorted(disks, key=lambda disk: -disk.percent)[:MAX_DISKS]
    for disk in sorted(fullest, key=lambda disk: disk.mount):
        text = f"{size(disk.free)} free of {size(disk.used + disk.free)}"
        text = f"read-only, {size(disk.used + disk.free)}" if disk.read_only else text
        yield bar(disk.mount, "disk", disk.mount, disk.percent, text)
    if len(disks) > MAX_DISKS:
        yield Row(text=f"And {plural(len(disks) - MAX_DISKS, 'emptier disk')}")


def _facts(health: HostHealth) -> Iterator[Row]:
    yield from (Row(label=label, text=text) for label, text in summary.facts(health))
    passed = summary.passed_checks(health)
    for finding in passed[:MAX_HEALTHY]:
        yield Row(state="ok", text=finding.message)
    if len(passed) > MAX_HEALTHY:
        yield Row(state="ok", text=f"{plural(len(passed) - MAX_HEALTHY, 'more check')} passed")


def _fleet_card(healths: Sequence[HostHealth]) -> Card:
    shown, left_out = most_urgent(healths, MAX_PROBLEMS)
    # The label already names a host that is down.
    down = {each.name: f"unreachable. {each.error.message}" for each in healths if each.error}
    rows = [
        Row(state=problem.severity, label=name, text=down.get(name, problem.message))
        for name, problem in shown
    ]
    if left_out:
        names = listing(list(dict.fromkeys(name for name, _ in left_out)))
        rows.append(Row(text=f"And {plural(len(left_out), 'more problem')} on {names}"))
    troubled = [health for health in healths if health.urgent]
    if len(troubled) <= MAX_TROUBLED:
        rows += [Row(label=each.name, text=text) for each in troubled if (text := _one_line(each))]

    healthy = [health for health in healths if health.state == "ok" and health.is_host]
    if len(healthy) <= MAX_HEALTHY:
        rows += [Row(state="ok", label=health.name, text=_one_line(health)) for health in healthy]
    else:
        label = f"{len(healthy):,} healthy"
        rows.append(Row(state="ok", label=label, text=f"at most {peaks(healthy)}"))
    for health in healths:
        if not health.is_host and health.state == "ok":
            rows.append(Row(state="ok", label=health.name, text=f"{len(health.findings)} passed"))
    if off := [health.name for health in healths if health.off]:
        rows.append(Row(label="Off", text=listing(off)))

    states: list[State] = [health.state for health in healths if not health.off]
    return Card(
        title=headline(healths),
        state=max(states, key=RANK.__getitem__, default="unknown"),
        rows=rows,
        footer=_footer(healths),
        attachment=_all_problems(troubled) if left_out else None,
    )


def _one_line(health: HostHealth) -> str:
    reading = health.reading
    parts = [f"CPU {reading.cpu.percent:.0f}%"] if reading.cpu else []
    parts += [f"memory {reading.memory.percent:.0f}%"] if reading.memory else []
    parts += [f"{disk.mount} {disk.percent:g}%"] if (disk := worst_disk(health)) else []
    return " · ".join(parts)


def _footer(healths: Sequence[HostHealth]) -> str:
    read = [health for health in healths if not health.error]
    sentences = []
    ages = [each.read_at - each.details_at for each in read if each.details_at]
    if (age := max(ages, default=0)) >= 1:
        sentences.append(f"CPU, memory and disks are fresh; the rest is {duration(age)} old.")
    if partly := [each for each in read if any(p.digest_only for p in each.problems)]:
        checks = sorted({p.check for each in partly for p in each.problems if p.digest_only})
        names = listing([each.name for each in partly], 3)
        sentences.append(f"Unknown on {names}: {', '.join(checks)}. A host's own status says why.")
    if denied := [each.name for each in read if each.not_watched]:
        sentences.append(f"Some readings are not watched on {listing(denied, 3)}, by the policy.")
    return " ".join(filter(None, [*sentences, _awaiting(read)]))


def _awaiting(healths: Sequence[HostHealth]) -> str:
    titles = sorted({title for health in healths for title in health.awaiting_sweep})
    return f"Not read until a sweep: {', '.join(titles)}." if titles else ""


def _all_problems(healths: Sequence[HostHealth]) -> Attachment:
    lines = (
        f"{health.name}: {problem.severity}: {problem.message}\n"
        for health in healths
        for problem in health.problems
    )
    return Attachment(name="problems.txt", text="".join(lines))


def status_json(healths: Sequence[HostHealth]) -> dict[str, Any]:
    document: dict[str, Any] = {"hosts": [_host_json(each) for each in healths if each.is_host]}
    for health in healths:
        if not health.is_host:
            document["checks"] = {"state": health.state, **_findings_json(health)}
    return document


def _host_json(health: HostHealth) -> dict[str, Any]:
    reading = health.reading
    cpu, memory = reading.cpu, reading.memory
    return {
        "name": health.name,
        "state": health.state,
        "error": health.error and health.error._asdict(),
        "read_at": health.read_at,
        "details_read_at": health.details_at,
        "awaiting_sweep": list(health.awaiting_sweep),
        "not_watched": list(health.not_watched),
        "cpu": cpu and {"percent": cpu.percent, "cores": cpu.cores, "load": list(cpu.load)},
        "memory": memory
        and {
            "percent": memory.percent,
            "total_bytes": memory.total,
            "available_bytes": memory.available,
            "swap_percent": memory.swap_percent,
        },
        "disks": [_disk_json(disk) for disk in reading.disks or ()],
        **_findings_json(health),
        "details": to_jsonable_python(reading.details, fallback=str),
        "processes": to_jsonable_python(reading.processes),
    }


def _disk_json(disk: Disk) -> dict[str, Any]:
    return {
        "mount": disk.mount,
        "percent": disk.percent,
        "used_bytes": disk.used,
        "free_bytes": disk.free,
        "inode_percent": disk.inode_percent,
        "read_only": disk.read_only,
    }


def _findings_json(health: HostHealth) -> dict[str, Any]:
    return {
        name: [
            {"check": f.check, "subject": f.subject, "severity": f.severity, "message": f.message}
            for f in findings
        ]
        for name, findings in (("problems", health.problems), ("notes", health.notes))
    }
