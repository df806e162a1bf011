"""Written samples, in the formats of Proxmox's PVE/CLI/qm.pm and PVE/CLI/pct.pm."""

from tests.tools.health.machine import prints, problems
from tools.health.kinds import guests
from tools.health.probe import Sample, Section

QM = """      VMID NAME                 STATUS     MEM(MB)    BOOTDISK(GB) PID
       100 router               stopped    2048              32.00 0
       101 trial                stopped    2048              32.00 0"""
PCT = """VMID       Status     Lock         Name
200        running                 pihole
201        stopped    backup       wiki"""
AT_BOOT = "\n".join(f"/etc/pve/x/{guest}.conf:onboot: 1" for guest in (100, 200, 201))


def test_only_a_stopped_guest_that_starts_at_boot_is_a_problem(machine):
    grep = f'case "$*" in *onboot*) {prints(AT_BOOT)} ;; esac; exec /bin/grep "$@"'
    machine.programs(qm=prints(QM), pct=prints(PCT), grep=grep)
    health = machine.status()
    assert problems(health) == [("guest", "100", "warning")]
    assert "router" in health.problems[0].message


def test_a_guest_with_no_name_keeps_its_status():
    sections = {"guests qm": Section("100 VM 100 running 2048 32.00 77", 0)}
    assert guests.parse(Sample(sections)) == [guests.Guest("100", "VM 100", "running", False)]


def test_a_template_or_a_snapshot_does_not_start_at_boot():
    settings = (
        "/100.conf:onboot: 1\n/100.conf:template: 1\n/101.conf:onboot: 0\n/101.conf:onboot: 1"
    )
    sections = {"guests qm": Section(QM, 0), "onboot": Section(settings, 0)}
    assert [guest.at_boot for guest in guests.parse(Sample(sections))] == [False, False]
