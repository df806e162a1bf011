"""The state of a unit, a container or a guest."""

from dataclasses import dataclass
from typing import Literal

from tools.subject import Subject

Phase = Literal[
    "running", "starting", "unhealthy", "restarting", "finished", "stopped", "failed", "unknown"
]
"""`starting` covers any change that is under way. `finished` is a job that ended well."""
Lifetime = Literal["lasting", "job", "on-demand", "unknown"]
"""A job is meant to end. One on demand is started and stopped by something else."""


@dataclass(slots=True)
class Service:
    subject: Subject
    phase: Phase
    status: str
    """Its runtime's own word, such as `active` or `exited`."""
    detail: str = ""
    """Completes a sentence that starts with its name."""
    exit_status: int = 0
    out_of_memory: bool = False
    stopped_by_hand: bool = False
    restarts: int = 0
    run: str = ""
    """Differs whenever it starts anew. Empty unless it is up."""
    seconds: float | None = None
    """Since it started, or since it stopped."""
    starts_itself: bool = False
    """By a restart policy, or at boot."""
    lifetime: Lifetime = "lasting"
    id: str = ""
    image: str = ""
    stack: str = ""
    stack_options: tuple[str, ...] = ()
    """What Compose needs to find the stack's files. They come from labels, so are not trusted."""
    aliases: tuple[str, ...] = ()
    """A unit's other names, a container's Compose service, or a guest's name."""
    lock: str = ""
    exists: bool = True
    """False for a unit that is only referred to, or is masked."""

    @property
    def name(self) -> str:
        return self.subject.name
