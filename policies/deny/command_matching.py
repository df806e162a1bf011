"""Matches a command loosely against a rule that restricts it.

Extra flags, extra operands and another order or spelling do not escape such a rule.
"""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import NamedTuple

from policies.defaults import defaults
from policies.deny.arguments import Arguments, implied_words, respelled
from policies.deny.name_matching import overlap, plain_name, reaches
from policies.paths import PathTrees
from policies.rules.placeholders import PATH_KINDS, PLACEHOLDERS
from policies.rules.usage_line import Flag, Slot, UsageLine
from policies.shell import Command, Word

_ENGINES = {"docker", "podman"}
_DESCEND_INTO_FOLDERS = ("rm", "find", "grep")


class _Spelling(NamedTuple):
    program: str
    words: list[str]
    only_with: tuple[str, ...] = ()
    """Flags of its own, which a rule must name: `reboot` is `shutdown -r`, but not `shutdown`."""


def may_concern(usage: UsageLine, path: str) -> bool:
    """Whether the rule could match, judging by the program alone."""
    programs = defaults().related(path.rpartition("/")[2])
    return any(_names_program(usage, name) for name in (path, *programs))


def _names_program(usage: UsageLine, program: str) -> bool:
    subcommands = [text for slot in usage.slots[:1] for text in slot.literals]
    if program in _ENGINES and not _ENGINES.isdisjoint(usage.programs):
        # One does what the other does, but their lists of containers are their own.
        return program in usage.programs or subcommands not in ([], ["ps"])
    for path in usage.programs:
        folder, _, name = path.rpartition("/")
        # /var/lib/docker is not the program docker, and /srv/* is not every program.
        is_other_file = folder and not folder.endswith("bin")
        if is_other_file and ("*" in name or name in defaults().programs):
            name = path
        if fnmatchcase(program.lower(), name.lower()):
            return True
    return False


class LooseMatcher:
    """One command in all its spellings, to hold against deny rules."""

    def __init__(self, command: Command, trees: PathTrees) -> None:
        self._trees = trees
        name = command.path.rpartition("/")[2]
        words = respelled(name, command.texts)
        arguments = Arguments.of(
            [*words, *implied_words(name, words)], defaults().valued_flags(name, words)
        )
        self._flags = arguments.flags
        self._values = [value for _, value in arguments.values]
        self._forms = [
            _Spelling(command.path, arguments.operands),
            *self._spell(name, arguments.operands),
        ]
        for form in list(self._forms):
            for program, *words in defaults().included(form.program, form.words, self._flags):
                flags = tuple(word for word in words if word.startswith("-"))
                operands = [word for word in words if word not in flags]
                self._forms += [f._replace(only_with=flags) for f in self._spell(program, operands)]

    def matches(self, usage: UsageLine) -> bool:
        return any(
            self._fits(usage, form) for form in self._forms if _names_program(usage, form.program)
        )

    def has_the_flags_of(self, usage: UsageLine) -> bool:
        form = self._forms[1]
        values = [flag.value for flag in usage.required if flag.value]
        return self._has_flags(usage, form) and self._fills_all(values, form)

    def _spell(self, program: str, operands: list[str]) -> Iterator[_Spelling]:
        plain = Command(program, tuple(map(Word, operands)))
        for form in defaults().spellings(plain, loosely=True, flags=self._flags):
            yield _Spelling(form.program, form.texts)

    def _fits(self, usage: UsageLine, form: _Spelling) -> bool:
        if not all(flag in usage.flags for flag in form.only_with):
            return False
        has_subcommands = any(rule.verbs for rule in defaults().rules(form.program))
        words = {word.lower() for word in (*form.words, *self._values)}
        for verb in usage.slots[:1] if has_subcommands else ():
            if verb.is_verb and words.isdisjoint(map(str.lower, verb.literals)):
                return False  # no wildcard in the command stands for a subcommand
        slots = usage.slots + [flag.value for flag in usage.required if flag.value]
        return self._has_flags(usage, form) and self._fills_all(slots, form)

    def _has_flags(self, usage: UsageLine, form: _Spelling) -> bool:
        given = self._flags.union(form.words, self._values, form.only_with)
        given = defaults().with_synonyms(form.program, given)
        return all(_is_among(flag, given, form.program) for flag in usage.required)

    def _fills_all(self, slots: list[Slot], form: _Spelling) -> bool:
        words = form.words + self._values
        return all(
            slot.optional or any(self._fills(slot, word, form.program) for word in words)
            for slot in slots
        )

    def _fills(self, slot: Slot, word: str, program: str) -> bool:
        if any(_same_thing(word, text, program) for text in slot.literals + slot.wildcards):
            return True
        return any(self._stands_for(name, word) for name in slot.placeholders)

    def _stands_for(self, name: str, word: str) -> bool:
        if name in PATH_KINDS:
            return self._trees.admits(PATH_KINDS[name], Word(word), searched=True)
        return name not in PLACEHOLDERS or bool(PLACEHOLDERS[name].accepts(word))


def _is_among(flag: Flag, given: set[str], program: str) -> bool:
    clusters = [name[1:] for name in flag.names if name[1] != "-" and program != "find"]
    return any(fnmatchcase(each, name) for name in flag.names for each in given) or any(
        all(f"-{letter}" in given for letter in cluster) for cluster in clusters
    )


def _same_thing(word: str, named: str, program: str) -> bool:
    if named.startswith("/"):
        return word.startswith("/") and reaches(word, named, program in _DESCEND_INTO_FOLDERS)
    names = [word]
    if program in _ENGINES:  # docker.io/library/nginx:1.27 is the image nginx
        image = word.removeprefix("docker.io/").removeprefix("library/")
        names += [image, image.partition("@")[0].rpartition(":")[0] or f"{image}:latest"]
    return any(overlap(plain_name(name), plain_name(named)) for name in names)
