"""Everything that is known about one host, put together as its health."""

import json
from collections.abc import Mapping
from functools import cached_property, partial
from typing import Any

from policies.redact import printable
from tools.facts.fact import Unreadable
from tools.facts.readings import Reading
from tools.facts.resources import ResourceReader
from tools.health.check import Check, CheckResult
from tools.health.checks import all_checks, cpu, disks, memory, network, stopped
from tools.health.findings import Finding, HostHealth, Unreachable
from tools.health.lapses import with_lapses
from tools.health.rules import Rules
from tools.health.runner import CheckRunner, not_watched
from tools.health.settings import HealthSettings
from tools.hosts.host import Host, HostError

_SWITCHED_OFF = {"refused", "timeout", "unknown-name", "unreachable", "lost"}


class Records:
    """What labhand has stored about hosts. Without a store, that is nothing."""

    def baseline(self, host: str) -> str:
        """The checks' history, as JSON."""
        return "{}"

    def meant(self, host: str) -> Mapping[str, float]:
        """See CheckContext."""
        return {}


class HostMonitor:
    def __init__(self, host: Host, settings: HealthSettings, records: Records) -> None:
        self.host = host
        self.rules = settings.rules_for(host.name, host.labels)
        history = json.loads(records.baseline(host.name))
        self.checks = CheckRunner(host, self.rules, history, partial(records.meant, host.name))
        self._supplied = False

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
                is_ignored = all(map(self.rules.ignores, check.names))
                value = None if is_ignored else reading.details[check.name]
                self.checks.latest[check.name] = self.checks.judge(check, value, now)

    def judge(self, reading: Reading, endpoints: list[Finding], now: float) -> HostHealth:
        name = self.host.name
        findings = [Finding("host", name, "ok", f"{name} answers")]
        if not (reading.cpu or reading.memory or reading.disks or reading.denied):
            findings = [Finding("host", name, "unknown", f"{name} gave no figures", quiet=True)]
        with self.checks.judging:
            results = self._results(reading, now)
        awaiting = [c.title for c in all_checks() if c.every and c.name not in self.checks.latest]
        findings += _latest_of_each([each for _, result in results for each in result.findings])
        checked = {
            name
            for check, result in results
            for name in check.names
            if result.is_complete or self.rules.ignores(name)
        }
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
            awaiting_sweep=() if self._supplied else tuple(awaiting),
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

    def _results(self, reading: Reading, now: float) -> list[tuple[Check[Any], CheckResult]]:
        runner = self.checks
        results = self._judge_resources(reading, now)
        for check in all_checks():
            if result := runner.latest.get(check.name):
                results.append((check, result))
                reading.details.pop(check.name, None)
                if result.value is not None:
                    reading.details[check.name] = result.value
        if not reading.source_is_down:
            results = [
                (check, with_lapses(check, result, runner.context(check, now), runner.history))
                for check, result in results
            ]
        if runner.read_at is None or self.rules.ignores("stopped"):
            return [*results, (stopped.CHECK, CheckResult(None, []))]
        by_name = {check.name: result for check, result in results}
        return [*results, (stopped.CHECK, runner.judge(stopped.CHECK, by_name, now))]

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


def _latest_of_each(findings: list[Finding]) -> list[Finding]:
    """A check that builds on others can restate their findings."""
    return list({(each.check, each.subject, each.runtime): each for each in findings}.values())


def without_ignored(findings: list[Finding], rules: Rules) -> list[Finding]:
    kept = [each for each in findings if not rules.ignores(each.check, each.subject)]
    for finding in kept:
        if not finding.message.isprintable():
            finding.message, finding.summary = " ".join(printable(finding.message).split()), ""
    return kept
