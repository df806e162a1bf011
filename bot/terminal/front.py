"""The terminal as a front end."""

import threading

from rich.live import Live
from rich.text import Text

from bot.delivery.outbox import Outbox
from bot.request import HOST_CHOICES, Place
from bot.slack.queueing import queue_card
from bot.terminal.render import console, draft_view, show
from tools.card import Card, Person

ASKING = ("approve", *HOST_CHOICES)


class TerminalFront:
    is_terminal = True

    def __init__(self, outbox: Outbox) -> None:
        self.questions: dict[str, Card] = {}
        """Cards whose buttons wait for the person at the keyboard, by key."""
        self._outbox = outbox
        self._shown: dict[str, Card] = {}
        self._draft: Live | None = None
        self._lock = threading.Lock()

    def show(self, place: Place, card: Card, key: str) -> None:
        # Outside the lock: a caller that holds the store's may be waiting for this one.
        if place.channel and not place.is_terminal and not card.draft:
            queue_card(self._outbox, place, card, key)  # for `serve` to deliver
        with self._lock:
            if card.draft:
                self._show_draft(card)
                return
            self.clear_draft()
            self.questions.pop(key, None)
            if any(button.action in ASKING for button in card.buttons):
                self.questions[key] = card
            earlier, self._shown[key] = self._shown.get(key), card
            show(_changes(earlier, card) if earlier else card)

    def whisper(self, place: Place, person: Person, text: str) -> None:
        self.clear_draft()
        console.print(Text(text))

    def clear_draft(self) -> None:
        if self._draft:
            self._draft.stop()
            self._draft = None

    def _show_draft(self, card: Card) -> None:
        if not console.is_terminal:
            return
        if not self._draft:
            self._draft = Live(console=console, transient=True, auto_refresh=False)
            self._draft.start()
        self._draft.update(draft_view(card), refresh=True)


def _changes(earlier: Card, card: Card) -> Card:
    """What is new in an update, since a terminal cannot edit what it has printed."""
    return Card(
        title=card.title if card.title != earlier.title else "",
        text=card.text if card.text != earlier.text else "",
        footer=card.footer if card.footer != earlier.footer else "",
    )
