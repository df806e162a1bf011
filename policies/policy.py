"""Judges commands and tools: the owner's rules first, then the default's."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from policies import denial_advice as advice
from policies.defaults import defaults
from policies.deny.actions import Action
from policies.deny.command_matching import LooseMatcher, may_concern
from policies.deny.denials import NO_DENIALS, Denials, DenyRule
from policies.deny.interpret import compile_restriction, meaning_of
from policies.deny.mistakes import mistake_in
from policies.file import CleanupSettings, PolicyFile, Repair, RuleSettings
from policies.labels import applies
from policies.paths import PathCheck, PathTrees
from policies.root_and_flags import permitted
from policies.rules.rule import NearMiss, Rule, RuleMatch, search
from policies.rules.usage_line import compile_usage
from policies.shell import Command, Unsupported, Word, parse
from policies.verdict import Decision, Verdict, strictest
from policies.yamlfile import line_of, read_bytes, read_yaml, validate

MAX_CORRECTIONS = 3


class Policy:
    """The owner's file with the default beneath it. `labels` are a host's name and tags."""

    def __init__(
        self,
        file: PolicyFile | None = None,
        origins: Sequence[tuple[str, str]] = (),
        known: Collection[str] | None = None,
    ) -> None:
        """`origins` has the place and the first line of each `deny`, to look for its mistakes.

        `known` are all the hosts' labels.
        """
        self._file = file or PolicyFile()
        self._origins = origins
        self._deny = [DenyRule(entry, meaning_of(entry.rule)) for entry in self._file.deny]
        self._denials: dict[frozenset[str], Denials] = {}
        self.approvers: list[str] = self._file.approvers
        self.cleanup: CleanupSettings = self._file.cleanup
        self.repairs: list[Repair] = self._file.repairs
        self.mistakes = [
            f"{place}: `deny: {rule.entry.rule}` could never match: {mistake}"
            for rule, (place, line) in zip(self._deny, origins, strict=False)
            if (mistake := mistake_in(rule, line, known))
        ]
        self.refusal: Verdict | None = None
        """The answer to every command while there are `mistakes`."""
        if self.mistakes:
            reason = "\n".join(["No command runs until the policy is mended.", *self.mistakes[:10]])
            self.refusal = Verdict(decision="deny", reason=reason)

    def for_hosts(self, known: Collection[str] | None) -> "Policy":
        return Policy(self._file, self._origins, known)

    def denials(self, labels: Collection[str] = ()) -> Denials:
        if not self._deny:
            return NO_DENIALS
        if (key := frozenset(labels)) not in self._denials:
            self._denials[key] = Denials(self._deny, key, self._trees, self.refusal)
        return self._denials[key]

    @property
    def hosts_named(self) -> set[str]:
        """The host names and tags that the file mentions, so that a typo can be pointed out."""
        rules = self._file.deny + self._file.approve + self._file.allow
        named = [rule.hosts for rule in rules] + [repair.hosts for repair in self.repairs]
        named += [rule.meaning.hosts for rule in self._deny if rule.names_real_hosts]
        return {label for labels in named for label in labels} - {"all"}

    def judge(self, command: str, labels: Collection[str] = ()) -> Verdict:
        try:
            commands = parse(command)
        except Unsupported as error:
            return Verdict(decision="deny", reason=str(error))
        if denial := self.refusal or self.denials(labels).of_commands(commands):
            return denial
        rules = self._rules_for(labels)
        outcomes = [self._judge_program(part, rules) for part in commands]
        verdicts = [outcome for outcome in outcomes if isinstance(outcome, Verdict)]
        if len(verdicts) < len(commands):
            denial = self._denial(commands, outcomes, rules)
            is_forbidden = self.denials(labels).of_own([denial.nearest])
            return replace(denial, nearest="") if is_forbidden else denial
        decision = strictest(verdicts).decision
        deciding = dict.fromkeys(each.rule for each in verdicts if each.decision == decision)
        return Verdict(
            decision=decision,
            rule="; ".join(deciding),
            steps=[step for each in verdicts for step in each.steps],
            paths=[check for each in verdicts for check in each.paths],
            effects=[effect for each in verdicts for effect in each.effects],
        )

    def judge_tool(self, name: str, labels: Collection[str] = ()) -> Verdict:
        """A plugin, runbook or MCP tool needs approval, unless a rule is just its name."""
        if denial := self.refusal or self.denials(labels).of_tool(name):
            return denial
        for rule in self._rules_for(labels):
            usage = rule.usage
            named = any(fnmatchcase(name.lower(), each.lower()) for each in usage.programs)
            if named and not usage.slots and not usage.required:
                return Verdict(decision=rule.decision, rule=rule.describe())
        return Verdict(decision="approve", rule=f"default approve: {name}")

    def judge_fix(
        self, tool: str, commands: Sequence[str], labels: Collection[str] = ()
    ) -> Verdict:
        """A built-in fix needs approval, unless the owner denies it or one of its commands."""
        if (by_name := self.judge_tool(tool, labels)).decision == "deny":
            return by_name
        approval = Verdict(decision="approve", rule=f"default approve: {tool}")
        return self.denials(labels).of_own(commands) or approval

    def recheck(
        self, check: PathCheck, real_paths: Sequence[str], denials: Denials = NO_DENIALS
    ) -> Verdict | None:
        """A denial, if a path no longer qualifies once the host has resolved links and globs."""
        for path in real_paths:
            action = Action("read", "file", path, check.recursive)
            if check.kind == "removable":
                action = Action("delete", "file", path, recursive=True)
            if denial := denials.of_action(action):
                reason = f"On the host, {check.word} leads to {path}. {denial.reason}"
                return replace(denial, reason=reason)
            if not self._trees.admits_resolved(check, path):
                return Verdict(
                    decision="deny",
                    reason=f"On the host, {check.word} leads to {path}, which is not {check.kind}.",
                    permit=advice.permitting_path(check, path),
                )
        return None

    @cached_property
    def _trees(self) -> PathTrees:
        return PathTrees(
            defaults().readable + self._file.readable,
            defaults().removable + self._file.removable,
            defaults().link_targets,
        )

    @cached_property
    def _rules(self) -> list[Rule]:
        """The owner's rules that permit, strictest first."""
        return [
            *(_compile("approve", entry) for entry in self._file.approve),
            *(_compile("allow", entry) for entry in self._file.allow),
        ]

    def _rules_for(self, labels: Collection[str]) -> list[Rule]:
        lowered = {label.lower() for label in labels}
        return [rule for rule in self._rules if applies(rule.hosts, lowered)]

    def _approval_rule(self, command: Command, rules: list[Rule]) -> Rule | None:
        """The owner's `approve` rule that matches the command loosely, as a `deny` would."""
        asking = (rule for rule in rules if rule.decision == "approve")
        near = [rule for rule in asking if may_concern(rule.usage, command.path)]
        if not near:
            return None
        matcher = LooseMatcher(command, self._trees)
        respelled = ((rule, compile_restriction(rule.text)) for rule in near)
        return next((rule for rule, usage in respelled if matcher.matches(usage)), None)

    def _judge_program(self, command: Command, rules: list[Rule]) -> Verdict | NearMiss | None:
        """A verdict if a rule decides; otherwise the nearest miss, if there is one."""
        forms = defaults().spellings(command)
        own_match, own_miss = self._search_own(forms, rules)
        default_match, default_miss = search(
            ((rule, form) for form in forms for rule in defaults().rules(form.program)), self._trees
        )
        if self._file.extends == "none" and not own_match:
            return own_miss
        # An extra flag must not get a read past `approve: [docker logs]`.
        is_read = not own_match and default_match and default_match.rule.decision == "allow"
        if default_match and is_read and (asking := self._approval_rule(command, rules)):
            own_match = replace(default_match, rule=asking)
        if matched := own_match or default_match:
            return permitted(command, matched, default_match)
        return own_miss or default_miss

    def _search_own(
        self, forms: list[Command], rules: list[Rule]
    ) -> tuple[RuleMatch | None, NearMiss | None]:
        forms = [*forms, *_unit_spellings(forms[0])]
        candidates = (
            (rule, form) for rule in rules for form in forms if form.program in rule.usage.programs
        )
        return search(candidates, self._trees)

    def _denial(
        self, commands: list[Command], outcomes: list[Verdict | NearMiss | None], rules: list[Rule]
    ) -> Verdict:
        unlisted = [
            (command, outcome)
            for command, outcome in zip(commands, outcomes, strict=True)
            if not isinstance(outcome, Verdict)
        ]
        command, miss = unlisted[0]
        forms = defaults().spellings(command) if self._file.extends == "default" else []
        known = [rule for form in forms for rule in defaults().rules(form.program)]
        if corrected := self._amend(command, miss, rules):
            others = commands if len(unlisted) == 1 else [command]
            nearest = "".join((corrected if each is command else each).render() for each in others)
        else:
            nearest = self._permitted_alternative(command, rules) or advice.outline(
                command, miss, known
            )
        refused = [each for each, _ in unlisted]
        reason = advice.explain(command, miss, known=bool(known))
        return Verdict(
            decision="deny",
            reason=reason + advice.caution(refused),
            permit=advice.permitting_line(refused, self._trees),
            nearest=nearest.rstrip("|&; "),
        )

    def _amend(self, command: Command, miss: NearMiss | None, rules: list[Rule]) -> Command | None:
        """The command with a few flags dropped or added, if that makes it permitted."""
        for _ in range(MAX_CORRECTIONS):
            if miss is None or miss.mismatch.corrected is None:
                break
            command = replace(miss.command, arguments=tuple(miss.mismatch.corrected))
            outcome = self._judge_program(command, rules)
            if isinstance(outcome, Verdict):
                return command
            miss = outcome
        return None

    def _permitted_alternative(self, command: Command, rules: list[Rule]) -> str:
        text = advice.known_alternative(command)
        outcome = self._judge_program(parse(text)[0], rules) if text else None
        return text if isinstance(outcome, Verdict) else ""


