"""What a tool gives back: a result, or a plan for the gate to judge and run."""

from abc import abstractmethod
from typing import Any, ClassVar, Self

from policies.redact import redact
from policies.verdict import Verdict
from tools.card import Attachment, Card, Data
from tools.context import Context
from tools.words import shorten


class Result(Data):
    summary: str
    """For a small model: short, problems first, naming the host, with comparisons already made."""
    card: Card | None = None
    """For the person."""
    ran: str = ""
    """The receipt's entry, such as `check_health on nas`. Empty when nothing ran."""
    hosts: list[str] = []
    """The hosts that were read, for the audit log. A plan names its own."""
    ok: bool = True
    changed: bool = False
    """Whether anything was changed, or may have been."""


class Plan(Data):
    """Plain data that says exactly what will happen. It is stored until someone decides on it."""

    kinds: ClassVar[dict[str, type["Plan"]]] = {}
    kind: ClassVar[str]
    """The name under which this class's plans are stored. Never change one."""

    hosts: list[str] = []

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "kind" in vars(cls):
            Plan.kinds[cls.kind] = cls

    @abstractmethod
    def describe(self) -> str:
        """One line for the audit log and the receipt, such as `systemctl restart plex on nas`."""

    def brief(self) -> str:
        """Redacted first, since a secret that is cut in half is no longer recognised."""
        return shorten(redact(self.describe()), 300)

    @abstractmethod
    def judge(self, context: Context) -> Verdict:
        """Asked before the preview, and again at the click. It leaves the plan as it is."""

    def for_approval(self, context: Context, verdict: Verdict) -> Self:
        """The plan as it is stored, with whatever else the approver is shown and agrees to."""
        return self

    @abstractmethod
    def preview(self, context: Context, verdict: Verdict) -> Card:
        """What an approver sees. The gate adds who asked, the rule and the buttons."""

    @abstractmethod
    def run(self, context: Context, verdict: Verdict) -> Result:
        """Do it, then verify it. The gate calls this at most once."""

    details_label: ClassVar[str] = ""
    """When set, the preview gets a button with this label, which shows `details`."""

    def details(self) -> Attachment | None:
        return None

    def after_crash(self, context: Context) -> Result | None:
        """The outcome of a run that labhand did not live to see, if it can be read off the host."""
        return None
