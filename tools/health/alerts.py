"""Asks the check that found a problem for its alert's title, evidence and buttons."""

from contextlib import suppress
from typing import Any

from policies.policy import Policy
from tools.card import Button, Evidence
from tools.facts.fact import Unreadable
from tools.health.check import Check
from tools.health.checks import all_checks
from tools.health.findings import HostHealth
from tools.hosts.host import Host, HostError
from tools.subject import Subject

# For the findings that no check makes, such as those about a host itself.
_OTHER = Check[Any](names={"source": "connection"}, title="")


def topic_of(name: str, subject: str) -> str:
    words = _check(name).names.get(name, name)
    return (words.format(subject) if "{}" in words else f"{words} {subject}").strip()


def topic_of_many(name: str, count: int) -> str:
    return _check(name).together.format(f"{count:,}") or f"{count:,} {name} problems"


def go_together(name: str) -> bool:
    """Whether a host's findings of this check share one alert."""
    return bool(_check(name).together)


def joined_fixes(name: str, fixes: list[Button]) -> list[Button]:
    return _check(name).join_fixes(fixes)


def evidence_for(host: Host, subject: Subject) -> Evidence | None:
    """Nobody asked for it, so a reading that fails or may be denied gives nothing."""
    if not host.denials.refusal:
        with suppress(Unreadable, HostError):
            evidence = _check(subject.kind).evidence(host, subject)
            return evidence if evidence.rows or evidence.code else None
    return None


def fixes_for(subject: Subject, health: HostHealth, policy: Policy) -> list[Button]:
    return _check(subject.kind).fixes(subject, health, policy) if health.is_host else []


def _check(name: str) -> Check[Any]:
    return next((check for check in all_checks() if name in check.names), _OTHER)
