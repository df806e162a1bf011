"""Which of a host's readings the owner's `deny` rules forbid."""

import re
import shlex
from collections.abc import Iterable
from functools import lru_cache

from policies.deny.denials import NO_DENIALS
from tools.hosts.host import Host

_ASKED = re.compile(r"""\b(?:may|denied) ((?:'[^']*'|"[^"]*")+)""")


class Denied:
    """Remembers its answers until the policy changes, since every sweep asks again."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._denials = NO_DENIALS
        self._rules: dict[str, str] = {}

    def in_script(self, script: str) -> dict[str, str]:
        """Of all that a snippet asks `may` or `denied` about."""
        if not (denials := self._host.denials):
            return {}
        return self.among(
            line.replace("$device", device)
            for line in _asked_about(script)
            for device in (denials.devices if "$device" in line else [""])
        )

    def among(self, reads: Iterable[str]) -> dict[str, str]:
        """Those of the commands and files that are forbidden, each with its rule."""
        if not (denials := self._host.denials):
            return {}
        if denials is not self._denials:
            self._denials, self._rules = denials, {}
        rules, found = self._rules, {}
        for line in reads:
            if line not in rules:
                verdict = denials.of_own([line])
                rules[line] = verdict.rule if verdict else ""
            if rules[line]:
                found[line] = rules[line]
        return found


@lru_cache(maxsize=256)
def _asked_about(script: str) -> list[str]:
    return ["".join(shlex.split(quoted)) for quoted in _ASKED.findall(script)]


def not_watched(what: str, rule: str) -> str:
    return f"Not watched, because of `{rule}` in the policy: {what}"
