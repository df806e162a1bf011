"""Takes the model's calls through the gate, and puts the results into its turn."""

import threading
from dataclasses import dataclass

from bot.agent import targets
from bot.agent.memory import Memory
from bot.agent.queue import Stopped
from bot.agent.turn import Turn, UnclearCall
from bot.gate.approvals import Approvals
from bot.gate.gate import Gate, NeedsApproval, Unclear
from bot.request import Reply
from tools.card import Call
from tools.hosts.fleet import Fleet
from tools.plan import Result
from tools.words import shorten

REPEAT_CHARACTERS = 800  # the whole stands above, and reading it again would take as long again


@dataclass
class ToolCalls:
    gate: Gate
    approvals: Approvals
    fleet: Fleet
    memory: Memory

    def read_ahead(self, turn: Turn, reply: Reply) -> str:
        """Reads the hosts that the question names, so that a status question costs one call."""
        named = self.fleet.mentioned(turn.question)
        if not named and len(self.fleet.hosts) != 1:
            return ""
        names = [host.name for host in named or self.fleet.hosts]
        call = Call(name="check_health", arguments={"host": ",".join(names)})
        result = self.gate.submit(call, reply)
        assert isinstance(result, Result)
        known = turn.learn(targets.identity(call, self.fleet), result, names, asked=False)
        conversation = reply.request.place.conversation
        if named and result.card and self.memory.first_showing(conversation, names):
            reply.show(result.card)
        else:
            known.card = result.card
        return known.summary

    def are_repeats(self, turn: Turn) -> bool:
        known = (turn.known.get(targets.identity(call, self.fleet)) for call in turn.calls)
        return all(earlier and earlier.asked for earlier in known)

    def run(self, turn: Turn, reply: Reply, stop: threading.Event) -> bool:
        """Runs the turn's open calls. False when one has to wait for a person."""
        while turn.calls:
            if stop.is_set():
                raise Stopped
            call = turn.calls[0]
            if known := turn.known.get(targets.identity(call, self.fleet)):
                if known.card:
                    reply.show(known.card)
                turn.answer_call(
                    shorten(known.summary, REPEAT_CHARACTERS) if known.asked else known.summary
                )
                known.asked, known.card = True, None
                continue
            reply.receipt = str(turn.receipt)
            outcome = self.gate.submit(call, reply)
            if isinstance(outcome, NeedsApproval):
                if stop.is_set():
                    raise Stopped
                self._ask_a_person(turn, reply, outcome)
                return False
            if outcome.card:
                reply.show(outcome.card)
            self.take(turn, outcome)
        return True

    def take(self, turn: Turn, result: Result) -> None:
        """Answers the turn's first open call."""
        call = turn.calls[0]
        if isinstance(result, Unclear):
            turn.unsettled = UnclearCall(call=call, likely=result.likely)
        elif result.ran and turn.unsettled and turn.unsettled.call.name == call.name:
            turn.unsettled = None
        turn.learn(targets.identity(call, self.fleet), result, targets.hosts_of(call, self.fleet))
        turn.answer_call(result.summary)

    def _ask_a_person(self, turn: Turn, reply: Reply, needed: NeedsApproval) -> None:
        call = turn.calls[0]
        if likely := targets.guessed(turn.question, call, self.fleet):
            turn.drop_calls("Not run: the host was unclear, so the person was asked.")
            reply.show(targets.which_host(call, likely))
        else:
            self.approvals.ask(needed, reply, turn.model_dump_json())
            turn.drop_calls("Not run yet: waiting for approval.")
        self.memory.save(reply.request.place.conversation, turn.id, turn.messages)
