"""One time limit for work that has many steps."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager

from tools.hosts.timers import Timers

MAX_SILENCE_SECONDS = 3.0

_timers = Timers()


class Deadline:
    def __init__(self, seconds: float) -> None:
        self._end = time.monotonic() + seconds

    @property
    def left(self) -> float:
        return max(0.0, self._end - time.monotonic())

    def within(self, seconds: float) -> "Deadline":
        return Deadline(min(self.left, seconds))

    def for_reuse(self) -> "Deadline":
        """How long a kept shell or connection may be silent, leaving time to replace it."""
        return Deadline(min(MAX_SILENCE_SECONDS, self.left / 2))

    def plus(self, seconds: float) -> "Deadline":
        return Deadline(self.left + seconds)

    def enforced_by(self, interrupt: Callable[[], None]) -> AbstractContextManager[None]:
        """Calls `interrupt` at the deadline, to end a call that takes no timeout."""
        return _timers.set(self._end, interrupt)
