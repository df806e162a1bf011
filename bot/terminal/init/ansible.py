"""Hosts from an Ansible inventory, in INI or YAML. Nothing in it is run or rendered."""

import re
import shlex
import string
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

from policies.yamlfile import SettingsError, read_bytes, read_yaml
from tools.hosts.settings import MAX_HOSTS

Variables = dict[str, Any]

MAX_NAME_CHARACTERS = 300

_KEYS = {
    "address": ("ansible_host", "ansible_ssh_host"),
    "port": ("ansible_port", "ansible_ssh_port"),
    "user": ("ansible_user", "ansible_ssh_user"),
    "key": ("ansible_ssh_private_key_file", "ansible_private_key_file"),
}
_OVER_SSH = ("ssh", "smart", "paramiko", "paramiko_ssh")
_RANGE = re.compile(r"\[(?:(\d{0,9}):(\d{1,9})|([a-zA-Z]):([a-zA-Z]))(?::([1-9]\d{0,8}))?\]")
_WITH_PORT = re.compile(r"((?:[^:\[\]]|\[[^\[\]]*\])+):(\d+)")
_SECTION = re.compile(r"\[([^:\]\s]+)(?::(\w+))?\]\s*(?:[#;].*)?")
_YAML_START = re.compile(r"(?:\s*#.*\n)*\s*(?:---|\{|[\w\"'.-]+:(?:\s|$))")


