"""Reads and judges the checks of one host when they are due, and keeps the latest of each."""

import random
from typing import Any, NamedTuple

from tools.facts.fact import Unreadable
from tools.facts.read import denied, misreading, read
from tools.health.check import Check, CheckContext
from tools.health.checks import all_checks
from tools.health.findings import Finding
from tools.health.rules import Rules
from tools.hosts.host import Host

CHEAP_SECONDS = 8
COSTLY_SECONDS = 90
RETRY_SECONDS = 30
"""A cheap reading that hung is left alone for this long."""
COSTLY_RETRY_SECONDS = 600


class CheckResult(NamedTuple):
    value: Any
    findings: list[Finding]
    not_watched: tuple[str, ...] = ()

    @property
    def is_complete(self) -> bool:
        """Whether the findings cover every subject."""
        return not any(each.severity == "unknown" and not each.subject for each in self.findings)


def not_watched(what: str, rule: str) -> str:
    return f"Not watched, because of `{rule}` in the policy: {what}"


class CheckRunner:
    def __init__(self, host: Host, rules: Rules) -> None:
        self.latest: dict[str, CheckResult] = {}
        self.history: dict[str, Any] = {}
        self.read_at: float | None = None
        self._host = host
        self._rules = rules
        self._facts = {each.name: each.fact(rules) for each in all_checks() if each.fact}
        self._next: dict[str, float] = {}
        self._hung: set[str] = set()
        self._stamps: dict[str, str] = {}
        self._denied: dict[str, dict[str, str]] = {}

    def read_cheap(self, now: float) -> None:
        self._read([check for check in self._due(now) if not check.every], CHEAP_SECONDS, now)
        self.read_at = now

    def claim_costly(self, now: float) -> list[Check[Any]]:
        """The costly checks that are due. They are not due again for a while."""
        checks = [check for check in self._due(now) if check.every]
        for check in checks:
            # After the first time, hosts take their turns at different times.
            share = 1 if check.name in self._next else random.uniform(0.5, 1)
            self._next[check.name] = now + check.every * share
        return checks

    def read_costly(self, checks: list[Check[Any]], now: float) -> None:
        try:
            self._read(checks, COSTLY_SECONDS, now)
        finally:
            for check in checks:
                if not ((result := self.latest.get(check.name)) and result.is_complete):
                    self._next[check.name] = now + COSTLY_RETRY_SECONDS

    def judge(
        self, check: Check[Any], value: Any, now: float, notes: tuple[str, ...] = ()
    ) -> CheckResult:
        """Of a value or an Unreadable, wherever it came from. A fault costs this check alone."""
        if value is None:
            return CheckResult(None, [], notes)
        if not isinstance(value, Unreadable):
            # The released store has the disks' history under "mounts".
            history = self.history.setdefault("mounts" if check.name == "disk" else check.name, {})
            try:
                check.describe(value)
                findings = check.judge(value, CheckContext(self._rules, now, history, bool(notes)))
                return CheckResult(value, list(findings), notes)
            except Exception as error:
                value = misreading(error)
        # What the owner set up, or what used to work, is never expected to fail.
        relied_on = f"{check.name} was readable" in self.history or self._rules.checks(check.name)
        message = f"{check.title} could not be read: {value}"
        is_note = value.expected and not relied_on
        return CheckResult(None, [Finding(check.name, "", "unknown", message, digest_only=is_note)])

    def _due(self, now: float) -> list[Check[Any]]:
        due, denials = [], self._host.denials
        for check in (each for each in all_checks() if each.fact):
            rules = denied(self._facts[check.name], denials)
            if rules != self._denied.get(check.name, {}):
                self._denied[check.name] = rules
                self._forget(check)
            if all(map(self._rules.ignores, check.names)):
                self.latest[check.name] = CheckResult(None, [])
            elif self._next.get(check.name, 0) <= now:
                due.append(check)
        return due

    def _read(self, checks: list[Check[Any]], seconds: float, now: float) -> None:
        stamped = [each for each in (all_checks() if self._stamps else checks) if each.stamp]
        stamps = [each.stamp for each in stamped if each.stamp]
        facts = [self._facts[check.name] for check in checks]
        answers = read(self._host, [*stamps, *facts], seconds, self._hung) if facts else []
        for check, (stamp, _) in zip(stamped, answers, strict=False):
            if isinstance(stamp, str) and self._stamps.setdefault(check.name, stamp) != stamp:
                self._stamps[check.name] = stamp
                self._forget(check)
        for check, fact, (value, skipped) in zip(
            checks, facts, answers[len(stamps) :], strict=True
        ):
            notes = (not_watched(f"{check.title} ({line})", rule) for line, rule in skipped.items())
            result = self.latest[check.name] = self.judge(check, value, now, tuple(notes))
            self._hung.discard(fact.name)
            if isinstance(value, Unreadable) and value.hung:
                self._hung.add(fact.name)
                self._next[check.name] = now + RETRY_SECONDS
            elif result.value is not None:
                self.history[f"{check.name} was readable"] = True

    def _forget(self, check: Check[Any]) -> None:
        self.latest.pop(check.name, None)
        self._next.pop(check.name, None)
