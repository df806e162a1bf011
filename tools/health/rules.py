"""The settings as they apply to one host."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from tools.health.settings import Check, HealthSettings, Selector, Space, Threshold
from tools.subject import Subject


@dataclass(frozen=True, slots=True)
class Limits:
    disk: Space = Space(percent=90)  # noqa: RUF009
    disk_critical: Space = Space(percent=95)  # noqa: RUF009
    inodes: float = 90
    cpu: float = 80
    cpu_for: float = 300
    memory: float = 90
    swap: float = 90
    temperature: float = 85
    scrub_age: float = 45 * 86400


_DEFAULTS = Limits()


class Rules:
    def __init__(self, settings: HealthSettings, name: str, labels: Collection[str]) -> None:
        def apply(hosts: list[str]) -> bool:
            return not hosts or any(label == "all" or label in labels for label in hosts)

        def specificity(entry: Threshold) -> tuple[bool, bool]:
            return name.lower() in entry.host, bool(entry.host) and "all" not in entry.host

        thresholds = sorted((e for e in settings.thresholds if apply(e.host)), key=specificity)
        self.limits = _overridden(_DEFAULTS, (entry for entry in thresholds if not entry.mount))
        self._by_mount = [entry for entry in thresholds if entry.mount]
        self._checks = [check for check in settings.checks if apply(check.host)]
        self._ignored = [entry for entry in settings.ignore if apply(entry.host)]
        self._optional = [entry for entry in settings.sometimes_off if apply(entry.host)]

    def limits_at(self, mounts: Collection[str]) -> Limits:
        """For a disk that goes by any of these names."""
        if not self._by_mount:
            return self.limits
        return _overridden(self.limits, (e for e in self._by_mount if e.mount in mounts))

    def checks(self, kind: str) -> list[Check]:
        return [check for check in self._checks if check.kind == kind]

    def ignores(self, check: str, subject: str = "") -> bool:
        """With no subject: whether the whole check is ignored."""
        return bool(self._ignored) and any(_selects(e, check, subject) for e in self._ignored)

    def may_be_absent(self, mount_or_host: str) -> bool:
        return any(_selects(entry, "mount", mount_or_host) for entry in self._optional)


def critical_after(percent: float) -> float:
    return max(95, (percent + 100) / 2)


def _overridden(limits: Limits, entries: Iterable[Threshold]) -> Limits:
    for entry in entries:
        given = {key: getattr(entry, key) for key in entry.model_fields_set - {"host", "mount"}}
        if entry.disk and not entry.disk_critical:
            percent, free = entry.disk
            given["disk_critical"] = Space(percent and critical_after(percent), free and free // 2)
        limits = replace(limits, **given)
    return limits


def _selects(selector: Selector, check: str, subject: str) -> bool:
    if selector.check not in (None, check):
        return False
    return not selector.subject or Subject(check, subject).matches(selector.subject)
