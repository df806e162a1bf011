"""What the checks make of a host's readings.

For whoever tracks incidents, a subject is in one of four conditions:

    a problem         severity is warning or critical
    well              severity is ok; `cleared` is False while that is too weak to end an alert
    not known         severity is unknown, or there is no finding and `gone` is False
    gone for good     `HostHealth.gone` is True: removed from the host, or now ignored
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from tools.card import RANK, State
from tools.facts.readings import Reading
from tools.subject import Runtime

CLEARING_MARGIN = 5


@dataclass(slots=True)
class Finding:
    check: str
    subject: str
    """A mount point, unit, device and so on. Empty for the check as a whole."""
    severity: State
    message: str
    """A sentence that names its subject, but not the host."""
    value: float | None = None
    cleared: bool = True
    hold_seconds: float = 0
    """How long it must last before it is worth an alert."""
    sweeps: int = 0
    """How many in a row must see it, where that is more than usual."""
    digest_only: bool = False
    """Worth knowing, but never an alert, and no part of the host's state."""
    quiet: bool = False
    """Unknown as expected, or as another finding explains. It is not shown."""
    summary: str = ""
    """The message as the model gets it, where that differs."""
    runtime: Runtime | None = None
    """What runs the subject, if that is a service."""
    lapsed: bool = False
    """Unknown, though it used to be read or the owner has asked for it."""
    may_be_meant: bool = False
    """The owner may have done it on purpose, and can say so."""
    command: str = ""
    """What would mend it, where only the check's history can tell."""

    def __post_init__(self) -> None:
        if self.severity != "ok":
            self.cleared = False


class Unreachable(NamedTuple):
    kind: str
    message: str


@dataclass(slots=True)
class HostHealth:
    name: str
    reading: Reading
    findings: list[Finding]
    """One for each subject that was looked at, well or not."""
    read_at: float
    checked: frozenset[str] = frozenset()
    """The checks whose findings cover every subject that the host has."""
    error: Unreachable | None = None
    off: bool = False
    """A `sometimes_off` host that does not answer."""
    details_at: float | None = None
    """When the readings other than CPU, memory and disks were taken, if they were."""
    is_host: bool = True
    """False for the entry that holds the configured checks that belong to no host."""
    awaiting_sweep: tuple[str, ...] = ()
    """The titles of the costly readings that no sweep has taken yet."""
    not_watched: tuple[str, ...] = ()
    """A sentence for each reading that the owner's policy denies."""
    problems: list[Finding] = field(init=False)
    """What is wrong or could not be read, worst first."""
    urgent: list[Finding] = field(init=False)
    """The problems that count towards the state: all but what the account may not read."""
    notes: list[Finding] = field(init=False)
    """What can wait, such as pending updates."""
    state: State = field(init=False)

    def __post_init__(self) -> None:
        self.problems, self.notes = [], []
        for finding in self.findings:
            if finding.severity != "ok" and not finding.quiet:
                can_wait = finding.digest_only and finding.severity != "unknown"
                (self.notes if can_wait else self.problems).append(finding)
        self.problems.sort(key=worst_first)
        self.urgent = [problem for problem in self.problems if not problem.digest_only]
        self.state = "unknown" if self.off else next((each.severity for each in self.urgent), "ok")

    def gone(self, check: str, subject: str) -> bool:
        return check in self.checked and not any(
            finding.check == check and finding.subject == subject for finding in self.findings
        )


def worst_first(finding: Finding) -> tuple[int, bool, float]:
    return -RANK[finding.severity], finding.digest_only, -(finding.value or 0)


def is_clear(value: float, limit: float) -> bool:
    return value <= limit - min(CLEARING_MARGIN, limit / 2)
