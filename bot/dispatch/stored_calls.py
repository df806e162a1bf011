"""The calls behind buttons. A button goes out with only the ID of its call."""

import logging
import time

from bot.cards import scrubbed
from bot.delivery.outbox import KEEP_SECONDS
from bot.request import Front, Place, new_id
from bot.store import Store, StoreError
from tools.card import Button, Call, Card, Person

log = logging.getLogger(__name__)

KEEP_SECRET_SECONDS = 86400


class StoredCalls:
    def __init__(self, store: Store) -> None:
        self._store = store

    def with_ids(self, card: Card, key: str) -> Card:
        """Stores the calls of its buttons. A card that is shown again gets the same IDs."""
        if not any(button.call for button in card.buttons):
            return card
        try:
            with self._store.transaction(urgent=True):
                buttons = [self._with_id(button, key) for button in card.buttons]
        except StoreError as error:
            if self._store.in_transaction:
                raise
            log.error("%s", error)  # the card is still worth showing
            buttons = [button for button in card.buttons if not button.call]
        return card.model_copy(update={"buttons": buttons})

    def find(self, call_id: str) -> Call | None:
        query = "SELECT call FROM calls WHERE id = ? AND expires_at > ?"
        calls = self._store.load(Call.model_validate_json, query, call_id, time.time())
        return calls[0] if calls else None

    def erase_card_of(self, call_id: str) -> None:
        """Erases this call, and the others of its card."""
        query = "DELETE FROM calls WHERE card = (SELECT card FROM calls WHERE id = ?)"
        with self._store.transaction(urgent=True) as db:
            db.execute(query, (call_id,))
        self._store.scrub()

    def prune(self, now: float) -> None:
        if self._store.write("DELETE FROM calls WHERE expires_at < ?", (now,)):
            self._store.scrub()

    def _with_id(self, button: Button, key: str) -> Button:
        if not (call := button.call):
            return button
        has_secret = scrubbed(call.arguments) != call.arguments
        expires_at = time.time() + (KEEP_SECRET_SECONDS if has_secret else KEEP_SECONDS)
        row = (key, call.model_dump_json())
        self._store.write(
            "INSERT INTO calls VALUES (?,?,?,?)"
            " ON CONFLICT (card, call) DO UPDATE SET expires_at = excluded.expires_at",
            (new_id(), *row, expires_at),
        )
        [(call_id,)] = self._store.read("SELECT id FROM calls WHERE (card, call) = (?,?)", row)
        return button.model_copy(update={"value": call_id, "call": None})


class CallStoringFront:
    """Wraps a front end, and stores the calls of each card before it is shown."""

    def __init__(self, front: Front, calls: StoredCalls) -> None:
        self.is_terminal = front.is_terminal
        self._front = front
        self._calls = calls

    def show(self, place: Place, card: Card, key: str) -> None:
        self._front.show(place, self._calls.with_ids(card, key), key)

    def whisper(self, place: Place, person: Person, text: str) -> None:
        self._front.whisper(place, person, text)
