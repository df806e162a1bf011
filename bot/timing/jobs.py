"""Background work, each job in a thread of its own."""

import logging
import threading
import time
from collections.abc import Callable, Iterable

from bot.store import logging_store_errors

log = logging.getLogger(__name__)


class Jobs:
    def __init__(self) -> None:
        self._running: dict[str, threading.Thread] = {}
        self._lock = threading.Lock()

    def start(self, name: str, work: Callable[[], object]) -> threading.Thread | None:
        """Starts a job, unless one of that name is still running."""

        def run() -> None:
            try:
                with logging_store_errors():
                    work()
            except Exception:
                log.exception("The job '%s' failed", name)
            finally:
                with self._lock:
                    del self._running[name]

        with self._lock:
            if name in self._running:
                return None
            thread = self._running[name] = threading.Thread(target=run, name=name, daemon=True)
            thread.start()
        return thread

    def running(self) -> list[threading.Thread]:
        with self._lock:
            return list(self._running.values())

    def finish(self) -> None:
        """Waits for all jobs, and for those that they start."""
        while threads := self.running():
            threads[0].join()


def wait_for(threads: Iterable[threading.Thread | None], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    for thread in filter(None, threads):
        thread.join(max(0, deadline - time.monotonic()))
