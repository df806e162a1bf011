"""What a denial says: why, which line would permit the command, and what to try instead."""

import json
import re
from collections.abc import Sequence
from fnmatch import fnmatchcase

from policies.defaults import Defaults
from policies.paths import PathCheck, PathTrees, split
from policies.rules.rule import NearMiss, Rule, search
from policies.rules.usage_line import SHELLS, compile_usage
from policies.shell import Command, Word

_NEEDS_NO_QUOTES = re.compile(r"(?![A-Z][A-Z_]+$|.*\.\.\.$|[-+].*=)[\w@%+=:,./-]+")


def explain(command: Command, miss: NearMiss | None, *, known: bool) -> str:
    if miss and (miss.rule.verbs or not _first_word_is_refused(miss)):
        return f"{command.program}: {miss.mismatch}."
    if known:
        return f"No rule permits '{' '.join(_words(command)[:4])}'."
    return f"No rule permits the program {command.program}."


def caution(commands: Sequence[Command], defaults: Defaults) -> str:
    forms = (_words(form) for command in commands for form in defaults.spellings(command))
    if any(_holds(words, pattern) for words in forms for pattern in defaults.destructive):
        return " Caution: this command can destroy data for good. Consider running it yourself."
    return ""


def _holds(words: list[str], pattern: str) -> bool:
    """Whether the program, and somewhere each further word, fit `zfs destroy|rollback`."""
    return all(
        any(
            fnmatchcase(word, choice)
            for word in (words[1:] if place else words[:1])
            for choice in choices.split("|")
        )
        for place, choices in enumerate(pattern.split())
    )


def permitting_line(commands: Sequence[Command], defaults: Defaults, trees: PathTrees) -> str:
    """A policy line for exactly these commands. It is tried before it is offered."""
    lines = []
    for command in commands:
        sudo = command.sudo and command.path.rpartition("/")[2] not in SHELLS
        words = [command.program, *map(_as_rule_word, command.arguments)]
        line = "sudo " * sudo + " ".join(words)
        try:
            usage = compile_usage(line, defaults.valued_flags(command.program))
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


def known_alternative(command: Command, defaults: Defaults) -> str:
    words = _words(command)
    fitting = (text for pattern, text in defaults.instead.items() if _holds(words, pattern))
    return next(fitting, "")


def outline(command: Command, miss: NearMiss | None, rules: Sequence[Rule]) -> str:
    """The usage line that came nearest, or else the subcommands that have a rule."""
    if miss and (miss.rule.verbs or not _first_word_is_refused(miss)):
        return miss.rule.usage.outline(miss.command.program)
    verbs = sorted({verb for rule in rules if rule.verbs for verb in rule.verbs[0]})
    return f"{command.program} {'|'.join(verbs)} ..." if verbs else ""


def _first_word_is_refused(miss: NearMiss) -> bool:
    """A rule without a subcommand says little about a command with an unknown one."""
    arguments = miss.command.arguments
    return not miss.rule.usage.slots and any(word.text.isalpha() for word in arguments[:1])


def _words(command: Command) -> list[str]:
    return [command.program, *(word.text for word in command.arguments)]


def _as_rule_word(word: Word) -> str:
    if word.pattern:
        return re.sub(r"[^*?]+", lambda fixed: _quote(fixed[0]), word.text)
    return _quote(word.text)


def _quote(text: str) -> str:
    if _NEEDS_NO_QUOTES.fullmatch(text):
        return text
    return "'" + text.replace("'", "'\"'\"'") + "'"
