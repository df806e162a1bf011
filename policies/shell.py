"""Parses a command line into programs and literal words, and refuses all other shell syntax.

tree-sitter finds the structure, but it is forgiving and does not decode words. So only known
nodes are accepted, only blanks may lie between them, and each word is decoded from the source.
"""

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tree_sitter import Language, Node

SUDO = "sudo -n"
MAX_CHARACTERS = 4000
MAX_PROGRAMS = 32

_SYSTEM_PROGRAM = re.compile(r"(?:/usr)?/s?bin/([^/]+)")
_PROGRAM = re.compile(r"(?:/(?:[\w.@+-]+/)*)?\w[\w.@+-]*", re.ASCII)
_BUILTIN = re.compile(
    "alias|bg|break|builtin|case|cd|command|continue|coproc|declare|do|done|elif|else|enable|esac"
    "|eval|exec|exit|export|fc|fg|fi|for|function|getopts|hash|if|in|let|local|mapfile|popd|pushd"
    "|read|readarray|readonly|return|select|set|shift|shopt|source|then|time|trap|typeset|ulimit"
    "|umask|unalias|unset|until|wait|while"
)
# Python counts these as printable, but they draw nothing.
_BLANK_GLYPH = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)
_PIECE = re.compile(
    r"""'(?P<single>[^']*)'|"(?P<double>(?:[^"\\]|\\.)*)"|\\(?P<escaped>.)"""
    r"""|(?P<bare>[^\s'"\\$`{}~;&|<>()]+)|(?P<other>.)"""
)
_EXPANSION = re.compile(r"`|\$[\w{(\[@*#?$!-]")
_REDIRECT = re.compile(r"2>&1|(?P<stream>[12&]?)>>?[ \t]*/dev/null")
_TO_NULL = {"": ">/dev/null", "1": ">/dev/null", "2": "2>/dev/null", "&": ">/dev/null 2>&1"}

_JOINERS = {"|", "&&", "||", ";"}
_CONTAINERS = {"program", "list", "pipeline", "redirected_statement", "command", "command_name"}
_WORDS = {"word", "number", "string", "raw_string", "concatenation", "==", "=~", "$"}
_SYNTAX_NAMES = {
    "&": "running in the background",
    "command_substitution": "command substitution",
    "comment": "a comment",
    "declaration_command": "setting a variable",
    "expansion": "a variable",
    "for_statement": "a loop",
    "simple_expansion": "a variable",
    "subshell": "a subshell",
    "variable_assignment": "setting a variable",
    "while_statement": "a loop",
}


class Unsupported(Exception):
    """Syntax that no rule can permit. The message says why."""


@dataclass(frozen=True)
class Word:
    text: str
    pattern: str = ""
    """If the word has unquoted wildcards: sh text in which only they are live."""

    @property
    def quoted(self) -> str:
        return self.pattern or shlex.quote(self.text)


@dataclass(frozen=True)
class Command:
    """One program of a command line."""

    path: str
    """The program as it was typed."""
    arguments: tuple[Word, ...] = ()
    sudo: bool = False
    """Whether `sudo` was typed."""
    redirects: tuple[str, ...] = ()
    joiner: str = ""
    """What leads to the next program: `|`, `&&`, `||` or `;`."""

    @property
    def texts(self) -> list[str]:
        """The arguments as plain strings."""
        return [word.text for word in self.arguments]

    @property
    def program(self) -> str:
        return program_name(self.path)

    def render(self, *, sudo: bool = False) -> str:
        words = [self.path, *(word.quoted for word in self.arguments), *self.redirects]
        text = " ".join([SUDO, *words] if sudo else words)
        return text + {"": "", ";": "; "}.get(self.joiner, f" {self.joiner} ")


def program_name(path: str) -> str:
    """`df` for `/usr/bin/df`. A program outside the system's folders keeps its whole path."""
    system = _SYSTEM_PROGRAM.fullmatch(path)
    return system[1] if system else path


def parse(line: str) -> list[Command]:
    _check_characters(line)
    commands: list[Command] = []
    words: list[Word] = []
    redirects: list[str] = []
    for kind, text in _tokens(line.encode()):
        if kind == "word":
            words.append(_word(text))
        elif kind == "redirect":
            redirects.append(_redirect(text))
        else:
            commands.append(_command(words, redirects, joiner=text))
            words, redirects = [], []
    if commands and commands[-1].joiner == ";" and not words and not redirects:
        commands[-1] = replace(commands[-1], joiner="")
    else:
        commands.append(_command(words, redirects, joiner=""))
    if len(commands) > MAX_PROGRAMS:
        raise Unsupported(f"The command has more than the limit of {MAX_PROGRAMS} programs.")
    return commands


