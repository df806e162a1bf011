"""Takes a task through the real loop, gate and default policy, approving whatever is asked."""

import tempfile
import threading
from contextlib import closing
from pathlib import Path
from typing import cast

from bot.agent.evaluation.fleet import SimulatedFleet
from bot.agent.evaluation.tasks import Happened, Task
from bot.agent.loop import Agent
from bot.agent.memory import Memory
from bot.agent.model import Model, TokenUsage
from bot.agent.prompt import system_prompt, tool_schemas
from bot.agent.queue import StopSwitches
from bot.agent.server import Server
from bot.config import OllamaSettings
from bot.gate.approvals import Approvals
from bot.gate.audit import Audit, RequestAudit
from bot.gate.builtin_tools import TOOLS
from bot.gate.gate import Gate
from bot.request import TERMINAL, Click, Place, Reply, Request
from bot.store import Store
from policies.live import LivePolicy
from policies.policy import Policy
from tools.card import Card, Person
from tools.context import AuditLog, Context
from tools.gate import Judged
from tools.plan import Result

OWNER = Person(id="", name="owner")
PLACE = Place(channel=TERMINAL, thread="evaluation")
APPROVAL_SECONDS = 3600


def model_for(server: Server, settings: OllamaSettings) -> Model:
    fleet = SimulatedFleet()
    system = system_prompt([host.name for host in fleet.hosts], fleet.tags)
    return Model(server, settings, system, tool_schemas(TOOLS))


def simulated_context(fleet: SimulatedFleet, policy: Policy, audit: AuditLog) -> Context:
    return Context(
        fleet=fleet,
        monitor=fleet.monitor,
        policy=policy,
        asker=OWNER,
        conversation=list,
        progress=lambda _: None,
        notify=fleet.notify,
        expect_downtime=lambda *_: None,
        expect_stops=lambda *_: None,
        audit=audit,
    )


def attempt(model: Model, task: Task) -> tuple[Happened, TokenUsage]:
    """On a fresh fleet, with a store that is thrown away."""
    model.usage = TokenUsage()
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        session = Session(model, store)
        for text in (*task.before, task.ask):
            session.ask(text)
    cards = session.cards
    words = next((card.prose for card in reversed(cards) if card.prose), "")
    offered = any(button.action == "choose" for card in cards for button in card.buttons)
    return Happened(session.fleet.events, words, offered), model.usage


class _ObservedGate(Gate):
    def run(self, judged: Judged, reply: Reply) -> Result:
        cast(SimulatedFleet, self.context_for(reply).fleet).expect(judged)
        return super().run(judged, reply)


class Session:
    """A conversation, and the front end that it is shown on."""

    is_terminal = True

    def __init__(self, model: Model, store: Store) -> None:
        self.model = model
        self.fleet = SimulatedFleet()
        self.cards: list[Card] = []
        """Those that answer the latest message."""
        policy = LivePolicy(None, print)
        context = simulated_context(
            self.fleet,
            policy.current(),
            RequestAudit(Audit(store), Request(person=OWNER, place=PLACE, text="")),
        )
        tools = {tool.name: self.fleet.observed(tool) for tool in TOOLS}
        gate = _ObservedGate(tools, Audit(store), lambda _: context)
        self.approvals = Approvals(
            store, gate, self, policy, APPROVAL_SECONDS, on_ended=lambda _: None
        )
        self.agent = Agent(model, gate, self.approvals, self.fleet, Memory(store), StopSwitches())

    def ask(self, text: str) -> None:
        self.cards.clear()
        reply = Reply(self, Request(person=OWNER, place=PLACE, text=text))
        self.agent.answer(reply, threading.Event())
        while pending := self.approvals.records.in_state("pending"):
            click = Click(person=OWNER, place=PLACE, action="approve", text=pending[0].id)
            if ended := self.approvals.approve(Reply(self, click)):
                self.agent.resume(ended, reply, threading.Event())

    def show(self, place: Place, card: Card, key: str) -> None:
        if not card.draft:
            self.cards.append(card)

    def whisper(self, place: Place, person: Person, text: str) -> None:
        self.cards.append(Card(text=text))
