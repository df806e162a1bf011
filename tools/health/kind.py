"""What a module in `kinds/` describes: one reading, from its shell snippet to its findings."""

import importlib
import pkgutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

from tools.health import kinds
from tools.health.findings import Finding
from tools.health.probe import Sample
from tools.health.rules import Rules

T = TypeVar("T")


@dataclass(slots=True)
class Look:
    """What a check is given besides its reading."""

    rules: Rules
    now: float
    history: dict[str, Any]
    """This kind's own notes on this host. They must be JSON, as they outlive a restart."""
    is_partial: bool = False
    """The owner's policy denies a part of the reading, so what is missing may well be there."""


@dataclass(frozen=True)
class Kind(Generic[T]):
    checks: tuple[str, ...]
    """The names of its checks. The first is also the kind's."""
    title: str
    script: str | Callable[[Rules], str]
    """POSIX sh that only reads. probe.py lists the functions that it can call."""
    parse: Callable[[Sample], T | None]
    """None where the host lacks the thing. Raises UnreadableError where it could not be read."""
    check: Callable[[T, Look], Iterable[Finding]]
    describe: Callable[[T], str] = lambda _: ""
    """A few words for the host's card."""
    every: float = 0
    """Seconds between readings if they are costly. Cheap ones are taken at each sweep."""
    stamp: str = ""
    """A cheap command whose output changes when a costly reading goes out of date."""
    root_commands: tuple[str, ...] = ()
    """What it runs after `$sudo`, as sudoers patterns."""

    @property
    def name(self) -> str:
        return self.checks[0]

    def script_for(self, rules: Rules) -> str:
        return self.script if isinstance(self.script, str) else self.script(rules)


@cache
def all_kinds() -> list[Kind[Any]]:
    modules = pkgutil.iter_modules(kinds.__path__, f"{kinds.__name__}.")
    return [importlib.import_module(module.name).KIND for module in modules]


def root_commands() -> list[str]:
    """Everything that the probes run through `sudo -n`."""
    return [command for kind in all_kinds() for command in kind.root_commands]
