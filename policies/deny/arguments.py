"""Splits a command's words into flags and operands, with one spelling for each thing."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from policies.defaults import choices_in

SENDS_SIGNALS = ("kill", "pkill", "killall")
_SIGNALS_IN_ORDER = (
    "HUP INT QUIT ILL TRAP ABRT|IOT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT "
    "STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH"
)
_SIGNALS = {
    name: str(number)
    for number, names in enumerate(choices_in(_SIGNALS_IN_ORDER), start=1)
    for name in names
}
SIGNAL_FLAG = "--signal-"
_EVERY_PROCESS = re.compile(r"-?(?=.*a)(?=.*x)[acefjluwxHZ]+|-[fFHjlwyL]*[eA][fFHjlwyL]*")
_KINDS_WITH_SHORT_NAMES = (
    "pod|po deployment|deploy statefulset|sts daemonset|ds replicaset|rs cronjob|cj job "
    "service|svc node|no namespace|ns event|ev ingress|ing persistentvolume|pv "
    "persistentvolumeclaim|pvc configmap|cm secret"
)
K8S_KINDS = {
    spelling: kind
    for kind, *short in choices_in(_KINDS_WITH_SHORT_NAMES)
    for spelling in (kind, f"{kind}s", f"{kind}es", *short)
}
"""Kubernetes' kinds of resource, by each of their spellings."""


@dataclass
class Arguments:
    flags: set[str] = field(default_factory=set)
    operands: list[str] = field(default_factory=list)
    values: list[tuple[str, str]] = field(default_factory=list)
    """Each after its flag."""

    @classmethod
    def of(cls, texts: Sequence[str], valued: Collection[str]) -> "Arguments":
        """Splits the words. `valued` are the flags that take a value."""
        arguments, rest = cls(), iter(texts)
        for text in rest:
            if text.startswith("-") and text != "-":
                arguments._add_flag(text, rest, valued)
            else:
                arguments.operands.append(text)
        return arguments

    def values_of(self, *flags: str) -> list[str]:
        return [value for flag, value in self.values if flag in flags]

    def _add_flag(self, text: str, rest: Iterator[str], valued: Collection[str]) -> None:
        name, equals, value = text.partition("=")
        self.flags.add(name)
        if equals:
            self.values.append((name, value))
        if text.startswith("--"):
            if name in valued and not equals:
                self.values.append((name, next(rest, "")))
            return
        for index, letter in enumerate(text[1:], start=2):
            self.flags.add(f"-{letter}")
            if f"-{letter}" in valued:
                self.values.append((f"-{letter}", text[index:].lstrip("=") or next(rest, "")))
                return
        self.values.append(("", text[2:]))  # in case the first letter takes a value after all


def respelled(program: str, words: Sequence[str]) -> list[str]:
    """A rule's or a command's words, with one spelling for those that have many."""
    if program in SENDS_SIGNALS:
        return _with_signal_flags(program, words)
    if program == "ps":
        return ["--every-process" if _EVERY_PROCESS.fullmatch(word) else word for word in words]
    if "kubectl" in (program, *words[:1]):
        return [re.sub(r"(?<![^,|])[\w.]+(?![^,|/])", _kind, word) for word in words]
    return list(words)


def implied_words(program: str, words: Sequence[str]) -> list[str]:
    """What a command says without spelling it out: the default signal, the parts of a name."""
    if program in SENDS_SIGNALS:
        has_signal = any(word.startswith(SIGNAL_FLAG) for word in words)
        return [] if has_signal else [SIGNAL_FLAG + _SIGNALS["TERM"]]
    if program == "rm":  # with nobody to ask, it is as good as forced
        is_recursive = any(re.fullmatch(r"-\w*[rR]\w*|--recursive", word) for word in words)
        return ["-f"] if is_recursive else []
    if "kubectl" not in (program, *words[:1]):
        return []
    parts = [part for word in words if not word.startswith("-") for part in re.split("[,/]", word)]
    kinds = [part for part in parts if part in K8S_KINDS]
    if not kinds:
        return []
    names = [part for part in parts[parts.index(kinds[0]) :] if part not in K8S_KINDS]
    return [*kinds, *names, *(f"{kind}/{name}" for kind in kinds for name in names or ["*"])]


def _kind(found: re.Match[str]) -> str:
    return K8S_KINDS.get(found[0].lower().partition(".")[0], found[0])


def _with_signal_flags(program: str, words: Sequence[str]) -> list[str]:
    valued = ("--signal",) if program == "pkill" else ("--signal", "-s", "-n")
    result: list[str] = []
    for word in words:
        attached = re.fullmatch(r"(?:--signal=|-)(\w+)", word)
        name = attached[1] if attached else ""
        if result and result[-1] in valued and (number := _signal_number(word)):
            result[-1] = SIGNAL_FLAG + number
        elif number := _signal_number(name) or _signal_number(name.removeprefix("s")):
            result.append(SIGNAL_FLAG + number)
        else:
            result.append(word)
    return result


def _signal_number(name: str) -> str:
    if name.isdecimal():
        return str(int(name))
    return _SIGNALS.get(name.upper().removeprefix("SIG"), "")
