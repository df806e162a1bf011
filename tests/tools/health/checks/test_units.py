import pytest

from tests.tools.health.machine import problems


@pytest.mark.parametrize("marker", ["", "● ", "× ", "* "])
def test_a_failed_unit_is_found_whatever_marks_it(machine, marker):
    machine.replay("units/failed", ("(?=backup.service loaded)", marker))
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
