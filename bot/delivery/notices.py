"""Where alerts and notices go: the alerts channel, and the notifiers that want them."""

import logging
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.cards import as_text, redacted
from bot.delivery.notifiers import Notifier
from bot.delivery.outbox import Outbox, Outgoing
from bot.delivery.sender import Refused, TryLater
from bot.request import Front, Place, Reply, new_id
from bot.store import StoreError
from tools.card import Card

log = logging.getLogger(__name__)

DELIVERY_WAIT = 3.0


@dataclass
class Notices:
    outbox: Outbox
    front: Front
    channel: str | None
    """The alerts channel. None without Slack."""
    in_slack: bool
    """With no channel, notices go to the approvers."""
    destinations: Sequence[Notifier]

    def place(self, under: str = "") -> Place:
        return Place(channel=self.channel or "", under=under, is_notice=True)

    def announce(
        self, card: Card, key: str, *, under: str = "", tags: Collection[str] = ()
    ) -> dict[str, str]:
        """Sends news, in the thread of the message `under` if given. A key is announced once.

        Returns the name of each place that it is queued for, by its key in the outbox.
        """
        log.info("Notice: %s", as_text(card))
        if self.in_slack or self.front.is_terminal:
            self.front.show(self.place(under), card, key)
        queued = {key: f"#{self.channel.lstrip('#')}"} if self.channel else {}
        for destination in self.destinations if as_text(card) else ():
            thread = f"{destination.route}/{under or key}/"
            # What follows an alert goes where the alert went, and a recovery goes nowhere else.
            is_news = not under or card.state in ("warning", "critical")
            if (is_news and destination.wants(card, tags)) or self.outbox.has_any(thread):
                self._queue(destination, card, thread + key)
                queued[thread + key] = destination.name
        return queued

    def tell_notifiers(self, card: Card, key: str) -> None:
        """Sends news of Slack itself to every notifier, whatever it asked for."""
        for destination in self.destinations:
            self._queue(destination, card, f"{destination.route}/{key}")

    def revise(self, card: Card, key: str) -> None:
        """Quietly updates an announced message, where messages can be updated."""
        if self.in_slack:
            self.front.show(self.place(), card, key)

    def notify(self, reply: Reply, message: str) -> str:
        """Announces what a request has asked to be told, and says what became of it."""
        card = Card(prose=message, people={"Asked by": reply.request.person}, footer=reply.receipt)
        queued = self.announce(card, f"notice:{new_id()}")
        if not queued:
            where = (
                "sent only to the approvers, if any" if self.in_slack else "only written to the log"
            )
            where = "shown here only" if self.front.is_terminal else where
            return f"{where}, since no alerts channel is set"
        deadline = time.monotonic() + DELIVERY_WAIT
        while not all(map(self.outbox.is_delivered, queued)) and time.monotonic() < deadline:
            time.sleep(0.01)
        posted = [name for key, name in queued.items() if self.outbox.is_delivered(key)]
        waiting = [name for name in queued.values() if name not in posted]
        outcomes = [f"posted in {', '.join(posted)}"] if posted else []
        outcomes += [f"queued for {', '.join(waiting)}, not delivered yet"] if waiting else []
        return "; ".join(outcomes)

    def _queue(self, destination: Notifier, card: Card, key: str) -> None:
        place = Place(channel=destination.name)
        card = redacted(card.model_copy(update={"attachment": None, "chart": None, "buttons": []}))
        try:
            self.outbox.put(destination.route, key, place, card, once=True)
        except StoreError:
            if self.outbox.in_transaction:
                raise
            try:  # with the store unusable, it is sent past the outbox, with no second try
                destination.send(Outgoing(key, place), card)
            except (Refused, TryLater) as error:
                log.error("A notice for %s was neither stored nor sent: %s", place.channel, error)
