"""A rule with its decision, and the search for the rule that matches a command."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from policies.labels import scope_note
from policies.paths import PathTrees
from policies.rules.find_ps_kill import MATCHERS
from policies.rules.matching import MatchedWords, Matcher, Mismatch
from policies.rules.usage_line import UsageLine
from policies.shell import Command
from policies.verdict import Decision


@dataclass
class Rule:
    decision: Decision
    usage: UsageLine
    text: str = ""
    """As the owner wrote it. The default's rules are too long to show, and have none."""
    hosts: Collection[str] = ()
    verb_first: bool = False

    def describe(self, program: str = "") -> str:
        if not self.text:
            return f"default {self.decision}: {self.usage.outline(program)}"
        return f"{self.decision}: {self.text}{scope_note(self.hosts)}"

    @cached_property
    def verbs(self) -> list[list[str]]:
        """The fixed words that a command must hold, one from each list."""
        return [slot.literals for slot in self.usage.slots if slot.is_verb]

    def match(self, command: Command, trees: PathTrees) -> MatchedWords:
        for slot in self.usage.slots[:1]:
            for name in MATCHERS.keys() & slot.placeholders:
                return MATCHERS[name](command.arguments, trees)
        return Matcher(self.usage, command.arguments, trees, verb_first=self.verb_first).match()


@dataclass
class RuleMatch:
    rule: Rule
    command: Command
    """The spelling of the command that the rule matched."""
    words: MatchedWords


@dataclass
class NearMiss:
    rule: Rule
    command: Command
    mismatch: Mismatch


def search(
    candidates: Iterable[tuple[Rule, Command]], trees: PathTrees
) -> tuple[RuleMatch | None, NearMiss | None]:
    """The first rule that matches, or else the nearest miss. List the strictest first."""
    misses = []
    for rule, command in candidates:
        texts = set(command.texts)
        if any(texts.isdisjoint(choices) for choices in rule.verbs):
            continue
        try:
            return RuleMatch(rule, command, rule.match(command, trees)), None
        except Mismatch as mismatch:
            misses.append(NearMiss(rule, command, mismatch))
    return None, max(misses, key=_nearness, default=None)


def _nearness(miss: NearMiss) -> tuple[int, int, bool]:
    return len(miss.rule.verbs), miss.mismatch.progress, miss.rule.decision == "allow"
