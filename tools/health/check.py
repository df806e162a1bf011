"""A check judges one fact, and owns its alert: its title, limits, evidence and fixes."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from policies.policy import Policy
from tools.card import Button, Call, Evidence
from tools.facts.fact import Fact
from tools.facts.service import Service
from tools.health.findings import Finding, HostHealth
from tools.health.limits import Limit
from tools.health.rules import Rules
from tools.hosts.host import Host
from tools.subject import Subject

T = TypeVar("T")


@dataclass(slots=True)
class CheckContext:
    """What a check is given besides its fact."""

    rules: Rules
    now: float
    history: dict[str, Any]
    """Its own notes on this host. They must be JSON, as they outlive a restart."""
    is_partial: bool = False
    """The owner's policy denies a part of the fact, so what is missing may well be there."""


def count_by_status(services: list[Service]) -> str:
    counts = Counter(each.status for each in services)
    return ", ".join(f"{count} {status}" for status, count in counts.most_common())


def button(label: str, typed: str, tool: str, *, is_fix: bool = False, **arguments: str) -> Button:
    """`typed` is the shortcut that does the same. A fix changes something."""
    call = Call(name=tool, arguments=arguments)
    return Button(label=label, call=call, long_label=typed, style="primary" if is_fix else None)


def check_now(subject: Subject, health: HostHealth, policy: Policy) -> list[Button]:
    return [button("Check now", f"Status {health.name}", "check_health", host=health.name)]


def restart_or_logs(subject: Subject, health: HostHealth, policy: Policy) -> list[Button]:
    host, name, which = health.name, subject.full_name, f"{subject.name} on {health.name}"
    return [
        button("Restart", f"Restart {which}", "restart", is_fix=True, host=host, name=name),
        button("Logs", f"Logs {which}", "logs", host=host, name=name),
    ]


@dataclass(frozen=True, kw_only=True)
class Check(Generic[T]):
    names: Mapping[str, str]
    """Those of its findings, as `ignore` takes them, each with its noun in an alert's title."""
    title: str
    """Its label on a host's card."""
    fact: Callable[[Rules], Fact[T | None]] | None = None
    """Gives None where the host lacks the thing. CPU, memory and disks have a reader instead."""
    judge: Callable[[T, CheckContext], Iterable[Finding]] = lambda _value, _context: ()
    """One finding for each subject, well or not."""
    describe: Callable[[T], str] = lambda _: ""
    """A few words for the host's card."""
    every: float = 0
    """Seconds between readings if they are costly. Cheap ones are taken at each sweep."""
    stamp: Fact[str] | None = None
    """A cheap fact that changes when a costly one goes out of date."""
    limits: Sequence[Limit] = ()
    evidence: Callable[[Host, Subject], Evidence] = lambda _host, _subject: Evidence()
    fixes: Callable[[Subject, HostHealth, Policy], list[Button]] = check_now

    @property
    def name(self) -> str:
        return next(iter(self.names))
