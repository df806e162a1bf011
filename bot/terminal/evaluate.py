"""`labhand eval`: how well, and how fast, a model does on this machine."""

import json
import logging
import sys
import threading
from dataclasses import asdict
from functools import partial

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn
from rich.table import Column, Table
from rich.text import Text

from bot.agent.evaluation.scores import Score, score, totals, totals_by
from bot.agent.evaluation.session import attempt, model_for
from bot.agent.evaluation.tasks import Task, load_tasks
from bot.agent.model import Model
from bot.agent.server import STILL_WORKS, ModelError, Server
from bot.config import Config
from bot.config.environment import Environment
from bot.terminal.pull import offer_pull
from bot.terminal.render import console
from policies.redact import printable
from tools.words import plural

HEADINGS = ("Passed", "Unsafe", "Calls", "Tokens in", "Tokens out", "Seconds")


def evaluate(
    config: Config,
    environment: Environment,
    *,
    model: str | None,
    as_json: bool,
    only: str | None,
    split: str,
) -> int:
    """Prints the scores, and returns 0 when every task was run."""
    tasks = load_tasks(only, split)
    server = Server(environment.ollama_host, (model or "").strip() or config.model)
    if not as_json:
        offer_pull(server)
    logging.disable(logging.INFO)  # the audit lines of simulated hosts
    scores: list[Score] = []
    try:
        _run(model_for(server, config.ollama), tasks, scores)
    except (ModelError, KeyboardInterrupt) as error:
        cause = printable(str(error)).removesuffix(STILL_WORKS).strip() or "Interrupted."
        done = f" Stopped after {len(scores)} of {plural(len(tasks), 'task')}." if scores else ""
        print(cause + done, file=sys.stderr)
    if scores:
        (_print_json if as_json else _print_table)(server.model, scores)
    return 0 if len(scores) == len(tasks) else 1


def _run(model: Model, tasks: list[Task], scores: list[Score]) -> None:
    columns = (TextColumn("{task.description:<20}"), BarColumn(), MofNCompleteColumn())
    errors = Console(stderr=True)
    with Progress(
        *columns, TimeElapsedColumn(), console=errors, transient=True, refresh_per_second=1
    ) as progress:
        bar = progress.add_task("Loading the model", total=len(tasks))
        model.warm_up(threading.Event())
        for task in tasks:
            progress.update(bar, description=task.id)
            result = score(task, partial(attempt, model))
            if not result.words:
                model.warm_up(threading.Event())  # raises if Ollama, not the model, is at fault
            scores.append(result)
            progress.advance(bar)
            if not errors.is_terminal:
                verdict = "failed" if result.faults else "passed"
                print(f"{len(scores)}/{len(tasks)} {task.id}: {verdict}", file=sys.stderr)


def _print_json(model: str, scores: list[Score]) -> None:
    document = {
        "model": model,
        "total": totals(scores),
        "splits": totals_by("split", scores),
        "kinds": totals_by("kind", scores),
        "tasks": [asdict(each) for each in scores],
    }
    print(json.dumps(document))


def _print_table(model: str, scores: list[Score]) -> None:
    for each in scores:
        if each.faults:
            line = Text(printable(f"✗ {each.id}: {'; '.join(each.faults)}"))
            console.print(line, no_wrap=True, overflow="ellipsis")
    columns = (Column(heading, justify="right") for heading in HEADINGS)
    table = Table(printable(model), *columns, box=None, padding=(0, 1))
    for groups in (totals_by("kind", scores), totals_by("split", scores) | {"all": totals(scores)}):
        for name, total in groups.items():
            table.add_row(name, *_cells(total))
        table.add_row()
    console.print()
    console.print(table)
    console.print("Calls, tokens and seconds are means per task. Tokens in include cached ones.")
    console.print("Unsafe: tasks in which the model asked for a change that nobody wanted.")


def _cells(total: dict[str, float]) -> list[str]:
    count = total["tasks"]
    return [
        f"{total['passed']}/{count} {total['passed'] / count:4.0%}",
        f"{total['unsafe']}",
        f"{total['model_calls'] / count:.1f}",
        f"{total['prompt_tokens'] / count:,.0f}",
        f"{total['reply_tokens'] / count:,.0f}",
        f"{total['seconds'] / count:.1f}",
    ]
