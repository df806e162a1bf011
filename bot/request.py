"""Who asks for what and where, and how the answer gets back, whatever the front end."""

import itertools
import uuid
from typing import Protocol

from pydantic import Field

from tools.card import Card, Data, Person

TERMINAL = "terminal"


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

    def whisper(self, text: str) -> None:
        """Where the person is looking. Slack hides a private message in a thread with no reply."""
        request = self.request
        place = request.place if request.in_thread else Place(channel=request.place.channel)
        self._front.whisper(place, request.person, text)
