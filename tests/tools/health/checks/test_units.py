import re
import time

import pytest

from tests.support.recordings import Recording
from tests.tools.health.machine import finding, prints, problems


@pytest.mark.parametrize("marker", ["", "● ", "× ", "* "])
def test_a_failed_unit_is_found_whatever_marks_it(machine, marker):
    machine.replay("units/failed", ("(?=backup.service +loaded)", marker))
    assert problems(machine.status()) == [("unit", "backup.service", "warning")]


def test_a_unit_that_must_run_is_one_problem(machine):
    machine.replay("units/required")
    machine.configure(checks=[{"unit": "plex"}, {"unit": "nginx"}, {"unit": "docker.socket"}])
    assert problems(machine.status()) == [
        ("unit", "plex.service", "critical"),
        ("unit", "nginx.service", "critical"),
    ]


def test_a_host_without_systemd_leaves_units_out_unless_one_must_run(machine):
    machine.replay("units/no-systemd")
    assert problems(machine.status()) == []
    machine.configure(checks={"unit": "plex"})
    assert problems(machine.status()) == [("unit", "", "unknown")]


def test_a_failing_systemctl_is_unknown(machine):
    machine.replay("units/no-bus")
    health = machine.status()
    assert health.state == "unknown" and "Failed to connect" in health.problems[0].message
    assert not health.gone("unit", "backup.service")


def test_a_unit_that_waits_between_failures_is_not_taken_for_well(machine):
    machine.replay("units/looping")
    assert [each.message.partition(" (")[0] for each in machine.status().problems] == [
        "once.service has failed, and is being restarted",
        "sync.service is in a restart loop",
    ]


def test_a_loop_too_quick_to_be_seen_waiting_shows_in_its_count(machine):
    machine.replay("units/running")
    assert problems(machine.sweep()) == []
    shown = next(c for c in Recording("units/running").calls if " show " in c["command"])
    [nginx] = [block for block in shown["stdout"].split("\n\n") if "Id=nginx.service" in block]
    machine.replay("units/running", (r"(invocation:nginx.service -> )\w+", r"\1another"))
    listing = (machine.server.bin / "systemctl").read_text()
    just_now = time.strftime("%a %F %T UTC", time.gmtime(Recording("units/running").time))
    nginx = re.sub("(?<=ActiveEnterTimestamp=).*", just_now, nginx)
    restarted = prints(nginx.replace("NRestarts=0", "NRestarts=5"))
    machine.programs(systemctl=f'[ "$1" = show ] && {{ {restarted}; }}\n{listing}')
    assert machine.sweep().problems[0].message == "nginx.service is in a restart loop (5 restarts)"


def test_a_failed_job_is_a_problem_until_it_has_succeeded(machine):
    messages = []
    for step in ("failed", "trying", "reset", "succeeded"):
        machine.configure(baseline=machine.monitor.remembered("nas"))
        machine.replay(f"units/job-{step}")
        found = finding(machine.sweep(), "unit", "backup.service")
        messages.append((found.severity, found.message.removeprefix("backup.service ")))
    assert messages == [
        ("warning", "has failed"),
        ("warning", "failed, and is trying again"),
        ("warning", "failed, and has not run well since"),
        ("ok", "has run without an error"),
    ]


def test_only_services_that_are_meant_to_run_are_missed(machine):
    machine.replay("units/running", later=2 * 3600)
    lasting = {e.subject for e in machine.sweep().findings if e.check == "stopped"}
    assert {"nginx.service", "ssh.service"} <= lasting
    assert not [name for name in lasting if name.startswith(("user", "getty", "systemd-journald"))]
    machine.replay("units/stopped")
    assert problems(machine.sweep()) == [("stopped", "nginx.service", "warning")]
