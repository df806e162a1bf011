"""What each button does."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.agent.loop import Agent
from bot.alerts.threads import AlertThreads
from bot.cards import describe_call
from bot.delivery.inbox import Inbox
from bot.dispatch.meant import MeantButtons
from bot.dispatch.mute import MuteCommands
from bot.dispatch.shortcut_syntax import Response, Shortcuts
from bot.dispatch.stored_calls import StoredCalls
from bot.gate.approvals import Approvals
from bot.gate.audit import Audit
from bot.request import Click, Front, Reply
from policies.redact import MASK
from tools.card import Call, Card
from tools.errors import ToolError

Handler = Callable[[Click, Reply], Response]


@dataclass
class Buttons:
    front: Front
    audit: Audit
    inbox: Inbox
    calls: StoredCalls
    approvals: Approvals
    agent: Agent
    threads: AlertThreads
    mute: MuteCommands
    meant: MeantButtons
    shortcuts: Shortcuts

    def by_action(self) -> dict[str, Handler]:
        """The handlers. Posted buttons outlive an upgrade, so an action keeps its meaning."""
        return {
            "run": self._run,
            "choose": self._choose_host,
            "approve": self._approve,
            "deny": lambda _, reply: self.approvals.deny(reply),
            "details": lambda _, reply: self.approvals.details(reply),
            "acknowledge": self._acknowledge,
            "mute": self.mute.press,
            "unmute": self.mute.press,
            "meant": self.meant.that_was_me,
            "daily": self.meant.always_at_this_hour,
            # Release 0.1 posted these, with the request itself as their value.
            "shortcut": self._run_shortcut,
            "call": self._choose_host_from_json,
        }

    def _run(self, click: Click, _: Reply) -> Call:
        if not (call := self.calls.find(click.text)):
            raise ToolError("Nothing ran: labhand no longer knows that button. Ask again.")
        self._record(click, describe_call(call))
        return call

    def _choose_host(self, click: Click, reply: Reply) -> Call:
        call_id = click.text
        call = self._run(click, reply)
        self.calls.erase_card_of(call_id)
        self._show_choice(click, call)
        return call

    def _approve(self, click: Click, reply: Reply) -> None:
        found = self.approvals.records.find(click.text)
        asked_at = found[0].request.place if found else click.place
        with self.agent.switches.switch(asked_at.conversation) as stop:
            ended = self.approvals.approve(reply)
            reply.failed = not (ended and ended.result.ok)
            if ended and ended.rest:
                rest = Reply(self.front, ended.rest)
                with rest.apologising():
                    self.agent.resume(ended, rest, stop)
                self.inbox.finish(ended.rest.id)

    def _acknowledge(self, click: Click, reply: Reply) -> None:
        if not self.threads.acknowledge(click.text, click):
            reply.whisper("That alert is over, or someone has acknowledged it already.")

    def _run_shortcut(self, click: Click, reply: Reply) -> Response:
        self._record(click, click.text)
        if not (found := self.shortcuts.find(_unredacted_value(click))):
            raise ToolError("That button no longer applies: its host or shortcut is gone.")
        shortcut, values = found
        return shortcut.run(reply, values)

    def _choose_host_from_json(self, click: Click, _: Reply) -> Call:
        call = Call.model_validate_json(_unredacted_value(click))
        self._record(click, describe_call(call))
        self._show_choice(click, call)
        return call

    def _record(self, click: Click, request: str) -> None:
        click.text = request  # the thread remembers this, as if it had been typed
        self.audit.note(click, "request", request)

    def _show_choice(self, click: Click, call: Call) -> None:
        if click.key:
            card = Card(text=f"Host: {call.arguments['host']}", people={"Chosen by": click.person})
            self.front.show(click.place, card, click.key)


def _unredacted_value(click: Click) -> str:
    """Refuses a value that was redacted with its card, since it is not what was asked for."""
    if MASK in click.text:
        raise ToolError(
            "Nothing ran: that request holds a secret, which a button cannot carry. "
            "Type it out, with the host's exact name."
        )
    return click.text
