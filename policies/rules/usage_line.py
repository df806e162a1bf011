"""Compiles a rule, which reads like a usage line: `tail [-n|--lines=INT] [READABLE...]`."""

import re
import shlex
from collections.abc import Collection
from dataclasses import dataclass, field

from policies.rules.placeholders import MATCHED_IN_CODE, PLACEHOLDERS
from policies.shell import MAX_CHARACTERS, program_name

SHELLS = {"sh", "ash", "bash", "dash", "zsh", "ksh", "fish", "csh", "tcsh", "su"}

_BAD_STARTS = {
    "~": ". Write a path in full, from /",
    "$": ". Leave the prompt out",
    "-": ". In a list, put a space after each dash",
    **dict.fromkeys("“‘", ". Leave the curly quotes out"),
}
_QUOTED = r"""'[^']*'|"[^"]*\""""
_TOKEN = re.compile(rf"""(?:{_QUOTED}|\[=[^\]]*\]|[^\s\[\]'"])+|\](?:\.\.\.)?|\S""")
_CHOICE = re.compile(rf"(?:{_QUOTED}|[^|])+")
_FLAG = re.compile(r"""['"]?(?:-[^'"|]|\+[A-Za-z])""")
_FLAG_AND_VALUE = re.compile(r"([^='\"]+?)(?:\[=(.+)\]|=(.+))")
_BLANK = re.compile(r"(?:<[\w-]+>|\{\w+\}|\$\w+)(?:\.\.\.)?")
_OPERATOR = re.compile(r"^\||\|$|[;&<>]")


@dataclass
class Slot:
    """The words that may stand in one place."""

    literals: list[str] = field(default_factory=list)
    wildcards: list[str] = field(default_factory=list)
    placeholders: list[str] = field(default_factory=list)
    repeats: bool = False
    optional: bool = False

    @property
    def is_verb(self) -> bool:
        return not (self.optional or self.placeholders or self.wildcards)

    def __str__(self) -> str:
        return "|".join(self.literals + self.wildcards + self.placeholders)


@dataclass
class Flag:
    names: list[str]
    value: Slot | None
    place: int
    """How many operands the rule lists before it."""


@dataclass
class UsageLine:
    programs: list[str]
    root: bool
    slots: list[Slot] = field(default_factory=list)
    skips: dict[int, list[int]] = field(default_factory=dict)
    """From the first slot of each bracket to the slot after it."""
    flags: dict[str, Flag] = field(default_factory=dict)
    required: list[Flag] = field(default_factory=list)

    def has(self, placeholder: str) -> bool:
        return any(placeholder in slot.placeholders for slot in self.slots)

    def outline(self, program: str) -> str:
        """The rule without its optional flags, short enough for a card."""
        words = [program]
        for place in range(len(self.slots) + 1):
            for flag in self.required:
                if flag.place == place:
                    words.append(f"{flag.names[0]} {flag.value or ''}".strip())
            for slot in self.slots[place : place + 1]:
                text = f"{slot}..." if slot.repeats else str(slot)
                words.append(f"[{text}]" if slot.optional else text)
        return " ".join(words)


def compile_usage(line: str, valued: Collection[str] = ()) -> UsageLine:
    """Parses a rule. Raises ValueError with advice for its author.

    `valued` are flags known to take a value, so that `-n 5` may be written for `-n=5`.
    """
    tokens = _tokenize(line)
    root = tokens[0] == "sudo" and len(tokens) > 1
    if root:
        del tokens[: 2 if tokens[1] == "-n" and len(tokens) > 2 else 1]
    usage = UsageLine(_programs(tokens.pop(0), root), root)
    opened: list[int] = []
    while tokens:
        token = tokens.pop(0)
        if token == "[":
            opened.append(len(usage.slots))
        elif token.startswith("]"):
            _close_bracket(usage, opened, repeats=token != "]")
        elif token == "--" and "--" not in usage.flags:
            _add_flag(usage, token, optional=bool(opened))
        elif _FLAG.match(token) and "--" not in usage.flags:
            takes_next = "=" not in token and (opened or token.split("|")[0] in valued)
            if takes_next and tokens and _is_operand(tokens[0]):
                token += "=" + tokens.pop(0)
            _add_flag(usage, token, optional=bool(opened))
        else:
            _add_operand(usage, token, optional=bool(opened))
    if opened:
        raise ValueError("a [ is never closed")
    return usage


