"""Health in few words, for a small model: problems first, with the comparisons already made."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tools.card import RANK
from tools.facts.readings import Disk
from tools.health.checks import all_checks
from tools.health.checks.network import CHECKERS
from tools.health.evidence import by_cpu, by_memory
from tools.health.findings import Finding, HostHealth, worst_first
from tools.words import listing, plural, shorten, size

MAX_PROBLEMS = 8
MAX_HOSTS = 5
"""Up to this many get a line each. Beyond it, only the highest figures are given."""
MAX_DISKS = 6

Problems = list[tuple[str, Finding]]
"""Each with its host's name."""


def health_summary(healths: Sequence[HostHealth]) -> str:
    return "\n".join(_one_host(healths[0]) if len(healths) == 1 else _many_hosts(healths))


def _one_host(health: HostHealth) -> list[str]:
    if health.off:
        return [f"{health.name} is switched off, which is normal for it. Nothing was read."]
    problems = health.urgent
    lines = [
        f"{health.name} has {plural(len(problems), 'problem') if problems else 'no problems'}."
    ]
    lines += [_problem(problem) for problem in problems[:MAX_PROBLEMS]]
    if figures := _figures(health, MAX_DISKS):
        lines.append(figures)
    lines += [f"{label}: {shorten(text, 120)}." for label, text in facts(health)]
    passed = passed_checks(health)
    lines += [f"{shorten(each.message, 120)}." for each in (*health.notes[:3], *passed[:3])]
    return lines + _unread([health]) + [f"{shorten(note, 120)}." for note in health.not_watched[:3]]


def _many_hosts(healths: Sequence[HostHealth]) -> list[str]:
    shown, left_out = most_urgent(healths, MAX_PROBLEMS)
    lines = [f"{headline(healths)}."]
    lines += [_problem(problem, f" on {name}") for name, problem in shown]
    if left_out:
        problems = shown + left_out
        counts = Counter(problem.check for _, problem in problems).most_common(4)
        kinds = ", ".join(f"{count:,} {check}" for check, count in counts)
        lines.append(f"{plural(len(problems), 'problem')} in all, mostly: {kinds}.")

    read = [health for health in healths if health.is_host and not health.error]
    if len(read) <= MAX_HOSTS:
        lines += [
            f"{each.name}{' is healthy' if each.state == 'ok' else ''}: {_figures(each, 2)}"
            for each in read
        ]
    elif healthy := [health for health in read if health.state == "ok"]:
        lines.append(f"Healthy: {listing([health.name for health in healthy], 10)}.")
        lines.append(f"Highest use among the healthy: {peaks(healthy)}.")
    if off := [health.name for health in healths if health.off]:
        lines.append(f"Switched off, which is normal: {listing(off, 5)}.")
    for check, label in (("updates", "Updates pending"), ("reboot-required", "Reboot needed")):
        if names := [each.name for each in read if any(n.check == check for n in each.notes)]:
            lines.append(f"{label}: {listing(names, 5)}.")
    return lines + _unread(read)


def _unread(healths: Sequence[HostHealth]) -> list[str]:
    """So that the model vouches for nothing that was not read."""
    failed = {
        each.subject if each.check == "disk" else each.check
        for health in healths
        for each in health.problems
        if each.digest_only
    }
    unread = sorted(failed.union(*(health.awaiting_sweep for health in healths)))
    return [f"Unknown, not read: {listing(unread, 5)}."] if unread else []


def _problem(problem: Finding, where: str = "") -> str:
    message = shorten(problem.summary or problem.message, 200).rstrip(".")
    return f"{problem.severity.upper()}{where}: {message}."


def _figures(health: HostHealth, most_disks: int) -> str:
    reading = health.reading
    sentences = [f"CPU {reading.cpu.percent:.0f}% used."] if reading.cpu else []
    if reading.cpu and reading.cpu.model_percent >= 10:
        sentences.append(f"Ollama uses {reading.cpu.model_percent:.0f}%, which is normal.")
    if memory := reading.memory:
        sentences.append(f"Memory {memory.percent:.0f}% used ({size(memory.available)} free).")
    disks = _fullest_first(health)
    sentences += [
        f"Disk {disk.mount} {disk.percent:g}% used, {100 - disk.percent:.3g}% free "
        f"({size(disk.free)})."
        for disk in disks[:most_disks]
    ]
    if len(disks) > most_disks:
        sentences.append(f"{plural(len(disks) - most_disks, 'other disk')} with more room.")
    return " ".join(sentences)


def facts(health: HostHealth) -> Iterator[tuple[str, str]]:
    """A label and a few words for each reading that has no percentage."""
    if busy := by_cpu(health.reading.processes):
        yield "Most CPU", busy
    if large := by_memory(health.reading.processes):
        yield "Most memory", large
    for check in all_checks():
        value = health.reading.details.get(check.name)
        if value is not None and (text := check.describe(value)):
            yield check.title, text


def passed_checks(health: HostHealth) -> list[Finding]:
    return [each for each in health.findings if each.check in CHECKERS and each.severity == "ok"]


def most_urgent(healths: Sequence[HostHealth], most: int) -> tuple[Problems, Problems]:
    """Those to show, worst first, and the rest. Each host's worst comes before any's second."""
    ranked = [(place, h.name, each) for h in healths for place, each in enumerate(h.urgent)]
    ranked.sort(key=lambda each: (each[0], worst_first(each[2])))
    problems = [(name, problem) for _, name, problem in ranked]
    return sorted(problems[:most], key=lambda each: worst_first(each[1])), problems[most:]


def headline(healths: Sequence[HostHealth]) -> str:
    hosts = [health for health in healths if health.is_host]
    counts = Counter(health.state for health in hosts if not health.off)
    parts = [
        f"{counts[state]:,} {'healthy' if state == 'ok' else state}"
        for state in reversed(RANK)
        if counts[state]
    ]
    if off := len(hosts) - counts.total():
        parts.append(f"{off:,} off")
    if failing := sum(len(health.problems) for health in healths if not health.is_host):
        parts.append(f"{plural(failing, 'check')} failing")
    return f"{plural(len(hosts), 'host')}: {', '.join(parts)}"


def worst_disk(health: HostHealth) -> Disk | None:
    return next(iter(_fullest_first(health)), None)


def _fullest_first(health: HostHealth) -> list[Disk]:
    """A read-only image is always full, and would pass for the disk to worry about."""
    disks = (disk for disk in health.reading.disks or () if not disk.read_only)
    return sorted(disks, key=lambda disk: -disk.percent)


def peaks(healths: Sequence[HostHealth]) -> str:
    """The highest CPU, memory and disk percentage, each with its host."""
    figures = {
        "CPU": [(each.reading.cpu.percent, each.name) for each in healths if each.reading.cpu],
        "memory": [(e.reading.memory.percent, e.name) for e in healths if e.reading.memory],
        "disk": [(d.percent, f"{e.name} {d.mount}") for e in healths if (d := worst_disk(e))],
    }
    highest = {label: max(values) for label, values in figures.items() if values}
    return ", ".join(f"{label} {top:g}% ({where})" for label, (top, where) in highest.items())
