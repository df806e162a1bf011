"""The settings as they apply to one host."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from tools.health.configured import ConfiguredCheck
from tools.health.limits import DiskLimits, Limit, Space, critical_after
from tools.subject import Subject

Selectors = Sequence[tuple[str | None, str | None]]
"""Each is a check, a pattern for subjects, or both."""


class Rules:
    def __init__(
        self,
        thresholds: Sequence[Mapping[str, Any]],
        checks: Sequence[ConfiguredCheck],
        ignored: Selectors,
        sometimes_off: Selectors,
    ) -> None:
        """A later threshold overrides an earlier one."""
        general = [entry for entry in thresholds if "mount" not in entry]
        self._limits = {key: value for entry in general for key, value in entry.items()}
        self._disk_limits = _overridden(DiskLimits(), general)
        self._by_mount = [entry for entry in thresholds if "mount" in entry]
        self._checks = checks
        self._ignored = ignored
        self._sometimes_off = sometimes_off

    def limit(self, limit: Limit) -> float:
        return float(self._limits.get(limit.key, limit.default))

    def disk_limits(self, mounts: Collection[str]) -> DiskLimits:
        """For a disk that goes by any of these names."""
        return _overridden(self._disk_limits, [e for e in self._by_mount if e["mount"] in mounts])

    def checks(self, kind: str) -> list[ConfiguredCheck]:
        return [check for check in self._checks if check.kind == kind]

    def ignores(self, check: str, subject: str = "") -> bool:
        """With no subject: whether the whole check is ignored."""
        return bool(self._ignored) and _selects(self._ignored, Subject(check, subject))

    def may_be_absent(self, mount_or_host: str) -> bool:
        return _selects(self._sometimes_off, Subject("mount", mount_or_host))


def _overridden(limits: DiskLimits, entries: Sequence[Mapping[str, Any]]) -> DiskLimits:
    for entry in entries:
        if "disk" in entry:
            percent, free = entry["disk"]
            critical = Space(percent and critical_after(percent), free and free // 2)
            limits = limits._replace(disk_critical=critical)
        limits = limits._replace(**{key: entry[key] for key in limits._fields if key in entry})
    return limits


def _selects(selectors: Selectors, subject: Subject) -> bool:
    return any(
        check in (None, subject.kind) and (not pattern or subject.matches(pattern))
        for check, pattern in selectors
    )
