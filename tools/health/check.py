"""A check judges one fact, and owns its alert: its title, limits, evidence and fixes."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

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

ANY_STOP = "*"
"""Among the things that were meant: labhand is changing the host, so a stop may be its own."""


class CheckResult(NamedTuple):
    value: Any
    findings: list[Finding]
    read_at: float = 0
    not_watched: tuple[str, ...] = ()
    is_late: bool = False
    """It missed its deadline for the first time, and will be given longer."""

    @property
    def is_complete(self) -> bool:
        """Whether the findings cover every subject."""
        return not any(each.severity == "unknown" and not each.subject for each in self.findings)


@dataclass(slots=True)
class CheckContext:
    """What a check is given besides its fact."""

    rules: Rules
    now: float
    history: dict[str, Any]
    """Its own notes on this host. They must be JSON, as they outlive a restart."""
    is_partial: bool = False
    """The owner's policy denies a part of the fact, so what is missing may well be there."""
    values: Mapping[str, Any] = field(default_factory=dict)
    """The other checks' latest facts, by check."""
    meant: Callable[[], Mapping[str, float]] = dict
    """By name, when labhand last stopped a thing or someone said "That was me" of it."""

    def was_meant(self, name: str, since: float) -> bool:
        return self.meant().get(name, -1) >= since


def count_by_status(services: list[Service]) -> str:
    counts = Counter(each.status for each in services)
    return ", ".join(f"{count} {status}" for status, count in counts.most_common())


def button(label: str, typed: str, tool: str, *, is_fix: bool = False, **arguments: str) -> Button:
    """`typed` is the shortcut that does the same. A fix changes something."""
    call = Call(name=tool, arguments=arguments)
    return Button(label=label, call=call, long_label=typed, style="primary" if is_fix else None)


def command_button(label: str, host: str, command: str) -> Button:
    typed = f"ssh {host} {command}"
    return button(label, typed, "run_command", is_fix=True, host=host, command=command)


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
    """Those of its findings, as `ignore` takes them, each with its words in an alert's title.
    The subject follows them, unless they have a `{}` for it."""
    title: str
    """Its label on a host's card."""
    fact: Callable[[CheckContext], Fact[T | None]] | None = None
    """Made once for a host. It gives None where the host lacks the thing."""
    judge: Callable[[T, CheckContext], Iterable[Finding]] = lambda _value, _context: ()
    """One finding for each subject, well or not."""
    describe: Callable[[T], str] = lambda _: ""
    """A few words for the host's card."""
    every: float = 0
    """Seconds between readings if they are costly. Cheap ones are taken at each sweep."""
    stamp: Fact[str] | None = None
    """A cheap fact that changes when a costly one goes out of date."""
    limits: Sequence[Limit] = ()
    gone: str = ""
    """The critical finding about a subject that has vanished, if those are meant to stay."""
    together: str = ""
    """If a host's findings share one alert: its title, with a `{}` for their number."""
    evidence: Callable[[Host, Subject], Evidence] = lambda _host, _subject: Evidence()
    fixes: Callable[[Subject, HostHealth, Policy], list[Button]] = check_now
    join_fixes: Callable[[list[Button]], list[Button]] = lambda _: []
    """Makes fewer buttons of the main fixes of several subjects, if it can."""

    @property
    def name(self) -> str:
        return next(iter(self.names))
