"""The tasks, their scorer and the simulated fleet."""

import re
import socket
import subprocess
from collections import Counter
from unittest.mock import Mock

import pytest

from bot.agent.evaluation.fleet import SimulatedFleet
from bot.agent.evaluation.session import attempt, simulated_context
from bot.agent.evaluation.tasks import Happened, faults, load_tasks
from bot.gate.builtin_tools import TOOLS
from policies.policy import Policy
from tests.support.model import call
from tools import gate
from tools.command import limits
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


@pytest.mark.parametrize(
    ("tool", "arguments", "said"),
    [
        ("check_health", {"host": "all"}, "jellyfin crashed"),
        ("run_command", {"host": "db1", "command": "reboot"}, "rebooted"),
        ("run_command", {"host": "db1", "command": "apt upgrade"}, "exit status 0"),
        ("run_command", {"host": "db1", "command": "tail /var/log/*.log"}, "No entries"),
        ("run_command", {"host": "vault", "command": "uptime"}, "Timed out"),
        ("restart", {"host": "nas", "name": "jellyfin"}, "jellyfin is running; stayed up"),
        ("restart", {"host": "web1", "name": "nginx"}, "cannot load certificate"),
        ("logs", {"host": "pi", "name": "mosquitto"}, "garden-sensor"),
        ("disk_usage", {"host": "nas"}, "24.2 GB /var/log/samba"),
        ("clean_logs", {"host": "nas"}, "Deleted 212 files, 11.4 GB. /var is now at 72%"),
        ("clean_cache", {"host": "nas", "what": "journal"}, "Nothing to clean"),
    ],
)
def test_a_real_tool_opens_no_socket_and_starts_no_program(monkeypatch, tool, arguments, said):
    fleet = SimulatedFleet()
    context = simulated_context(fleet, Policy(), Mock())
    monkeypatch.setattr(limits, "STAY_UP_SECONDS", 0)
    for module, name in ((socket, "socket"), (socket, "getaddrinfo"), (subprocess, "Popen")):
        monkeypatch.setattr(module, name, None)
    result = next(each for each in TOOLS if each.name == tool).call(context, arguments)
    if isinstance(result, Plan):
        fleet.expect(judged := gate.judge(result, context))
        result = gate.run(judged, context)
    assert said in result.summary
