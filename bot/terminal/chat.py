"""`labhand chat`, `ask` and `sweep`: the same bot, with the person at the keyboard approving."""

import getpass
import io
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from rich.text import Text

from bot.app import Bot
from bot.config import Config
from bot.config.environment import Environment
from bot.request import TERMINAL, Click, Place, Request, new_id
from bot.store.upgrade import open_store
from bot.terminal.front import TerminalFront
from bot.terminal.pull import offer_pull
from bot.terminal.render import console, show
from tools.card import Button, Card, Person
from tools.words import listing


class Chat:
    def __init__(self, bot: Bot[TerminalFront]) -> None:
        self.bot = bot
        self._front = bot.front
        self._person = Person(id="", name=getpass.getuser())
        self._place = Place(channel=TERMINAL, thread=new_id())

    def ask(self, text: str) -> bool:
        """Answers a request and asks about its cards. False if it failed, or was not approved."""
        try:
            went_well = self.bot.dispatcher.handle(
                Request(person=self._person, place=self._place, text=text)
            )
            while self._front.questions:
                went_well = self._decide(*next(iter(self._front.questions.items())))
            return went_well
        except KeyboardInterrupt:
            self._front.clear_draft()
            console.print("\nInterrupted. A command that had started may still be running.")
            return False
        finally:
            self._front.clear_draft()
            self._front.questions.clear()
            self.bot.approvals.stop(Request(person=self._person, place=self._place, text=""))

    def ask_once(self, text: str) -> bool:
        if not self.bot.dispatcher.shortcuts.find(text):
            offer_pull(self.bot.model.server)
        return self.ask(text)

    def converse(self) -> None:
        if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401  (gives `input` history and line editing)
            hosts = listing([host.name for host in self.bot.fleet.hosts])
            text = "Ask anything, or try `status` or `help`. Ctrl-D leaves."
            show(Card(title=f"labhand is looking after {hosts}", text=text))
            offer_pull(self.bot.model.server)
            self.bot.agent.warm_up()
        while True:
            try:
                text = input("\nyou> " if sys.stdin.isatty() else "").strip()
                if text.lower() in ("exit", "quit"):
                    return
                if text:
                    self.ask(text)
            except KeyboardInterrupt:
                console.print()
            except EOFError:
                console.print()
                return

    def _decide(self, key: str, card: Card) -> bool:
        button = _pick(card.buttons)
        if not button or button.action != "details":
            del self._front.questions[key]
        if not button:
            self.bot.calls.erase_card_of(card.buttons[0].value)
            return False
        click = Click(
            person=self._person, place=self._place, text=button.value, action=button.action, key=key
        )
        return self.bot.dispatcher.handle(click) and button.action != "deny"


@contextmanager
def open_chat(config: Config, environment: Environment) -> Iterator[Chat]:
    store = open_store(config)
    with closing(Bot(config, environment, store, lambda outbox, _: TerminalFront(outbox))) as bot:
        yield Chat(bot)


def _pick(buttons: list[Button]) -> Button | None:
    """Asks which button. With no terminal, or on anything but a clear yes, the answer is no."""
    actions = {button.action: button for button in buttons}
    refusal = actions.get("deny")
    if not sys.stdin.isatty():
        console.print(Text("No terminal is attached to ask at, so the answer is no.", style="dim"))
        return refusal
    if refusal:
        choices = {"y": actions["approve"], "yes": actions["approve"]}
        question = "Approve? [y/N]"
        if details := actions.get("details"):
            choices["l"] = details
            question += f" (l: {details.label.lower()})"
    else:
        choices = {button.label.lower(): button for button in buttons}
        question = f"Which? [{'/'.join(choices)}]"
    try:
        return choices.get(input(f"{question} ").strip().lower(), refusal)
    except EOFError:
        return refusal
