"""default.yaml: the default rules, and what is known about the programs they name."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from policies.rules.rule import Rule
from policies.rules.usage_line import compile_usage
from policies.shell import Command, Word
from policies.verdict import Decision


class Defaults:
    """The parsed file. A program's rules are compiled when it is first judged."""

    def __init__(self, document: dict[str, Any]) -> None:
        self.public: list[str] = document["public"]
        self.readable: list[str] = document["readable"] + self.public
        self.removable: list[str] = document["removable"]
        self.link_targets: list[str] = document["link_targets"]
        self.always_root: list[str] = document["root"]["always"]
        self.root_if_typed: list[str] = document["root"]["if_typed"]
        self.instead: dict[str, str] = document["instead"]
        self.destructive: list[str] = document["destructive"]
        self.effects: list[dict[str, Any]] = document["effects"]
        self._verb_first: list[str] = document["verb_first"]
        self._aliases = _by_program(document["aliases"])
        self._loose_aliases = _by_program(document["aliases"] + document["deny_aliases"])
        self._includes: dict[str, list[str]] = document["includes"]
        self._lines = _lines_by_program(document["families"])
        self._rules: dict[str, list[Rule]] = {}

    @property
    def programs(self) -> Collection[str]:
        return self._lines.keys()

    def rules(self, program: str) -> list[Rule]:
        """The program's rules, strictest first."""
        if program in self._lines and program not in self._rules:
            self._rules[program] = [
                Rule(decision, compile_usage(line), verb_first=program in self._verb_first)
                for decision, line in self._lines[program]
            ]
        return self._rules.get(program, [])

    def valued_flags(self, program: str, words: Collection[str] = ()) -> set[str]:
        """The flags that take a value in every rule that lists them.

        With a command's `words`, the rules for its subcommand count, if there are any.
        """
        rules = self.rules(program)
        fitting = [r for r in rules if all(not {*each}.isdisjoint(words) for each in r.verbs)]
        most = max((len(rule.verbs) for rule in fitting), default=0)
        rules = [rule for rule in fitting if len(rule.verbs) == most] if most else rules
        flags = [item for rule in rules for item in rule.usage.flags.items()]
        bare = {name for name, flag in flags if not flag.value or flag.value.optional}
        return {name for name, _ in flags} - bare

    def reads_files(self, program: str) -> bool:
        return any(rule.usage.has("READABLE") for rule in self.rules(program))

    def with_synonyms(self, program: str, flags: set[str]) -> set[str]:
        known = (rule.usage.flags.get(name) for rule in self.rules(program) for name in flags)
        return flags.union(*(flag.names for flag in known if flag))

    def related(self, program: str) -> set[str]:
        """The programs that can do what this one does, or a part of it."""
        names = self._aliases_of({program})
        for wide, parts in self._includes.items():
            if not names.isdisjoint(choices_in(wide)[0]):
                names |= self._aliases_of({part.split()[0] for part in parts} - {"PROGRAM"})
        return names

    def included(
        self, program: str, operands: Sequence[str], flags: Collection[str]
    ) -> Iterator[list[str]]:
        """The narrower commands that this one carries out too, with its other operands."""
        for wide, parts in self._includes.items():
            programs, *needed = choices_in(wide)
            given = {*operands, *flags}
            if program in programs and all(given.intersection(each) for each in needed):
                rest = [word for word in operands if not any(word in each for each in needed)]
                yield from ([*part.replace("PROGRAM", program).split(), *rest] for part in parts)

    def _aliases_of(self, programs: set[str]) -> set[str]:
        aliases = (alias for program in programs for alias in self._loose_aliases.get(program, ()))
        return {*programs, *(other[0] for _, others in aliases for other in others)}

    def spellings(
        self, command: Command, *, loosely: bool = False, flags: Collection[str] = ()
    ) -> list[Command]:
        """The command and its aliases. An alias's flags are looked for in `flags`."""
        aliases = self._loose_aliases if loosely else self._aliases
        found = [command]
        for (_, *words), others in aliases.get(command.program, ()):
            verbs = [word for word in words if word not in flags]
            if command.texts[: len(verbs)] == verbs:
                rest = command.arguments[len(verbs) :]
                found += [
                    replace(command, path=program, arguments=(*map(Word, start), *rest))
                    for program, *start in others
                    # Denying `shutdown` must not deny `reboot` just because `shutdown -r` reboots.
                    if not (loosely and any(word.startswith("-") for word in start))
                ]
        return found


@cache
def defaults() -> Defaults:
    return Defaults(YAML(typ="safe").load(Path(__file__).with_name("default.yaml")))


def choices_in(pattern: str) -> list[list[str]]:
    """The choices for each word of a pattern such as `docker|podman start`."""
    return [word.split("|") for word in pattern.split()]


def _by_program(groups: list[list[str]]) -> dict[str, list[tuple[list[str], list[list[str]]]]]:
    index: dict[str, list[tuple[list[str], list[list[str]]]]] = {}
    for group in groups:
        for alias in group:
            others = [other.split() for other in group if other != alias]
            index.setdefault(alias.split()[0], []).append((alias.split(), others))
    return index


def _lines_by_program(families: dict[str, Any]) -> dict[str, list[tuple[Decision, str]]]:
    index: dict[str, list[tuple[Decision, str]]] = {}
    decisions: tuple[Decision, ...] = ("approve", "allow")
    for decision in decisions:
        for family in families.values():
            for line in family.get(decision, ()):
                for program in line.removeprefix("sudo ").split()[0].split("|"):
                    index.setdefault(program, []).append((decision, _expand(line, family)))
    return index


def _expand(line: str, family: dict[str, Any]) -> str:
    return re.sub(r"@([\w-]+)", lambda name: family["flags"][name[1]], line)
