"""The `deny` rules that hold on one host, asked about a command, a tool, an action or a file."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy
from fnmatch import fnmatchcase
from typing import NamedTuple

from policies.deny.actions import ALL, Action, Verb, actions_of
from policies.deny.command_matching import LooseMatcher, may_concern
from policies.deny.interpret import Meaning
from policies.deny.name_matching import is_same_thing
from policies.file import RuleSettings
from policies.labels import applies, scope_note
from policies.paths import PathTrees
from policies.rules.usage_line import compile_usage
from policies.shell import Command, split_trusted
from policies.verdict import Verdict

_POWER = {"restart": compile_usage("reboot"), "stop": compile_usage("poweroff")}


class DenyRule(NamedTuple):
    entry: RuleSettings
    meaning: Meaning

    @property
    def hosts(self) -> list[str]:
        """Those in `hosts:` and those in the rule's text. Empty for all."""
        listed = [] if "all" in self.entry.hosts else self.entry.hosts
        return listed + self.meaning.hosts

    @property
    def names_real_hosts(self) -> bool:
        """Whether the hosts in its text must exist. `ssh nas` may be about the program instead."""
        return not self.entry.rule.lower().startswith("ssh ")

    def verdict(self, hint: str = "") -> Verdict:
        entry = self.entry
        why = f": {entry.reason.rstrip('.')}" if entry.reason else ""
        return Verdict(
            decision="deny",
            rule=f"deny: {entry.rule}{scope_note(entry.hosts)}",
            reason=f"The owner's policy forbids this{why}. {hint}"
            f"Only removing '{entry.rule}' from its `deny` list would permit it.",
        )


class Denials:
    """Each `of_` method returns the verdict that denies, or None."""

    def __init__(
        self,
        rules: Sequence[DenyRule] = (),
        labels: Collection[str] = (),
        trees: PathTrees | None = None,
        refusal: Verdict | None = None,
    ) -> None:
        self.refusal = refusal
        """Set while a rule has a mistake: nobody knows what it was to forbid."""
        self._labels = {label.lower() for label in labels}
        self._rules = [rule for rule in rules if applies(rule.hosts, self._labels)]
        self._trees = trees or PathTrees((), ())
        self._actions = [
            (rule, action, usage) for rule in self._rules for action, usage in rule.meaning.actions
        ]

    def __bool__(self) -> bool:
        return bool(self._rules)

    @property
    def files(self) -> list[str]:
        """The paths that some action is denied on."""
        return list({each.name: None for _, each, _ in self._actions if each.kind == "file"})

    @property
    def devices(self) -> list[str]:
        """The devices that the rules name."""
        slots = (slot for r in self._rules for usage in r.meaning.usages for slot in usage.slots)
        named = [*self.files, *(text for slot in slots for text in slot.literals + slot.wildcards)]
        return [name for name in named if name.startswith("/dev/")]

    def with_targets(self, targets: Mapping[str, str]) -> "Denials":
        """A copy that also denies the real path that each of `files` links to."""
        wider = copy(self)
        wider._actions = self._actions + [
            (rule, action._replace(name=target), usage)
            for rule, action, usage in self._actions
            if (target := targets.get(action.name)) and target != action.name
        ]
        return wider

    def of_tool(self, name: str) -> Verdict | None:
        for rule in self._rules:
            if any(fnmatchcase(name.lower(), tool.lower()) for tool in rule.meaning.tools):
                return rule.verdict()
        return None

    def of_commands(self, commands: Sequence[Command]) -> Verdict | None:
        """Checks the programs of one line."""
        done: list[tuple[Action, LooseMatcher]] = []
        for command in commands if self._rules else ():
            near = [
                (rule, usage)
                for rule in self._rules
                for usage in rule.meaning.usages
                if may_concern(usage, command.path)
            ]
            if not (near or self._actions):
                continue
            matcher = LooseMatcher(command, self._trees)
            if rule := next((rule for rule, usage in near if matcher.matches(usage)), None):
                return rule.verdict()
            actions = [*actions_of(command), *self._power_actions(matcher)]
            done += [(action, matcher) for action in actions]
        stopped = [action for action, _ in done if action.verb == "stop"]
        done += [
            (action._replace(verb="restart"), matcher)
            for action, matcher in done
            if action.verb == "start" and any(is_same_thing(action, each) for each in stopped)
        ]
        return next(filter(None, (self.of_action(*each) for each in done)), None)

    def of_action(self, action: Action, by: LooseMatcher | None = None) -> Verdict | None:
        for rule, denied, usage in self._actions:
            if not _covers(denied, action.verb) or not is_same_thing(action, denied):
                continue
            if usage and usage.required and not (by and by.has_the_flags_of(usage)):
                continue
            is_wider = action.name == ALL != denied.name
            return rule.verdict(f"It may reach {denied.name}: name the others. " * is_wider)
        return None

    def of_own(self, lines: Iterable[str]) -> Verdict | None:
        """Checks labhand's own work: command lines, or the paths of files that it reads."""
        for line in lines if self._rules else ():
            if line.startswith("/"):
                denial = self.of_action(Action("read", "file", line))
            else:
                denial = self.of_commands(split_trusted(line)) if self._may_match(line) else None
            if denial:
                return denial
        return None

    def guards(self, action: Action) -> bool:
        """Whether a rule names some thing of that kind, which may go by another name too."""
        kinds = ("any", "unit" if action.kind == "process" else action.kind)
        return any(
            _covers(each, action.verb) and each.kind in kinds for _, each, _ in self._actions
        )

    def _may_match(self, line: str) -> bool:
        """A quick test before a line is split, since a cleanup's may name 250,000 files."""
        program = re.sub("^sudo( -n)? ", "", line).partition(" ")[0]
        if any(joiner in line for joiner in "|&;"):
            return True
        if any(program != "rm" or each.verb in ("delete", "name") for _, each, _ in self._actions):
            return True
        usages = (usage for rule in self._rules for usage in rule.meaning.usages)
        return any(may_concern(usage, program) for usage in usages)

    def _power_actions(self, matcher: LooseMatcher) -> list[Action]:
        """A reboot or poweroff as an action on the host, so that `restart nas` denies it."""
        return [
            action._replace(name=label)
            for action in (Action("restart", "any", ""), Action("stop", "any", ""))
            if matcher.matches(_POWER[action.verb])
            for label in self._labels
        ]


def _covers(denied: Action, verb: Verb) -> bool:
    """Whether the denied verb covers this one. A restart starts what was to stay stopped."""
    is_kept_off = denied.verb == "start" and denied.name != ALL
    return denied.verb in (verb, "name") or (is_kept_off and verb == "restart")


NO_DENIALS = Denials()
