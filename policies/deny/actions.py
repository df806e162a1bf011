"""What a command does to which thing, whatever program it uses for that."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from policies.defaults import choices_in, defaults
from policies.deny.arguments import K8S_KINDS, SENDS_SIGNALS, SIGNAL_FLAG, Arguments, respelled
from policies.shell import Command

Verb = Literal["start", "stop", "restart", "logs", "update", "read", "delete", "name"]
"""The last three are done to files: `name` is whatever else a command does with a path."""
TargetKind = Literal["unit", "container", "guest", "pod", "process", "package", "file", "any"]

ALL = "*"
JOURNAL = "/var/log/journal"


class Action(NamedTuple):
    verb: Verb
    kind: TargetKind
    name: str
    """It may hold wildcards. A file's is its path."""
    recursive: bool = False
    """It reaches the files beneath that folder."""
    is_plain: bool = False
    """The command is the ordinary way to do this, so a rule on it is about the action itself."""


class _Known(NamedTuple):
    """A command whose action is known."""

    words: str
    """The program, then the subcommands and flags that it must hold."""
    verbs: tuple[Verb, ...]
    kind: TargetKind
    is_plain: bool = False
    all_by_default: bool = False


_ENGINE = "docker|podman"
_KNOWN_COMMANDS = (
    *(_Known(f"systemctl|service {v}", (v,), "unit", True) for v in ("start", "stop", "restart")),
    _Known("systemctl kill|freeze", ("stop",), "unit"),
    _Known("systemctl disable|mask --now", ("stop",), "unit"),
    _Known("systemctl enable --now", ("start",), "unit"),
    _Known("systemctl try-restart|reload-or-restart|try-reload-or-restart", ("restart",), "unit"),
    _Known("systemctl|service status", ("logs",), "unit"),
    *(
        _Known(f"{_ENGINE} {compose}{verb}", (verb,), "container", True, bool(compose))
        for compose in ("compose ", "")
        for verb in ("start", "stop", "restart", "logs")
    ),
    _Known(f"{_ENGINE} compose down|kill|pause|rm", ("stop",), "container", all_by_default=True),
    _Known(f"{_ENGINE} compose up", ("start", "restart"), "container", all_by_default=True),
    _Known(f"{_ENGINE} compose pull", ("update",), "container", all_by_default=True),
    _Known(f"{_ENGINE} kill|pause", ("stop",), "container"),
    _Known(f"{_ENGINE} rm -f|--force", ("stop",), "container"),
    _Known(f"{_ENGINE} unpause", ("start",), "container"),
    _Known("qm|pct start|resume", ("start",), "guest"),
    _Known("qm|pct stop|shutdown|suspend", ("stop",), "guest"),
    _Known("qm|pct reboot", ("restart",), "guest", True),
    _Known("qm reset", ("restart",), "guest"),
    _Known("kubectl logs", ("logs",), "pod", True, all_by_default=True),
    _Known("kubectl rollout restart", ("restart",), "pod", True, all_by_default=True),
    _Known("kubectl delete|scale", ("stop", "restart"), "pod", all_by_default=True),
    _Known("apt-get upgrade|dist-upgrade|full-upgrade", ("update",), "package", True, True),
    _Known("dnf|apk upgrade", ("update",), "package", True, all_by_default=True),
    _Known("dnf update", ("update",), "package", True, all_by_default=True),
)
_FOR_ALL = {"-a", "--all", "-l", "--latest", "--filter", "--selector", "--failed", "--state"}
# Units that run other things: all of a kind, or the one whose name is in the group.
_UNITS_THAT_RUN_OTHERS: dict[str, TargetKind] = {
    r"(?:docker|containerd|snap\.docker\.dockerd)()": "container",
    r"pve-guests()": "guest",
    r"pve-container@(\d+)": "guest",
}
_HARMLESS_SIGNALS = {f"{SIGNAL_FLAG}{number}" for number in (0, 1, 10, 12, 18, 28)}

