"""Reads the text of one `deny` rule: as a command, a shortcut, a tool's name or a path."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field

from policies.defaults import defaults
from policies.deny.actions import ALL, Action, TargetKind, Verb, actions_of
from policies.deny.arguments import respelled
from policies.deny.name_matching import plain_name
from policies.rules.usage_line import UsageLine, compile_usage
from policies.shell import Command, Word, program_name

VERBS: dict[str, Verb] = {"start": "start", "stop": "stop", "restart": "restart", "logs": "logs"}
POWER = ("reboot", "poweroff", "halt", "shutdown")
TOOL_WORDS = {
    "status": "check_health",
    "check_health": "check_health",
    "space": "disk_usage",
    "disk_usage": "disk_usage",
    "run_command": "run_command",
    "clean_logs": "clean_logs",
    "clean_cache": "clean_cache",
}
BOT_WORDS = {*VERBS, *POWER, *TOOL_WORDS, "clean"}

_CLEANUPS = {
    "logs": ["rm /var/log", "truncate /var/log", "find /var/log -delete"],
    "journal": ["journalctl --vacuum-*"],
    "packages": ["apt-get|dnf clean|autoclean", "apk cache clean", "pacman -Sc"],
    "images": ["docker|podman image|builder|buildx prune"],
}
MAX_SPELLINGS = 200


@dataclass
class Meaning:
    usages: list[UsageLine] = field(default_factory=list)
    actions: list[tuple[Action, UsageLine | None]] = field(default_factory=list)
    """Each with the usage line whose flags a command must have too."""
    tools: list[str] = field(default_factory=list)
    """Names, which may hold wildcards."""
    hosts: list[str] = field(default_factory=list)
    """The hosts that the rule's own text names."""


def meaning_of(rule: str) -> Meaning:
    words = rule.split()
    first = words[0].lower()
    if len(words) > 2 and words[-2].lower() == "on" and _is_about_a_host(first):
        meaning = meaning_of(" ".join(words[:-2]))
        meaning.hosts += words[-1].lower().split(",")
        return meaning
    if first == "ssh" and len(words) > 1 and words[1][0].isalnum() and not words[1].isupper():
        meaning = meaning_of(" ".join(words[2:]) or "run_command")
        meaning.hosts.append(words[1].lower())
        return meaning
    names = [word.lower() for word in words[1:] if not (word.isupper() or "..." in word)]
    has_no_flags = not any(word.startswith(("-", "+", "[")) for word in words[1:])
    if first in VERBS and has_no_flags:
        return _of_a_verb(VERBS[first], words[1:])
    if first in POWER and has_no_flags and names and names[0][0].isalpha() and names != ["now"]:
        return Meaning([compile_usage(first)], hosts=names)
    if first == "clean" or (first == "clean_cache" and set(names) & set(_CLEANUPS)):
        return _of_a_cleanup(names)
    if first in TOOL_WORDS:
        return _of_a_tool(first, words[1:])
    return _of_a_command(rule)


def compile_restriction(rule: str) -> UsageLine:
    """Compiles a rule that is matched loosely: a `deny`, or an `approve` for a read."""
    words = rule.split(" ")
    start = 2 if words[0] == "sudo" else 1
    program = program_name(words[start - 1])
    line = " ".join([*words[:start], *respelled(program, words[start:])])
    return compile_usage(line, defaults().valued_flags(program, words))


def _is_about_a_host(program: str) -> bool:
    return program not in ("ip", "echo") and (
        program in BOT_WORDS or program in defaults().programs
    )


def _of_a_verb(verb: Verb, words: list[str]) -> Meaning:
    names = [name for word in words for name in word.removesuffix("...").split("|") if name]
    names = [ALL if name in ("all", "NAME", "ANY", "TEXT") else name for name in names] or [ALL]
    actions = []
    for name in names:
        engine, _, container = name.partition("/")
        kind: TargetKind = (
            "container" if engine.lower() in ("docker", "podman") and container else "any"
        )
        if name.startswith("/"):
            actions.append(Action("read", "file", name))
            continue
        actions.append(Action(verb, kind, container if kind == "container" else name))
        if verb == "logs" and kind == "any":
            actions += [Action("read", "file", f"/var/log/{each}") for each in _log_files(name)]
    return Meaning(actions=[(each, None) for each in actions], tools=[] if words else [verb])


def _log_files(name: str) -> list[str]:
    """The files beneath /var/log that may hold its lines."""
    if name == ALL:
        return [ALL]
    name = plain_name(name)
    logins = ["auth.log", "secure"] if name in ("ssh", "sudo") else []
    pods = [f"containers/{name}[-_]*", f"pods/*_{name}[-_]*"]
    return [name, f"{name}.log", *logins, *pods, "syslog", "messages", "daemon.log"]


def _of_a_cleanup(words: list[str]) -> Meaning:
    hosts = [word for word in words if word not in _CLEANUPS]
    kinds = [word for word in words if word in _CLEANUPS] or (["logs"] if hosts else [*_CLEANUPS])
    usages = [compile_usage(line) for kind in kinds for line in _CLEANUPS[kind]]
    tools = ["clean_logs"] if "logs" in kinds else []
    return Meaning(usages, tools=tools if words else ["clean", "clean_*"], hosts=hosts)


def _of_a_tool(word: str, rest: list[str]) -> Meaning:
    hosts = [each.lower() for each in rest if not each.startswith("/") and not each.isupper()]
    if paths := [each for each in rest if each.startswith("/")]:
        program = "du" if TOOL_WORDS[word] == "disk_usage" else "rm"
        return Meaning([compile_usage(f"{program} {path}") for path in paths], hosts=hosts)
    usages = [compile_usage("du")] if word == "space" else []
    return Meaning(usages, tools=[word, TOOL_WORDS[word]], hosts=hosts)


def _of_a_command(rule: str) -> Meaning:
    usage = compile_restriction(rule)
    meaning = Meaning([usage])
    if not (usage.slots or usage.required):
        meaning.tools = usage.programs
    if rule.startswith("/") and not usage.required:
        paths = [rule] if usage.slots else rule.split("|")  # a path may hold spaces
        meaning.actions += [(Action("name", "file", path), None) for path in paths]
    for command in itertools.islice(_spelled_out(usage), MAX_SPELLINGS):
        for action in actions_of(command, is_rule=True):
            is_about_flags = action.kind != "file" and command.program != "journalctl"
            if action.is_plain:
                # Podman's containers write their logs to the journal.
                wide = command.program == "podman" and action.verb == "logs" and action.name != ALL
                action = action._replace(kind="any") if wide else action
                meaning.actions.append((action, usage if is_about_flags else None))
    return meaning


def _spelled_out(usage: UsageLine) -> Iterator[Command]:
    """The plainest commands that the rule stands for."""
    places = [
        slot.literals + slot.wildcards + [ALL] * bool(slot.placeholders)
        for slot in usage.slots
        if not slot.optional
    ]
    for flag in usage.required:
        name, value = flag.names[0], flag.value
        places.append([name])
        if value:
            places.append(value.literals + value.wildcards or [ALL])
    for program, *words in itertools.product(usage.programs, *places):
        yield Command(program, tuple(map(Word, words)))
