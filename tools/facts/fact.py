"""A fact is one question to a host: its commands, a script that joins them, and a parser."""

import re
import shlex
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, wraps
from typing import Generic, ParamSpec, TypeVar

from tools.errors import ToolError
from tools.hosts import sudo
from tools.hosts.output import Output

P = ParamSpec("P")
T = TypeVar("T")

SECONDS = 15.0


class Unreadable(ToolError):
    """A fact could not be read. The message gives the cause and the remedy."""

    def __init__(self, message: str, *, expected: bool = False, hung: bool = False) -> None:
        super().__init__(message)
        self.expected = expected
        """Nothing is wrong with the host: the account was never given the right to look."""
        self.hung = hung


@dataclass(frozen=True)
class Command:
    """What the owner's `deny` is held against, and what deploy/sudoers is made from."""

    pattern: str
    """As sudoers has it: a final `*` stands for more arguments. A path means reading that file."""
    root: bool = False
    folder: str = "/usr/bin"
    """Where Debian has the program."""
    denied_as: str = ""
    """What the policy is asked about, where that is not the command itself."""
    arguments: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{sudo.AS_ROOT} {self.line}" if self.root else self.line

    def of(self, *arguments: str) -> "Command":
        return replace(self, arguments=arguments)

    @property
    def program(self) -> str:
        return self.pattern.split()[0]

    @property
    def line(self) -> str:
        return f"{self.pattern.removesuffix(' *')} {shlex.join(self.arguments)}".rstrip()

    @property
    def meaning(self) -> str:
        return self.denied_as or self.line

    @property
    def sudoers(self) -> str:
        return f"{self.folder}/" + re.sub(r"[,:=\\]", r"\\\g<0>", self.pattern)

    @property
    def may(self) -> str:
        """A test: the host has the program, and no rule denies it. A denial shows on the card."""
        return f"may {shlex.quote(self.meaning)}"

    @property
    def denied(self) -> str:
        """A test, for a command that the fact can do without."""
        return f"denied {shlex.quote(self.meaning)}"

    @property
    def as_anyone(self) -> str:
        """As the account, and as root only if that fails."""
        return f"{{ {self.line} 2>/dev/null || {self}; }}"

    def part(self, section: str) -> str:
        """Runs it if it may, and makes a section of its output."""
        return f"{self.may} && part {shlex.quote(section)} {self}"

    def failure(self, output: Output, *, optional: bool = False) -> Unreadable:
        """With `optional`, an owner need not have put the command in sudoers."""
        program = self.program
        if sudo.was_refused(output):
            refusal = sudo.refusal(f"{program} ({output.complaint})", self.sudoers)
            return Unreadable(refusal, expected=optional)
        if sudo.lacked_permission(output):
            message = f"the account may not run {program}. {sudo.no_access(program)}."
            return Unreadable(message, expected=True)
        return Unreadable(f"{program} failed ({output.complaint}). Run it on the host.")

    def succeeded(self, output: Output) -> Output:
        if output.status != 0:
            raise self.failure(output)
        return output


@dataclass(frozen=True)
class Fact(Generic[T]):
    commands: Sequence[Command]
    """If one is denied the fact is not read, unless the script asks `may` or `denied` of it."""
    script: str
    """POSIX sh that only reads. Unless it runs alone, it can call the functions in sections.py,
    and must not exit."""
    parse: "Callable[[Output], T | Fact[T]]"
    """Raises Unreadable. Where the answer raises a further question, it gives that fact."""
    seconds: float = SECONDS
    stdin: bytes = b""
    stream: Callable[[bytes], None] | None = None
    """Takes stdout as it comes. The parser then also sees a run that timed out."""
    max_bytes: int = 0
    """How much output to keep, for a parser that can cope with a cut."""
    name: str = ""
    arguments: tuple[object, ...] = ()

    @cached_property
    def required(self) -> list[Command]:
        asked = self.script
        return [
            each for each in self.commands if each.may not in asked and each.denied not in asked
        ]

    @property
    def runs_alone(self) -> bool:
        return bool(self.stdin or self.stream or self.max_bytes)


def fact(build: Callable[P, Fact[T]]) -> Callable[P, Fact[T]]:
    """Names a function's facts after it and its arguments."""

    @wraps(build)
    def named(*arguments: P.args, **options: P.kwargs) -> Fact[T]:
        return replace(build(*arguments, **options), name=build.__name__, arguments=arguments)

    return named


def output_of(command: Command, parse: Callable[[Output], T]) -> Fact[T]:
    """The fact of one command that must succeed."""
    return Fact([command], str(command), lambda output: parse(command.succeeded(output)))