_JOURNAL_WITHOUT_LINES = {
    *("--disk-usage", "--list-boots", "--header", "--verify", "--rotate", "--fields", "-N"),
    *("--vacuum-size", "--vacuum-time", "--vacuum-files"),
}
_JOURNAL_FIELDS: dict[str, TargetKind] = {
    **dict.fromkeys(("_SYSTEMD_UNIT", "_SYSTEMD_USER_UNIT", "UNIT", "USER_UNIT"), "unit"),
    **dict.fromkeys(("SYSLOG_IDENTIFIER", "_COMM", "_EXE"), "any"),
    **dict.fromkeys(("CONTAINER_NAME", "CONTAINER_TAG"), "container"),
}
_MORE_READERS = {
    *("less", "more", "sed", "awk", "strings", "xxd", "od", "base64", "diff", "jq", "dd", "nl"),
    *("cp", "scp", "tar", "zip", "rsync", "rg"),
}
# What a program does to a file that its arguments do not name.
_UNNAMED_FILES = {
    "last": Action("read", "file", "/var/log/wtmp"),
    "findmnt -s|--fstab|-x|--verify": Action("read", "file", "/etc/fstab"),
    "apt-get clean|autoclean": Action("delete", "file", "/var/cache/apt/archives", True),
    "dnf clean": Action("delete", "file", "/var/cache/dnf", True),
}
_READS_FOLDERS = ("tar", "zip", "rsync", "rg")


def actions_of(command: Command, *, is_rule: bool = False) -> list[Action]:
    """What the command does. As a rule, `docker logs` without a name is about every container."""
    name = command.path.rpartition("/")[2]
    found: list[Action] = []
    for form in defaults().spellings(Command(name, command.arguments)):
        program = form.program
        words = respelled(program, form.texts)
        arguments = Arguments.of(words, defaults().valued_flags(program, words))
        found += _on_files(program, arguments)
        if program == "journalctl":
            found += _on_the_journal(arguments, is_rule)
        elif program in SENDS_SIGNALS:
            found += _on_processes(program, arguments, is_rule)
        elif defaults().rules(program) or program == "service":
            found += _on_things(program, arguments, is_rule)
    return list(dict.fromkeys(found))


def _on_things(program: str, arguments: Arguments, is_rule: bool) -> Iterator[Action]:
    in_compose = arguments.operands[:1] == ["compose"]
    for known in _KNOWN_COMMANDS:
        programs, *needed = choices_in(known.words)
        if program not in programs or ("compose" in known.words) != in_compose:
            continue
        if (rest := _remaining_operands(needed, arguments)) is None:
            continue
        names = _names(known, rest, arguments, is_rule)
        for verb in known.verbs:
            yield from (Action(verb, known.kind, name, is_plain=known.is_plain) for name in names)
            if known.kind == "unit" and verb != "logs" and not is_rule:
                yield from _on_what_they_run(verb, names)


def _on_what_they_run(verb: Verb, units: Sequence[str]) -> Iterator[Action]:
    for unit in units:
        for pattern, kind in _UNITS_THAT_RUN_OTHERS.items():
            if found := re.fullmatch(rf"{pattern}(?:\.service|\.socket)?", unit):
                yield Action(verb, kind, found[1] or ALL)


def _remaining_operands(needed: Sequence[list[str]], arguments: Arguments) -> list[str] | None:
    """The other operands, or None if one of the needed words is missing."""
    rest = list(arguments.operands)
    for choices in needed:
        if found := next((word for word in rest if word in choices), None):
            rest.remove(found)
        elif arguments.flags.isdisjoint(choices):
            return None
    return rest


