"""Slack as a front end. Cards go through the outbox, so that none is lost and no caller waits."""

import logging
from contextlib import suppress

from bot.cards import redacted
from bot.courier import Refused, Sender, TryLater
from bot.outbox import Outbox, Outgoing
from bot.request import Place
from bot.slack.blocks import fit
from bot.slack.queueing import queue_card
from bot.slack.sender import SlackSender
from bot.store import StoreError
from tools.card import Card, Person

log = logging.getLogger(__name__)


class SlackFront:
    is_terminal = False

    def __init__(self, outbox: Outbox, sender: SlackSender, channel: Sender) -> None:
        self._outbox = outbox
        self._channel = channel
        self._sender = sender

    def show(self, place: Place, card: Card, key: str) -> None:
        try:
            queue_card(self._outbox, place, card, key)
        except StoreError as error:
            if self._outbox.in_transaction:
                raise  # the card is one half of something that must happen whole
            if not card.draft:
                self._send_now(place, card, key, error)

    def whisper(self, place: Place, person: Person, text: str) -> None:
        try:
            self._sender.whisper(place, person.id, redacted(Card(text=text)))
        except (Refused, TryLater) as error:
            log.warning("Could not tell %s privately: %s", person.name, error)

    def _send_now(self, place: Place, card: Card, key: str, cause: StoreError) -> None:
        """Without its store, labhand still speaks, though with no second try."""
        if str(cause) not in card.text:
            card = card.model_copy(update={"footer": f"{card.footer}\n{cause}".strip()})
        message = Outgoing(key, place)
        with suppress(StoreError):
            message = Outgoing(key, place, posted=self._outbox.posted(key))
        try:
            self._channel.send(message, fit(redacted(card))[0])
        except (Refused, TryLater, StoreError) as error:
            log.error("A message could be neither stored nor sent: %s", error)
