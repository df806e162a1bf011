"""The hook by which another system's alerts, such as Alertmanager's, become incidents."""

from typing import Literal, Protocol

from tools.card import Data, Person


class Problem(Data):
    """An alert that the other system has already confirmed."""

    id: str
    """The same for as long as it fires, such as a fingerprint."""
    name: str
    """The rule that fired. Many hosts with the same one share a message."""
    host: str = ""
    """The fleet's name for the host where there is one. Otherwise any label, or empty."""
    severity: Literal["warning", "critical"]
    message: str
    since: float
    silenced: bool = False
    """Silenced or inhibited over there: it stays open here, and raises nothing."""


class AlertSource(Protocol):
    """Another system's alerts. Each method has a deadline, and raises ToolError if it fails."""

    name: str

    def problems(self) -> list[Problem]:
        """All that fire now. One that is left out has recovered."""

    def silence(self, problem_id: str, until: float, by: Person) -> str:
        """Silences an alert there, and returns the silence's ID."""

    def unsilence(self, silence_id: str) -> None: ...
