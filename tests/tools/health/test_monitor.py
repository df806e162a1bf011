import pytest

from tests.support.recordings import Recording
from tests.support.waiting import free_port, wait_until
from tests.tools.health.machine import GIB, Machine, finding, make_monitor, problems
from tools.facts import resources
from tools.facts.readings import Cpu, Disk, Memory, Reading
from tools.health import runner
from tools.health.findings import Finding
from tools.health.monitor import Source
from tools.health.report import health_card
from tools.health.summary import health_summary
from tools.hosts.host import HostError


def apt_with_an_update(machine):
    return Recording("updates/pending").programs(machine.root)["apt-get"]


def test_status_of_many_takes_the_rest_from_the_last_sweep(machine):
    machine.replay("units/failed")
    entry = machine.server.host_config()
    fleet, monitor = make_monitor({"a": entry, "b": entry}, lambda: machine.now)
    list(monitor.sweep(fleet.hosts))
    machine.programs(systemctl=":")
    machine.disks(("/dev/sda1", "/", "ext4", "rw", 99, 1))
    machine.now += 40
    later = monitor.status(fleet.hosts)
    assert problems(later[1]) == [("disk", "/", "critical"), ("unit", "backup.service", "warning")]
    assert "40 seconds old" in health_card(later).footer
    reread = finding(monitor.status(fleet.hosts[:1])[0], "unit", "backup.service")
    assert reread.message.endswith("has not run well since")
    fleet.close()


def test_status_of_many_with_no_sweep_reads_what_is_cheap_and_names_the_rest(machine):
    entry = machine.server.host_config()
    fleet, monitor = make_monitor({"a": entry, "b": entry}, checks={"container": "db", "host": "b"})
    healths = monitor.status(fleet.hosts)
    assert [problems(health) for health in healths] == [[], [("container", "db", "critical")]]
    assert health_card(healths).footer == "Not read until a sweep: SMART, Updates."
    assert health_summary(healths).endswith("Unknown, not read: SMART, Updates.")

    machine.replay("units/failed")
    assert monitor.status(fleet.hosts)[0].state == "warning"
    assert health_card(list(monitor.sweep(fleet.hosts))).footer == ""
    fleet.close()


def test_a_known_host_is_read_in_one_round_trip(machine, monkeypatch):
    entry = machine.server.host_config()
    fleet, monitor = make_monitor({"a": entry, "b": entry})
    list(monitor.sweep(fleet.hosts))
    scripts, probe = [], fleet.hosts[0].probe
    monkeypatch.setattr(
        fleet.hosts[0],
        "probe",
        lambda script, **rest: scripts.append(script) or probe(script, **rest),
    )
    monitor.status(fleet.hosts)
    assert len(scripts) == 1 and "sleep" not in scripts[0]
    fleet.close()


def test_costly_readings_come_with_sweeps_at_their_own_pace(machine):
    machine.programs(**{"apt-get": f'echo >>"$ROOT/runs"; {apt_with_an_update(machine)}'})
    assert machine.status().notes == []
    for _ in range(3):
        assert [note.check for note in machine.sweep().notes] == ["updates"]
    machine.sweep(after=6 * 3600)
    assert (machine.root / "runs").read_text() == "\n\n"


def test_a_sweep_need_not_wait_for_costly_readings(machine):
    slow = f'until [ -e "$ROOT/go" ]; do sleep 0.02; done; {apt_with_an_update(machine)}'
    machine.programs(**{"apt-get": slow})
    assert machine.sweep(wait=False).notes == []
    machine.file("/go", "")
    wait_until(lambda: machine.sweep(after=0, wait=False).notes)


def test_a_hung_daemon_costs_only_its_own_reading(machine, monkeypatch):
    monkeypatch.setattr(runner, "CHEAP_SECONDS", 1)
    monkeypatch.setattr(runner, "PATIENCE", 1)
    machine.replay("units/failed")
    machine.programs(docker="sleep 987")
    expected = [("unit", "backup.service", "warning"), ("container", "", "unknown")]
    assert problems(machine.sweep()) == problems(machine.sweep(after=1)) == expected
    machine.programs(docker=":")
    assert machine.sweep().gone("container", "")


