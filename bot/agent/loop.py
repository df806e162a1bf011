"""The loop: model, tool calls, gate, results, model."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from bot.agent import targets
from bot.agent.memory import Memory
from bot.agent.messages import Message, as_data
from bot.agent.model import Model
from bot.agent.prompt import reminder, with_reports
from bot.agent.queue import ModelQueue, QueueFull, Stopped, StopSwitches
from bot.agent.receipt import words_card
from bot.agent.replies import words_so_far
from bot.agent.server import ModelError
from bot.agent.turn import Turn, UnclearCall, for_model
from bot.gate.approvals import Approvals, Ended
from bot.gate.gate import Gate, NeedsApproval, Unclear
from bot.request import Reply
from tools.card import Call, Card, Code
from tools.hosts.fleet import Fleet
from tools.plan import Result
from tools.words import plural, shorten

log = logging.getLogger(__name__)

MAX_STEPS = 8
MAX_CALLS_PER_STEP = 16
MAX_REPEATS = 2
REPEAT_CHARACTERS = 800  # the whole stands above, and reading it again would take as long again
STREAM_INTERVAL = 0.2


@dataclass
class Agent:
    model: Model
    gate: Gate
    approvals: Approvals
    fleet: Fleet
    memory: Memory
    switches: StopSwitches

    def __post_init__(self) -> None:
        self._queue = ModelQueue()

    def answer(self, reply: Reply, stop: threading.Event, about_thread: str = "") -> None:
        request = reply.request
        turn = Turn(id=request.id, question=as_data(request.text))
        reports = [for_model(about_thread), self._read_ahead(turn, reply)]
        turn.messages.append(Message(role="user", content=with_reports(turn.question, reports)))
        self._run(turn, reply, stop)

    def resume(self, ended: Ended, reply: Reply, stop: threading.Event) -> None:
        """Goes on after an approved plan has run."""
        turn = self.memory.reopen(ended)
        self._take(turn, ended.result)
        if not ended.result.ok:
            turn.drop_calls("Not run, because the step before it failed.")
        self._run(turn, reply, stop)

    def warm_up(self) -> None:
        """Has the model read its prefix, in the background, before the first question."""

        def work() -> None:
            try:
                with self.switches.switch("warm-up") as stop:
                    self.model.warm_up(stop)
            except (ModelError, Stopped) as error:
                log.info("The model is not loaded. %s", error)

        threading.Thread(target=work, name="warm-up", daemon=True).start()

    def _run(self, turn: Turn, reply: Reply, stop: threading.Event) -> None:
        self.model.await_tools()
        try:
            self._converse(turn, reply, stop)
        except (ModelError, QueueFull) as error:
            reply.failed = True
            self._end(turn, reply, Card(text=str(error), state="warning"))
        except Stopped:
            turn.drop_calls("Not run: the request was stopped.")
            sorry = "Sorry, labhand is shutting down. Ask again when it is back."
            self._end(turn, reply, Card(text=sorry if self.switches.shutting_down else "Stopped."))

    def _converse(self, turn: Turn, reply: Reply, stop: threading.Event) -> None:
        """Runs calls and asks the model in turn, until it answers or a call waits for a person."""

        def on_wait(ahead: int) -> None:
            reply.draft(f"Waiting for the model: {plural(ahead, 'request')} ahead in the queue.")

        repeated = False
        while self._run_calls(turn, reply, stop):
            turn.repeats += repeated
            if turn.steps >= MAX_STEPS or turn.repeats >= MAX_REPEATS:
                text = "The model kept calling tools and came to no answer. This is what it found:"
                found = "\n\n".join(known.summary for known in turn.known.values())
                self._end(turn, reply, Card(text=text, code=[Code(text=found)]))
                return
            with self._queue.turn(on_wait, stop, is_under_way=turn.steps > 0):
                if card := self._ask_model(turn, reply, stop, repeated):
                    self._end(turn, reply, card)  # here, so that the next in line remembers it
                    return
            repeated = self._are_repeats(turn)

    def _ask_model(
        self, turn: Turn, reply: Reply, stop: threading.Event, repeated: bool
    ) -> Card | None:
        """The card with its answer, or None if it has put calls into the turn."""
        reply.draft("Thinking…")
        room = self.model.room(stop)
        if turn.messages[-1].role == "tool":
            turn.messages[-1].content += reminder(turn.question, repeated=repeated)
        conversation = reply.request.place.conversation
        history = self.memory.recall(conversation, turn.id, turn.shrink_to(room))
        sent = [*history, *turn.messages]
        answer = self.model.respond(sent, _streamer(reply), stop, "words" if repeated else "free")
        turn.steps += 1
        answer.calls = answer.calls[:MAX_CALLS_PER_STEP]
        turn.messages.append(answer)
        turn.calls = list(answer.calls)
        return None if answer.calls else words_card(answer.content, sent)

    def _read_ahead(self, turn: Turn, reply: Reply) -> str:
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

    def _are_repeats(self, turn: Turn) -> bool:
        known = (turn.known.get(targets.identity(call, self.fleet)) for call in turn.calls)
        return all(earlier and earlier.asked for earlier in known)

    def _run_calls(self, turn: Turn, reply: Reply, stop: threading.Event) -> bool:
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
            self._take(turn, outcome)
        return True

    def _take(self, turn: Turn, result: Result) -> None:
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

    def _end(self, turn: Turn, reply: Reply, card: Card) -> None:
        self.memory.save(reply.request.place.conversation, turn.id, turn.messages)
        footer = "\n".join(filter(None, [str(turn.receipt), card.footer]))
        reply.show(card.model_copy(update={"footer": footer}))
        if turn.unsettled:
            reply.show(targets.which_host(turn.unsettled.call, turn.unsettled.likely))


def _streamer(reply: Reply) -> Callable[[str], None]:
    shown_at = 0.0

    def on_words(content: str) -> None:
        nonlocal shown_at
        if time.monotonic() - shown_at > STREAM_INTERVAL and (words := words_so_far(content)):
            shown_at = time.monotonic()
            reply.draft(prose=f"{words} …")

    return on_words
