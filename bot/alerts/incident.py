"""One problem's life: suspected, confirmed, and ended. Nothing here reads or writes anything."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from bot.request import new_id
from policies.redact import redact
from tools.card import Button, Data, Evidence
from tools.health.findings import Finding
from tools.subject import Runtime, Subject
from tools.words import shorten

Severity = Literal["warning", "critical"]
Observation = Literal["bad", "easing", "clear", "gone", "unknown", "meant"]
"""What a sweep saw. `easing` is not bad, but no proof of health. `meant` is a person's word."""

SWEEPS_IN_A_ROW = 2
MAX_MESSAGE = 1000


class Incident(Data):
    id: str = Field(default_factory=new_id)
    host: str
    check: str
    subject: str
    runtime: Runtime | None = None
    source: str = ""
    """The outside system that reported it, if one did."""
    since: float
    confirmed: bool = False
    severity: Severity
    message: str
    """As of the last time that it was bad."""
    cause: str = ""
    """Of an unreachable host: why."""
    value: float | None = None
    digest_only: bool = False
    may_be_meant: bool = False

    observed: Observation = "bad"
    streak: int = 0
    """How many sweeps in a row have observed that."""
    streak_since: float
    seen_at: float
    seen_severity: Severity
    latest: str = ""
    """The last reading, well or not."""
    clears_after: int = SWEEPS_IN_A_ROW
    ended_at: float | None = None

    alert: str = ""
    """The key of the message that announced it."""
    silenced: bool = False
    held_sweeps: int = 0
    """How often it must still be seen to count, since labhand's own network was down."""
    cut_off: bool = False
    """Whether the summary of that outage has covered it."""
    fixes: list[Button] = []
    evidence: Evidence | None = None

    @property
    def about(self) -> Subject:
        return Subject(self.check, self.subject, self.runtime)

    @property
    def is_resolved(self) -> bool:
        """Whether it was seen to be well again, as opposed to no longer being watched."""
        return self.ended_at is not None and self.observed == "clear"

    @property
    def is_unread(self) -> bool:
        return self.observed == "unknown" and self.streak >= SWEEPS_IN_A_ROW


def observation_of(finding: Finding | None, *, gone: bool = False) -> Observation:
    if finding is None:
        return "gone" if gone else "unknown"
    if finding.severity == "ok":
        return "clear" if finding.cleared else "easing"
    return "unknown" if finding.severity == "unknown" else "bad"


def suspect(host: str, finding: Finding, now: float) -> Incident:
    """The incident of a bad finding, before that finding is counted."""
    return Incident(
        host=host,
        check=finding.check,
        subject=finding.subject,
        since=now,
        streak_since=now,
        seen_at=now,
        severity=_severity(finding),
        seen_severity=_severity(finding),
        message="",
    )


def advance(
    incident: Incident, finding: Finding | None, now: float, *, gone: bool = False
) -> Incident | None:
    """The incident after one more sweep. None when a suspicion came to nothing."""
    observed = observation_of(finding, gone=gone)
    if observed != "bad" and not incident.confirmed:
        return None
    after = incident.model_copy()
    if observed != incident.observed:
        after.observed, after.streak, after.streak_since = observed, 0, now
    after.streak += 1
    after.seen_at = now
    if finding and observed != "unknown":
        after.latest = storable(finding.message)
        after.value = finding.value
    if finding and observed == "bad":
        _count_bad(after, finding, now)
    elif observed == "easing" and after.streak >= SWEEPS_IN_A_ROW:
        after.severity = "warning"
    elif observed in ("clear", "gone") and after.streak >= after.clears_after:
        after.ended_at = after.streak_since
    return after


def storable(text: str) -> str:
    return shorten(redact(text), MAX_MESSAGE)


def hosts_of(incidents: Iterable[Incident]) -> list[str]:
    return sorted({incident.host for incident in incidents})


def still_open(incidents: Iterable[Incident]) -> list[Incident]:
    return [incident for incident in incidents if incident.ended_at is None]


def worst(incidents: Iterable[Incident]) -> Severity:
    return "critical" if any(each.severity == "critical" for each in incidents) else "warning"


def _count_bad(incident: Incident, finding: Finding, now: float) -> None:
    severity = _severity(finding)
    seen_twice = incident.streak > 1 and severity == incident.seen_severity
    if seen_twice or not incident.confirmed:
        incident.severity = severity
    incident.seen_severity = severity
    incident.message = incident.latest
    incident.digest_only, incident.runtime = finding.digest_only, finding.runtime
    incident.may_be_meant = finding.may_be_meant
    incident.held_sweeps = max(0, incident.held_sweeps - 1)
    is_steady = incident.streak >= max(SWEEPS_IN_A_ROW, finding.sweeps)
    if is_steady and now - incident.since >= finding.hold_seconds:
        incident.confirmed = True


def _severity(finding: Finding) -> Severity:
    return "critical" if finding.severity == "critical" else "warning"
