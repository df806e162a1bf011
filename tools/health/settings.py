"""The keys of labhand.yaml that say what counts as a problem."""

from collections.abc import Collection
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import (
    BeforeValidator,
    Field,
    create_model,
    field_validator,
    model_validator,
)

from policies.labels import applies
from policies.settings import OneOrMany, Settings
from tools.health.checks import all_checks, check_names
from tools.health.configured import ConfiguredCheck, Label, Name, RemotePath
from tools.health.limits import DiskLimit, Percent
from tools.health.rules import Rules

MAX_CHECKS = 500


class _DiskThreshold(Settings):
    host: OneOrMany[Label] = []
    """Names or tags. Left out: all hosts."""
    mount: RemotePath | Name | None = None
    """A mount point or a ZFS pool. Left out: all disks."""
    disk: DiskLimit | None = None
    """Warn at this percentage used (default 90), or below this much free space, such as 20GB."""
    disk_critical: DiskLimit | None = None
    """Default: 95, or halfway from `disk` to full if that is later."""
    inodes: Percent | None = None
    """Default 90."""

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        about_disks = {"host", "mount", "disk", "disk_critical", "inodes"}
        if self.mount and (others := self.model_fields_set - about_disks):
            raise ValueError(f"'{min(others)}' is not about a mount; give it a line of its own")
        if self.disk and self.disk_critical:
            warning, critical = self.disk, self.disk_critical
            if (warning.percent or 0) > (critical.percent or 100) or (
                0 < (warning.free_bytes or 0) < (critical.free_bytes or 0)
            ):
                raise ValueError("disk_critical must mean a fuller disk than disk does")
        return self


if TYPE_CHECKING:
    Threshold = _DiskThreshold
else:  # each check adds its own limits
    Threshold = create_model(
        "Threshold",
        __base__=_DiskThreshold,
        **{
            limit.key: (limit.type | None, Field(None, description=limit.description))
            for check in all_checks()
            for limit in check.limits
        },
    )


class Selector(Settings):
    host: OneOrMany[Label] = []
    """Names or tags. Left out: all hosts."""
    check: Label | None = None
    """Such as `smart` or `unit`. Left out: all checks."""
    subject: Label | None = None
    """A mount point, unit, container, device or check. `*` matches anything."""

    @model_validator(mode="before")
    @classmethod
    def _bare_subject(cls, data: Any) -> Any:
        return {"subject": data} if isinstance(data, str | int) else data

    @field_validator("check")
    @classmethod
    def _a_known_check(cls, check: str) -> str:
        if check not in (names := check_names()):
            raise ValueError(f"there is no such check. The checks are: {', '.join(names)}")
        return check

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if not (self.check or self.subject):
            raise ValueError("give a check, a subject or both")
        return self


Selectors = OneOrMany[
    Annotated[
        Selector,
        BeforeValidator(lambda data: data, json_schema_input_type=Selector | str | int),
    ]
]


class HealthSettings(Settings):
    thresholds: OneOrMany[Threshold] = []
    """Limits for all hosts, a tag, a host or a mount. The most specific one counts."""
    checks: Annotated[OneOrMany[ConfiguredCheck], Field(max_length=MAX_CHECKS)] = []
    """URLs, ports, certificates, units, containers and backups to watch."""
    ignore: Selectors = []
    """Checks and subjects to leave out."""
    sometimes_off: Selectors = []
    """Mounts that may be absent, such as a USB disk's, and hosts that may be off."""

    def rules_for(self, name: str, labels: Collection[str]) -> Rules:
        def specificity(entry: Threshold) -> tuple[bool, bool]:
            return name.lower() in entry.host, bool(entry.host) and "all" not in entry.host

        def selected(entries: list[Selector]) -> list[tuple[str | None, str | None]]:
            return [(each.check, each.subject) for each in entries if applies(each.host, labels)]

        thresholds = sorted(
            (e for e in self.thresholds if applies(e.host, labels)), key=specificity
        )
        return Rules(
            [{key: value for key, value in entry if value is not None} for entry in thresholds],
            [check for check in self.checks if applies(check.host, labels)],
            selected(self.ignore),
            selected(self.sometimes_off),
        )
