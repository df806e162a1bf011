"""One problem's life: suspected, confirmed, and ended. Nothing here reads or writes anything."""

from typing import Literal

from pydantic import Field

from bot.request import new_id
from policies.redact import redact
from tools.card import Button, Data, Evidence
from tools.health.findings import Finding
from tools.subject import Runtime, Subject
from tools.words import shorten

Severity = Literal["warning", "critical"]
Sight = Literal["bad", "easing", "clear", "gone", "unknown"]
"""What a sweep saw. `easing` is under the limit, but still close to it."""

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
    value: float | None = None
    digest_only: bool = False

    sight: Sight = "bad"
    streak: int = 0
    """How many sweeps in a row have had that sight."""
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
        return self.ended_at is not None and self.sight == "clear"

    @property
    def is_unread(self) -> bool:
        return self.sight == "unknown" and self.streak >= SWEEPS_IN_A_ROW

    @property
    def is_new(self) -> bool:
        """Seen once, so the next sweep may make it news."""
        return not self.confirmed and self.streak == 1 and not self.digest_only

    @property
    def is_due(self) -> bool:
        """Whether it is news, mutes aside."""
        quiet = self.alert or self.digest_only or self.held_sweeps or self.silenced
        return self.confirmed and self.sight == "bad" and not quiet


def sight_of(finding: Finding | None, *, gone: bool = False) -> Sight:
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
    sight = sight_of(finding, gone=gone)
    if sight != "bad" and not incident.confirmed:
        return None
    after = incident.model_copy()
    if sight != incident.sight:
        after.sight, after.streak, after.streak_since = sight, 0, now
    after.streak += 1
    after.seen_at = now
    if finding and sight != "unknown":
        after.latest = shorten(redact(finding.message), MAX_MESSAGE)
        after.value = finding.value
    if finding and sight == "bad":
        _count_bad(after, finding, now)
    elif sight == "easing" and after.streak >= SWEEPS_IN_A_ROW:
        after.severity = "warning"
    elif sight in ("clear", "gone") and after.streak >= after.clears_after:
        after.ended_at = after.streak_since
    return after


def _count_bad(incident: Incident, finding: Finding, now: float) -> None:
    severity = _severity(finding)
    seen_twice = incident.streak > 1 and severity == incident.seen_severity
    if seen_twice or not incident.confirmed:
        incident.severity = severity
    incident.seen_severity = severity
    incident.message = incident.latest
    incident.digest_only, incident.runtime = finding.digest_only, finding.runtime
    incident.held_sweeps = max(0, incident.held_sweeps - 1)
    if incident.streak >= SWEEPS_IN_A_ROW and now - incident.since >= finding.hold_seconds:
        incident.confirmed = True


def _severity(finding: Finding) -> Severity:
    return "critical" if finding.severity == "critical" else "warning"
