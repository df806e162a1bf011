"""What a denial says: why, which line would permit the command, and what to try instead."""

import json
import re
from collections.abc import Sequence
from fnmatch import fnmatchcase

from policies.defaults import choices_in, defaults
from policies.paths import PathCheck, PathTrees, split
from policies.rules.rule import NearMiss, Rule, search
from policies.rules.usage_line import SHELLS, compile_usage
from policies.shell import Command, Word

_NEEDS_NO_QUOTES = re.compile(r"(?![A-Z][A-Z_]+$|.*\.\.\.$|[-+].*=)[\w@%+=:,./-]+")


def explain(command: Command, miss: NearMiss | None, *, known: bool) -> str:
    if miss and _is_relevant(miss):
        return f"{command.program}: {miss.mismatch}."
    if known:
        return f"No rule permits '{' '.join(_words(command)[:4])}'."
    return f"No rule permits the program {command.program}."


def caution(commands: Sequence[Command]) -> str:
    forms = (_words(form) for command in commands for form in defaults().spellings(command))
    if any(_fits_pattern(words, pattern) for words in forms for pattern in defaults().destructive):
        return " Caution: this command can destroy data for good. Consider running it yourself."
    return ""


def _fits_pattern(words: list[str], pattern: str) -> bool:
    """Whether the program, and somewhere each further word, fit `zfs destroy|rollback`."""
    programs, *needed = choices_in(pattern)
    return _any_fits(words[:1], programs) and all(_any_fits(words[1:], each) for each in needed)


def _any_fits(words: list[str], choices: list[str]) -> bool:
    return any(fnmatchcase(word, choice) for word in words for choice in choices)


def permitting_line(commands: Sequence[Command], trees: PathTrees) -> str:
    """A policy line for exactly these commands. It is tried before it is offered."""
    lines = []
    for command in commands:
        sudo = command.sudo and command.path.rpartition("/")[2] not in SHELLS
        words = [command.program, *map(_as_rule_word, command.arguments)]
        line = "sudo " * sudo + " ".join(words)
        try:
            usage = compile_usage(line, defaults().valued_flags(command.program))
        except ValueError:
            return ""
        if not search([(Rule("approve", usage), command)], trees)[0]:
            return ""
        lines.append(line)
    return "approve: " + json.dumps(list(dict.fromkeys(lines)), ensure_ascii=False)


def permitting_path(check: PathCheck, real_path: str) -> str:
    parts = split(real_path)
    tree = parts[:-1] if check.kind == "removable" and not check.searched else parts
    return f"{check.kind}: {json.dumps(['/' + '/'.join(tree)], ensure_ascii=False)}" if tree else ""


def known_alternative(command: Command) -> str:
    words = _words(command)
    fitting = (
        text for pattern, text in defaults().instead.items() if _fits_pattern(words, pattern)
    )
    return next(fitting, "")


def outline(command: Command, miss: NearMiss | None, rules: Sequence[Rule]) -> str:
    """The usage line that came nearest, or else the subcommands that have a rule."""
    if miss and _is_relevant(miss):
        return miss.rule.usage.outline(miss.command.program)
    verbs = sorted({verb for rule in rules if rule.verbs for verb in rule.verbs[0]})
    return f"{command.program} {'|'.join(verbs)} ..." if verbs else ""


def _is_relevant(miss: NearMiss) -> bool:
    """Whether the rule explains the denial. One without operands cannot explain a subcommand."""
    has_subcommand = any(text.isalpha() for text in miss.command.texts[:1])
    return bool(miss.rule.usage.slots) or not has_subcommand


def _words(command: Command) -> list[str]:
    return [command.program, *command.texts]


def _as_rule_word(word: Word) -> str:
    if word.pattern:
        return re.sub(r"[^*?]+", lambda fixed: _quote(fixed[0]), word.text)
    return _quote(word.text)


def _quote(text: str) -> str:
    if _NEEDS_NO_QUOTES.fullmatch(text):
        return text
    return "'" + text.replace("'", "'\"'\"'") + "'"
