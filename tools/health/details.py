"""Takes the readings in `kinds/` from one host, and keeps the latest of each."""

import random
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from tools.health import probe
from tools.health.denied import Denied, not_watched
from tools.health.findings import Finding, misreading
from tools.health.kind import Kind, Look, all_kinds
from tools.health.probe import Sample, UnreadableError
from tools.health.rules import Rules
from tools.hosts.host import Host

CHEAP_SECONDS = 8
COSTLY_SECONDS = 90
RETRY_SECONDS = 30
"""A cheap reading that hung is left alone for this long."""
COSTLY_RETRY_SECONDS = 600


class Detail(NamedTuple):
    value: Any
    findings: list[Finding]
    complete: bool
    """Whether the findings cover every subject."""
    not_watched: tuple[str, ...] = ()


class DetailReader:
    def __init__(self, host: Host, rules: Rules, history: dict[str, Any]) -> None:
        self._host = host
        self._rules = rules
        self._history = history
        self._next: dict[str, float] = {}
        self._hung: set[str] = set()
        self._stamps: dict[str, str] = {}
        self._denied = Denied(host)
        self._forbidden: dict[str, dict[str, str]] = {}
        """By kind: what the policy denies of it, each with its rule."""
        self.latest: dict[str, Detail] = {}
        self.read_at: float | None = None

    def read_cheap(self, now: float) -> None:
        self._read([kind for kind in self._due(now) if not kind.every], CHEAP_SECONDS, now)
        self.read_at = now

    def claim_costly(self, now: float) -> list[Kind[Any]]:
        """The costly readings that are due. They are not due again for a while."""
        kinds = [kind for kind in self._due(now) if kind.every]
        for kind in kinds:
            # After the first time, hosts take their turns at different times.
            share = 1 if kind.name in self._next else random.uniform(0.5, 1)
            self._next[kind.name] = now + kind.every * share
        return kinds

    def read_costly(self, kinds: list[Kind[Any]], now: float) -> None:
        try:
            self._read(kinds, COSTLY_SECONDS, now)
        finally:
            for kind in kinds:
                if not ((detail := self.latest.get(kind.name)) and detail.complete):
                    self._next[kind.name] = now + COSTLY_RETRY_SECONDS

    def accept(self, kind: Kind[Any], value: Any, now: float, denied: tuple[str, ...] = ()) -> None:
        """Checks a reading, wherever it came from."""
        look = Look(self._rules, now, self._history.setdefault(kind.name, {}), bool(denied))
        try:
            findings = [] if value is None else list(kind.check(value, look))
            if value is not None:
                kind.describe(value)
        except Exception as error:
            self._fail(kind, UnreadableError(misreading(error)))
            return
        complete = not any(each.severity == "unknown" and not each.subject for each in findings)
        self.latest[kind.name] = Detail(value, findings, complete, denied)

    def _due(self, now: float) -> list[Kind[Any]]:
        due = []
        has_rules = bool(self._host.denials)
        for kind in all_kinds():
            script = kind.script_for(self._rules) if has_rules else ""
            self._follow_the_policy(kind, self._denied.in_script(script) if script else {})
            if all(self._rules.ignores(check) for check in kind.checks):
                self.latest[kind.name] = Detail(None, [], True)
            elif self._next.get(kind.name, 0) <= now:
                due.append(kind)
        return due

    def _follow_the_policy(self, kind: Kind[Any], forbidden: dict[str, str]) -> None:
        if forbidden != self._forbidden.get(kind.name, {}):
            self._forbidden[kind.name] = forbidden
            self.latest.pop(kind.name, None)
            self._next.pop(kind.name, None)

    def _read(self, kinds: list[Kind[Any]], seconds: float, now: float) -> None:
        """All in one script. If one hangs, those after it get a script of their own."""
        kinds = sorted(kinds, key=lambda kind: kind.name in self._hung)
        stamps = [
            f"part 'stamp {kind.name}' {kind.stamp}"
            for kind in (all_kinds() if self._stamps else kinds)
            if kind.stamp
        ]
        while kinds:
            snippets = [*stamps, *map(self._snippet, kinds)]
            denied = [line for kind in kinds for line in self._forbidden.get(kind.name, ())]
            script = probe.script(snippets, sudo=self._host.sudo, denied=denied)
            sample = probe.split(self._host.probe(script, timeout=seconds).text)
            self._drop_outdated(sample)
            while kinds:
                kind = kinds.pop(0)
                if f"done {kind.name}" in sample.sections:
                    self._hung.discard(kind.name)
                    self._parse(kind, sample, now)
                    continue
                self._hung.add(kind.name)
                self._next[kind.name] = now + RETRY_SECONDS
                cause = f"no answer in {seconds:g} seconds. Something on the host may be hung."
                self._fail(kind, UnreadableError(cause))
                if f"stuck {kind.name}" not in sample.sections:
                    break

    def _drop_outdated(self, sample: Sample) -> None:
        for name, stamp in sample.under("stamp").items():
            if self._stamps.get(name, stamp.text) != stamp.text:
                self.latest.pop(name, None)
                self._next.pop(name, None)
            self._stamps[name] = stamp.text

    def _snippet(self, kind: Kind[Any]) -> str:
        name = kind.name
        snippet = (
            f"export LABHAND_READING='{name};'\n{kind.script_for(self._rules)}\n"
            f"part 'done {name}' :"
        )
        if name not in self._hung:
            return snippet
        return f"if stuck '{name};'; then part 'stuck {name}' :; else\n{snippet}\nfi"

    def _parse(self, kind: Kind[Any], sample: Sample, now: float) -> None:
        try:
            value = kind.parse(sample)
        except UnreadableError as error:
            self._fail(kind, error)
        except Exception as error:
            self._fail(kind, UnreadableError(misreading(error)))
        else:
            self.accept(kind, value, now, self._not_watched(kind, sample))
            if value is not None:
                self._history[f"{kind.name} was readable"] = True

    def _not_watched(self, kind: Kind[Any], sample: Sample) -> tuple[str, ...]:
        prefix = f"denied {kind.name};"
        return tuple(
            not_watched(f"{kind.title} ({line})", rule)
            for pattern, rule in self._forbidden.get(kind.name, {}).items()
            for line in (name.removeprefix(prefix) for name in sample.sections)
            if prefix + line in sample.sections and (line == pattern or fnmatchcase(line, pattern))
        )

    def _fail(self, kind: Kind[Any], error: UnreadableError) -> None:
        # What the owner set up, or what used to work, is never expected to fail.
        relied_on = f"{kind.name} was readable" in self._history or self._rules.checks(kind.name)
        message = f"{kind.title} could not be read: {error}"
        expected = error.expected and not relied_on
        finding = Finding(kind.name, "", "unknown", message, digest_only=expected)
        self.latest[kind.name] = Detail(None, [finding], False)
