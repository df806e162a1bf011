"""What became of a command on one host."""

from dataclasses import dataclass, field, replace

from tools.card import State
from tools.hosts import sudo
from tools.hosts.host import Host
from tools.hosts.output import Output
from tools.hosts.shell import ENDLESS_BYTES
from tools.words import duration, size

_ANSWERS = {
    ("grep", 1): "no line matches",
    ("zgrep", 1): "no line matches",
    ("pgrep", 1): "no process matches",
    ("lsof", 1): "not everything asked for is open",
    ("findmnt", 1): "no mount matches",
    ("systemctl", 1): "the answer is no",
    ("systemctl", 3): "not active",
    ("systemctl", 4): "no such unit",
}


@dataclass(frozen=True)
class Outcome:
    """Hosts with equal outcomes are reported together, so it names no host."""

    state: State
    headline: str
    output: str = ""
    """Redacted."""
    ran: bool = True
    answered_no: bool = False
    """It worked, but as a test it failed: `grep` found nothing, or a unit is not active."""
    complaint: str = field(default="", compare=False)
    """The last line of its errors."""


def outcome_of(host: Host, output: Output, *, changes: bool, last_program: str = "") -> Outcome:
    outcome = _outcome(host, output, changes, last_program)
    return (
        replace(outcome, complaint=output.complaint)
        if output.stderr or output.status != 0
        else outcome
    )


def _outcome(host: Host, output: Output, changes: bool, last_program: str) -> Outcome:
    text = output.shown()
    if output.status is None:
        return Outcome("unknown" if changes else "warning", _stopped(output, changes), text)
    if sudo.was_refused(output):
        remedy = sudo.refusal("it") + ", or take `sudo: true` off the host in labhand.yaml"
        return Outcome("critical", remedy, text)
    if changes and output.status > 128:
        return Outcome("unknown", f"outcome unknown: cut short (status {output.status})", text)
    headline = f"exit status {output.status}"
    if not host.sudo and sudo.lacked_permission(replace(output, stdout=b"")):
        headline += "; it lacked permission (`sudo: true` on the host in labhand.yaml may help)"
    if output.status == 0:
        return Outcome("ok", headline, text)
    if changes:
        return Outcome("critical", f"failed with {headline}", text)
    answer = _ANSWERS.get((last_program, output.status))
    if answer and (output.status > 1 or not output.stderr):  # 1 is also the status of any error
        return Outcome("ok", f"{answer} ({headline})", text, answered_no=True)
    return Outcome("warning", f"ended with {headline}", text)


def _stopped(output: Output, changes: bool) -> str:
    after = duration(output.seconds)
    if output.omitted > ENDLESS_BYTES:
        after = f"more than {size(ENDLESS_BYTES)} of output"
    if output.left_running:
        return f"not finished after {after}; part of it could not be stopped, and still runs"
    return f"stopped after {after}; {'it may be partly done' if changes else 'incomplete'}"
