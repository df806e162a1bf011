import pytest

from tests.support.waiting import wait_until
from tools.command import limits


@pytest.fixture
def rig(rig):
    (rig.home / "boot").write_text("first")
    rig.program("cat", 'case $1 in */boot_id) set -- boot;; esac; exec /bin/cat "$@"')
    return rig


def test_a_reboot_is_reported_when_the_host_is_back(rig, in_background):
    rig.program("reboot", "sleep 2")
    running = in_background(rig.run, "reboot")
    wait_until(lambda: rig.calls("reboot"))
    rig.server.stop()
    assert rig.context.expect_downtime.call_args[0][1] > limits.REBOOT_SECONDS
    (rig.home / "boot").write_text("second")
    rig.server.start()
    assert running.result().summary.startswith("nas: rebooted, back after")
    rig.context.expect_downtime.assert_called_with("nas", limits.SETTLING_SECONDS)
    assert len(rig.calls("reboot")) == 1


def test_the_same_boot_is_no_reboot(rig, monkeypatch):
    monkeypatch.setattr(limits, "REBOOT_SECONDS", 0.1)
    assert "has not rebooted" in rig.run("reboot").summary


def test_a_refused_reboot_is_not_waited_for(rig):
    rig.program("reboot", "echo 'Access denied' >&2; exit 1")
    assert "lacked permission" in rig.run("reboot").summary
    rig.context.expect_downtime.assert_called_with("nas", 0)
