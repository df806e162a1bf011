"""One request's progress through the model loop. Plain data, so that it can wait for a click."""

from pydantic import Field

from bot.agent.messages import Message, as_data, size_in_tokens
from bot.agent.receipt import Receipt
from bot.agent.server import ModelError
from tools.card import Call, Card, Data
from tools.plan import Result
from tools.words import shorten

MAX_RESULT_CHARACTERS = 3000
LEFT_OUT = "(An earlier result, left out for lack of room.)"


class EarlierResult(Data):
    summary: str
    hosts: list[str]
    """The hosts it is about. Empty when that is not known."""
    asked: bool = True
    """False while it is only a reading that labhand took ahead of the model."""
    card: Card | None = None
    """Held back until the model asks for this reading."""


class UnclearCall(Data):
    """A call whose host has to be asked about."""

    call: Call
    likely: list[str]


class Turn(Data):
    id: str
    question: str
    messages: list[Message] = []
    calls: list[Call] = []
    """Asked for by the model, and not yet answered."""
    steps: int = 0
    repeats: int = 0
    known: dict[str, EarlierResult] = {}
    receipt: Receipt = Field(default_factory=Receipt)
    unsettled: UnclearCall | None = None

    def learn(
        self, key: str, result: Result, hosts: list[str], *, asked: bool = True
    ) -> EarlierResult:
        """Keeps a result for a repeated call. A change outdates what was known of its hosts."""
        self.receipt.add(result)
        if result.changed:
            self.known = {
                earlier: known
                for earlier, known in self.known.items()
                if hosts and known.hosts and set(hosts).isdisjoint(known.hosts)
            }
        self.known[key] = EarlierResult(summary=for_model(result.summary), hosts=hosts, asked=asked)
        return self.known[key]

    def start_again_at_the_end(self) -> None:
        """Makes it a new turn after those that followed it, so that the cached history holds."""
        self.id += "+"
        self.messages = [
            Message(role="user", content=self.question),
            Message(role="assistant", calls=list(self.calls)),
        ]

    def answer_call(self, summary: str) -> None:
        call = self.calls.pop(0)
        # qwen2.5's template does not say which tool a result is from.
        content = for_model(f"{call.name}: {summary}")
        self.messages.append(Message(role="tool", tool=call.name, content=content))

    def drop_calls(self, why: str) -> None:
        while self.calls:
            self.receipt.not_run.append(shorten(self.calls[0].name, 40))
            self.answer_call(why)

    def shrink_to(self, room: int) -> int:
        """Leaves out its oldest results until it fits, and returns the room that remains."""
        results = [message for message in self.messages[:-1] if message.role == "tool"]
        while (size := size_in_tokens(self.messages)) > room:
            if not results:
                raise ModelError(
                    "That is too long for the model's context window. "
                    "Ask for less at once, or raise `ollama.context` in labhand.yaml."
                )
            results.pop(0).content = LEFT_OUT
        return room - size


def for_model(summary: str) -> str:
    return shorten(as_data(summary), MAX_RESULT_CHARACTERS)
