"""Reads ssh_config as OpenSSH does. paramiko's reader has no Include, and `ssh` may be absent."""

import getpass
import glob
import os
import re
import shlex
import socket
import subprocess
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from tools.hosts.errors import HostError
from tools.hosts.local import plain_environment
from tools.hosts.ssh.file_cache import cached_until_changed

SYSTEM_CONFIG = Path("/etc/ssh/ssh_config")
MAX_INCLUDE_DEPTH = 16
_MATCH_EXEC_SECONDS = 5
_REPEATABLE = ("identityfile", "certificatefile")
_TAKE_A_COMMAND = ("proxycommand", "localcommand", "remotecommand", "knownhostscommand")
_PROXIES = {"proxycommand", "proxyjump"}


class _Line(NamedTuple):
    keyword: str
    words: list[str]
    place: str


def matches(name: str, patterns: Iterable[str]) -> bool:
    """OpenSSH's pattern lists: `*`, `?`, and `!` to rule a name out."""
    found = False
    for pattern in patterns:
        plain = pattern.removeprefix("!")
        wild = "*" in plain or "?" in plain
        if fnmatchcase(name, plain.replace("[", "[[]")) if wild else name == plain:
            if plain != pattern:
                return False
            found = True
    return found


class Options:
    """The options for one alias. The first value wins, starting with those `given`."""

    def __init__(self, alias: str, **given: object) -> None:
        self.alias = alias
        self._values = {keyword: [str(value)] for keyword, value in given.items() if value}
        self.is_listed = False
        """A `Host` line names the alias itself."""
        self._final = self._wants_final = False
        self._read_all()
        if self._wants_final:
            self._values["hostname"] = [self.hostname]
            self._final = True
            self._read_all()

    def words(self, keyword: str) -> list[str]:
        return self._values.get(keyword, [])

    def get(self, keyword: str) -> str | None:
        value = next(iter(self.words(keyword)), "none")
        return None if value.lower() == "none" else value

    def is_on(self, keyword: str) -> bool:
        return (self.get(keyword) or "no").lower() in ("yes", "true", "always")

    @property
    def hostname(self) -> str:
        return (self.get("hostname") or "%h").replace("%h", self.alias).replace("%%", "%").lower()

    @property
    def user(self) -> str:
        return self.get("user") or getpass.getuser()

    @property
    def port(self) -> int:
        port = self.get("port") or "22"
        if not port.isdecimal() or not 0 < int(port) < 65536:
            raise _mistake(f"The SSH port of {self.alias}", f"'{port}' is not a port")
        return int(port)

    def expand(self, text: str) -> str:
        """Fills in tokens such as `%h`."""
        if "%" not in text:
            return text
        tokens = {
            "%": "%",
            "d": str(Path.home()),
            "h": self.hostname,
            "i": str(os.getuid()),
            "k": self.get("hostkeyalias") or self.alias,
            "L": socket.gethostname().partition(".")[0],
            "l": socket.gethostname(),
            "n": self.alias,
            "p": str(self.port),
            "r": self.user,
            "u": getpass.getuser(),
        }
        return re.sub("%(.)", lambda token: tokens.get(token[1], token[0]), text)

    def paths(self, keyword: str, *default: str) -> list[Path]:
        return [
            Path(os.path.expanduser(os.path.expandvars(self.expand(word))))
            for word in self.words(keyword) or default
            if word.lower() != "none"
        ]

    def _read_all(self) -> None:
        for path in (_own_config(), SYSTEM_CONFIG):
            self._read(path, path.parent, 0)

    def _read(self, path: Path, folder: Path, depth: int) -> None:
        active = True
        for line in _load(path, depth):
            if line.keyword == "host":
                active = matches(self.hostname if self._final else self.alias, line.words)
                self.is_listed |= self.alias in line.words
            elif line.keyword == "match":
                active = self._match(line)
            elif active and line.keyword == "include":
                for included in _included(line, folder):
                    self._read(included, folder, depth + 1)
            elif active:
                self._set(line)

    def _set(self, line: _Line) -> None:
        if line.keyword in _REPEATABLE:
            self._values[line.keyword] = list(dict.fromkeys(self.words(line.keyword) + line.words))
        elif line.keyword not in _PROXIES or _PROXIES.isdisjoint(self._values):
            self._values.setdefault(line.keyword, line.words)

    def _match(self, line: _Line) -> bool:
        words = iter(part for word in line.words for part in _split_criterion(word))
        holds = True
        for word in words:
            criterion = word.lower().removeprefix("!")
            self._wants_final |= criterion == "final"
            argument = "" if criterion in ("all", "final", "canonical") else next(words, "")
            holds = holds and self._meets(criterion, argument, line) != word.startswith("!")
        return holds

    def _meets(self, criterion: str, argument: str, line: _Line) -> bool:
        if criterion in ("all", "final", "canonical"):
            return criterion == "all" or self._final
        if criterion == "exec":
            return _succeeds(self.expand(argument))
        if criterion in ("host", "originalhost"):
            name = self.hostname if criterion == "host" else self.alias.lower()
            return matches(name, argument.lower().split(","))
        subjects = {
            "user": self.user,
            "localuser": getpass.getuser(),
            "tagged": self.get("tag") or "",
            "sessiontype": "exec",
        }
        if criterion not in subjects:
            raise _mistake(line.place, f"labhand does not support `Match {criterion}`")
        return matches(subjects[criterion], argument.split(","))


