from tests.real.apps import add_unit


def test_a_failed_unit_goes_from_alert_to_button_to_resolved(guest, owner, record):
    owner.watch("unit")
    with_disk = "[ -e /srv/disk ] || { echo no disk to copy to; exit 1; }; exec sleep infinity"
    add_unit(guest, "backup", with_disk)
    guest.wait_for("systemctl is-failed backup")
    with record("units/failed", "systemctl"):
        assert "backup.service has failed" in owner.lab.run("status", timeout=300).output
    alert = owner.is_alerted("backup.service has failed")
    owner.sees("no disk to copy to", alert)

    guest.run("touch /srv/disk")
    assert "stayed up" in owner.fixes(alert, "Restart")
    owner.sees_resolved(alert)


def test_units_that_must_run(guest, owner, record):
    add_unit(guest, "plex", "exit 1")
    guest.run("systemctl stop nginx")
    owner.configure("unit", checks=[{"unit": name} for name in ("plex", "nginx", "docker.socket")])
    with record("units/required", "systemctl"):
        status = owner.sweeps()
    assert "plex.service must be running, but is failed" in status
    assert "nginx.service must be running, but is inactive" in status
    assert "nas: 2 problems" in status


def test_a_systemd_that_cannot_be_asked_is_unknown(guest, owner, record):
    owner.start("unit")
    assert "none failed" in owner.asks("status nas")
    guest.run("rm /run/dbus/system_bus_socket")
    with record("units/no-bus", "systemctl"):
        assert "Units could not be read" in owner.asks("status nas")

    guest.run("mv /run/systemd/system /run/systemd/hidden")  # how systemctl tells that it booted
    with record("units/no-systemd", "systemctl"):
        assert "the host no longer offers it" in owner.asks("status nas")


def test_units_that_fail_over_and_over_are_in_a_loop(guest, owner, record):
    owner.configure("unit")
    slower = ("RestartSec=1", "RestartSteps=3", "RestartMaxDelaySec=120")
    add_unit(guest, "sync", "exit 1", "Restart=always", *slower)
    add_unit(guest, "poll", "exit 0", "Restart=always", *slower)
    add_unit(guest, "once", "exit 1", "Restart=always", "RestartSec=900")
    guest.wait_for("[ $(systemctl show -P NRestarts poll) = 3 ] && ! systemctl is-active poll")
    with record("units/looping", "systemctl"):
        status = owner.sweeps()
    assert "nas: 2 problems" in status and "sync.service is in a restart loop" in status
    assert "once.service has failed, and is being restarted" in status


def test_a_failed_job_is_open_until_it_succeeds(guest, owner, record):
    def sweeps_twice(name):
        with record(f"units/job-{name}", "systemctl", "journalctl"):
            owner.sweeps()
        return owner.sweeps()

    script = "while [ -e /srv/busy ]; do sleep 1; done; [ -e /srv/disk ]"
    owner.start("unit")
    add_unit(guest, "backup", script, "Type=oneshot")
    sweeps_twice("failed")
    alert = owner.is_alerted("backup.service has failed")

    guest.run("touch /srv/busy; systemctl start --no-block backup")
    assert "backup.service failed, and is trying again" in sweeps_twice("trying")
    guest.run("rm /srv/busy")
    guest.wait_for("systemctl is-failed backup")
    guest.run("systemctl reset-failed")
    assert "has not run well since" in sweeps_twice("reset")
    assert not owner.slack.posts("Resolved", channel="alerts")

    guest.run("touch /srv/disk; systemctl start backup")
    sweeps_twice("succeeded")
    owner.sees_resolved(alert)
