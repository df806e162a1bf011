"""Calls a function when a block of code runs past its time."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Timers:
    """They share one thread, since every probe sets a timer and few expire."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._pending: dict[object, tuple[float, Callable[[], None]]] = {}
        self._wake_at = math.inf
        self._thread = threading.Thread(target=self._watch, name="timers", daemon=True)

    @contextmanager
    def set(self, at: float, on_expiry: Callable[[], None]) -> Iterator[None]:
        """Calls `on_expiry` if the block has not ended by that monotonic time."""
        key = object()
        with self._changed:
            self._pending[key] = at, on_expiry
            if not self._thread.ident:
                self._thread.start()
            if at < self._wake_at:
                self._wake_at = at
                self._changed.notify()
        try:
            yield
        finally:
            with self._changed:
                self._pending.pop(key, None)

    def _watch(self) -> None:
        with self._changed:
            while True:
                self._fire_expired()
                self._wake_at = min((at for at, _ in self._pending.values()), default=math.inf)
                self._changed.wait(min(self._wake_at - time.monotonic(), threading.TIMEOUT_MAX))

    def _fire_expired(self) -> None:
        now = time.monotonic()
        for key in [key for key, (at, _) in self._pending.items() if at <= now]:
            # Closing a stalled connection can block, so it must not hold up the other timers.
            threading.Thread(target=self._pending.pop(key)[1], daemon=True).start()
