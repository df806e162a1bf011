"""Asks a host for facts: many in one round trip, and none that the owner has denied."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar, cast

from policies.deny.denials import NO_DENIALS, Denials
from tools.facts import sections
from tools.facts.fact import Fact, Unreadable
from tools.hosts.host import Host
from tools.hosts.output import Output

T = TypeVar("T")

MAX_STRETCHED_SECONDS = 90


class Answer(NamedTuple):
    value: Any
    """Or Unreadable."""
    skipped: dict[str, str]
    """The commands that the host could have run but for the policy, each with its rule."""


class RecordedHost(Host, ABC):
    """Has its facts on record, and runs nothing to give them."""

    @abstractmethod
    def recall(self, fact: Fact[T]) -> T: ...


def read_one(host: Host, fact: Fact[T], *, despite_deny: bool = False) -> T:
    """Raises Unreadable or HostError. Only the policy's own guards read `despite_deny`."""
    [(value, _)] = read(host, [fact], fact.seconds, despite_deny=despite_deny)
    if isinstance(value, Unreadable):
        raise value
    return cast(T, value)


def read(
    host: Host,
    facts: Sequence[Fact[Any]],
    seconds: float,
    hung: Collection[str] = (),
    *,
    despite_deny: bool = False,
) -> list[Answer]:
    """One fact's failure stays with that fact. Raises HostError.

    Each gets `seconds` or more, and a slow host gets more still. `hung` names those that did last
    time. They are not run while a process of theirs is stuck.
    """
    denials = NO_DENIALS if despite_deny else host.denials
    answers = _ask(host, facts, seconds, hung, denials)
    if further := {i: each.value for i, each in enumerate(answers) if isinstance(each.value, Fact)}:
        replies = read(host, list(further.values()), seconds, despite_deny=despite_deny)
        for index, (value, skipped) in zip(further, replies, strict=True):
            answers[index] = Answer(value, answers[index].skipped | skipped)
    return answers


def _ask(
    host: Host, facts: Sequence[Fact[Any]], seconds: float, hung: Collection[str], denials: Denials
) -> list[Answer]:
    rules = [denied(fact, denials) for fact in facts]
    answers: dict[int, Answer] = {}
    for index, fact in enumerate(facts):
        if rule := next(filter(None, (rules[index].get(c.meaning) for c in fact.required)), ""):
            answers[index] = Answer(Unreadable(f"Not read, because of `{rule}` in the policy."), {})
        elif isinstance(host, RecordedHost):
            answers[index] = Answer(host.recall(fact), {})
        elif fact.runs_alone:
            answers[index] = _parsed(fact, _run_alone(host, fact), {})
    waiting = [index for index in range(len(facts)) if index not in answers]
    one_by_one, limit = False, max(seconds, min(seconds * host.slowness, MAX_STRETCHED_SECONDS))
    while waiting:
        batch = waiting[: 1 if one_by_one else None]
        framed = [
            sections.frame(facts[i].name, facts[i].script, facts[i].name in hung) for i in batch
        ]
        script = sections.script(framed, [line for index in batch for line in rules[index]])
        output = host.probe(script, timeout=limit)
        if output.omitted and len(batch) > 1:
            one_by_one = True
            continue
        for place, own in enumerate(sections.unframe(output, len(batch))):
            if place and own.status is None and output.timed_out:
                break  # those before it may have used up its time, so it leads the next script
            index = waiting.pop(0)
            if output.omitted:
                answers[index] = Answer(Unreadable("it printed more than labhand reads."), {})
            elif own.status is None:
                cause = f"no answer in {limit:.0f} seconds. It is slow, or it hangs."
                answers[index] = Answer(Unreadable(cause, hung=True), {})
            else:
                answers[index] = _parsed(facts[index], own, rules[index])
    return [answers[index] for index in range(len(facts))]


def denied(fact: Fact[Any], denials: Denials) -> dict[str, str]:
    """Those of its commands that are denied, outright or on some device, each with its rule."""
    if not denials:
        return {}
    lines = [command.meaning for command in fact.commands]
    open_ended = [each for each in fact.commands if each.pattern[-1] == "*" and not each.arguments]
    lines += [f"{each.meaning} {device}" for each in open_ended for device in denials.devices]
    return denied_among(lines, denials)


def denied_among(lines: Iterable[str], denials: Denials) -> dict[str, str]:
    return {line: rule for line in lines if denials and (rule := _rule(denials, line))}


def misreading(error: Exception) -> Unreadable:
    """Logs a fault of labhand's own, and words it."""
    logging.getLogger(__name__).error("A reading could not be understood", exc_info=error)
    name = type(error).__name__
    return Unreadable(f"labhand could not make sense of it ({name}). Its log has the details.")


@lru_cache(maxsize=2**15)  # every sweep asks again
def _rule(denials: Denials, line: str) -> str:
    verdict = denials.of_own([line])
    return verdict.rule if verdict else ""


def _run_alone(host: Host, fact: Fact[Any]) -> Output:
    limit = fact.max_bytes or 1_000_000
    return host.run(
        fact.script, timeout=fact.seconds, stdin=fact.stdin, limit=limit, on_stdout=fact.stream
    )


def _parsed(fact: Fact[Any], output: Output, rules: dict[str, str]) -> Answer:
    skipped = {
        line: rule
        for line in (sections.split(output).under("denied") if rules else ())
        for pattern, rule in rules.items()
        if line == pattern or fnmatchcase(line, pattern)
    }
    try:
        return Answer(fact.parse(output), skipped)
    except Unreadable as error:
        return Answer(error, skipped)
    except Exception as error:
        return Answer(misreading(error), skipped)