def load_policy(path: Path | None, known: Collection[str] | None = None) -> Policy:
    """Reads the owner's file. Raises SettingsError, with the line of each mistake in its form."""
    if not path:
        return Policy()
    document = read_yaml(path)
    file = validate(path, document, PolicyFile)
    lines = [*read_bytes(path).decode(errors="replace").splitlines(), ""]
    origins = []
    for index, entry in enumerate(file.deny):
        number = line_of(document, ("deny", index, "rule"))
        # A single rule may start beneath `deny:`.
        starts = (n for n in range(number, len(lines)) if entry.rule.split()[0] in lines[n - 1])
        number = next(starts, number)
        origins.append(
            (f"{path}, line {number}", " ".join("".join(lines[number - 1 : number]).split()))
        )
    return Policy(file, origins, known)


def _compile(decision: Decision, entry: RuleSettings) -> Rule:
    program = compile_usage(entry.rule).programs[0]
    usage = compile_usage(entry.rule, defaults().valued_flags(program))
    if program == "systemctl":  # any unit, but not poweroff.target
        for slot in usage.slots:
            slot.placeholders = ["UNIT" if name == "NAME" else name for name in slot.placeholders]
    return Rule(decision, usage, entry.rule, entry.hosts)


def _unit_spellings(command: Command) -> list[Command]:
    """A systemctl command with and without `.service` after its units."""
    if command.program != "systemctl" or any(word.pattern for word in command.arguments):
        return []
    short = [text.removesuffix(".service") for text in command.texts]
    full = short[:1] + [
        text if re.search(r"^-|\.", text) else f"{text}.service" for text in short[1:]
    ]
    return [replace(command, arguments=tuple(map(Word, texts))) for texts in (short, full)]
