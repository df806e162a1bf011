"""Everything that is known about one host, and the checks that turn it into findings."""

import json
import threading
from collections import Counter
from dataclasses import replace
from functools import cached_property
from typing import Any

from policies.redact import printable
from tools.health import cpu, disk_checks, memory
from tools.health.denied import Denied, not_watched
from tools.health.details import DetailReader
from tools.health.findings import Finding, HostHealth, Unreachable, misreading
from tools.health.kind import all_kinds
from tools.health.network import CHECKERS
from tools.health.quick import READS, QuickReader
from tools.health.readings import Reading
from tools.health.rules import Rules
from tools.health.settings import HealthSettings
from tools.hosts.host import Host, HostError

_TITLES = {"cpu": "CPU", "memory": "Memory", "disk": "Disks"}
_COVERS = {"cpu": {"cpu"}, "memory": {"memory", "swap"}, "disk": disk_checks.CHECKS}
_SWITCHED_OFF = {"refused", "timeout", "unknown-name", "unreachable", "lost"}


class Watcher:
    def __init__(self, host: Host, settings: HealthSettings) -> None:
        self.host = host
        self.rules = Rules(settings, host.name, host.labels)
        self._history: dict[str, Any] = {}
        self.details = DetailReader(host, self.rules, self._history)
        self._denied = Denied(host)
        self._supplied = False
        self._judging = threading.Lock()

    @cached_property
    def quick(self) -> QuickReader:
        if not self.host.local:
            return QuickReader(self.host)
        from tools.health.local import LocalReader

        return LocalReader(self.host)

    def read_quickly(self) -> Reading:
        """CPU, memory and disks."""
        self.quick.denied = denied = self._denied.among(READS)
        try:
            reading = self.quick.read()
        except HostError:
            raise
        except Exception as error:
            reading = Reading(unread=dict.fromkeys(_TITLES, misreading(error)))
        reading.denied = {READS[line]: rule for line, rule in denied.items()}
        reading.cpu = None if "cpu" in reading.denied else reading.cpu
        reading.memory = None if "memory" in reading.denied else reading.memory
        return reading

    def remembered(self) -> str:
        return json.dumps(self._history, sort_keys=True)

    def restore(self, saved: str) -> None:
        self._history.update(json.loads(saved))

    def accept_details(self, reading: Reading, now: float) -> None:
        """For a reading that another source supplied."""
        self.details.read_at, self._supplied = now, True
        for kind in all_kinds() if reading.details else ():
            if kind.name in reading.details:
                self.details.accept(kind, reading.details[kind.name], now)

    def judge(self, reading: Reading, endpoints: list[Finding], now: float) -> HostHealth:
        name = self.host.name
        findings = [Finding("host", name, "ok", f"{name} answers")]
        if not (reading.cpu or reading.memory or reading.disks or reading.denied):
            findings = [Finding("host", name, "unknown", f"{name} gave no figures", quiet=True)]
        checked = {"host", *CHECKERS}
        with self._judging:
            try:
                findings += self._check_quick(reading, checked)
            except Exception as error:
                message = f"CPU, memory and disks could not be read: {misreading(error)}"
                findings.append(Finding("disk", "", "unknown", message))
                checked -= {check for covered in _COVERS.values() for check in covered}
        denied = [
            not_watched(_TITLES.get(check, "The space in ZFS pools"), rule)
            for check, rule in reading.denied.items()
            if check in _TITLES or any(mount.type == "zfs" for mount in reading.mounts)
        ]
        awaiting = []
        for kind in all_kinds():
            if detail := self.details.latest.get(kind.name):
                findings += detail.findings
                denied += detail.not_watched
                checked.update(kind.checks if detail.complete else ())
                if detail.value is not None:
                    reading.details[kind.name] = detail.value
            elif kind.every and not self._supplied:
                awaiting.append(kind.title)
        findings = without_ignored(findings, self.rules) + of_endpoints(endpoints, self.rules)
        return HostHealth(
            name,
            reading,
            findings,
            now,
            frozenset(checked),
            details_at=self.details.read_at,
            awaiting_sweep=tuple(awaiting),
            not_watched=tuple(denied),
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

    def _check_quick(self, reading: Reading, checked: set[str]) -> list[Finding]:
        findings = []
        if reading.cpu:
            findings.append(cpu.check(reading.cpu, self.rules.limits))
        if reading.memory:
            findings += memory.check(reading.memory, self.rules.limits)
        if reading.disks is not None:
            seen = self._history.setdefault("mounts", {})
            disks, mounts = disk_checks.without_placeholders(reading.disks, reading.mounts, seen)
            findings += disk_checks.check(disks, mounts, self.rules, seen)
            unsure = {e.subject for e in findings if e.check == "disk" and e.severity == "unknown"}
            reading.disks = [
                disk
                for disk in disks
                if disk.mount not in unsure and not self.rules.ignores("disk", disk.mount)
            ]
        for check, value in zip(_TITLES, (reading.cpu, reading.memory, reading.disks), strict=True):
            if value is None and check not in reading.denied:
                cause = reading.unread.get(check, "the host gave no figures.")
                message = f"{_TITLES[check]} could not be read: {cause}"
                findings.append(Finding(check, "", "unknown", message))
            else:
                checked |= _COVERS[check]
        if cause := reading.unread.get("pools", ""):
            message = f"The space in ZFS pools could not be read: {cause}"
            findings.append(Finding("disk", "", "unknown", message))
            checked.discard("disk")
        return findings


def of_endpoints(findings: list[Finding], rules: Rules) -> list[Finding]:
    """URLs that differ only in what is not shown, such as their query, are told apart by number."""
    kept, seen = [], Counter[tuple[str, str]]()
    for finding in without_ignored(findings, rules):
        seen[finding.check, finding.subject] += 1
        if (count := seen[finding.check, finding.subject]) > 1:
            subject = f"{finding.subject} ({count})"
            message = finding.message.replace(finding.subject, subject, 1)
            finding = replace(finding, subject=subject, message=message)
        kept.append(finding)
    return kept


def without_ignored(findings: list[Finding], rules: Rules) -> list[Finding]:
    kept = [each for each in findings if not rules.ignores(each.check, each.subject)]
    for finding in kept:
        if not finding.message.isprintable():
            finding.message = " ".join(printable(finding.message).split())
    return kept
