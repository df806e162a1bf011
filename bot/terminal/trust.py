"""`labhand trust`: shows each unknown or changed host key, and records it if the owner agrees."""

import re
import sys
from collections.abc import Callable

import typer

from bot.config import Config
from bot.terminal.render import say
from tools.errors import ToolError
from tools.hosts.errors import HostError
from tools.hosts.fleet import Fleet
from tools.hosts.host import Host
from tools.hosts.ssh.config_keywords import MAX_JUMPS
from tools.hosts.ssh.connection import HostKey
from tools.hosts.trust import fetch_key


def trust(config: Config, target: str, yes: bool, fingerprint: str | None) -> int:
    expected = None if fingerprint is None else _as_fingerprint(fingerprint)
    fleet = Fleet(config.hosts, config.ssh)
    hosts = [host for host in fleet.select(target) if not host.local]
    if not hosts:
        say("This machine is reached without SSH, so there is no key to trust.", "ok")
        return 0

    def agrees(shown: HostKey) -> bool:
        if expected:
            return _is_expected(shown, expected)
        return (yes and shown.standing != "changed") or ask_owner(shown)

    keys = dict(fleet.each(hosts, fetch_key))
    settled = [settle(host, agrees, keys[host]) for host in hosts]
    if expected and len(hosts) == 1 and isinstance(shown := keys[hosts[0]], HostKey):
        settled.append(shown.standing != "trusted" or _is_expected(shown, expected))
    return 0 if all(settled) else 1


def settle(host: Host, agrees: Callable[[HostKey], bool], fetched: HostKey | HostError) -> bool:
    """Goes through the keys on the way to a host, and says whether all are now trusted."""
    if isinstance(fetched, HostError):
        say(f"{host.name}: {fetched}", "critical")
        return False
    try:
        # An untrusted key is fetched again: it may have been accepted for an earlier host.
        shown = fetched if fetched.standing == "trusted" else fetch_key(host)
        for _ in range(MAX_JUMPS + 1):
            if shown.standing == "trusted" or not _offer(host, shown, agrees):
                break
            shown = fetch_key(host)
    except HostError as error:
        say(f"{host.name}: {error}", "critical")
        return False
    if shown.standing == "trusted":
        say(f"{host.name} is trusted: {shown.key.kind} {shown.fingerprint}", "ok")
    return shown.standing == "trusted"


def ask_owner(shown: HostKey) -> bool:
    if not sys.stdin.isatty():
        other = ": --yes accepts only new keys" if shown.standing == "changed" else " or --yes"
        say(f"There is no terminal to ask at. Add --fingerprint SHA256:…{other}.")
        return False
    question = "Replace the trusted key?" if shown.standing == "changed" else "Trust this key?"
    return typer.confirm(question, default=False)


def _offer(host: Host, shown: HostKey, agrees: Callable[[HostKey], bool]) -> bool:
    key = f"{shown.key.kind} {shown.fingerprint}"
    if shown.standing == "revoked":
        say(f"{host.name}: {shown.route} shows a revoked key, {key}. Replace it.", "critical")
        return False
    if shown.standing == "changed":
        say(f"{host.name}: WARNING, the host key of {shown.route} has CHANGED.", "critical")
        say("Unless you reinstalled it, someone may be intercepting the connection.")
        for entry in shown.known.recorded:
            say(f"Was: {entry.key.kind} {entry.key.fingerprint} ({entry.path}:{entry.line})")
        say(f"Now: {key}")
    else:
        say(f"{host.name}: {shown.route} shows a key that is not known yet.", "warning")
        say(key)
    algorithm = re.sub(r"^ssh-|-sha2.*", "", shown.key.kind)
    say(f"To compare, run there: ssh-keygen -lf /etc/ssh/ssh_host_{algorithm}_key.pub")
    if not agrees(shown):
        say("The key was not accepted.")
        return False
    say(f"Saved in {shown.accept()}.")
    return True


def _is_expected(shown: HostKey, expected: str) -> bool:
    if shown.fingerprint != expected:
        say(f"The {shown.key.kind} key of {shown.route} does not match {expected}.", "critical")
    return shown.fingerprint == expected


def _as_fingerprint(text: str) -> str:
    """Also takes a whole line of `ssh-keygen -l`."""
    digest = re.fullmatch(r"(?:.*?SHA256:)?([A-Za-z0-9+/]{43})=?(?:\s.*)?", text.strip(), re.I)
    if not digest:
        raise ToolError("A fingerprint is SHA256: and 43 characters, as `ssh-keygen -l` prints it.")
    return f"SHA256:{digest[1]}"
