"""Finds the `deny` rules that could never match, and what was probably meant.

Denying what is denied anyway is no mistake, so an unknown program or subcommand alone is none.
"""

import re
from collections.abc import Collection, Sequence
from difflib import get_close_matches

from policies.defaults import defaults
from policies.deny.denials import DenyRule
from policies.deny.interpret import BOT_WORDS, POWER, TOOL_WORDS, VERBS
from policies.labels import applies

_NOT_UNDER_THE_POLICY = ("mute", "unmute")
_OPENS_A_SENTENCE = ("never", "no", "not", "dont", "do", "deny", "block", "forbid", "please")
_STRAY_MARKS = {r"(?<= )[–—](?=\w\w)": "--", r"(?<= )[–—]": "-", r"(?<=\w)#.*|(?<=[a-z]{2})\.$": ""}
_FILE_NAME = re.compile(r"[\w*.-]+\.(?:log|conf|env|key|pem|ya?ml|json|txt|db)")
_PROGRAM_PATH = re.compile(r"/(?:usr|opt|s?bin|snap)/.*|.*/(?:s?bin|scripts)/.*|.*\.(?:sh|py|pl)")
_TAKE_ANY_WORD = ("ssh", "echo", "last", "grep", "zgrep", "pgrep", "pkill", "killall", "sudo")


def mistake_in(rule: DenyRule, first_line: str, labels: Collection[str] | None) -> str:
    """Why the rule could never match, or nothing.

    `first_line` is where it starts in its file. `labels` is None if hosts are unknown.
    """
    words = rule.entry.rule.split()
    if pieces := _run_together(words, first_line):
        return f"it is two rules run together. Write {_as_items(pieces)}, each on its own line."
    return (
        _with_commas(words)
        or _stray_marks(words)
        or _misspelling(words)
        or _unknown_hosts(rule, labels)
    )


def _as_items(pieces: Sequence[Sequence[str]]) -> str:
    return " and ".join(f"`- {' '.join(piece)}`" for piece in pieces)


def _with_commas(words: list[str]) -> str:
    first = next((i for i, word in enumerate(words) if re.fullmatch(r"[\w./*-]+,\S*", word)), None)
    if first is None:
        return ""
    has_spaces = words[first].endswith(",")
    takes_lists = (
        not (words[0] in VERBS or {*VERBS} & {*words[1:first]}) or words[first - 1] == "on"
    )
    if not has_spaces and (takes_lists or words[first - 1].startswith("-")):
        return ""
    head, *others = (part.split() for part in " ".join(words).split(",") if part.strip())
    rules = [head, *(each if _starts_a_rule(each) else head[:-1] + each for each in others)]
    return f"a comma does not part rules or names here. Write {_as_items(rules)}, a line each."


def _run_together(words: list[str], first_line: str) -> list[list[str]]:
    for index in range(1, len(words)):
        before, rest = words[:index], words[index:]
        if before[-1].endswith(","):
            return []
        if rest[0] == "-" and rest[1:] and not rest[1].startswith("-"):
            return [before, rest[1:]]
        is_wrapped = (
            " ".join(before) in first_line and " ".join(words[: index + 1]) not in first_line
        )
        if (is_wrapped and _may_start_a_rule(before, rest)) or _is_second_rule(before, rest):
            return [before, rest]
    return []


def _may_start_a_rule(before: list[str], rest: list[str]) -> bool:
    """Whether a new line starts another rule, and does not continue a long one."""
    if rest[0].startswith(("-", "[")) or rest[0].isupper():
        return False
    is_whole = len(before) > 1 or not (before[0] in VERBS or _subcommands(before[0]))
    is_program = rest[0] in defaults().programs or rest[0] in BOT_WORDS or rest[0].startswith("/")
    return is_whole and (is_program or (len(" ".join(before)) < 50 and before[-1] not in VERBS))


def _is_second_rule(before: list[str], rest: list[str]) -> bool:
    program = before[0].lower()
    if program in _TAKE_ANY_WORD or before[-1].startswith("-") or {"exec", "run"} & {*before}:
        return False
    if len(before) == 1 and (program in POWER or program in TOOL_WORDS):
        return _starts_a_rule(rest) and not (program in TOOL_WORDS and rest[0].startswith("/"))
    if program.startswith("/") and not _PROGRAM_PATH.fullmatch(program):
        return _starts_a_rule(rest)
    is_known = program in defaults().programs or program in VERBS
    if not is_known or before[-1] in _subcommands(program) or rest[0] in _subcommands(program):
        return len(before) > 2 and before[-1] not in _subcommands(program) and rest[0] in POWER
    return len(before) > 1 and not rest[0].startswith("/") and _starts_a_rule(rest)


