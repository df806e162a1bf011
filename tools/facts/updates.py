"""Pending updates, by the package lists that the host already has. Nothing is downloaded."""

import re
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from tools.facts.fact import Command, Fact, Unreadable, fact
from tools.facts.sections import split
from tools.hosts.output import Output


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
_COMMANDS = {
    name: Command(manager.command, denied_as=f"{name} list") for name, manager in _MANAGERS.items()
}
_STAMP = (
    "stat -L -c %Y /var/lib/dpkg/status /var/lib/rpm/rpmdb.sqlite /var/lib/rpm/Packages"
    " /var/lib/rpm/Packages.db /lib/apk/db/installed /var/lib/pacman/local"
)


@dataclass(slots=True)
class Updates:
    pending: int
    security: int


@fact
def pending_updates() -> Fact[Updates | None]:
    branches = (
        f"has {name}; then {each.part(f'updates {name}')}\n" for name, each in _COMMANDS.items()
    )
    return Fact([*_COMMANDS.values()], f"if {'elif '.join(branches)}fi", _parse)


@fact
def package_changes() -> Fact[str]:
    """Differs once a package has been installed or removed."""
    return Fact([], _STAMP, lambda output: output.text)


def _parse(output: Output) -> Updates | None:
    sample = split(output)
    for name, manager in _MANAGERS.items():
        if section := sample.parts.get(f"updates {name}"):
            if section.status not in manager.statuses or section.text.startswith("error:"):
                # An account often has no package lists of its own, and the host is none the worse.
                raise Unreadable(str(_COMMANDS[name].failure(section)), expected=True)
            # dnf goes on to list some of the same packages again.
            listed = takewhile(lambda line: not line.startswith("Obsoleting"), section.lines)
            lines = [line for line in listed if re.match(manager.update, line[:500])]
            security = sum("-security" in line.partition(" (")[2].lower() for line in lines)
            return Updates(len(lines), security)
    return None