def split_trusted(line: str) -> list[Command]:
    """Splits a line that labhand's own code made with `shlex.quote`. It may hold any file name."""
    groups: list[list[str]] = [[]]
    for token in re.findall(r"""(?:'[^']*'|"[^"]*"|[^\s'";&|])+|[;&|]+""", line):
        if token in _JOINERS:
            groups.append([])
        elif groups[-1] or token not in ("sudo", "-n"):
            groups[-1].append(re.sub(r"""'([^']*)'|"([^"]*)\"""", r"\1\2", token))
    return [Command(words[0], tuple(map(Word, words[1:]))) for words in groups if words]


def _check_characters(line: str) -> None:
    if len(line) > MAX_CHARACTERS:
        raise Unsupported(f"The command is longer than the limit of {MAX_CHARACTERS:,} characters.")
    if not line.strip(" \t"):
        raise Unsupported("The command is empty.")
    if "\n" in line:
        raise Unsupported("A command must be one line. Join programs with && or ; instead.")
    if not line.replace("\t", " ").isprintable() or _BLANK_GLYPH.search(line):
        raise Unsupported("The command holds a control or invisible character. Type it again.")


@cache
def _bash() -> "Language":
    import tree_sitter
    import tree_sitter_bash

    return tree_sitter.Language(tree_sitter_bash.language())


def _tokens(source: bytes) -> list[tuple[str, str]]:
    """Each word, redirect and joiner with its text. Together with blanks they are the source."""
    from tree_sitter import Parser

    root = Parser(_bash()).parse(source).root_node  # a parser must not be shared by threads
    broken = Unsupported("This is not valid shell syntax. Check its quotes and brackets.")
    if root.has_error:
        raise broken
    tokens: list[tuple[str, str]] = []
    position = 0
    for node in _leaves(root):
        gap = source[position : node.start_byte]
        kind, text = _kind(node), source[node.start_byte : node.end_byte].decode()
        touches = not gap and bool(tokens) and tokens[-1][0] != "joiner"
        if touches and kind == tokens[-1][0] == "word":
            text = tokens.pop()[1] + text
        elif gap.strip(b" \t") or (touches and kind != "joiner" and text[:1] not in (">", "&")):
            raise broken
        tokens.append((kind, text))
        position = node.end_byte
    if source[position:].strip(b" \t"):
        raise broken
    return tokens


def _leaves(root: "Node") -> Iterator["Node"]:
    stack = [root]
    while stack:
        node = stack.pop()
        if node.type in _CONTAINERS:
            stack.extend(reversed(node.children))
        else:
            yield node


def _kind(node: "Node") -> str:
    if node.type in _WORDS:
        return "word"
    if node.type in _JOINERS:
        return "joiner"
    if node.type == "file_redirect":
        return "redirect"
    unnamed = node.type.replace("_", " ") if node.is_named else f"'{node.type}'"
    name = _SYNTAX_NAMES.get(node.type, unnamed)
    raise Unsupported(
        f"This shell syntax is never permitted: {name}. "
        "Use programs with literal arguments, joined by |, &&, || or ;."
    )


def _word(source: str) -> Word:
    text = pattern = ""
    has_wildcard = False
    for piece in _PIECE.finditer(source):
        kind = str(piece.lastgroup)
        part = piece[kind]
        if kind == "other" and part not in "$`":
            raise Unsupported(f"An unquoted '{part}' is never permitted. Quote it or spell it out.")
        if kind == "other" or (kind == "double" and _EXPANSION.search(re.sub(r"\\.", " ", part))):
            raise Unsupported(
                "Variables and substitutions are never permitted. "
                "Write the value itself, or put a literal $ in single quotes."
            )
        if kind == "double":
            part = re.sub(r'\\([$`"\\])', r"\1", part)
        text += part
        has_wildcard |= kind == "bare" and any(wildcard in part for wildcard in "*?[")
        pattern += part if kind == "bare" else "'" + part.replace("'", "'\\''") + "'"
    return Word(text, pattern if has_wildcard else "")


def _redirect(source: str) -> str:
    found = _REDIRECT.fullmatch(source)
    if not found:
        raise Unsupported(
            "The only redirections permitted are 2>&1 and output to /dev/null, "
            "after the last argument."
        )
    return source if found["stream"] is None else _TO_NULL[found["stream"]]


def _command(words: list[Word], redirects: list[str], joiner: str) -> Command:
    sudo = bool(words) and program_name(words[0].text) == "sudo"
    if sudo:
        asks_nothing = len(words) > 1 and words[1].text in ("-n", "--non-interactive")
        words = words[2:] if asks_nothing else words[1:]
    if not words:
        raise Unsupported("A program is missing.")
    path = words[0].text
    if sudo and (path.startswith("-") or "=" in path or program_name(path) == "sudo"):
        raise Unsupported("sudo takes no options or variables here. Leave sudo out.")
    if not _PROGRAM.fullmatch(path) or "/../" in path:
        raise Unsupported("A program must be named plainly, or by an absolute path without '..'.")
    if _BUILTIN.fullmatch(path):
        raise Unsupported(
            f"'{path}' is part of the shell and is never permitted. "
            "Name the program itself, with absolute paths (for Compose: -f FILE)."
        )
    return Command(path, tuple(words[1:]), sudo, tuple(redirects), joiner)
