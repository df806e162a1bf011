"""Whether a permitted program runs as root, which flags are added to it, and its effect.

The tables for this are `root` and `effects` in default.yaml.
"""

from dataclasses import replace
from operator import contains
from typing import Any

from policies.defaults import choices_in, defaults
from policies.paths import PathTrees
from policies.rules.rule import RuleMatch
from policies.shell import Command, Word
from policies.verdict import Effect, Step, Verdict

_SCOPE_FLAGS = (
    "--user",
    "--file",
    "--project-name",
    "--project-directory",
    "--profile",
    "--env-file",
)


def permitted(command: Command, match: RuleMatch, default: RuleMatch | None) -> Verdict:
    """The verdict of the rule in `match`. An owner's rule inherits from the `default`'s."""
    known = default or match
    root = _needs_root(command, match, default)
    effects = []
    only_reads = default is not None and default.rule.decision == "allow"
    if not only_reads and (found := _find_effect(known)):
        entry, names = found
        command = _with_flags(command, known, entry.get("add", []))
        effects = [
            Effect(
                kind=entry["kind"],
                program=command.program,
                names=names,
                disruptive=entry.get("disruptive", False),
                stops=entry.get("stops", False),
                scope=_scope(command, known),
                root=root,
            )
        ]
    recursive = known.words.gives("--recursive")
    return Verdict(
        decision=match.rule.decision,
        rule=match.rule.describe(match.command.program),
        steps=[Step(command, root)],
        paths=[
            replace(check, root=root, recursive=recursive and check.kind == "readable")
            for check in match.words.paths
        ],
        effects=effects,
    )


def _needs_root(command: Command, match: RuleMatch, default: RuleMatch | None) -> bool:
    if (match.rule.text and match.rule.usage.root) or command.program in defaults().always_root:
        return True
    if command.program in defaults().root_if_typed:
        return command.sudo
    if (default or match).words.gives("--user") and command.program == "systemctl":
        return False
    if default is None:
        forms = defaults().spellings(command)
        return any(rule.usage.root for form in forms for rule in defaults().rules(form.program))
    if default.rule.usage.has("READABLE"):  # not for a filter in a pipe, nor a public file
        public = PathTrees(defaults().public, ())
        words = (Word(check.word) for check in default.words.paths)
        return not all(public.admits("readable", word) for word in words)
    return default.rule.usage.root


def _find_effect(match: RuleMatch) -> tuple[dict[str, Any], tuple[str, ...]] | None:
    operands = tuple(word for word in match.words.operands if not word.text.startswith("-"))
    flags = [name for flag, _ in match.words.flags for name in flag.names]
    plain = Command(match.command.program, operands)
    for form in defaults().spellings(plain, loosely=True, flags=flags):
        words = [form.program, *form.texts]
        for entry in defaults().effects:
            if count := _starts_with(words, entry["of"]):
                return entry, tuple(words[count:])
    return None


def _starts_with(words: list[str], pattern: str) -> int:
    """How many words a pattern such as `docker|podman start` covers; 0 if it does not fit."""
    choices = choices_in(pattern)
    fits = len(words) >= len(choices) and all(map(contains, choices, words))
    return len(choices) if fits else 0


def _with_flags(command: Command, match: RuleMatch, additions: list[str]) -> Command:
    words = list(command.arguments)
    for addition in map(str.split, additions):
        if len(addition) > 1 or not (match.words.gives(addition[0]) or Word(addition[0]) in words):
            end = words.index(Word("--")) if Word("--") in words else len(words)
            words[end:end] = map(Word, addition)
    return replace(command, arguments=tuple(words))


def _scope(command: Command, match: RuleMatch) -> tuple[str, ...]:
    is_compose = match.words.operands[:1] == [Word("compose")]
    scope = ["compose"] if is_compose and not command.program.endswith("-compose") else []
    for flag, value in match.words.flags:
        if flag.names[-1] in _SCOPE_FLAGS or (is_compose and flag.names == ["-f"] and value):
            scope += [flag.names[0]] if value is None else [flag.names[0], value]
    return tuple(scope)
