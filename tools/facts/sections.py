"""The functions that a fact's script can call, and the marks that part what it prints."""

import re
import secrets
import shlex
from collections.abc import Iterable
from dataclasses import dataclass, field

from tools.hosts.output import Output

# Random, so that no name on a host can pass for a mark.
_MARK = f"@@{secrets.token_hex(4)}"
_SECTION = re.compile(rf"\n{_MARK} (.*)\n".encode())
_FACT_END = re.compile(rf"\n{_MARK}=(\w+)\n".encode())
_FILE = re.compile(r"\n==> (/.*) <==\n")
_NUMBER = re.compile(r"-?[0-9]{1,20}(?:\.[0-9]{1,20})?")

_FUNCTIONS = rf"""
has() {{ command -v "$1" >/dev/null 2>&1; }}
section() {{ printf '\n{_MARK} %s\n' "$1"; }}
part() {{ section "$1"; shift; "$@" 2>&1; set -- $?; section "=$1"; return $1; }}
files() {{ section files; head -n 100000 /dev/null "$@" 2>/dev/null; section =0; }}
first_lines() {{
  section files
  for file; do
    {{ read -r line <"$file"; }} 2>/dev/null && printf '\n==> %s <==\n%s\n' "$file" "$line"
  done
  section =0
}}
may() {{
  case $1 in /*) ;; *) has "${{1%% *}}" || return 1 ;; esac
  ! denied "$1" || {{ part "denied $1" :; return 1; }}
}}
stuck() {{
  for status in $(grep -ls '^SigPnd:.*[13579bdf]..$' /proc/[0-9]*/status); do
    grep -qsF "LABHAND_READING=$1" "${{status%status}}environ" && return
  done
  return 1
}}
ended() {{ printf '\n{_MARK}=%s\n' "$1" >&2; printf '\n{_MARK}=%s\n' "$1"; }}
"""
"""
has PROGRAM           true if the host has it
section NAME          what is printed next becomes the section NAME
part NAME COMMAND...  the same for one command, with its errors and its status
files PATH...         reads those of the files that exist, all with one process
first_lines PATH...   the same for the kernel's files of one line, with no process. It goes on
                      past one that cannot be read, which the head of uutils does not
stuck PREFIX          true while a process that was started with LABHAND_READING=PREFIX... has
                      been killed but cannot die, as happens on a dead disk or share
may, denied           see Command
"""


@dataclass(slots=True)
class Sections:
    parts: dict[str, Output] = field(default_factory=dict)
    """A command that did not finish has no status."""
    files: dict[str, str] = field(default_factory=dict)

    def text(self, name: str) -> str:
        return part.text if (part := self.parts.get(name)) else ""

    def under(self, prefix: str) -> dict[str, Output]:
        """The parts named `PREFIX NAME`, by name."""
        return {
            name[len(prefix) + 1 :]: part
            for name, part in self.parts.items()
            if name.startswith(f"{prefix} ")
        }


def script(snippets: Iterable[str], denied: Iterable[str] = ()) -> str:
    patterns = ("*".join(map(shlex.quote, line.split("*"))) for line in denied)
    denying = f"denied() {{ case $1 in {'|'.join(patterns) or '//'}) ;; *) false ;; esac; }}"
    return "\n".join([_FUNCTIONS, denying, *snippets])


def frame(name: str, snippet: str, unless_stuck: bool) -> str:
    """One fact's snippet, which marks its end on both streams."""
    text = f"export LABHAND_READING='{name};'\n{snippet}\nended $?"
    return f"if stuck '{name};'; then ended stuck; else\n{text}\nfi" if unless_stuck else text


def unframe(output: Output, count: int) -> list[Output]:
    """What each of `count` framed snippets printed, up to the first that did not end."""
    stdout, stderr = _FACT_END.split(output.stdout), _FACT_END.split(output.stderr)
    ended = [
        Output(whole(status.decode()), text, errors)
        for text, status, errors in zip(stdout[::2], stdout[1::2], stderr[::2], strict=False)
    ]
    return [*ended, Output(None)][:count]


def split(output: Output) -> Sections:
    found = Sections()
    pieces = _SECTION.split(output.stdout)
    names = [name.decode(errors="replace") for name in pieces[1::2]]
    for name, text, following in zip(names, pieces[2::2], [*names[1:], ""], strict=False):
        if name == "files":
            contents = _FILE.split("\n" + text.decode(errors="replace"))
            found.files.update(zip(contents[1::2], contents[2::2], strict=True))
        elif not name.startswith("="):
            found.parts[name] = Output(whole(following[1:]) if following[:1] == "=" else None, text)
    return found


def numbers(text: str) -> list[float]:
    return [float(word) for word in text.split() if _NUMBER.fullmatch(word)]


def whole(text: str | None) -> int | None:
    text = (text or "").strip()
    return int(text) if "." not in text and _NUMBER.fullmatch(text) else None


def fields(text: str) -> dict[str, str]:
    """Lines of `name: value`, as in /proc/meminfo and from sysctl."""
    pairs = (line.partition(":") for line in text.split("\n"))
    return {name: value for name, _, value in pairs}
