"""What a way of delivering messages provides, and how it fails."""

from typing import Protocol

from bot.delivery.outbox import Outgoing, Posted
from tools.card import Card


class TryLater(Exception):
    """The destination is down or busy. Messages behind this one wait, so as to stay in order."""

    def __init__(self, cause: str, seconds: float | None = None) -> None:
        super().__init__(cause)
        self.seconds = seconds


class Refused(Exception):
    """The destination will not take this message. Messages behind it go ahead."""


class Closed(Refused):
    """The destination takes nothing until its owner acts. The message is never given up."""


class Sender(Protocol):
    def send(self, message: Outgoing, card: Card) -> Posted | None:
        """Delivers a card, or raises TryLater or Refused."""