def _starts_a_rule(words: list[str]) -> bool:
    """Whether the words surely start a rule: `docker stop` does, but `docker` may be a unit."""
    first = words[0].lower()
    if first in POWER or ("_" in first and first in TOOL_WORDS) or first.startswith("/"):
        return True
    return len(words) > 1 and (first in VERBS or words[1] in _subcommands(first))


def _subcommands(program: str) -> set[str]:
    names = defaults().related(program)
    rules = (rule for name in names for rule in defaults().rules(name))
    return {verb for rule in rules for choices in rule.verbs for verb in choices}


def _stray_marks(words: list[str]) -> str:
    text = " ".join(words)
    if words[0].lower() in _OPENS_A_SENTENCE and words[1:]:
        return "a rule is no sentence. Write a command, or words such as `reboot nas` or `stop db`."
    for pattern, instead in _STRAY_MARKS.items():
        if (corrected := re.sub(pattern, instead, text)) != text:
            return f"it holds a stray or pasted mark. Did you mean `{corrected}`?"
    return ""


def _misspelling(words: list[str]) -> str:
    first = words[0].lower()
    if first in _NOT_UNDER_THE_POLICY:
        return f"the policy does not govern `{first}`. Remove the rule."
    if len(words) == 1 and _FILE_NAME.fullmatch(first) and not first.startswith("mkfs"):
        return f"a file is denied by its whole path, such as `/var/log/{words[0]}`."
    for index, word in enumerate(words):
        if meant := _meant_program(first) if index == 0 else _meant_word(first, index, word):
            rule = " ".join([*words[:index], meant, *words[index + 1 :]])
            return f"nothing is called '{word}'. Did you mean `{rule}`?"
    return ""


def _meant_program(word: str) -> str:
    known = {*defaults().programs, *BOT_WORDS}
    if word in known:
        return ""
    own = [each for each in (word.replace("-", "_"), f"{word}s") if each in BOT_WORDS]
    joined = (
        f"{name} {word[len(name) :]}"
        for name in ("docker", "podman", "systemctl")
        if word.startswith(name) and word[len(name) :] in _subcommands(name)
    )
    return next(iter([*own, *joined, *(name for name in known if _is_typo(word, name))]), "")


def _meant_word(program: str, index: int, word: str) -> str:
    if not word.startswith("--"):
        known = _subcommands(program) if index == 1 else set()
        typos = (each for each in known if _is_typo(word.lower(), each))
        return "" if word.lower() in known else next(typos, "")
    flags = {flag for rule in defaults().rules(program) for flag in rule.usage.flags}
    name = word.partition("=")[0]
    for flag in () if name in flags else flags:
        differences = sum(typed != right for typed, right in zip(name, flag, strict=False))
        if _is_typo(name, flag) or (len(name) == len(flag) > 9 and differences == 1):
            return flag + word[len(name) :]
    return ""


def _is_typo(word: str, meant: str) -> bool:
    """Two letters swapped, one doubled, or one dropped from a long word. Not `set` for `get`."""
    places = range(len(meant)) if len(meant) >= 4 else ()
    typos = {meant[:i] + meant[i + 1 : i + 2] + meant[i] + meant[i + 2 :] for i in places}
    typos |= {meant[: i + 1] + meant[i:] for i in places}
    typos |= {meant[:i] + meant[i + 1 :] for i in places[1:] if len(meant) >= 6}
    return word in typos and word + "s" != meant


def _unknown_hosts(rule: DenyRule, labels: Collection[str] | None) -> str:
    for label in rule.entry.hosts:
        if len(names := re.findall(r"[^\s,;]+", label)) > 1:
            return f"`hosts: {label}` is one name. Write `hosts: [{', '.join(names)}]`."
    if labels is None or not rule.names_real_hosts:
        return ""
    unknown = [name for name in rule.meaning.hosts if not applies([name], labels)]
    if not unknown and not applies(rule.entry.hosts, labels):
        unknown = rule.entry.hosts
    if not unknown:
        return ""
    close = get_close_matches(unknown[0], labels, n=1)
    choices = ", ".join(sorted(labels)[:20])
    step = f"Did you mean {close[0]}?" if close else f"Was it renamed? There are: {choices}."
    return f"no host or tag is called {' or '.join(unknown)}. {step}"
