"""The bot itself, whatever the front end: its parts, and where a message or a click goes."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot import shortcuts
from bot.agent.loop import Agent
from bot.agent.memory import Memory
from bot.agent.model import Model
from bot.agent.prompt import system_prompt, tool_schemas
from bot.agent.queue import Stopped, StopSwitches
from bot.agent.server import ModelError, Server
from bot.agent.targets import which_host
from bot.builtins import TOOLS, builtin_shortcuts
from bot.buttons import builtin_buttons
from bot.config import Config
from bot.environment import Environment
from bot.fleet import open_fleet
from bot.gate.audit import Audit, RequestAudit
from bot.gate.desk import Desk
from bot.gate.gate import Gate, NeedsApproval, Unclear, result_card
from bot.inbox import Inbox
from bot.notices import Notices
from bot.outbox import Outbox
from bot.request import Click, Front, Place, Reply, Request, new_id
from bot.store import Store, StoreError
from bot.watch.sources import Source
from tools.card import Call, Card
from tools.context import Context
from tools.errors import ToolError
from tools.extension import Provider
from tools.health.monitor import Monitor
from tools.hosts.host import HostError
from tools.tool import Tool

log = logging.getLogger(__name__)

MAX_MESSAGE_CHARACTERS = 8000


class Bot:
    def __init__(
        self, config: Config, environment: Environment, store: Store, outbox: Outbox, front: Front
    ) -> None:
        self.config = config
        self.store = store
        self.outbox = outbox
        self.front = front
        self.inbox = Inbox(store)
        self.audit = Audit(store)
        self.memory = Memory(store)
        self.switches = StopSwitches()
        # A terminal only queues for `serve`, which may have the tokens that this process lacks.
        reaches_slack = environment.has_slack or front.is_terminal
        channel = config.slack.alerts_channel if reaches_slack else None
        self.notices = Notices(
            outbox, front, channel, environment.has_slack and not front.is_terminal
        )
        self.fleet, self.policy = open_fleet(config, self._report_bad_policy)
        self.monitor = Monitor(self.fleet, config)

        self.tools = {tool.name: tool for tool in TOOLS}
        self.gate = Gate(self.tools, self.audit, self._context_for)
        self.desk = Desk(
            store,
            self.gate,
            front,
            self.policy,
            config.approval_lasts,
            on_dropped=lambda ended: self.agent.remember_ending(ended),
        )
        self.model = Model(
            Server(environment.ollama_host, config.model),
            config.ollama,
            system_prompt([host.name for host in self.fleet.hosts], self.fleet.tags),
            tool_schemas(TOOLS),
        )
        self.agent: Agent = Agent(
            self.model, self.gate, self.desk, self.fleet, self.memory, self.switches
        )

        # The watch and the extensions add to these.
        self.shortcuts = builtin_shortcuts(self)
        self.buttons = builtin_buttons(self)
        self.background: Callable[[Place], str] = lambda _: ""
        """What a thread is about, where it began with an alert."""
        self.expect_downtime: Callable[[str, float], None] = lambda _host, _seconds: None
        self.providers: dict[str, Provider] = {}
        self.alert_sources: list[Source] = []
        self.home: Callable[[], Card] = lambda: shortcuts.help_card(self.shortcuts, self.fleet)

    def add_tool(self, tool: Tool) -> None:
        self.tools[tool.name] = tool
        self.model.tools.extend(tool_schemas([tool]))

    def handle(self, request: Request) -> bool:
        """Answers a message or a click from someone who may ask. False if that failed."""
        reply = Reply(self.front, request)
        with self.apologising(reply):
            if isinstance(request, Click):
                self.buttons[request.action](request, reply)
            elif len(request.text) > MAX_MESSAGE_CHARACTERS:
                raise ToolError(f"That is over the limit of {MAX_MESSAGE_CHARACTERS:,} characters.")
            else:
                self.audit.note(request, "request", request.text)
                if not self.run_shortcut(request.text.strip() or "help", reply):
                    with self.switches.switch(request.place.conversation) as stop:
                        self.agent.answer(reply, stop, self.background(request.place))
        return not reply.failed

    def run_call(self, call: Call, reply: Reply) -> None:
        """Takes a call through the gate with no model, and shows what came of it."""
        outcome = self.gate.submit(call, reply)
        if isinstance(outcome, NeedsApproval):
            self.desk.ask(outcome, reply)
        elif isinstance(outcome, Unclear):
            reply.failed = True
            reply.show(which_host(call, outcome.likely, outcome.summary))
        else:
            request = reply.request
            reply.failed = not outcome.ok
            reply.show(result_card(outcome))
            self.agent.remember(request.place.conversation, request.id, request.text, outcome)

    def warm_up(self) -> None:
        """Has the model read its prefix, in the background, before the first question."""

        def work() -> None:
            try:
                with self.switches.switch("warm-up") as stop:
                    self.model.warm_up(stop)
            except (ModelError, Stopped) as error:
                log.info("The model is not loaded. %s", error)

        threading.Thread(target=work, name="warm-up", daemon=True).start()

    def run_shortcut(self, text: str, reply: Reply) -> bool:
        """False if the text is no shortcut."""
        found = shortcuts.find(self.shortcuts, text, self.fleet)
        if not found:
            return False
        shortcut, values = found
        outcome = shortcut.run(reply, values)
        if isinstance(outcome, Call):
            reply.draft("Looking…")
            self.run_call(outcome, reply)
        elif outcome:
            reply.show(outcome)
        return True

    @contextmanager
    def apologising(self, reply: Reply) -> Iterator[None]:
        """Whatever goes wrong, the person gets a message and never silence."""
        try:
            yield
        except (ToolError, HostError, StoreError) as error:
            reply.failed = True
            reply.show(Card(text=str(error), state="warning"))
        except Exception as error:
            log.exception("A request failed")
            reply.failed = True
            text = f"Sorry, labhand itself failed: {error!r}. Its log has the details."
            reply.show(Card(text=text, state="critical"))

    def _context_for(self, reply: Reply) -> Context:
        request = reply.request

        def notify(message: str) -> str:
            card = Card(prose=message, people={"Asked by": request.person}, footer=reply.receipt)
            return self.notices.notify(card)

        def conversation() -> list[tuple[str, str]]:
            turns = self.memory.turns(request.place.conversation)
            said = [(message.role, message.content) for turn in turns for message in turn]
            said.append(("user", request.text))
            return [(role, text) for role, text in said if role != "tool" and text]

        return Context(
            fleet=self.fleet,
            monitor=self.monitor,
            policy=self.policy.current(),
            asker=request.person,
            conversation=conversation,
            progress=reply.draft,
            notify=notify,
            expect_downtime=self.expect_downtime,
            audit=RequestAudit(self.audit, request),
            providers=self.providers,
        )

    def _report_bad_policy(self, title: str, mistakes: str) -> None:
        card = Card(title=title, state="warning", text=mistakes)
        card.mentions = self.policy.current().approvers
        self.notices.announce(card, f"policy:{new_id()}")
