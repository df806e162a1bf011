"""Reads and judges the checks of one host when they are due, and keeps the latest of each."""

import random
import threading
import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from tools.facts.fact import Unreadable
from tools.facts.read import denied, misreading, read
from tools.health.check import Check, CheckContext, CheckResult
from tools.health.checks import all_checks
from tools.health.findings import Finding
from tools.health.rules import Rules
from tools.hosts.host import Host

CHEAP_SECONDS = 8
COSTLY_SECONDS = 90
PATIENCE = 4
"""A cheap reading that misses its deadline is next taken alone, with this many times as long."""
RETRY_SECONDS = 30
"""One that misses that too is left alone for this long."""
QUICK_RETRIES = 2
COSTLY_RETRY_SECONDS = 600


def not_watched(what: str, rule: str) -> str:
    return f"Not watched, because of `{rule}` in the policy: {what}"


class CheckRunner:
    def __init__(
        self,
        host: Host,
        rules: Rules,
        history: dict[str, Any],
        meant: Callable[[], Mapping[str, float]],
    ) -> None:
        self.latest: dict[str, CheckResult] = {}
        self.history = history
        self.read_at: float | None = None
        self.judging = threading.RLock()
        self._host = host
        self._rules = rules
        self._meant = meant
        self._values: dict[str, Any] = {}
        self._facts = {c.name: c.fact(self.context(c, 0)) for c in all_checks() if c.fact}
        self._next: dict[str, float] = {}
        self._slow: dict[str, float] = {}
        """The seconds allowed to each cheap check that is read apart from the others."""
        self._hung: set[str] = set()
        self._failures: Counter[str] = Counter()
        self._stamps: dict[str, str] = {}
        self._denied: dict[str, dict[str, str]] = {}

    def context(self, check: Check[Any], now: float, *, is_partial: bool = False) -> CheckContext:
        # The released store has the disks' history under "mounts".
        history = self.history.setdefault("mounts" if check.name == "disk" else check.name, {})
        return CheckContext(self._rules, now, history, is_partial, self._values, self._meant)

    def read_cheap(self, now: float) -> None:
        quick = [each for each in self._due(now) if not each.every and each.name not in self._slow]
        self._read(quick, CHEAP_SECONDS, now)
        self.read_at = now

    def claim_slow(self, now: float) -> list[Check[Any]]:
        """The cheap checks that have proved slow. Each is not due again until it has been read."""
        checks = [each for each in self._due(now) if each.name in self._slow] if self._slow else []
        self._next |= {each.name: float("inf") for each in checks}
        return checks

    def read_slow(self, check: Check[Any], now: float) -> None:
        started = time.monotonic()
        try:
            self._read([check], self._slow[check.name], now)
        finally:
            took, is_hung = time.monotonic() - started, self._facts[check.name].name in self._hung
            if not is_hung and took < CHEAP_SECONDS * self._host.slowness / 2:
                del self._slow[check.name]
            self._next[check.name] = now + took + RETRY_SECONDS if is_hung else 0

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
            for name in (check.name for check in checks):
                result = self.latest.get(name)
                findings = result.findings if result else ()
                if result and not any(f.severity == "unknown" and not f.quiet for f in findings):
                    del self._failures[name]
                    continue
                # So that an alert never rests on one failed reading.
                self._failures[name] += 1
                if self._failures[name] <= QUICK_RETRIES:
                    self._next[name] = now
                elif not (result and result.is_complete):
                    self._next[name] = now + COSTLY_RETRY_SECONDS

    def judge(
        self, check: Check[Any], value: Any, now: float, notes: tuple[str, ...] = ()
    ) -> CheckResult:
        """Of a value or an Unreadable, wherever it came from. A fault costs this check alone."""
        if value is None:
            return CheckResult(None, [], now, notes)
        if not isinstance(value, Unreadable):
            try:
                check.describe(value)
                with self.judging:
                    findings = check.judge(value, self.context(check, now, is_partial=bool(notes)))
                    return CheckResult(value, list(findings), now, notes)
            except Exception as error:
                value = misreading(error)
        message = f"{check.title} could not be read: {value}"
        unknown = Finding(check.name, "", "unknown", message, digest_only=value.expected)
        return CheckResult(None, [unknown], now)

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

    def _read(self, checks: Sequence[Check[Any]], seconds: float, now: float) -> None:
        stamped = [each for each in (all_checks() if self._stamps else checks) if each.stamp]
        stamps = [each.stamp for each in stamped if each.stamp]
        facts = [self._facts[check.name] for check in checks]
        answers = read(self._host, [*stamps, *facts], seconds, self._hung) if facts else []
        for check, (stamp, _) in zip(stamped, answers, strict=False):
            if isinstance(stamp, str) and self._stamps.setdefault(check.name, stamp) != stamp:
                self._stamps[check.name] = stamp
                self._forget(check)
        pairs = list(zip(checks, answers[len(stamps) :], strict=True))
        self._values |= {c.name: None if isinstance(v, Unreadable) else v for c, (v, _) in pairs}
        for fact, (check, (value, skipped)) in zip(facts, pairs, strict=True):
            notes = (not_watched(f"{check.title} ({line})", rule) for line, rule in skipped.items())
            result = self.judge(check, value, now, tuple(notes))
            self._hung.discard(fact.name)
            if isinstance(value, Unreadable) and value.hung:
                self._hung.add(fact.name)
                if not check.every:
                    result = result._replace(is_late=check.name not in self._slow)
                    self._slow[check.name] = min(PATIENCE * seconds, COSTLY_SECONDS)
            self.latest[check.name] = result

    def _forget(self, check: Check[Any]) -> None:
        self.latest.pop(check.name, None)
        self._next.pop(check.name, None)
