"""systemd units that have failed, and those that the owner says must run."""

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass

from tools.health.findings import Finding
from tools.health.kind import Kind, Look
from tools.health.probe import Sample, UnreadableError
from tools.health.rules import Rules
from tools.words import listing

MOST_REMEMBERED = 100

_SUFFIX = re.compile(
    r"\.(?:service|socket|timer|mount|automount|path|swap|target|scope|slice|device)$"
)
_STATE = re.compile(r"[a-z-]+")
_NO_SYSTEMD = re.compile(r"not been booted with systemd|Running in chroot|is not running in this")


@dataclass(slots=True)
class Units:
    failed: list[str]
    required: dict[str, str]
    """The state of each unit that must run."""


def script(rules: Rules) -> str:
    lines = ["part units systemctl list-units --failed --plain --no-legend --full"]
    for required in rules.checks("unit"):
        name = required.target if _SUFFIX.search(required.target) else f"{required.target}.service"
        part = f"part {shlex.quote(f'unit {name}')} systemctl is-active {shlex.quote(name)}"
        lines.append(f"may 'systemctl is-active {name}' && {part}")
    without_systemd = "has systemctl || part 'unit of no systemd' :" if lines[1:] else ":"
    return "\n".join(["if may 'systemctl list-units'; then", *lines, "fi", without_systemd])


def parse(sample: Sample) -> Units | None:
    listed, required = sample.sections.get("units"), sample.under("unit")
    if listed is None or _NO_SYSTEMD.search(listed.text):
        if required:
            raise UnreadableError("the host does not run systemd. Remove its `unit` checks.")
        return None
    if listed.status != 0:
        raise listed.failure("systemctl")
    failed = []
    for line in listed.lines:
        # The line may start with a bullet, in any encoding.
        words = line.split()
        if "failed" in words[2:5]:
            failed += [word for word in words[:2] if _SUFFIX.search(word)][:1]
    return Units(failed, {name: section.complaint for name, section in required.items()})


def check(units: Units, look: Look) -> Iterator[Finding]:
    for name, state in units.required.items():
        if state in ("active", "reloading", "refreshing"):
            yield Finding("unit", name, "ok", f"{name} is running")
        elif _STATE.fullmatch(state):
            yield Finding("unit", name, "critical", f"{name} must be running, but is {state}")
        else:
            message = f"{name} could not be read ({state}). Run `systemctl status` on it."
            yield Finding("unit", name, "unknown", message)
    for name in units.failed:
        if name not in units.required:
            yield Finding("unit", name, "warning", f"{name} has failed")
    # systemctl lists only what has failed, so a recovery shows as an absence.
    before = look.history.get("failed", [])
    mended = [name for name in before if name not in units.failed][:MOST_REMEMBERED]
    look.history["failed"] = [*units.failed, *mended]
    for name in mended:
        if name not in units.required:
            yield Finding("unit", name, "ok", f"{name} is no longer failed")


def describe(units: Units) -> str:
    running = [name for name, state in units.required.items() if state == "active"]
    failed = f"{len(units.failed) or 'none'} failed"
    return f"{failed}; running: {listing(running, 5)}" if running else failed


KIND = Kind(("unit",), "Units", script, parse, check, describe)