class Inventory:
    def __init__(self, path: Path) -> None:
        """Raises SettingsError."""
        self.notes: list[str] = []
        """What was left out, and why."""
        self._path = path
        self._hosts: dict[str, Variables] = {}
        self._groups_of: dict[str, set[str]] = defaultdict(set)
        self._parents: dict[str, set[str]] = defaultdict(set)
        self._variables: dict[str, Variables] = defaultdict(dict)
        text = read_bytes(path).decode("utf-8-sig", "replace")
        if path.suffix.lower() in (".yml", ".yaml", ".json") or _YAML_START.match(text):
            self._read_yaml()
        else:
            self._read_ini(text)
        if not self._hosts:
            raise SettingsError(f"{path}: lists no hosts")

    def entries(self) -> dict[str, Variables]:
        """As labhand.yaml's `hosts` has them. A host's groups, and theirs, become its tags."""
        ancestors = self._ancestors()
        shared = {
            group: self._variables[group] | self._beside("group_vars", group)
            for group in ("all", *ancestors)
        }
        entries = {}
        for name, own in self._hosts.items():
            groups = self._groups_of[name].union(*map(ancestors.__getitem__, self._groups_of[name]))
            tags = sorted(groups - {"all", "ungrouped"}, key=lambda g: (len(ancestors[g]), g))
            layers = [*(shared[group] for group in ("all", *tags)), own]
            layers.append(self._beside("host_vars", name))
            if (entry := self._entry(name, layers)) is not None:
                entries[name] = entry | ({"tags": tags} if tags else {})
        return entries

    def _entry(self, name: str, layers: list[Variables]) -> Variables | None:
        def value(*spellings: str) -> Any:
            found = (layer.get(key) for layer in reversed(layers) for key in spellings)
            return next((each for each in found if each is not None), None)

        connection = str(value("ansible_connection") or "ssh").rpartition(".")[2]
        if connection == "local":
            return {"local": True}
        if connection not in _OVER_SSH:
            self.notes.append(f"{name} is left out: Ansible does not reach it over SSH.")
            return None
        entry = {}
        for key, spellings in _KEYS.items():
            if (found := value(*spellings)) is None:
                continue
            if not isinstance(found, str | int) or "{{" in str(found):
                self.notes.append(f"{name}'s {spellings[0]} is not plain text: set `{key}` later.")
            elif key == "key" and not str(found).startswith("~"):
                entry[key] = str(self._path.absolute().parent / str(found))
            else:
                entry[key] = str(found)
        return entry

    def _ancestors(self) -> dict[str, set[str]]:
        graph = {group: self._parents[group] for own in self._groups_of.values() for group in own}
        ancestors: dict[str, set[str]] = {}
        try:
            for group in TopologicalSorter(graph | self._parents).static_order():
                parents = self._parents.get(group, set()) - {"all"}
                ancestors[group] = parents.union(*(ancestors[parent] for parent in parents))
        except CycleError as error:
            raise SettingsError(f"{self._path}: {error.args[1][0]} is its own child") from None
        return ancestors

    def _beside(self, folder: str, name: str) -> Variables:
        base = self._path.parent / folder / name
        variables: Variables = {}
        for file in (base, Path(f"{base}.yml"), Path(f"{base}.yaml"), *sorted(base.glob("*"))):
            with suppress(SettingsError):  # most of these do not exist
                if isinstance(document := read_yaml(file), dict):  # a vault reads as one string
                    variables |= document
        return variables

    def _add_hosts(self, pattern: str, group: str, variables: Variables) -> None:
        if len(pattern) > MAX_NAME_CHARACTERS:
            raise ValueError(f"a host's name is longer than {MAX_NAME_CHARACTERS} characters")
        if with_port := _WITH_PORT.fullmatch(pattern):
            pattern, variables = with_port[1], {"ansible_port": with_port[2]} | variables
        for name in _expand(pattern):
            self._hosts.setdefault(name, {}).update(variables)
            self._groups_of[name].add(group)
            if len(self._hosts) > MAX_HOSTS:
                raise ValueError(f"more than the limit of {MAX_HOSTS:,} hosts")

    def _read_ini(self, text: str) -> None:
        group, kind = "ungrouped", "hosts"
        for number, line in enumerate(map(str.strip, text.splitlines()), 1):
            try:
                if section := _SECTION.fullmatch(line):
                    group, kind = section[1], section[2] or "hosts"
                elif line and not line.startswith(("#", ";")):
                    self._read_ini_line(line, group, kind)
            except ValueError as error:
                raise SettingsError(f"{self._path}, line {number}: {error}") from None

    def _read_ini_line(self, line: str, group: str, kind: str) -> None:
        if kind == "vars":
            key, _, value = line.partition("=")
            self._variables[group][key.strip()] = value.partition(" #")[0].strip().strip("\"'")
            return
        name, *words = shlex.split(line, comments=True)
        if kind == "children":
            self._parents[name].add(group)
        elif kind == "hosts" and all("=" in word for word in words):
            self._add_hosts(name, group, dict(word.split("=", 1) for word in words))
        else:
            raise ValueError("expected a host, then key=value words")

    def _read_yaml(self) -> None:
        try:
            self._read_groups(read_yaml(self._path), "all")
        except ValueError as error:
            raise SettingsError(f"{self._path}: {error}") from None

    def _read_groups(self, groups: Any, parent: str) -> None:
        for group, body in _mapping(groups, f"the groups in {parent}").items():
            parts = _mapping(body, f"the group {group}")
            if group != "all":
                self._parents[group].add(parent)
            self._variables[group] |= _mapping(parts.get("vars"), f"the vars of {group}")
            for pattern, own in _mapping(parts.get("hosts"), f"the hosts of {group}").items():
                self._add_hosts(pattern, group, _mapping(own, f"the host {pattern}"))
            self._read_groups(parts.get("children"), group)


def _mapping(node: Any, what: str) -> Variables:
    if node is not None and not isinstance(node, dict):
        raise ValueError(f"expected `name:` lines for {what}")
    return {str(key): value for key, value in (node or {}).items()}


def _expand(pattern: str) -> Iterator[str]:
    """`web[01:03]` and `db-[a:c]`, with an optional stride."""
    if not (found := _RANGE.search(pattern)):
        yield pattern
        return
    start, end, first, last, stride = found.groups()
    if end:
        places = range(int(start or 0), int(end) + 1, int(stride or 1))
    else:
        letters = string.ascii_letters
        places = range(letters.index(first), letters.index(last) + 1, int(stride or 1))
    if not places:
        raise ValueError(f"the range {found[0]} runs backwards")
    for place in places:
        part = str(place).zfill(len(start)) if end else string.ascii_letters[place]
        for rest in _expand(pattern[found.end() :]):
            yield pattern[: found.start()] + part + rest
