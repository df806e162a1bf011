"""Pending updates, by the package lists that the host already has. Nothing is downloaded."""

import re
from dataclasses import dataclass, field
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
_SYSTEMS = {
    "*fedora*|*rhel*|*centos*": "dnf",
    "*suse*": "zypper",
    "*arch*": "pacman",
    "*alpine*": "apk",
}
_HALF_DONE = re.compile(r"^[0-9]+ not fully installed or removed", re.MULTILINE)


@dataclass(slots=True)
class Updates:
    pending: int
    security: int
    half_configured: list[str] = field(default_factory=list)
    is_installing: bool = False


@fact
def pending_updates() -> Fact[Updates | None]:
    """By the system's own package manager, whichever others are installed."""
    own = "".join(f"{ids}) own={name} ;; " for ids, name in _SYSTEMS.items())
    branches = (
        f'has {name} && [ "${{own:-{name}}}" = {name} ]; then {each.part(f"updates {name}")}\n'
        for name, each in _COMMANDS.items()
    )
    script = f"""own=; case $(files /etc/os-release | grep -e ^ID= -e ^ID_LIKE=) in {own}esac
grep -qsx dpkg /proc/[0-9]*/comm && part installing :
if {"elif ".join(branches)}fi"""
    return Fact([*_COMMANDS.values()], script, _parse)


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
            return Updates(
                len(lines), security, _half_configured(section), "installing" in sample.parts
            )
    return None


def _half_configured(apt: Output) -> list[str]:
    """Those that apt would configure without installing them."""
    if not _HALF_DONE.search(apt.text):
        return []
    steps = [line.split()[:2] for line in apt.lines if line.startswith(("Inst ", "Conf "))]
    installed = {step[-1] for step in steps if step[0] == "Inst"}
    return sorted({step[-1] for step in steps} - installed) or ["some that have an update"]
