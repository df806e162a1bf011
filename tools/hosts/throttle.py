"""Limits how fast work starts on a large fleet."""

import threading

POOL_SIZE = 64
FIRST_WAIT_SECONDS = 0.1
MAX_WAIT_SECONDS = 1.0
_MIN_BUSY_HOSTS = 16


class Throttle:
    """A pool that grows by one whenever no place comes free for longer than live hosts explain.

    Started together, hundreds of hosts would share the CPU until all missed their deadlines.
    In a fixed pool, dead hosts would hold the places that live ones wait for.
    """

    def __init__(self) -> None:
        self._places = threading.Semaphore(POOL_SIZE)
        self._wait = FIRST_WAIT_SECONDS

    def wait_for_a_place(self) -> None:
        self._places.acquire(timeout=self._wait)

    def answered_in(self, seconds: float) -> None:
        self._wait = min(seconds / _MIN_BUSY_HOSTS, MAX_WAIT_SECONDS)

    def free_a_place(self) -> None:
        self._places.release()
