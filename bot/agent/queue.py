"""The line for the model, which serves one request at a time, and the way to leave it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

MAX_WAITING = 20


class Stopped(Exception):
    """Someone said `stop`, or labhand is shutting down."""


class QueueFull(Exception):
    pass


class ModelQueue:
    def __init__(self) -> None:
        self._line: list[object] = []
        self._changed = threading.Condition()

    @contextmanager
    def turn(
        self, on_wait: Callable[[int], None], stop: threading.Event, *, is_under_way: bool = False
    ) -> Iterator[None]:
        """Waits to be first, telling `on_wait` how many are ahead each time that changes.

        A request that is under way, and back from its tools, goes next and is never refused.
        """
        ticket = object()
        with self._changed:
            if len(self._line) > MAX_WAITING and not is_under_way:
                raise QueueFull(
                    f"{MAX_WAITING} questions are already waiting for the model. Ask again later, "
                    "or use a shortcut: see `help`."
                )
            self._line.insert(1 if is_under_way else len(self._line), ticket)
        try:
            told = 0
            while (ahead := self._line.index(ticket)) and not stop.is_set():
                if ahead != told:
                    on_wait(told := ahead)
                with self._changed:
                    self._changed.wait_for(lambda: self._line[0] is ticket, timeout=0.2)
            if stop.is_set():
                raise Stopped
            yield
        finally:
            with self._changed:
                self._line.remove(ticket)
                self._changed.notify_all()


class StopSwitches:
    """One switch for each request in progress."""

    def __init__(self) -> None:
        self._switches: dict[threading.Event, str] = {}
        self.shutting_down = False

    @contextmanager
    def switch(self, conversation: str) -> Iterator[threading.Event]:
        stop = threading.Event()
        self._switches[stop] = conversation
        if self.shutting_down:
            stop.set()
        try:
            yield stop
        finally:
            del self._switches[stop]

    def stop(self, conversation: str) -> int:
        """Stops the conversation's requests, and returns how many there were."""
        found = [stop for stop, where in self._switches.copy().items() if where == conversation]
        for stop in found:
            stop.set()
        return len(found)

    def shut_down(self) -> None:
        self.shutting_down = True
        for stop in self._switches.copy():
            stop.set()
