"""The hosts part of `init`: this machine, ~/.ssh/config, an Ansible inventory, typed addresses."""

import ipaddress
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from bot.config import Config
from bot.terminal.init.ansible import Inventory
from bot.terminal.init.questions import Questions
from bot.terminal.render import say
from tools.errors import ToolError
from tools.hosts.errors import HostError
from tools.hosts.fleet import Fleet
from tools.hosts.settings import SshSettings
from tools.hosts.ssh import config_parser
from tools.words import listing, shorten

Entries = dict[str, dict[str, Any]]

_TYPED = re.compile(
    r"(?:(?P<name>[^=@]+)=)?(?:ssh://)?(?:(?P<user>[^@:]+)@)?"
    r"(?:\[(?P<bracketed>[^\]]+)\]|(?P<address>[^:@]+|[0-9a-fA-F]*:[0-9a-fA-F]*:[0-9a-fA-F:]*))"
    r"(?::(?P<port>[0-9]{1,9}))?"
)
_FORGES = ("github.com", "gitlab.com", "bitbucket.org", "codeberg.org")


def choose_hosts(
    questions: Questions,
    typed: Sequence[str],
    inventory: Path | None,
    local: bool | None,
    sudo: bool | None,
) -> Entries:
    entries = _joined(_from_inventory(inventory) if inventory else {}, _from_words(typed))
    flagged = bool(entries)
    if not flagged and questions.interactive:
        entries = _ask_for_hosts(questions)
    if not any(entry.get("local") for entry in entries.values()):
        name = Fleet({}, SshSettings()).hosts[0].name
        question = f"Look after this machine ({name}) too?"
        wanted = questions.confirm(question, default=not flagged, given=local) if entries else local
        if wanted is False and not entries:
            raise ToolError("That leaves no host. Add one with --host or --inventory.")
        if wanted is not False:
            taken = name.lower() in map(str.lower, entries)
            entries = _joined({"localhost" if taken else name: {"local": True}}, entries)
    question = "Can labhand's account run sudo on them without a password?"
    if questions.confirm(question, default=False, given=sudo):
        entries = {name: entry | {"sudo": True} for name, entry in entries.items()}
    say(f"Hosts: {listing(list(entries), 20)}.", "ok")
    return entries


def _ask_for_hosts(questions: Questions) -> Entries:
    entries: Entries = {}
    if offered := _from_ssh_config():
        say(f"In ~/.ssh/config: {listing(offered, 50)}.")
        question = "Which of them (names, all or none)"
        entries = questions.ask(question, partial(_pick, offered), default="none") or {}
    say("Add hosts as [NAME=][USER@]ADDRESS[:PORT], or give the path of an Ansible inventory.")
    while more := questions.ask("Add (Enter goes on)", partial(_added_to, entries)):
        entries = more
        say(f"So far: {listing(list(entries), 20)}.")
    return entries


def _added_to(entries: Entries, answer: str) -> Entries:
    path = Path(os.path.expanduser(answer.strip("\"'")))
    if os.path.isfile(path) or re.search(r"^[^:]*/|\.(?:ini|ya?ml)$", answer):
        return _joined(entries, _from_inventory(path))
    return _joined(entries, _from_words([answer]))


def _from_ssh_config() -> list[str]:
    def is_server(alias: str) -> bool:
        options = config_parser.Options(alias)
        return options.get("user") != "git" and not options.hostname.endswith(_FORGES)

    try:
        return list(filter(is_server, config_parser.aliases()))
    except HostError as error:
        say(str(error), "warning")
        return []


def _pick(offered: list[str], answer: str) -> Entries:
    words = answer.lower().replace(",", " ").split()
    if words in (["none"], ["n"], ["no"]):
        return {}
    if unknown := set(words) - {"all", *map(str.lower, offered)}:
        raise ToolError(f"'{min(unknown)}' is not among them. You can add other hosts next.")
    return _joined({}, {name: {} for name in offered if {"all", name.lower()} & set(words)})


def _from_inventory(path: Path) -> Entries:
    inventory = Inventory(path)
    entries = inventory.entries()
    for note in inventory.notes:
        say(note, "warning")
    return entries


def _from_words(texts: Sequence[str]) -> Entries:
    entries: Entries = {}
    for word in " ".join(texts).replace(",", " ").split():
        if not (parts := _TYPED.fullmatch(word)):
            raise ToolError("Write a host as [NAME=][USER@]ADDRESS[:PORT], with no password.")
        address = parts["bracketed"] or parts["address"]
        name = parts["name"] or _short_name(address)
        entry = {"address": address, "user": parts["user"], "port": parts["port"]}
        if name in entries:
            raise ToolError(f"Two hosts would be called {name}. Name them: NAME={address}.")
        entries[name] = {key: value for key, value in entry.items() if value not in (None, "")}
        if address == name:
            del entries[name]["address"]
    return entries


def _short_name(address: str) -> str:
    with suppress(ValueError):
        ipaddress.ip_address(address)
        return address.replace(":", "-").strip("-")
    return address.partition(".")[0]


def _joined(entries: Entries, more: Entries) -> Entries:
    """Both together. Raises ToolError for anything that labhand.yaml would refuse."""
    for name in entries.keys() & more.keys():
        if entries[name].get("address") not in (None, more[name].get("address")):
            raise ToolError(f"Two hosts would be called {name}. Name the new one: NAME=ADDRESS.")
    joined = entries | more
    try:
        Config.model_validate({"hosts": joined})
    except ValidationError as error:
        detail = error.errors()[0]
        where = " ".join(shorten(str(part), 60) for part in detail["loc"][1:3] if part != "[key]")
        message = detail["msg"].removeprefix("Value error, ")
        raise ToolError(f"{where or 'hosts'}: {message}.") from None
    return joined
