"""This machine, read by psutil and over SSH through various shells."""

import shutil
import subprocess

import pytest

from tests.support.disks import as_root, fill, mounted
from tests.tools.health.machine import (
    ABSENT,
    finding,
    make_monitor,
    percents,
    problems,
    write_programs,
)
from tools.facts import local_resources, processes
from tools.facts.read import read_one


@pytest.fixture
def both_ways(start_sshd, no_daemons):
    fleets = []

    def start(**options):
        server = start_sshd(path=[no_daemons], **options)
        fleet, monitor = make_monitor({"here": {"local": True}, "ssh": server.host_config()})
        fleets.append(fleet)
        return lambda: [monitor.status([host])[0] for host in fleet.hosts]

    yield start
    for fleet in fleets:
        fleet.close()


def second_line(*command):
    return subprocess.check_output(command, text=True).splitlines()[1].split()


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"shell": "fish"},
        {"shell": "ash", "busybox": True},
        {"banner": "=== attic ===\nload=99\n==> /proc/loadavg <==\n99 99 99\n"},
        {"env": {"LANG": "de_DE.UTF-8", "DF_BLOCK_SIZE": "human-readable", "BLOCKSIZE": "1M"}},
    ],
    ids=["bash", "fish", "busybox", "banner", "locale"],
)
def test_both_ways_agree_with_df_and_free(both_ways, small_disk, options):
    disk = small_disk("Old Photos")
    fill(disk, 92)
    read = both_ways(**options)
    _, _, used, free, *_ = second_line("df", "-Pk", "/")
    _, total, *_, available = second_line("free", "-b")
    for health in read():
        reading = health.reading
        assert percents(health)[str(disk)] == 92
        assert ("disk", str(disk), "warning") in problems(health)
        assert percents(health)["/"] == pytest.approx(100 / (1 + int(free) / int(used)), abs=1)
        assert reading.memory.total == int(total)
        assert reading.memory.percent == pytest.approx(
            100 - 100 * int(available) / int(total), abs=10
        )
        assert 0 <= reading.cpu.percent <= 100 and reading.cpu.load[0] != 99
        assert reading.details["reboot"].uptime_seconds > 0
        assert "unknown" not in [problem.severity for problem in health.problems]


@pytest.mark.parametrize("options", [{}, {"busybox": True}], ids=["gnu", "busybox"])
def test_a_bind_mount_is_not_a_second_disk_but_is_missed(both_ways, small_disk, tmp_path, options):
    first, second = small_disk("first"), small_disk("second")
    (first / "inner").mkdir()
    (tmp_path / "b").mkdir()
    with mounted(tmp_path / "b", "--bind", first / "inner"):
        read = both_ways(**options)
        for health in read():
            mine = {mount for mount in percents(health) if mount.startswith(f"{tmp_path}/")}
            assert mine == {str(first), str(second)}
    for health in read():
        assert ("mount", str(tmp_path / "b"), "warning") in problems(health)


@pytest.mark.parametrize("options", [{}, {"busybox": True}], ids=["gnu", "busybox"])
def test_a_disk_that_the_account_cannot_reach_is_unknown(start_sshd, small_disk, tmp_path, options):
    disk = small_disk()
    tmp_path.chmod(0o700)
    server = start_sshd(user="nobody", **options)
    write_programs(server.bin, ABSENT)
    fleet, monitor = make_monitor({"nas": server.host_config()})
    for _ in range(2):
        (health,) = monitor.status(fleet.hosts)
        assert ("disk", str(disk), "unknown") in problems(health)
    fleet.close()


def test_a_real_mount_turns_read_only(both_ways, small_disk):
    disk = small_disk()
    read = both_ways()
    read()
    as_root("mount", "-o", "remount,ro", disk)
    assert [finding(each, "read-only", str(disk)).severity for each in read()] == ["critical"] * 2


def test_a_busy_process_shows_both_ways_and_counts_as_ollamas(both_ways, tmp_path, monkeypatch):
    monkeypatch.setattr(local_resources, "SAMPLE_SECONDS", 0.3)
    read = both_ways()
    ollama = shutil.copy(shutil.which("dash"), tmp_path / "ollama")
    with subprocess.Popen([ollama, "-c", "while :; do :; done"]) as busy:
        try:
            here, ssh = read()
            fleet, _ = make_monitor({"here": {"local": True}})
            monkeypatch.setattr(processes, "MAX_LISTED", 100)
            top = read_one(fleet.hosts[0], processes.top_processes())
        finally:
            busy.kill()
    assert 0 < here.reading.cpu.model_percent <= here.reading.cpu.percent
    assert ssh.reading.cpu.percent > 0
    assert busy.pid in [process.pid for process in processes.busiest(top)]
