"""Tells the owner what is wrong with labhand's own store, and mends what can be mended."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress

from bot.app import Bot
from bot.request import new_id
from bot.store import StoreError
from bot.store.errors import RESTORE, Fault
from bot.watch.clock import HOUR, Clock
from bot.watch.messages import first_rows
from tools.card import Card, Row
from tools.words import listing

LOOK_SECONDS = 0.25

_TITLES: dict[Fault, str] = {
    "locked": "labhand's store is locked by another program",
    "damaged": "labhand's store is damaged",
    "deleted": "labhand's store was deleted",
    "replaced": "labhand's store was replaced",
    "unwritable": "labhand cannot write to its own disk",
}


class StoreWatch:
    def __init__(self, bot: Bot, clock: Clock, after_loss: Callable[[], None]) -> None:
        self.fatal: StoreError | None = None
        self._bot = bot
        self._store = bot.store
        self._clock = clock
        self._after_loss = after_loss
        self._lock = threading.Lock()
        self._failed_at: dict[Fault, float] = {}
        self._is_mending = False
        self._next_salvage = 0.0

    def report(self, error: StoreError) -> None:
        """Says once that alerts cannot be stored, and again only after an hour without that."""
        if not (self._is_mending and error.fault in ("damaged", "deleted", "replaced")):
            self._say_once(error)

    def start(self, stop: threading.Event) -> None:
        """For `serve` alone. Sets `stop` if the file has become another's."""
        self._is_mending = True
        threading.Thread(target=self._run, args=[stop], name="store", daemon=True).start()

    def _run(self, stop: threading.Event) -> None:
        was_missing = False
        while not stop.wait(LOOK_SECONDS):
            try:
                was_missing = self._look(was_missing)
            except StoreError as error:
                if error.fault == "replaced":
                    self._give_up(error)
                    stop.set()
                else:
                    self._say_once(error)

    def _give_up(self, error: StoreError) -> None:
        self.fatal, text = error, f"labhand is stopping. {error}"
        with suppress(StoreError):
            text += f" What it had stored is kept as {self._store.save_aside().name}."
        self._announce(Card(title=_TITLES["replaced"], state="critical", text=text))

    def _look(self, was_missing: bool) -> bool:
        """True if the file is missing. It is written back once whatever deletes it has ended."""
        try:
            self._store.check_files()
        except StoreError as error:
            if error.fault != "deleted":
                raise
            if was_missing:
                self._store.rebuild()
                text = f"labhand still had {self._store.path} open, and has written it back whole."
                self._announce(Card(title=_TITLES["deleted"], state="warning", text=text))
            return not was_missing
        self._store.claim()  # its lock is a file too
        if damage := self._store.damage:
            self._salvage(damage)
        return False

    def _salvage(self, damage: StoreError) -> None:
        if time.monotonic() < self._next_salvage:  # a dying disk must not fill up with copies
            raise damage
        self._next_salvage = time.monotonic() + HOUR
        incomplete, kept = self._store.rebuild()
        lost = f"Some rows of {listing(incomplete)} are lost." if incomplete else "No row is lost."
        text = (
            f"labhand has copied what could be read of {self._store.path} into a new file, and "
            f"alerts go on. {lost} The damaged file is kept as {kept.name}. Check its disk. "
        )
        self._announce(Card(title=_TITLES["damaged"], state="critical", text=text + RESTORE))
        self._after_loss()

    def _say_once(self, error: StoreError) -> None:
        now = self._clock.now()
        with self._lock:
            last, self._failed_at[error.fault] = self._failed_at.get(error.fault), now
        if last is not None and now - last <= max(HOUR, 2 * self._bot.config.sweep.every):
            return
        rows = [
            Row(state=problem.severity, label=health.name, text=problem.message)
            for health in list(self._bot.monitor.latest.values())
            for problem in health.urgent
        ]
        text = f"Until that is mended, alerts may be missing and no command runs. {error}"
        title = _TITLES[error.fault]
        self._announce(Card(title=title, state="critical", text=text, rows=first_rows(rows)))

    def _announce(self, card: Card) -> None:
        card.mentions = self._bot.policy.current().approvers
        self._bot.notices.announce(card, f"store:{new_id()}")