def test_a_slow_reading_is_taken_apart_with_more_time(machine, monkeypatch):
    monkeypatch.setattr(runner, "CHEAP_SECONDS", 1)
    monkeypatch.setattr(runner, "PATIENCE", 100)
    machine.replay("zfs/degraded")
    machine.sweep()
    zpool = (machine.server.bin / "zpool").read_text()
    machine.programs(zpool=f'until [ -e "$ROOT/go" ]; do sleep 0.02; done\n{zpool}')
    for _ in range(4):
        [problem] = machine.sweep(wait=False).problems
        assert (problem.severity, problem.lapsed) == ("unknown", False)
    machine.file("/go", "")
    wait_until(lambda: machine.sweep(wait=False).state == "critical")


def test_a_host_that_is_slow_gets_longer_deadlines(machine, monkeypatch):
    monkeypatch.setattr(resources, "USUAL_SECONDS", 1e-6)
    monkeypatch.setattr(resources, "MAX_SLOWNESS", 3000)
    monkeypatch.setattr(runner, "CHEAP_SECONDS", 0.01)
    machine.programs(docker="sleep 0.1")
    assert problems(machine.status()) == []


@pytest.mark.parametrize(
    ("sometimes_off", "state", "expected"),
    [(False, "critical", [("host", "nas", "critical")]), (True, "unknown", [])],
)
def test_a_dead_host_is_one_problem_or_none(machine, sometimes_off, state, expected):
    port = free_port()
    machine.configure(
        {"port": port, "sometimes_off": sometimes_off}, checks={"tcp": f"127.0.0.1:{port}"}
    )
    health = machine.sweep()
    assert (health.state, problems(health), health.error.kind) == (state, expected, "refused")
    assert not health.gone("disk", "/")


def test_a_frozen_host_is_down_and_then_comes_back(start_sshd, monkeypatch):
    machine = Machine(start_sshd())
    machine.sweep()
    machine.server.freeze()
    with monkeypatch.context() as impatient:
        impatient.setattr(resources, "READ_SECONDS", 0.3)
        impatient.setattr(resources, "CONNECT_SECONDS", 0.3)
        assert machine.sweep().error.kind == "timeout"
    machine.server.thaw()
    assert machine.sweep().state == "ok"
    machine.close()


def test_checks_without_a_host_do_not_wait_for_a_slow_one(machine):
    machine.programs(systemctl='until [ -e "$ROOT/go" ]; do sleep 0.02; done')
    machine.monitor.own_checks.append(lambda: Finding("source", "", "ok", "It answers"))
    answers = machine.monitor.sweep(machine.fleet.hosts)
    assert next(answers).name == "checks"
    machine.file("/go", "")
    assert next(answers).state == "ok"


def test_a_wrong_host_key_is_not_excused_as_switched_off(machine, tmp_path):
    (tmp_path / "none").touch()
    machine.configure({"known_hosts": str(tmp_path / "none"), "sometimes_off": True})
    assert machine.sweep().state == "critical"


def test_a_source_stands_in_for_ssh():
    dead = {"address": "127.0.0.1", "port": free_port()}
    fleet, monitor = make_monitor({"full": dead, "stale": dead, "down": dead})
    supplied = {
        "full": Reading(Cpu(5), Memory(GIB, GIB), [Disk("/", 99, 1)]),
        "stale": Reading(None, Memory(GIB, GIB), [], unread={"cpu": "the data is an hour old."}),
        "down": HostError("unreachable", "Its exporter is down."),
    }
    monitor.sources.append(Source(lambda host: True, lambda hosts: supplied))
    healths = monitor.status(fleet.hosts)
    assert [health.problems[0].message for health in healths] == [
        "/ is 99% full, 1 byte free; 95% is critical",
        "CPU could not be read: the data is an hour old.",
        "down is unreachable. Its exporter is down.",
    ]
    assert monitor.latest["full"] is healths[0]

    supplied["down"] = Reading()
    monitor.own_checks.append(lambda: Finding("source", "", "critical", "It cannot be reached"))
    *_, down, rest = monitor.status(fleet.hosts)
    assert finding(down, "host", "down").severity == "unknown"
    assert (rest.is_host, problems(rest)) == (False, [("source", "", "critical")])
