"""Tells the owner what is wrong with labhand's own store, and mends what can be mended."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from bot.alerts.cards import first_rows
from bot.delivery.notices import Notices
from bot.request import new_id
from bot.store import Store, StoreError
from bot.store.errors import RESTORE, Fault
from bot.timing.clock import HOUR, Clock
from policies.live import LivePolicy
from tools.card import Card, Row
from tools.health.monitor import Monitor
from tools.words import listing

CHECK_SECONDS = 0.25

_TITLES: dict[Fault, str] = {
    "locked": "labhand's store is locked by another program",
    "damaged": "labhand's store is damaged",
    "deleted": "labhand's store was deleted",
    "replaced": "labhand's store was replaced",
    "unwritable": "labhand cannot write to its own disk",
}


@dataclass
class StoreFaults:
    store: Store
    clock: Clock
    monitor: Monitor
    policy: LivePolicy
    notices: Notices
    after_loss: Callable[[], None]

    def __post_init__(self) -> None:
        self.fatal: StoreError | None = None
        self._lock = threading.Lock()
        self._failed_at: dict[Fault, float] = {}
        self._is_mending = False
        self._next_salvage = 0.0

    def report(self, error: StoreError) -> None:
        """Says once that alerts cannot be stored, and again only after an hour without that."""
        if not (self._is_mending and error.fault in ("damaged", "deleted", "replaced")):
            self._say_once(error)

    def start(self, stop: threading.Event) -> None:
        """Starts checking and mending the file, for `serve`. Sets `stop` if it is replaced."""
        self._is_mending = True
        threading.Thread(target=self._run, args=[stop], name="store", daemon=True).start()

    def _run(self, stop: threading.Event) -> None:
        was_missing = False
        while not stop.wait(CHECK_SECONDS):
            try:
                was_missing = self._check(was_missing)
            except StoreError as error:
                if error.fault == "replaced":
                    self._give_up(error)
                    stop.set()
                else:
                    self._say_once(error)

    def _give_up(self, error: StoreError) -> None:
        self.fatal, text = error, f"labhand is stopping. {error}"
        with suppress(StoreError):
            text += f" What it had stored is kept as {self.store.save_aside().name}."
        self._announce(Card(title=_TITLES["replaced"], state="critical", text=text))

    def _check(self, was_missing: bool) -> bool:
        """Mends the file. True if it is missing: it is written back on the next check."""
        try:
            self.store.check_files()
        except StoreError as error:
            if error.fault != "deleted":
                raise
            if was_missing:
                self.store.rebuild()
                text = f"labhand still had {self.store.path} open, and has written it back whole."
                self._announce(Card(title=_TITLES["deleted"], state="warning", text=text))
            return not was_missing
        self.store.claim()  # its lock is a file too
        if damage := self.store.damage:
            self._salvage(damage)
        return False

    def _salvage(self, damage: StoreError) -> None:
        if time.monotonic() < self._next_salvage:  # a dying disk must not fill up with copies
            raise damage
        self._next_salvage = time.monotonic() + HOUR
        incomplete, kept = self.store.rebuild()
        lost = f"Some rows of {listing(incomplete)} are lost." if incomplete else "No row is lost."
        text = (
            f"labhand has copied what could be read of {self.store.path} into a new file, and "
            f"alerts go on. {lost} The damaged file is kept as {kept.name}. Check its disk. "
        )
        self._announce(Card(title=_TITLES["damaged"], state="critical", text=text + RESTORE))
        self.after_loss()

    def _say_once(self, error: StoreError) -> None:
        now = self.clock.now()
        with self._lock:
            last, self._failed_at[error.fault] = self._failed_at.get(error.fault), now
        if last is not None and now - last <= max(HOUR, 2 * self.clock.sweep_seconds):
            return
        rows = [
            Row(state=problem.severity, label=health.name, text=problem.message)
            for health in list(self.monitor.latest.values())
            for problem in health.urgent
        ]
        text = f"Until that is mended, alerts may be missing and no command runs. {error}"
        title = _TITLES[error.fault]
        self._announce(Card(title=title, state="critical", text=text, rows=first_rows(rows)))

    def _announce(self, card: Card) -> None:
        card.mentions = self.policy.current().approvers
        self.notices.announce(card, f"store:{new_id()}")
