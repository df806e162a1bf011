import subprocess

import pytest

from tests.tools.health.machine import prints, write_programs
from tools.facts import sections
from tools.facts.updates import pending_updates
from tools.hosts.output import Output


def test_updates_and_a_wanted_reboot_are_notes_on_a_healthy_host(machine):
    machine.replay("updates/pending")
    machine.file("/var/run/reboot-required", "")
    health = machine.sweep()
    assert (health.state, health.problems) == ("ok", [])
    assert [note.message for note in health.notes] == [
        "A reboot is required to finish an update",
        "1 update pending, 1 for security",
    ]


@pytest.mark.parametrize(
    ("manager", "text", "status"),
    [
        ("dnf", "\ncurl.x86_64     8.2.1-4.fc39     updates", 100),
        ("dnf", "a-name-so-long-that-it-wraps.noarch\n      1.0-2.el9    baseos", 100),
        ("dnf", "grub2.x86_64 2.06 baseos\nObsoleting Packages\ngrub2.x86_64 2.06 baseos", 100),
        ("apk", "Installed:      Available:\ncurl-8.5.0-r0   < 8.9.0-r0", 0),
        ("pacman", "curl 8.5.0-1 -> 8.9.0-1\nlinux 6.1-1 -> 6.2-1 [ignored]", 0),
        ("zypper", "S | Repository | Name\n--+---+--\nv | Update | curl | 8.5 | 8.9 | x86_64", 0),
    ],
)
def test_other_package_managers_are_read(tmp_path, manager, text, status):
    """Written, after the source of dnf's check-update, apk's version and pacman's query.
    zypper's table was not held against its source.
    """
    write_programs(tmp_path, {manager: prints(text, status)})
    command = ["/bin/sh", "-c", sections.script([pending_updates().script])]
    printed = subprocess.run(command, env={"PATH": tmp_path}, capture_output=True).stdout
    assert pending_updates().parse(Output(0, printed)).pending == 1


def test_an_upgrade_makes_the_count_out_of_date_at_once(machine):
    machine.programs(stat="echo 1")
    machine.replay("updates/pending")
    machine.sweep()
    assert machine.status().notes
    machine.programs(stat="echo 2")
    machine.replay("updates/none")
    health = machine.status()
    assert (health.notes, health.awaiting_sweep) == ([], ("Updates",))
    assert machine.sweep().reading.details["updates"].pending == 0


def test_only_a_security_suites_update_counts_as_one(machine):
    machine.replay("updates/pending", ("trixie-security", "trixie"))
    assert machine.sweep().notes[0].message == "1 update pending"


def test_the_systems_own_package_manager_decides(machine):
    machine.replay("updates/none")
    machine.file("/etc/os-release", 'NAME="Fedora Linux"\nID=fedora\n')
    machine.programs(dnf=prints("curl.x86_64     8.2.1-4.fc39     updates", 100))
    assert machine.sweep().notes[0].message == "1 update pending"


def test_packages_that_are_half_configured_are_a_problem(machine):
    machine.replay("updates/half-configured")
    assert machine.sweep().problems[0].message.startswith("Packages are half configured: wiki.")
