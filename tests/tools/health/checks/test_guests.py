"""Written samples, in the formats of Proxmox's PVE/CLI/qm.pm and PVE/CLI/pct.pm."""

from tests.tools.health.machine import finding, prints, problems

QM = """      VMID NAME                 STATUS     MEM(MB)    BOOTDISK(GB) PID
       100 router               stopped    2048              32.00 0
       101 trial                stopped    2048              32.00 0"""
PCT = """VMID       Status     Lock         Name
200        running                 pihole
201        stopped    backup       wiki"""
AT_BOOT = "\n".join(f"/etc/pve/x/{guest}.conf:onboot: 1" for guest in (100, 200, 201))


def proxmox(machine, qm=QM, pct=PCT, at_boot=AT_BOOT):
    grep = f'case "$*" in *onboot*) {prints(at_boot)} ;; esac; exec /bin/grep "$@"'
    machine.programs(qm=prints(qm), pct=prints(pct), grep=grep)
    return machine.status()


def test_only_a_stopped_guest_that_starts_at_boot_is_a_problem(machine):
    health = proxmox(machine)
    assert problems(health) == [("guest", "100", "warning")]
    assert "router" in health.problems[0].message


def test_a_guest_with_no_name_keeps_its_status(machine):
    health = proxmox(machine, qm="100 VM 100 running 2048 32.00 77")
    assert finding(health, "guest", "100").message == "Guest 100 (VM 100) is running"


def test_a_template_or_a_snapshot_does_not_start_at_boot(machine):
    settings = (
        "/100.conf:onboot: 1\n/100.conf:template: 1\n/101.conf:onboot: 0\n/101.conf:onboot: 1"
    )
    found = proxmox(machine, pct="", at_boot=settings).reading.details["guest"].found
    assert [guest.starts_itself for guest in found] == [False, False]
    assert not proxmox(machine, at_boot="/100.conf:[before-upgrade]\n/100.conf:onboot: 1").problems


def test_a_lock_neither_raises_nor_resolves(machine):
    health = proxmox(machine, at_boot=f"{AT_BOOT}\n/100.conf:lock: backup")
    for number in ("100", "201"):
        found = finding(health, "guest", number)
        assert (found.severity, found.cleared) == ("ok", False)


def test_only_the_full_list_shows_an_io_error_or_a_pause(machine):
    def status(full):
        short = QM.replace("stopped", "running")
        proxmox(machine, qm=short)
        machine.programs(qm=f'[ "$2" = --full ] && {{ {full}; }}; {prints(short)}')
        return machine.status()

    health = status(prints(QM.replace("stopped", "io-error", 1).replace("stopped", "running")))
    assert problems(health) == [("guest", "100", "critical")]
    assert (
        "(router) is paused" in status(prints(QM.replace("stopped", "paused"))).problems[0].message
    )


def test_under_an_older_sudoers_file_guests_are_read_with_a_note(machine):
    machine.configure({"sudo": True})
    refusal = "echo 'sudo: a password is required' >&2; exit 1"
    machine.programs(sudo=f'case "$*" in *--full* | *lock*) {refusal} ;; esac; shift; exec "$@"')
    health = proxmox(machine)
    assert [each.subject for each in health.urgent] == ["100"]
    assert "NOPASSWD: /usr/sbin/qm list --full" in health.problems[1].message
