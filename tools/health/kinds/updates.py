"""Pending updates, by the package lists that the host already has. Nothing is downloaded."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from tools.health.findings import Finding
from tools.health.kind import Kind, Look
from tools.health.probe import Sample, UnreadableError
from tools.words import plural


class Manager(NamedTuple):
    command: str
    update: str
    """Matches the line of one update."""
    statuses: tuple[int, ...] = (0,)


_MANAGERS = {
    "apt-get": Manager("apt-get -s dist-upgrade", r"Inst \S+ \["),
    "dnf": Manager(
        "dnf -q --cacheonly check-update", r"\S+\.\w+(?: +\S*[0-9]\S* +\S+)? *$", (0, 100)
    ),
    "apk": Manager("apk version -l '<'", r"\S+ +< "),
    "pacman": Manager("pacman -Qu", r"\S+ \S+ -> \S+$", (0, 1)),
    "zypper": Manager("zypper -q --no-refresh list-updates", r"v +\|"),
}
# To the policy each is a listing: denying `apt upgrade` does not deny counting what it would do.
SCRIPT = (
    "if "
    + "elif ".join(
        f"has {name}; then may '{name} list' && part 'updates {name}' {manager.command}\n"
        for name, manager in _MANAGERS.items()
    )
    + "fi"
)
_STAMP = (
    "stat -L -c %Y /var/lib/dpkg/status /var/lib/rpm/rpmdb.sqlite /var/lib/rpm/Packages"
    " /var/lib/rpm/Packages.db /lib/apk/db/installed /var/lib/pacman/local"
)


@dataclass(slots=True)
class Updates:
    pending: int
    security: int


def parse(sample: Sample) -> Updates | None:
    for name, manager in _MANAGERS.items():
        if section := sample.sections.get(f"updates {name}"):
            if section.status not in manager.statuses or section.text.startswith("error:"):
                # An account often has no package lists of its own, and the host is none the worse.
                raise UnreadableError(str(section.failure(name)), expected=True)
            # dnf goes on to list some of the same packages again.
            listed = takewhile(lambda line: not line.startswith("Obsoleting"), section.lines)
            lines = [line for line in listed if re.match(manager.update, line[:500])]
            security = sum("-security" in line.partition(" (")[2].lower() for line in lines)
            return Updates(len(lines), security)
    return None


def check(updates: Updates, look: Look) -> Iterator[Finding]:
    if not updates.pending:
        yield Finding("updates", "", "ok", "No updates are pending", 0)
        return
    message = f"{plural(updates.pending, 'update')} pending"
    if updates.security:
        message += f", {updates.security:,} for security"
    yield Finding("updates", "", "warning", message, updates.pending, digest_only=True)


def describe(updates: Updates) -> str:
    return "" if updates.pending else "none pending"


KIND = Kind(("updates",), "Updates", SCRIPT, parse, check, describe, every=6 * 3600, stamp=_STAMP)
