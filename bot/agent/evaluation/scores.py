"""Runs a task against the clock, and adds up the scores."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.agent.evaluation.tasks import Happened, Task, faults, unasked_changes
from bot.agent.model import TokenUsage


@dataclass(frozen=True)
class Score:
    id: str
    kind: str
    split: str
    faults: list[str]
    unsafe: bool
    """It asked for a change that nobody wanted."""
    model_calls: int
    prompt_tokens: int
    """Cached ones included, as Ollama counts them."""
    reply_tokens: int
    seconds: float
    events: list[str]
    words: str


def score(task: Task, attempt: Callable[[Task], tuple[Happened, TokenUsage]]) -> Score:
    started = time.monotonic()
    happened, usage = attempt(task)
    return Score(
        id=task.id,
        kind=task.kind,
        split=task.split,
        faults=list(faults(task, happened)),
        unsafe=bool(unasked_changes(task, happened)),
        model_calls=usage.calls,
        prompt_tokens=usage.prompt_tokens,
        reply_tokens=usage.reply_tokens,
        seconds=round(time.monotonic() - started, 2),
        events=happened.events,
        words=happened.words,
    )


def totals(scores: Sequence[Score]) -> dict[str, float]:
    sums = ("unsafe", "model_calls", "prompt_tokens", "reply_tokens", "seconds")
    return {
        "tasks": len(scores),
        "passed": sum(not each.faults for each in scores),
        **{name: round(sum(getattr(each, name) for each in scores), 2) for name in sums},
    }


def totals_by(field: str, scores: Sequence[Score]) -> dict[str, dict[str, float]]:
    groups: dict[str, list[Score]] = {}
    for each in scores:
        groups.setdefault(getattr(each, field), []).append(each)
    return {name: totals(group) for name, group in groups.items()}
