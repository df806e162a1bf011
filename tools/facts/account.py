"""Who labhand is on a host, and what it may run there."""

import shlex
from collections.abc import Sequence
from typing import NamedTuple

from tools.facts.fact import Command, Fact, fact
from tools.hosts import sudo
from tools.hosts.output import Output


class Account(NamedTuple):
    id: int
    name: str
    system: str
    now: int
    """By the host's clock, which sets the times of its files."""


@fact
def account() -> Fact[Account]:
    def parse(output: Output) -> Account:
        number, name, system, now = Command("id").succeeded(output).lines
        return Account(int(number), name, system, int(now))

    return Fact([], "id -u && { id -un 2>/dev/null || :; } && uname -s && date +%s", parse)


@fact
def installed(programs: Sequence[str]) -> Fact[list[str]]:
    script = f'for name in {shlex.join(programs)}; do has "$name" && echo "$name"; done'
    return Fact([], script, lambda output: output.lines)


@fact
def runs_as_root(program: str, harmless_option: str) -> Fact[Output]:
    """Unreadable if it does not. It shows at a preview what sudo would refuse at the click."""
    command = Command(f"{program} *", root=True)
    return Fact([], f"{command} {harmless_option}", command.succeeded)


@fact
def sudo_rights(lines: Sequence[str]) -> Fact[dict[str, bool]]:
    """Whether sudo would run each command, by program, for the programs that the host has."""
    script = "\n".join(
        f"has {name} && if {sudo.would_allow(line)}; then echo {name} yes; else echo {name} no; fi"
        for line in lines
        for name in line.split()[:1]
    )
    return Fact([], script, lambda out: {n: s == "yes" for n, s in map(str.split, out.lines)})
