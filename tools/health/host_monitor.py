"""Everything that is known about one host, put together as its health."""

import threading
from functools import cached_property
from typing import Any

from policies.redact import printable
from tools.facts.fact import Unreadable
from tools.facts.readings import Reading
from tools.facts.resources import ResourceReader
from tools.health.check import Check
from tools.health.checks import all_checks, cpu, disks, memory, network
from tools.health.findings import Finding, HostHealth, Unreachable
from tools.health.rules import Rules
from tools.health.runner import CheckResult, CheckRunner, not_watched
from tools.health.settings import HealthSettings
from tools.hosts.host import Host, HostError

_SWITCHED_OFF = {"refused", "timeout", "unknown-name", "unreachable", "lost"}


class HostMonitor:
    def __init__(self, host: Host, settings: HealthSettings) -> None:
        self.host = host
        self.rules = settings.rules_for(host.name, host.labels)
        self.checks = CheckRunner(host, self.rules)
        self._supplied = False
        self._judging = threading.Lock()

    @cached_property
    def resources(self) -> ResourceReader:
        if not self.host.local:
            return ResourceReader(self.host)
        from tools.facts.local_resources import LocalResourceReader

        return LocalResourceReader(self.host)

    def accept_details(self, reading: Reading, now: float) -> None:
        """For a reading that another source supplied."""
        self.checks.read_at, self._supplied = now, True
        for check in all_checks() if reading.details else ():
            if check.name in reading.details:
                value = reading.details[check.name]
                self.checks.latest[check.name] = self.checks.judge(check, value, now)

    def judge(self, reading: Reading, endpoints: list[Finding], now: float) -> HostHealth:
        name = self.host.name
        findings = [Finding("host", name, "ok", f"{name} answers")]
        if not (reading.cpu or reading.memory or reading.disks or reading.denied):
            findings = [Finding("host", name, "unknown", f"{name} gave no figures", quiet=True)]
        with self._judging:
            results = self._judge_resources(reading, now)
        awaiting = []
        for check in all_checks():
            if result := self.checks.latest.get(check.name):
                results.append((check, result))
                if result.value is not None:
                    reading.details[check.name] = result.value
            elif check.every and not self._supplied:
                awaiting.append(check.title)
        findings += [finding for _, result in results for finding in result.findings]
        checked = {name for check, result in results if result.is_complete for name in check.names}
        notes = [note for _, result in results for note in result.not_watched]
        if "pools" in reading.denied and any(mount.type == "zfs" for mount in reading.mounts):
            notes.append(not_watched("The space in ZFS pools", reading.denied["pools"]))
        return HostHealth(
            name,
            reading,
            without_ignored(findings + endpoints, self.rules),
            now,
            frozenset({"host", *network.CHECK.names, *checked}),
            details_at=self.checks.read_at,
            awaiting_sweep=tuple(awaiting),
            not_watched=tuple(notes),
        )

    def unreachable(self, error: HostError, now: float) -> HostHealth:
        name = self.host.name
        may_be_off = self.host.settings.sometimes_off or self.rules.may_be_absent(name)
        off = may_be_off and error.kind in _SWITCHED_OFF
        if off:
            finding = Finding("host", name, "unknown", f"{name} is off", quiet=True)
        else:
            finding = Finding("host", name, "critical", f"{name} is unreachable. {error}")
        cause = Unreachable(error.kind, str(error))
        return HostHealth(name, Reading(), [finding], now, error=cause, off=off)

    def _judge_resources(
        self, reading: Reading, now: float
    ) -> list[tuple[Check[Any], CheckResult]]:
        values: list[tuple[Check[Any], object]] = [
            (cpu.CHECK, reading.cpu),
            (memory.CHECK, reading.memory),
            (disks.CHECK, None if reading.disks is None else reading),
        ]
        results = []
        for check, value in values:
            rule = reading.denied.get(check.name)
            if value is None and not rule:
                value = Unreadable(reading.unread.get(check.name, "the host gave no figures."))
            notes = (not_watched(check.title, rule),) if rule else ()
            results.append((check, self.checks.judge(check, value, now, notes)))
        return results


def without_ignored(findings: list[Finding], rules: Rules) -> list[Finding]:
    kept = [each for each in findings if not rules.ignores(each.check, each.subject)]
    for finding in kept:
        if not finding.message.isprintable():
            finding.message, finding.summary = " ".join(printable(finding.message).split()), ""
    return kept