def aliases() -> list[str]:
    """The plain names on the owner's `Host` lines, in order."""
    own = _own_config()

    def patterns(path: Path, depth: int) -> Iterator[str]:
        for line in _load(path, depth):
            if line.keyword == "host":
                yield from line.words
            elif line.keyword == "include":
                for included in _included(line, own.parent):
                    yield from patterns(included, depth + 1)

    return [name for name in dict.fromkeys(patterns(own, 0)) if not re.search(r"[*?!]", name)]


def _own_config() -> Path:
    return Path.home() / ".ssh" / "config"


def _included(line: _Line, folder: Path) -> Iterator[Path]:
    for pattern in line.words:
        yield from map(Path, sorted(glob.glob(str(folder / os.path.expanduser(pattern)))))


def _load(path: Path, depth: int) -> list[_Line]:
    if depth > MAX_INCLUDE_DEPTH:
        raise _mistake(str(path), f"Include is nested more than {MAX_INCLUDE_DEPTH} deep")
    try:
        return _lines(path)
    except (FileNotFoundError, NotADirectoryError, IsADirectoryError):
        return []
    except OSError as error:
        raise _mistake(str(path), str(error.strerror)) from None


def _split_criterion(word: str) -> list[str]:
    """`host=nas` is two words."""
    return word.split("=", 1) if re.match(r"!?[A-Za-z]+=", word) else [word]


@cached_until_changed
def _lines(path: Path) -> list[_Line]:
    lines = []
    for number, text in enumerate(path.read_text("utf-8-sig", "replace").splitlines(), 1):
        if not (parts := re.fullmatch(r"(\w+)[\s=]+(.+)", text.strip())):
            continue
        keyword, rest, place = parts[1].lower(), parts[2], f"{path}, line {number}"
        try:
            words = [rest] if keyword in _TAKE_A_COMMAND else _words(rest)
        except ValueError:
            raise _mistake(place, "a quote is not closed") from None
        lines.append(_Line(keyword, words, place))
    return lines


def _words(text: str) -> list[str]:
    before_comment = re.match(r"""(?:"[^"]*"|'[^']*'|[^#]|(?<=\S)#)*""", text)
    return shlex.split(before_comment[0] if before_comment else text)


def _succeeds(command: str) -> bool:
    try:
        return not subprocess.run(
            command,
            shell=True,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=plain_environment("SSH_AUTH_SOCK"),
            timeout=_MATCH_EXEC_SECONDS,
        ).returncode
    except subprocess.TimeoutExpired:
        return False


def _mistake(place: str, cause: str) -> HostError:
    return HostError("unsupported", f"{place}: {cause}. Change the SSH configuration.")
