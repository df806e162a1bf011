"""The one name of a thing on a host: what a finding, an incident, a button or a grant is about."""

import re
from dataclasses import dataclass
from fnmatch import fnmatchcase

_UNIT_TYPES = "service|socket|timer|mount|automount|path|swap|target|scope|slice|device"


@dataclass(frozen=True, slots=True)
class Runtime:
    """What runs a unit, a container or a guest."""

    program: str
    """`systemctl`, `docker`, `podman`, `qm` or `pct`."""
    root: bool = False
    """It is asked through sudo. Root's Podman has other containers than the account's."""
    user: bool = False
    """The account's own systemd."""

    @property
    def label(self) -> str:
        return "root-podman" if self.root and self.program == "podman" else self.program


SYSTEMD = Runtime("systemctl")


@dataclass(frozen=True, slots=True)
class Subject:
    kind: str
    """The check that watches it, such as `container`, `unit` or `disk`."""
    name: str
    """A mount point, a unit with its suffix, a guest's number. Empty for the check as a whole."""
    runtime: Runtime | None = None

    @property
    def short_name(self) -> str:
        return self.name.removesuffix(".service")

    @property
    def full_name(self) -> str:
        """It differs between a unit and each engine's container of one name."""
        if self.kind == "container" and self.runtime:
            return f"{self.runtime.label}/{self.name}"
        return self.name

    def is_called(self, typed: str) -> bool:
        """Letter case counts in a path, and a slash at its end does not."""
        if typed.startswith("/"):
            return typed.rstrip("/") == self.name.rstrip("/") and bool(self.name)
        spellings = [self.name, self.short_name, self.full_name]
        if self.kind == "container" and self.runtime:
            spellings.append(f"{self.runtime.program}/{self.name}")
        return typed.lower() in map(str.lower, spellings)

    def matches(self, pattern: str) -> bool:
        """Whether a pattern in an `ignore` or a mute means this subject, or its whole check."""
        pattern, name = pattern.lower().rstrip("/") or "/", self.name.lower()
        if "://" in name:
            name = name.partition(" (#")[0].rstrip("/")
        if pattern in (self.kind.lower(), name, self.short_name.lower()):
            return True
        return bool(name) and fnmatchcase(name, pattern)


def unit_name(name: str) -> str:
    """As systemd completes it."""
    return name if re.search(rf"\.(?:{_UNIT_TYPES})$", name) else f"{name}.service"
