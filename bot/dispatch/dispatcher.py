"""Where a message or a click goes, whatever the front end."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from bot.agent.loop import Agent
from bot.agent.targets import which_host
from bot.dispatch.buttons import Handler
from bot.dispatch.shortcut_syntax import Response, Shortcuts
from bot.gate.approvals import Approvals
from bot.gate.gate import Gate, NeedsApproval, Unclear, result_card
from bot.request import Click, Front, Place, Reply, Request
from tools.card import Call
from tools.errors import ToolError

MAX_MESSAGE_CHARACTERS = 8000


@dataclass
class Dispatcher:
    front: Front
    shortcuts: Shortcuts
    buttons: Mapping[str, Handler]
    gate: Gate
    approvals: Approvals
    agent: Agent
    about_thread: Callable[[Place], str]

    def handle(self, request: Request) -> bool:
        """Answers a message or a click from someone who may ask. False if that failed."""
        reply = Reply(self.front, request)
        with reply.apologising():
            if isinstance(request, Click):
                response = self.buttons[request.action](request, reply)
            else:
                response = self._answer_message(request, reply)
            if isinstance(response, Call):
                self._run_call(response, reply)
            elif response:
                reply.show(response)
        return not reply.failed

    def _answer_message(self, request: Request, reply: Reply) -> Response:
        if len(request.text) > MAX_MESSAGE_CHARACTERS:
            raise ToolError(f"That is over the limit of {MAX_MESSAGE_CHARACTERS:,} characters.")
        self.gate.audit.note(request, "request", request.text)
        if found := self.shortcuts.find(request.text.strip() or "help"):
            shortcut, values = found
            return shortcut.run(reply, values)
        with self.agent.switches.switch(request.place.conversation) as stop:
            self.agent.answer(reply, stop, self.about_thread(request.place))
        return None

    def _run_call(self, call: Call, reply: Reply) -> None:
        """Takes a call through the gate with no model, and shows what came of it."""
        reply.draft("Looking…")
        outcome, request = self.gate.submit(call, reply), reply.request
        if isinstance(outcome, NeedsApproval):
            self.approvals.ask(outcome, reply)
        elif isinstance(outcome, Unclear):
            reply.fail(which_host(call, outcome.likely, outcome.summary))
        else:
            reply.failed = not outcome.ok
            reply.show(result_card(outcome))
            conversation = request.place.conversation
            self.agent.memory.save_result(conversation, request.id, request.text, outcome)
