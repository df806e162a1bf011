from tests.real.apps import add_unit


def test_a_failed_unit_goes_from_alert_to_button_to_resolved(guest, owner, record):
    owner.watch("unit")
    with_disk = "[ -e /srv/disk ] || { echo no disk to copy to; exit 1; }; exec sleep infinity"
    add_unit(guest, "backup", with_disk)
    guest.wait_for("systemctl is-failed backup")
    with record("units/failed", "systemctl"):
        assert "backup.service has failed" in owner.asks("status nas")
    alert = owner.is_alerted("backup.service has failed")
    owner.sees("no disk to copy to", alert)

    guest.run("touch /srv/disk")
    assert "stayed up" in owner.fixes(alert, "Restart")
    owner.sees_resolved(alert)


def test_units_that_must_run(guest, owner, record):
    add_unit(guest, "plex", "exit 1")
    guest.run("systemctl stop nginx")
    owner.start("unit", checks=[{"unit": name} for name in ("plex", "nginx", "docker.socket")])
    with record("units/required", "systemctl"):
        status = owner.asks("status nas")
    assert "plex.service must be running, but is failed" in status
    assert "nginx.service must be running, but is inactive" in status
    assert "running: docker.socket" in status


def test_a_systemd_that_cannot_be_asked_is_unknown(guest, owner, record):
    owner.start("unit")
    assert "none failed" in owner.asks("status nas")
    guest.run("rm /run/dbus/system_bus_socket")
    with record("units/no-bus", "systemctl"):
        assert "Units could not be read" in owner.asks("status nas")

    guest.run("mv /run/systemd/system /run/systemd/hidden")  # how systemctl tells that it booted
    with record("units/no-systemd", "systemctl"):
        assert "Units" not in owner.asks("status nas")
