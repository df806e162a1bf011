"""What the policy says about an action, and for a command, the text to run if it may."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from policies.paths import PathCheck
from policies.shell import Command

Decision = Literal["allow", "approve", "deny"]
_STRICTNESS = {"allow": 0, "approve": 1, "deny": 2}

EffectKind = Literal[
    "start-unit",
    "stop-unit",
    "start-container",
    "stop-container",
    "start-compose",
    "start-guest",
    "reboot",
    "stop",
    "packages",
    "slow",
]


@dataclass(frozen=True, kw_only=True)
class Effect:
    """What a program will do, so that it can be given time, run host by host and verified."""

    kind: EffectKind
    program: str
    names: tuple[str, ...] = ()
    """The units, containers, services or guests that it acts on."""
    disruptive: bool = False
    """It interrupts a service, so several hosts go one by one."""
    stops: bool = False
    """What is no longer running afterwards was meant to stop."""
    scope: tuple[str, ...] = ()
    """Words to put after `program` to ask about the same things: `--user`, `compose -f FILE`."""
    root: bool = False


@dataclass(frozen=True)
class Step:
    command: Command
    root: bool


@dataclass(frozen=True, kw_only=True)
class Verdict:
    decision: Decision
    rule: str = ""
    """The rule that decided, as a person reads it. Empty when no rule matched."""
    reason: str = ""
    """Why it is denied."""
    permit: str = ""
    """The line of policy.yaml that would permit it, where one can."""
    nearest: str = ""
    """The nearest permitted form, for the model's next try."""
    steps: list[Step] = field(default_factory=list)
    paths: list[PathCheck] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    parts: "tuple[Verdict, ...]" = ()
    """Of a plan: the verdict on each of its hosts or steps, in the plan's order."""

    def render(self, *, sudo: bool) -> str:
        """POSIX sh text, made from the words that were judged and never from the typed line."""
        if self.decision == "deny":
            raise ValueError("a denied command has nothing to run")
        return "".join(step.command.render(sudo=sudo and step.root) for step in self.steps)


def strictest(verdicts: Iterable[Verdict]) -> Verdict:
    return max(verdicts, key=lambda verdict: _STRICTNESS[verdict.decision])
