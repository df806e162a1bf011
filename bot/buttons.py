"""What the buttons do that every labhand has."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from bot.request import Click, Reply
from policies.redact import MASK
from tools.card import Call, Card
from tools.errors import ToolError

if TYPE_CHECKING:
    from bot.app import Bot


def builtin_buttons(bot: Bot) -> dict[str, Callable[[Click, Reply], None]]:
    return {
        "approve": partial(_approve, bot),
        "deny": lambda _, reply: bot.desk.deny(reply),
        "details": lambda _, reply: bot.desk.details(reply),
        "shortcut": partial(_press_shortcut, bot),
        "call": partial(_choose_host, bot),
    }


def _approve(bot: Bot, click: Click, reply: Reply) -> None:
    found = bot.desk.approvals.find(click.text)
    asked_at = found[0].request.place if found else click.place
    with bot.switches.switch(asked_at.conversation) as stop:
        ended = bot.desk.approve(reply)
        reply.failed = not (ended and ended.result.ok)
        if not ended:
            return
        bot.agent.remember_ending(ended)
        if ended.rest:
            rest = Reply(bot.front, ended.rest)
            with bot.apologising(rest):
                bot.agent.resume(ended, rest, stop)
            bot.inbox.finish(ended.rest.id)


def _press_shortcut(bot: Bot, click: Click, reply: Reply) -> None:
    bot.audit.note(click, "request", click.text)
    if not bot.run_shortcut(_whole_value(click), reply):
        raise ToolError("That button no longer applies: its host or shortcut is gone.")


def _choose_host(bot: Bot, click: Click, reply: Reply) -> None:
    call = Call.model_validate_json(_whole_value(click))
    bot.audit.note(click, "request", str(call))
    if click.key:
        chosen = Card(text=f"Host: {call.arguments['host']}", people={"Chosen by": click.person})
        bot.front.show(click.place, chosen, click.key)
    bot.run_call(call, reply)


def _whole_value(click: Click) -> str:
    """A value is redacted with its card, and what is left of it is not what was asked for."""
    if MASK in click.text and not click.place.is_terminal:
        raise ToolError(
            "Nothing ran: that request holds a secret, which a button cannot carry. "
            "Type it out, with the host's exact name."
        )
    return click.text
