"""Builds a script from the readings' snippets, and splits what it printed into sections."""

import re
import secrets
import shlex
from collections.abc import Iterable
from dataclasses import dataclass, field

from tools.words import shorten

# Random, so that no name on a host can pass for a section's start.
_MARK = f"@@{secrets.token_hex(4)}"
_SECTION = re.compile(rf"\n{_MARK} (.*)\n")
_FILE = re.compile(r"\n==> (/.*) <==\n")
_NUMBER = re.compile(r"-?[0-9]{1,20}(?:\.[0-9]{1,20})?")
_DENIED = re.compile(
    r"permission denied|not permitted|access denied|must be root|run as root|ipcc_send_rec",
    re.IGNORECASE,
)
# sudo remarks on a host name that it cannot resolve, and then runs the command all the same.
_SUDO_REFUSED = re.compile(
    r"^sudo(?:-rs)?: (?!unable to (?:resolve|send audit))|^sorry, user|not in the sudoers"
    r"|sudo: (?:command )?not found",
    re.IGNORECASE | re.MULTILINE,
)

_FUNCTIONS = rf"""
has() {{ command -v "$1" >/dev/null 2>&1; }}
section() {{ printf '\n{_MARK} %s\n' "$1"; }}
part() {{ section "$1"; shift; "$@" 2>&1; section "=$?"; }}
files() {{ section files; head -n 100000 /dev/null "$@" 2>/dev/null; section =0; }}
may() {{
  case $1 in /*) ;; *) has "${{1%% *}}" || return 1 ;; esac
  ! denied "$1" || {{ part "denied $LABHAND_READING$1" :; return 1; }}
}}
stuck() {{
  for status in $(grep -ls '^SigPnd:.*[13579bdf]..$' /proc/[0-9]*/status); do
    grep -qsF "LABHAND_READING=$1" "${{status%status}}environ" && return
  done
  return 1
}}
"""
"""What a snippet can call.

part NAME COMMAND...  runs the command, whose output and status become the section NAME
may 'READ'            true if the host has that command's program, and the owner's policy does
                      not deny the command, or reading that path. If it does, the card says so
denied 'READ'         true if the policy denies it, for a part that a reading can do without
files PATH...         reads those of the files that exist, all with one process
stuck PREFIX          true while a process that was started with LABHAND_READING=PREFIX... has
                      been killed but cannot die, as happens on a dead disk or share
$sudo                 `sudo -n` where the host allows it, or else nothing
"""


class UnreadableError(Exception):
    """A reading failed. The message gives the cause and the remedy."""

    def __init__(self, message: str, *, expected: bool = False) -> None:
        super().__init__(message)
        self.expected = expected
        """Nothing is wrong with the host: the account was never given the right to look."""


@dataclass(slots=True)
class Section:
    text: str
    status: int | None = None
    """None if the command did not finish."""

    @property
    def lines(self) -> list[str]:
        return [line.rstrip("\r") for line in self.text.split("\n") if line.strip()]

    @property
    def denied(self) -> bool:
        return self.refused or (self.status != 0 and _DENIED.search(self.text) is not None)

    @property
    def refused(self) -> bool:
        """By sudo, which is tried only where the owner asked for root's readings."""
        return self.status != 0 and _SUDO_REFUSED.search(self.text) is not None

    @property
    def complaint(self) -> str:
        said = self.lines[-1].strip().rstrip(".") if self.lines else ""
        return shorten(said, 160) or f"exit status {self.status}"

    def failure(self, program: str) -> UnreadableError:
        if self.refused:
            return UnreadableError(
                f"sudo would not run {program} ({self.complaint}). Allow it in sudoers without "
                "a password, or list the check under `ignore`."
            )
        if self.denied:
            return UnreadableError(
                f"the account may not run {program}. Give the host `sudo: true`, "
                f"and allow {program} in sudoers.",
                expected=True,
            )
        return UnreadableError(f"{program} failed ({self.complaint}). Run it on the host.")


@dataclass(slots=True)
class Sample:
    sections: dict[str, Section] = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)

    def text(self, name: str) -> str:
        return section.text if (section := self.sections.get(name)) else ""

    def under(self, prefix: str) -> dict[str, Section]:
        """The sections named `PREFIX NAME`, by name."""
        return {
            name[len(prefix) + 1 :]: section
            for name, section in self.sections.items()
            if name.startswith(f"{prefix} ")
        }


def script(snippets: Iterable[str], *, sudo: bool = False, denied: Iterable[str] = ()) -> str:
    root = """{ has sudo || [ "$(id -u)" != 0 ]; } && sudo='sudo -n'""" if sudo else ""
    patterns = ("*".join(map(shlex.quote, line.split("*"))) for line in denied)
    denying = f"denied() {{ case $1 in {'|'.join(patterns) or '//'}) ;; *) false ;; esac; }}"
    return "\n".join([_FUNCTIONS, denying, "sudo=", root, *snippets])


def split(output: str) -> Sample:
    sample = Sample()
    pieces = _SECTION.split(output)
    section = Section("")
    for name, text in zip(pieces[1::2], pieces[2::2], strict=True):
        if name.startswith("="):
            section.status = whole(name[1:])
        elif name == "files":
            contents = _FILE.split(f"\n{text}")
            sample.files.update(zip(contents[1::2], contents[2::2], strict=True))
            section = Section("")
        else:
            section = sample.sections[name] = Section(text)
    return sample


def numbers(text: str) -> list[float]:
    return [float(word) for word in text.split() if _NUMBER.fullmatch(word)]


def whole(text: str | None) -> int | None:
    text = (text or "").strip()
    return int(text) if "." not in text and _NUMBER.fullmatch(text) else None


def fields(text: str) -> dict[str, str]:
    """Lines of `name: value`, as in /proc/meminfo and from sysctl."""
    pairs = (line.partition(":") for line in text.split("\n"))
    return {name: value for name, _, value in pairs}
