"""What a tool is given besides its arguments. The model fills in none of it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from policies.policy import Policy
from tools.card import Person
from tools.health.monitor import Monitor
from tools.hosts.fleet import Fleet


class AuditLog(Protocol):
    def record(self, event: str, detail: str, hosts: Sequence[str]) -> None:
        """Raises if it cannot, and then the action must not run."""

    def note(self, event: str, detail: str, hosts: Sequence[str]) -> None:
        """For what has already happened. Never raises."""


@dataclass(frozen=True, kw_only=True)
class Context:
    fleet: Fleet
    monitor: Monitor
    policy: Policy
    asker: Person
    conversation: Callable[[], list[tuple[str, str]]]
    """The thread so far, as (`user` or `assistant`, text)."""
    progress: Callable[[str], None]
    """Shows that a run is still going, and what it is doing."""
    notify: Callable[[str], str]
    """Sends a notice to the configured destinations, and says what became of it."""
    expect_downtime: Callable[[str, float], None]
    """Holds back a host's alerts for that many seconds. Zero ends the wait."""
    expect_stops: Callable[[str, Collection[str], float], None]
    """Says that these services of a host are meant to have stopped by so many seconds from now."""
    audit: AuditLog
    providers: Mapping[str, object] = field(default_factory=dict)
    """The plugins, runbooks and MCP servers, by label."""
