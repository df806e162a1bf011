"""What each capitalised word in a rule stands for."""

import ipaddress
import re
from collections.abc import Callable
from dataclasses import dataclass

from policies.paths import PathKind, is_absolute

PATH_KINDS: dict[str, PathKind] = {"READABLE": "readable", "REMOVABLE": "removable"}
"""Placeholders that also depend on the policy's lists of paths."""

MATCHED_IN_CODE = ("FIND_SEARCH", "FIND_DELETE", "PS_OPTIONS", "SIGNAL_AND_PIDS")
"""Placeholders for all of a program's arguments, which find_ps_kill.py matches."""


@dataclass(frozen=True)
class Placeholder:
    meaning: str
    accepts: Callable[[str], object]
    is_path: bool = False
    """Only paths may hold unquoted wildcards: they start with `/`, so none expands to a flag."""
    detachable: bool = False
    """As a flag's optional value, it may also be the next word: `journalctl -b -1`."""


def _pattern(meaning: str, pattern: str, *, detachable: bool = False) -> Placeholder:
    return Placeholder(meaning, lambda text: re.fullmatch(pattern, text), detachable=detachable)


def _is_address(text: str) -> bool:
    try:
        ipaddress.ip_address(text)
    except ValueError:
        return False
    return True


# Starting or stopping one of these powers off, suspends, opens a root shell or ends all services.
_SYSTEM_STATE_UNIT = (
    r"(?:systemd-)?(?:poweroff|halt|kexec|(?:soft-)?reboot|exit|shutdown|final|umount|sleep"
    r"|suspend|hibernate|hybrid-sleep|suspend-then-hibernate|rescue|emergency|debug-shell"
    r"|ctrl-alt-del|runlevel\d|factory-reset[\w-]*|system-update[\w-]*|initrd[\w-]*)(?:\.\w+)?"
    r"|(?:sysinit|basic|default|multi-user|local-fs)\.target|(?:system|user)\.slice"
)
_STATE_PROPERTY = (
    r"(?:\w*(?:State|Timestamp|TimestampMonotonic|USec|USecRealtime|USecMonotonic|PID|Result)"
    r"|(?:Memory|CPU|Tasks|IO|Limit|OOM|ExecMain|Can|StartLimit)\w+|IP(?:In|E)gress\w+"
    r"|Id|Names|Description|Type|Restart|NRestarts|Status(?:Text|Errno)|User|Group|Slice|Nice"
    r"|ControlGroup|FragmentPath|DropInPaths|UnitFilePreset|NeedDaemonReload|RemainAfterExit"
    r"|Requires|RequiredBy|Wants|WantedBy|After|Before|PartOf|BindsTo|Conflicts|Triggers"
    r"|TriggeredBy|Unit|Where|InvocationID|NFailedUnits|NJobs|Version|TimersCalendar)"
)
_STATE_FIELD = (
    r"\.(?:State\.(?:Status|Running|Paused|Restarting|OOMKilled|Dead|Pid|ExitCode|Error|StartedAt"
    r"|FinishedAt|Health(?:check)?\.(?:Status|FailingStreak))|Name|RestartCount|Config\.Image)"
)

PLACEHOLDERS = {
    "ANY": Placeholder("any word", lambda _: True),
    "TEXT": Placeholder("text", lambda _: True),
    "NAME": _pattern("a name", r"[^\s-]\S*"),
    "INT": _pattern("a whole number", r"[0-9]+"),
    "COUNT": _pattern("a count from 1 to 9999", r"[1-9][0-9]{0,3}"),
    "NUMBER": _pattern("a number", r"[+-]?(?:[0-9]*\.)?[0-9]+(?:[bkKmMgGtT](?:i?B)?)?"),
    "IP": Placeholder("an IP address (names are not looked up)", _is_address),
    "PATH": Placeholder("an absolute path without '..'", is_absolute, is_path=True),
    "DEVICE": Placeholder(
        "a device in /dev", lambda text: text.startswith("/dev/") and is_absolute(text), True
    ),
    "READABLE": Placeholder("a readable path", is_absolute, is_path=True),
    "REMOVABLE": Placeholder("a removable path", is_absolute, is_path=True),
    "UNIT": _pattern(
        "one unit's name, other than those that halt or take over the system",
        rf"(?!(?:{_SYSTEM_STATE_UNIT})$)\w[\w@:.\\-]*",
    ),
    "PACKAGE": _pattern("a package's name", r"(?!.*\.(?:rpm|deb|apk)$)[\w*][\w.+:*-]*"),
    "PROPERTIES": _pattern(
        "a list of state properties, such as ActiveState,SubState,NRestarts",
        rf"(?>{_STATE_PROPERTY}\b)(?:,(?>{_STATE_PROPERTY}\b))*",
    ),
    "STATE_TEMPLATE": _pattern(
        "a template of plain .State fields, .Name, .RestartCount or .Config.Image",
        rf"(?=.*\{{)(?:[^{{}}]|\{{\{{ *(?:json +)?{_STATE_FIELD} *\}}\}})+",
    ),
    "LIST_TEMPLATE": _pattern(
        "a template without environment, options or labels", r"(?!.*(?:Env|Options|Labels)).*"
    ),
    "RESOURCE": _pattern(
        "pods, nodes, deployments, services, events or another kind of workload",
        r"(?:(?:po|pods?|no|nodes?|deploy|deployments?|svc|services?|ev|events?|ns|namespaces?"
        r"|ds|daemonsets?|sts|statefulsets?|rs|replicasets?|jobs?|cj|cronjobs?|ing|ingress(?:es)?"
        r"|pvc?|persistentvolume(?:claim)?s?|all)(?:\.apps)?(?:/[\w.-]+$|,(?=.)|$))+",
    ),
    "OBJECT": _pattern("an object's name, without a kind", r"\w[\w.-]*"),
    "SETTING": _pattern("a kernel setting's name, without a value", r"\w[\w-]*(?:[./][\w-]+)*"),
    "DATE_FORMAT": _pattern("a format that starts with +", r"\+.*"),
    "FIELD_MATCH": _pattern("a match such as _PID=1", r"[A-Z0-9_]+=.*|\+"),
    "DISK": _pattern("a pool's or disk's name (an interval needs a count)", r"[A-Za-z/]\S*"),
    "IMAGE": _pattern(
        "an image in a registry",
        r"(?!(?:dir|oci|[\w-]+-(?:archive|daemon|storage)):)\w[\w./:@-]*",
    ),
    "SMART_LOG": _pattern(
        "a log to print, without a value to set",
        r"(?:x?error|x?selftest|devstat|defects|directory)(?:,[0-9]+)?"
        r"|selective|background|sasphy|sataphy|scttemp(?:sts|hist)?|scterc|ssd",
    ),
    "SOCKET_FILTER": _pattern(
        "a filter on states, ports or IP addresses",
        r"(?!-|.*\b(?:dst|src)\b(?! *=? *[0-9:\[*]|$))(?!.*[A-Za-z]\.|.*\.[A-Za-z]).+",
    ),
    "LINES": _pattern("a number of lines", r"\+?[0-9]+|all", detachable=True),
    "SWITCH": _pattern("0 or 1", "[01]", detachable=True),
    "BOOT": _pattern("a boot's offset or ID", r"[+-]?[0-9]+|[0-9a-f]{32}|all", detachable=True),
    "SOCKET": _pattern(
        "a protocol or port, such as TCP:443",
        r"(?i)(?=.)[46]?(?:tcp|udp)?(?:@[0-9]+(?:\.[0-9]+){3})?(?::[\w,-]+)?",
        detachable=True,
    ),
}