def _tokenize(line: str) -> list[str]:
    if len(line) > MAX_CHARACTERS:
        raise ValueError(f"the rule is longer than the limit of {MAX_CHARACTERS:,} characters")
    tokens = _TOKEN.findall(line)
    if not tokens:
        raise ValueError("the rule is empty")
    if "'" in tokens or '"' in tokens:
        raise ValueError("a quote is never closed")
    if tokens == ["sudo"]:
        raise ValueError(
            "a rule names a program. `sudo:` on a host in labhand.yaml decides on sudo"
        )
    if blank := next(filter(_BLANK.fullmatch, tokens), None):
        raise ValueError(f"write NAME in place of {blank}, or TEXT if it may hold spaces")
    if any(_OPERATOR.search(re.sub(_QUOTED, "x", token)) for token in tokens):
        raise ValueError(
            "a rule covers one program, with no pipe, list or redirection. "
            "Write one rule for each program, choices as a|b without spaces, "
            "and a word that holds & or ; in quotes"
        )
    return tokens


def _is_operand(token: str) -> bool:
    return token[0] not in "[]" and token != "..." and not _FLAG.match(token)


def _programs(token: str, root: bool) -> list[str]:
    programs = [program_name(name) for name in token.split("|")]
    if not all(re.fullmatch(r"[\w/*][\w./@+*:-]*", name) for name in programs):
        advice = _BAD_STARTS.get(token[0], "")
        raise ValueError(f"a rule starts with a program or a tool's name, not '{token}'{advice}")
    if any("/" in name and not name.startswith("/") for name in programs):
        raise ValueError(f"name a program or a file by its absolute path, such as '/{token}'")
    if root and any(name.rpartition("/")[2] in SHELLS for name in programs):
        raise ValueError("sudo is never given to a shell. Name the script itself")
    return programs


def _close_bracket(usage: UsageLine, opened: list[int], *, repeats: bool) -> None:
    if not opened:
        raise ValueError("a ] has no [ before it")
    start, end = opened.pop(), len(usage.slots)
    if end > start:
        usage.skips.setdefault(start, []).append(end)
        usage.slots[-1].repeats |= repeats


def _add_operand(usage: UsageLine, token: str, *, optional: bool) -> None:
    if token == "...":
        if usage.slots and usage.slots[-1].placeholders:
            usage.slots[-1].repeats = True
            return
        usage.skips.setdefault(len(usage.slots), []).append(len(usage.slots) + 1)
        token, optional = "ANY...", True
    slot = _slot(token.removesuffix("..."))
    slot.repeats, slot.optional = token.endswith("..."), optional
    usage.slots.append(slot)


def _add_flag(usage: UsageLine, token: str, *, optional: bool) -> None:
    names, value = token.removesuffix("..."), None
    if parts := _FLAG_AND_VALUE.fullmatch(names):
        names, value = parts[1], _slot(parts[2] or parts[3])
        value.optional = parts[2] is not None
    flag = Flag([_unquote(name) for name in _CHOICE.findall(names)], value, len(usage.slots))
    if not all(re.match(r"[-+].", name) for name in flag.names):
        raise ValueError(f"'{token}' is not a flag or a choice of flags")
    earlier = usage.flags.get(flag.names[0])
    if value and earlier and earlier.value:  # as in `--tag=a --tag=b`
        value.literals += earlier.value.literals
    usage.flags.update(dict.fromkeys(flag.names, flag))
    if not optional:
        usage.required.append(flag)


def _slot(token: str) -> Slot:
    slot = Slot()
    for choice in _CHOICE.findall(token):
        if choice in PLACEHOLDERS or choice in MATCHED_IN_CODE:
            slot.placeholders.append(choice)
        elif re.fullmatch(r"[A-Z][A-Z_]+", choice):
            raise ValueError(
                f"{choice} is not a placeholder. Use NAME, INT, TEXT, IP, PATH, DEVICE, READABLE, "
                f"REMOVABLE or ANY, or write '{choice}' in quotes to mean that very word. "
                "Under `deny`, names count in any letter case, so write it in small letters"
            )
        elif re.search(r"[*?]", re.sub(_QUOTED, "", choice)):
            slot.wildcards.append(_unquote(choice))
        else:
            slot.literals.append(_unquote(choice))
    return slot


def _unquote(text: str) -> str:
    return "".join(shlex.split(text)) if "'" in text or '"' in text else text