def _names(known: _Known, rest: list[str], arguments: Arguments, is_rule: bool) -> list[str]:
    is_status = "status" in known.words
    if is_status and "0" in arguments.values_of("-n", "--lines"):
        return []
    if known.kind == "container" and rest[:1] in (["container"], ["pod"]):
        rest = [*rest[1:], ALL] if rest[0] == "pod" and not is_rule else rest[1:]
    if known.kind == "pod":
        rest = [word.rpartition("/")[2] for word in rest if not {*word.split(",")} <= {*K8S_KINDS}]
    if is_rule:
        return rest or ([] if known.all_by_default else [ALL])
    if is_status:  # a number is a process, of any unit
        asks_for_many = not rest and not arguments.flags.isdisjoint({*_FOR_ALL, "-t", "--type"})
        return [ALL] if asks_for_many or any(map(str.isdecimal, rest)) else rest
    if "compose" in known.words:
        services = [word for word in rest if "/" not in word and not word.isdecimal()]
        return [*(services or [ALL]), *_projects(arguments)]
    if not rest and known.all_by_default:
        return [ALL]
    is_for_all = known.kind in ("container", "pod") and not arguments.flags.isdisjoint(_FOR_ALL)
    has_id = known.kind == "container" and any(re.fullmatch("[0-9a-f]{12,}", each) for each in rest)
    return [*rest, ALL] if is_for_all or has_id else rest


def _projects(arguments: Arguments) -> list[str]:
    folders = [posixpath.dirname(file) for file in arguments.values_of("-f", "--file")]
    folders += arguments.values_of("--project-directory")
    named = (posixpath.basename(folder.rstrip("/")) for folder in folders)
    return list(filter(None, [*arguments.values_of("-p", "--project-name"), *named]))


def _on_the_journal(arguments: Arguments, is_rule: bool) -> Iterator[Action]:
    if any(flag.startswith("--vacuum") for flag in arguments.flags):
        yield Action("delete", "file", JOURNAL, recursive=True, is_plain=True)
    if not arguments.flags.isdisjoint(_JOURNAL_WITHOUT_LINES):
        return
    yield Action("read", "file", JOURNAL)
    units = arguments.values_of("-u", "--unit", "--user-unit")
    named = [Action("logs", "unit", name, is_plain=True) for name in units]
    named += [Action("logs", "any", name) for name in arguments.values_of("-t", "--identifier")]
    for match in arguments.operands:
        field, _, name = ("_EXE", "", match) if match.startswith("/") else match.partition("=")
        if field in _JOURNAL_FIELDS:
            named.append(Action("logs", _JOURNAL_FIELDS[field], posixpath.basename(name)))
    if not arguments.flags.isdisjoint(["-k", "--dmesg"]):
        named.append(Action("logs", "unit", "kernel"))
    yield from named
    if not is_rule and (not named or "+" in arguments.operands):
        yield Action("logs", "unit", ALL)


def _on_processes(program: str, arguments: Arguments, is_rule: bool) -> Iterator[Action]:
    if not arguments.flags.isdisjoint(_HARMLESS_SIGNALS):
        return
    is_pattern = program == "pkill" or not arguments.flags.isdisjoint(["-r", "--regexp"])
    for name in arguments.operands:
        if is_rule or not is_pattern:
            yield Action("stop", "process", name, is_plain=program != "kill")
            continue
        for choice in name.split("|"):  # with -f, it may be a whole command line
            for word in (choice, posixpath.basename(choice.partition(" ")[0])):
                yield Action("stop", "process", re.sub(r"[^\w@-]+", "*", f" {word} "))


def _on_files(program: str, arguments: Arguments) -> Iterator[Action]:
    verb: Verb = "name"
    recursive = False
    if program in ("rm", "truncate", "shred", "unlink") or "-delete" in arguments.flags:
        verb, recursive = "delete", True
    elif program in _MORE_READERS or defaults().reads_files(program):
        descends = "grep" in program or program in ("cp", "scp", "diff")
        asked = not arguments.flags.isdisjoint(["-r", "-R", "--recursive"])
        verb, recursive = "read", program in _READS_FOLDERS or (descends and asked)
    for words, action in _UNNAMED_FILES.items():
        programs, *needed = choices_in(words)
        if program in programs and _remaining_operands(needed, arguments) is not None:
            yield action
    for word in (*arguments.operands, *(value for flag, value in arguments.values if flag)):
        path = word if word.startswith("/") else word.partition("=")[2]
        if path.startswith("/"):
            path = posixpath.normpath("/" + path.lstrip("/"))
            yield Action(verb, "file", path, recursive, is_plain=verb != "name")
