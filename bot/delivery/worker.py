"""Drains one route of the outbox: in order, within rate limits, and through outages."""

import logging
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from bot.delivery.outbox import Outbox, Outgoing, Posted
from bot.delivery.sender import Closed, Refused, Sender, TryLater
from bot.store import StoreError

log = logging.getLogger(__name__)

POLL_SECONDS = 1.0  # other labhand processes queue messages too
DRAFT_INTERVAL = 1.5  # Slack allows 50 updates a minute
MAX_BACKOFF = 15.0
REFUSAL_RETRIES = (300, 1800, 3 * 3600, 24 * 3600)  # in case the owner has fixed the cause


class OutboxWorker:
    def __init__(self, outbox: Outbox, route: str, sender: Sender) -> None:
        self.failure: Exception | None = None
        """Why the last message did not go."""
        self._outbox = outbox
        self._route = route
        self._sender = sender
        self._wake = outbox.wake[route]
        self._sending = outbox.sending[route]
        self._due: deque[tuple[str, str]] = deque()
        """The keys and lanes that one look at the outbox found, so that a backlog is read once."""
        self._paused: dict[str, float] = {}
        self._backoff: dict[str, float] = {}
        self._next_draft_at = 0.0
        self._unrecorded: tuple[Outgoing, Posted | None] | None = None
        self._stopping = False

    @contextmanager
    def running(self, seconds_to_stop: float) -> Iterator[None]:
        """Delivers in a thread. At the end, it sends what can go at once."""
        thread = threading.Thread(target=self._run, name=f"outbox {self._route}", daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._stopping = True
            self._wake.set()
            thread.join(seconds_to_stop)

    def send_next(self) -> float:
        """Sends one message if one is due. Returns how long there is nothing more to do."""
        self._record()
        now = time.time()
        if not self._due:
            paused = [lane for lane, until in self._paused.items() if until > now]
            may_edit_drafts = now >= self._next_draft_at
            self._due = deque(self._outbox.due(self._route, now, paused, may_edit_drafts))
        if self._due:
            with self._sending:
                self._send(*self._due.popleft())
            return 0
        times = [
            *self._paused.values(),
            self._next_draft_at,
            self._outbox.next_due(self._route, now),
        ]
        return min([POLL_SECONDS, *(at - now for at in times if at > now)])

    def _run(self) -> None:
        retried, logged = False, ""
        while True:
            self._wake.clear()
            stopping = self._stopping
            try:
                if not retried:
                    self._outbox.retry_now(self._route)
                    retried = True
                idle, logged = self.send_next(), ""
            except StoreError as error:
                if logged != str(error):
                    log.error("%s", error)
                idle, logged = POLL_SECONDS, str(error)
                self._due.clear()
            if idle and stopping:
                return
            self._wake.wait(idle)

    def _send(self, key: str, lane: str) -> None:
        try:
            found = self._outbox.find(key)
        except ValueError as error:
            log.error("The stored message %s cannot be read, and is left out: %s", key, error)
            self._outbox.give_up(key)
            return
        if not found:
            return
        message, card = found
        if message.draft and message.posted and time.time() < self._next_draft_at:
            return
        if message.draft:
            self._next_draft_at = time.time() + DRAFT_INTERVAL
        try:
            self._unrecorded = (message, self._sender.send(message, card))
        except TryLater as error:
            self._pause(lane, message, error)
        except StoreError:
            raise
        except Exception as error:  # one bad message must not end the thread
            self._postpone(message, error)
        else:
            self.failure = None
            self._backoff.pop(lane, None)
            self._record()

    def _pause(self, lane: str, message: Outgoing, error: TryLater) -> None:
        self.failure = error
        if lane not in self._backoff:
            log.warning("A message to %s has to wait: %s", message.place.channel, error)
        self._backoff[lane] = min(MAX_BACKOFF, 2 * self._backoff.get(lane, 0.25))
        self._paused[lane] = time.time() + (error.seconds or self._backoff[lane])
        self._due = deque(each for each in self._due if each[1] != lane)

    def _postpone(self, message: Outgoing, error: Exception) -> None:
        self.failure = error
        delays = () if message.draft else REFUSAL_RETRIES[message.refusals :]
        if isinstance(error, Closed) and not message.draft:
            delays = delays or REFUSAL_RETRIES[-1:]
        if not (isinstance(error, Closed) and message.refusals):
            unexpected = not isinstance(error, Refused)
            log.error("%s refused a message: %s", message.place.channel, error, exc_info=unexpected)
        self._outbox.record_refusal(message, time.time() + delays[0] if delays else None)

    def _record(self) -> None:
        """Records the last delivery. Nothing else goes first, or a full disk would repeat it."""
        if self._unrecorded:
            self._outbox.record_delivery(*self._unrecorded)
            self._unrecorded = None
