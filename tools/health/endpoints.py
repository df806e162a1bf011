"""Runs the configured HTTP, TCP and certificate checks from this machine, all at once."""

import threading
import time
import zlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from policies.labels import applies
from tools.card import State
from tools.facts.read import misreading
from tools.facts.readings import Reading
from tools.health.checks.network import CHECKERS, SECONDS, subject_of
from tools.health.configured import ConfiguredCheck, split_address
from tools.health.findings import Finding, HostHealth
from tools.health.host_monitor import without_ignored
from tools.health.settings import HealthSettings, Selector, Threshold
from tools.hosts.fleet import Fleet
from tools.hosts.host import Host

NO_HOST = "checks"
"""The name under which checks that belong to no host are shown."""


class _Attempt:
    def __init__(self, check: ConfiguredCheck, place: int | None) -> None:
        """`place` is its number among the `checks`, if another one is shown the same way."""
        self._check = check
        self._place = place
        self._give_up = time.monotonic() + SECONDS + 1
        self._finding: Finding | None = None
        self.thread = threading.Thread(target=self._run, daemon=True)
        self.thread.start()

    def _run(self) -> None:
        try:
            self._finding = CHECKERS[self._check.kind](self._check)
        except Exception as error:
            subject = subject_of(self._check)
            message = f"{subject} could not be checked: {misreading(error)}"
            self._finding = Finding(self._check.kind, subject, "unknown", message)

    def finding(self) -> Finding:
        # A name lookup, or a server that drips its answer, outlasts a socket's own timeout.
        self.thread.join(max(0, self._give_up - time.monotonic()))
        subject = subject_of(self._check)
        late = f"{subject} gave no answer in {SECONDS:g} seconds"
        severity: State = "unknown" if self._check.certificate else "critical"
        finding = self._finding or Finding(self._check.kind, subject, severity, late)
        finding.lapsed = finding.severity == "unknown"
        if self._place is None:
            return finding
        # Not by its place, which would hand its incident and its mute to another after an edit.
        mark = zlib.crc32(self._check.target.encode()) % 10_000
        message = f"{finding.message} (number {self._place} of `checks`)"
        return replace(finding, subject=f"{subject} (#{mark:04})", message=message)


class EndpointRun:
    """The checks under way for one status or sweep."""

    def __init__(self, settings: HealthSettings) -> None:
        self._settings = settings
        self.attempts: defaultdict[str | None, list[_Attempt]] = defaultdict(list)
        self.mistakes: list[Finding] = []

    def findings(self, host: str | None) -> list[Finding]:
        return [attempt.finding() for attempt in self.attempts.get(host, ())]

    def without_a_host(self, others: list[Finding], now: float) -> HostHealth | None:
        if not (findings := self.findings(None) + self.mistakes + others):
            return None
        findings = without_ignored(findings, self._settings.rules_for(NO_HOST, ()))
        checked = frozenset({*CHECKERS, "settings", *(other.check for other in others)})
        return HostHealth(NO_HOST, Reading(), findings, now, checked, details_at=now, is_host=False)


class Endpoints:
    def __init__(self, fleet: Fleet, settings: HealthSettings) -> None:
        self._fleet = fleet
        self._settings = settings
        self._checks = [check for check in settings.checks if check.kind in CHECKERS]
        self._attempts: dict[int, _Attempt] = {}
        # A URL is shown without its query.
        urls = {check.target: subject_of(check) for check in self._checks if check.http}
        shown = Counter(urls.values())
        self._alike = {url for url, subject in urls.items() if shown[subject] > 1}

    def start(self, hosts: Sequence[Host], *, unowned: bool) -> EndpointRun:
        started = EndpointRun(self._settings)
        everyone = self._fleet.hosts
        asked: set[str | None] = {host.name for host in hosts}
        if unowned:
            asked.add(None)
            started.mistakes = self._unknown_labels(everyone)
        for index, check in enumerate(self._checks):
            if not (owners := asked.intersection(_owners(check, everyone))):
                continue
            # One that is still under way is not started again, so none pile up.
            if index not in self._attempts or not self._attempts[index].thread.is_alive():
                place = (
                    self._settings.checks.index(check) + 1 if check.http in self._alike else None
                )
                self._attempts[index] = _Attempt(check, place)
            for owner in owners:
                started.attempts[owner].append(self._attempts[index])
        return started

    def _unknown_labels(self, hosts: list[Host]) -> list[Finding]:
        """A misspelt host would leave its checks undone, and nobody the wiser."""
        settings = self._settings
        entries: list[ConfiguredCheck | Threshold | Selector] = [
            *settings.checks,
            *settings.thresholds,
        ]
        entries += [*settings.ignore, *settings.sometimes_off]
        named = {label for entry in entries for label in entry.host} - {"all"}
        unknown = named and named.difference(*(host.labels for host in hosts))
        message = "The settings name '{}', which is no host or tag. Correct it in labhand.yaml."
        return [
            Finding("settings", name, "unknown", message.format(name)) for name in sorted(unknown)
        ]


def _owners(check: ConfiguredCheck, hosts: list[Host]) -> list[str | None]:
    """The hosts that it names, or else the one that it points at, or else none."""
    if check.host:
        found = [host for host in hosts if applies(check.host, host.labels)]
    elif len(hosts) == 1:
        found = hosts
    else:
        address = split_address(check.target)[0]
        found = [host for host in hosts if address in (host.name.lower(), host.settings.address)]
        found = found if len(found) == 1 else []
    return [host.name for host in found] or [None]
