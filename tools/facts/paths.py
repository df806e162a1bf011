"""Where paths really lead on a host, and what the account can do there."""

import os
import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import replace

from policies.deny.denials import Denials
from policies.paths import split
from tools.facts.fact import Command, Fact, Unreadable, fact
from tools.facts.read import read_one
from tools.hosts import sudo
from tools.hosts.host import Host
from tools.hosts.output import Output
from tools.words import file_name, shorten

_REALPATH = Command("realpath *", root=True)
_FIND = Command("find -H *", root=True)
_STAT = Command("stat -L -c *", root=True)
_READLINK = Command("readlink -f -- *", root=True)

_HAS_REALPATH = "command -v realpath >/dev/null"
_MAX_BYTES = 20_000_000
# What realpath cannot reach for these reasons, a command cannot either.
_UNREACHABLE = ("No such file or directory", "Permission denied", "Not a directory")
_FOLDERS_AND_NAMES = """\
{realpath} / || exit
folder=
for path in {words}; do
  case $path in */ | */. | */..) {realpath} "$path"; continue;; esac
  if [ "${{path%/*}}/" != "$folder" ]; then
    folder=${{path%/*}}/
    real=$({realpath} "$folder" && echo .)
  fi
  [ -z "$real" ] || printf '%s/%s\\n' "${{real%??}}" "${{path##*/}}"
done"""
_CLOSED = 'for f in {folder}; do if [ -d "$f" ] && ! {test}; then printf "%s\\0" "$f"; fi; done'
_CAN_ENTER = '[ -x "$f" ]'
_CAN_LIST = '{ [ -x "$f" ] && [ -r "$f" ]; }'


@fact
def real_paths(words: str, *, follows: bool, root: bool) -> Fact[list[str]]:
    """`words` are shell text, and may hold wildcards. Without `follows`, a last link stays."""
    template = "{realpath} / {words}" if follows else _FOLDERS_AND_NAMES
    return _paths(_resolver(root) + template.format(realpath="resolve", words=words))


@fact
def inner_links(words: str, *, root: bool) -> Fact[list[str]]:
    """Where the links beneath some folders lead."""
    find = f"{replace(_FIND, root=root)} {words} -type l -exec"
    one_by_one = f"{find} {_READLINK.line} {{}} ';'"
    return _paths(f"echo /; if {_HAS_REALPATH}; then {find} realpath {{}} +; else {one_by_one}; fi")


@fact
def grep_skips_links() -> Fact[bool]:
    """GNU's `grep -r` skips the links that it meets. Others read them."""
    return Fact([], "grep --version", lambda output: "(GNU grep)" in output.text)


@fact
def link_targets(paths: Sequence[str]) -> Fact[dict[str, str]]:
    ways = (_REALPATH.line, _REALPATH, _READLINK.line, _READLINK)
    ask = " || ".join(f'{way} "$path"' for way in ways)
    script = f'for path in {shlex.join(paths)}; do printf "%s\\0" "$({ask})"; done'
    return Fact([], script, lambda out: dict(zip(paths, out.text.split("\0"), strict=False)))


def denials_with_links(host: Host) -> Denials:
    """The host's, in which a denied path that is a link, or lies behind one, has its target too."""
    denials = host.denials
    paths = [path for path in denials.files if not re.search(r"[*?\[]", path)]
    return denials.with_targets(read_one(host, link_targets(paths))) if paths else denials


@fact
def closed_folders(patterns: Sequence[str]) -> Fact[list[str]]:
    """Those on the way to some wildcards that the account cannot look into."""
    tests = dict.fromkeys(test for pattern in patterns for test in _tests_on_the_way(pattern))
    return Fact([], "\n".join(tests), lambda out: list(dict.fromkeys(out.text.split("\0")[:-1])))


@fact
def real_folder(folder: str) -> Fact[str | None]:
    """The folder with its links resolved, or None when the host has no such folder."""
    stat = _STAT.of("%F", "--", folder)

    def parse(output: Output) -> str | None:
        kind, _, path = output.text.removesuffix("\n").partition("\n")
        if output.status == 0:
            return path if kind == "directory" else None
        if re.search("No such file|Not a directory", output.complaint):
            return None
        if re.search("(illegal|invalid|unknown) option|stat: not found", output.error_text):
            raise Unreadable("Cleanups need the stat of GNU or BusyBox, which this host lacks.")
        raise Unreadable(f"Cannot look at {file_name(folder.encode())}: {stat.failure(output)}")

    return Fact([stat], f"{stat.as_anyone} && {_READLINK.of(folder).as_anyone}", parse)


@fact
def device_of(folder: str) -> Fact[int]:
    stat = _STAT.of("%d", "--", folder)
    return Fact([stat], str(stat), lambda output: int(stat.succeeded(output).text))


def _resolver(root: bool) -> str:
    """Defines `resolve PATH...`. A small BusyBox has no realpath, and a readlink for one path."""
    realpath, readlink = replace(_REALPATH, root=root), replace(_READLINK, root=root)
    failed = '{ [ ! -e "$each" ] || echo "$each: readlink failed" >&2; false; }'
    each = f'for each; do {readlink} "$each" || {failed}; done'
    return f'resolve() {{ if {_HAS_REALPATH}; then {realpath} "$@"; else {each}; fi; }}\n'


def _paths(script: str) -> Fact[list[str]]:
    """The script prints `/` first, which tells "found nothing" from "could not look"."""

    def parse(output: Output) -> list[str]:
        if sudo.was_refused(output):
            raise Unreadable(sudo.refusal("realpath and find, which resolve its paths"))
        errors = [
            line
            for line in output.error_text.splitlines()
            if not line.endswith(_UNREACHABLE) and not line.startswith("sudo")
        ]
        if errors or output.timed_out or output.omitted or not output.stdout.startswith(b"/\n"):
            raise Unreadable(
                shorten(errors[0], 200) if errors else "too many files, or no answer in time"
            )
        # No name holds a slash, so most names with a newline stay whole. The rest fail the check.
        return ["/" + path for path in os.fsdecode(output.stdout[:-1]).split("\n/")[1:]]

    return Fact([], script, parse, max_bytes=_MAX_BYTES)


def _tests_on_the_way(path: str) -> Iterator[str]:
    folder = ""
    for part in split(path):
        if folder:
            test = _CAN_LIST if re.search(r"[*?\[]", part) else _CAN_ENTER
            yield _CLOSED.format(folder=folder, test=test)
        folder += "/" + re.sub(r"[^\w*?\[\]!-]", r"\\\g<0>", part)
