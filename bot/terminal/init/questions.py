"""Questions that a flag can answer, and that are asked again after a bad answer."""

import getpass
from collections.abc import Callable
from typing import TypeVar

from rich.text import Text

from bot.delivery.sender import Refused, TryLater
from bot.terminal.render import console, say
from policies.yamlfile import SettingsError
from tools.errors import ToolError

T = TypeVar("T")

BAD_ANSWER = (ToolError, SettingsError, TryLater, Refused)


class Questions:
    def __init__(self, *, interactive: bool) -> None:
        self.interactive = interactive

    def ask(
        self,
        question: str,
        accept: Callable[[str], T],
        *,
        given: str | None = None,
        default: str = "",
        secret: bool = False,
    ) -> T | None:
        """The answer, or None for an empty one. With nobody to ask again, a bad one is raised."""
        while True:
            if given is None and self.interactive:
                prompt = f"{question} [{default}]: " if default else f"{question}: "
                given = getpass.getpass(prompt) if secret else input(prompt)
            answer, given = (given or "").strip() or default, None
            try:
                return accept(answer) if answer else None
            except BAD_ANSWER as error:
                if not self.interactive:
                    raise
                say(str(error), "warning")

    def confirm(self, question: str, *, default: bool, given: bool | None = None) -> bool:
        if given is not None:
            return given
        answer = self.ask(f"{question} [{'Y/n' if default else 'y/N'}]", _yes_or_no)
        return default if answer is None else answer

    def heading(self, title: str) -> None:
        if self.interactive:
            console.print(Text(f"\n{title}", style="bold"))

    def explain(self, text: str) -> None:
        if self.interactive:
            say(text)


def _yes_or_no(answer: str) -> bool:
    if answer.lower() not in ("y", "yes", "n", "no"):
        raise ToolError("Answer y or n.")
    return answer.lower().startswith("y")
