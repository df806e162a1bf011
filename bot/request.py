"""Who asks for what and where, and how the answer gets back, whatever the front end."""

import itertools
import logging
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from pydantic import Field

from bot.store import StoreError
from tools.card import Card, Data, Person
from tools.errors import ToolError
from tools.hosts.host import HostError

TERMINAL = "terminal"
HOST_CHOICES = ("choose", "call")
"""The actions of the buttons under "Which host?". Release 0.1 posted `call`."""


def new_id() -> str:
    return str(uuid.uuid4())


class Place(Data):
    channel: str
    """A Slack channel's name or ID, or `terminal`."""
    thread: str = ""
    under: str = ""
    """Instead of `thread`: the key of labhand's own message that heads the thread."""
    user: str = ""
    """Who typed a slash command. They get a direct message if labhand is not in the channel."""
    is_notice: bool = False
    """It goes to the alerts channel, whichever that is when it is sent."""

    @property
    def conversation(self) -> str:
        return f"{self.channel}/{self.thread or self.under or self.user}"

    @property
    def is_terminal(self) -> bool:
        return self.channel == TERMINAL


class Request(Data):
    id: str = Field(default_factory=new_id)
    person: Person
    place: Place
    text: str
    in_thread: bool = False
    """Whether it was typed or pressed among a thread's replies, not in the channel itself."""


class Click(Request):
    """A pressed button. `text` is the button's value."""

    action: str
    key: str = ""
    """The key of the card that holds the button."""


class Front(Protocol):
    is_terminal: bool

    def show(self, place: Place, card: Card, key: str) -> None:
        """Redacts and shows a card. A key that was used before updates that card."""

    def whisper(self, place: Place, person: Person, text: str) -> None:
        """Tells one person something that the others need not see."""


class Reply:
    """The cards that answer one request. Each takes the place of the draft before it."""

    def __init__(self, front: Front, request: Request) -> None:
        self.request = request
        self._front = front
        self._keys = (f"{request.id}/{number}" for number in itertools.count())
        self.next_key = next(self._keys)
        self.failed = False
        self.receipt = ""
        """What has run so far, to print under a notice."""

    def draft(self, text: str = "", prose: str = "") -> None:
        card = Card(text=text, prose=prose, draft=True)
        self._front.show(self.request.place, card, self.next_key)

    def show(self, card: Card) -> None:
        self._front.show(self.request.place, card, self.next_key)
        self.next_key = next(self._keys)

    def fail(self, card: Card) -> None:
        self.failed = True
        self.show(card)

    def whisper(self, text: str) -> None:
        """Tells only the person who asked, where they are looking."""
        request = self.request
        # Slack hides a private message in a thread that has no reply.
        place = request.place if request.in_thread else Place(channel=request.place.channel)
        self._front.whisper(place, request.person, text)

    @contextmanager
    def apologising(self) -> Iterator[None]:
        """Turns whatever goes wrong into a message, so that the person never gets silence."""
        try:
            yield
        except (ToolError, HostError, StoreError) as error:
            self.fail(Card(text=str(error), state="warning"))
        except Exception as error:
            logging.getLogger(__name__).exception("A request failed")
            text = f"Sorry, labhand itself failed: {error!r}. Its log has the details."
            self.fail(Card(text=text, state="critical"))
