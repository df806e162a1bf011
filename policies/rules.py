"""A rule with its decision, and the search for the rule that fits a command."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from policies.coded import CHECKS
from policies.matching import Match, Matcher, Mismatch
from policies.paths import PathClasses
from policies.shell import Command
from policies.usage import Usage
from policies.verdict import Decision


@dataclass
class Rule:
    decision: Decision
    usage: Usage
    text: str = ""
    """As the owner wrote it. The default's rules are too long to show, and have none."""
    hosts: Collection[str] = ()
    reason: str = ""
    verb_first: bool = False

    def applies_to(self, labels: Collection[str]) -> bool:
        return not self.hosts or any(label.lower() in self.hosts for label in labels)

    def describe(self, program: str = "") -> str:
        if not self.text:
            return f"default {self.decision}: {self.usage.outline(program)}"
        scope = f" (on {', '.join(self.hosts)})" if self.hosts else ""
        return f"{self.decision}: {self.text}{scope}"

    @cached_property
    def verbs(self) -> list[list[str]]:
        """The fixed words that a command must hold, one from each list."""
        return [slot.literals for slot in self.usage.slots if slot.is_verb]

    def match(self, command: Command, classes: PathClasses) -> Match:
        for slot in self.usage.slots[:1]:
            for name in CHECKS.keys() & slot.placeholders:
                return CHECKS[name](command.arguments, classes)
        return Matcher(self.usage, command.arguments, classes, verb_first=self.verb_first).match()


@dataclass
class Fit:
    rule: Rule
    command: Command
    """The spelling of the command that the rule matched."""
    match: Match


@dataclass
class Miss:
    rule: Rule
    command: Command
    mismatch: Mismatch


def search(
    candidates: Iterable[tuple[Rule, Command]], classes: PathClasses
) -> tuple[Fit | None, Miss | None]:
    """The first rule that fits, so list the strictest first. Failing that, the nearest miss."""
    misses = []
    for rule, command in candidates:
        texts = {word.text for word in command.arguments}
        if any(texts.isdisjoint(choices) for choices in rule.verbs):
            continue
        try:
            return Fit(rule, command, rule.match(command, classes)), None
        except Mismatch as mismatch:
            misses.append(Miss(rule, command, mismatch))
    return None, max(misses, key=_nearness, default=None)


def _nearness(miss: Miss) -> tuple[int, int, bool]:
    return len(miss.rule.verbs), miss.mismatch.progress, miss.rule.decision == "allow"
