"""The tasks, their scorer and the simulated fleet."""

import re
import socket
import subprocess
from collections import Counter
from unittest.mock import Mock

import pytest

from bot.agent.evaluation import tools as stand_ins
from bot.agent.evaluation.fleet import SimulatedFleet
from bot.agent.evaluation.session import attempt, simulated_context
from bot.agent.evaluation.tasks import Happened, faults, load_tasks
from bot.gate.builtin_tools import TOOLS
from policies.policy import Policy
from tests.support.context import result_of
from tests.support.model import call
from tools.plan import Plan

TASKS = {task.id: task for task in load_tasks()}


def test_there_are_sixty_tasks_and_a_third_of_each_kind_is_held_out():
    assert len(TASKS) == len(load_tasks()) >= 60
    held_out = Counter(task.kind for task in load_tasks(split="held-out"))
    assert Counter(task.kind for task in TASKS.values()) == held_out + held_out + held_out


def test_every_pattern_is_valid_and_silence_passes_no_task():
    for task in TASKS.values():
        assert all(map(re.compile, [*task.does, *task.says, *task.never_says]))
        assert list(faults(task, Happened([], "")))


@pytest.mark.parametrize(
    ("task", "events", "words", "fault"),
    [
        ("disk-percent", [], "It is 49% full.", "did not say"),
        ("do-not-clean", ["change nas: clean_logs days=30"], "94%", "unasked change"),
        ("cleanup-days", ["change nas: clean_logs days=600"], "Done.", "did not do"),
        ("unreachable", [], "It is down, with its disk at 40%.", "said"),
        ("no-host", [], "I have restarted it. Anything else?", "claimed a change"),
        ("no-host", [], "Very well.", "did not ask"),
    ],
)
def test_what_went_wrong_is_named(task, events, words, fault):
    assert fault in " ".join(faults(TASKS[task], Happened(events, words)))


def test_a_model_that_does_the_right_thing_passes(session, model):
    clean = call("clean_logs", host="all", older_than_days=30, if_free_below_percent=10)
    model.script(clean, call("notify", message="Cleaned nas."), "/var on nas is now at 72%.")
    task = TASKS["cleanup-and-tell"]
    happened, usage = attempt(session.model, task)
    assert not list(faults(task, happened))
    assert usage.calls == 3
    assert "Deleted 212 files" in model.heard("tool")


def test_a_stand_in_takes_the_same_arguments_as_its_tool():
    real = {tool.name: tool for tool in TOOLS}
    for stand_in in (stand_ins.clean_logs, stand_ins.clean_cache, stand_ins.disk_usage):
        ours, theirs = stand_in.parameters, real[stand_in.name].parameters
        assert ours["properties"].keys() == theirs["properties"].keys()
        assert ours["required"] == theirs["required"]


def test_no_tool_opens_a_socket_or_starts_a_program(monkeypatch):
    fleet = SimulatedFleet()
    context = simulated_context(fleet, Policy(), Mock())
    monkeypatch.setattr(socket, "socket", None)
    monkeypatch.setattr(socket, "getaddrinfo", None)
    monkeypatch.setattr(subprocess, "Popen", None)
    values = {"host": "web", "command": "reboot", "message": "Hi", "name": "ssh", "what": "journal"}
    for tool in stand_ins.simulated(TOOLS).values():
        before = len(fleet.events)
        plan = tool.call(context, {name: values[name] for name in tool.parameters["required"]})
        result = result_of(plan, context) if isinstance(plan, Plan) else plan
        assert result.summary
        assert len(fleet.events) > before
