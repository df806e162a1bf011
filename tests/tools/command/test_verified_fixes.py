import pytest

from tools.command import limits


@pytest.mark.parametrize(
    ("name", "ok", "said"),
    [
        ("up", True, "up.service is active (running); stayed up"),
        ("slow", True, "stayed up"),
        ("one-shot", True, "is a one-shot unit"),
        ("dies", False, "has failed (exit-code)"),
        ("loops", False, "restarted"),
        ("waits", False, "being restarted"),
        ("exits", False, "is inactive"),
    ],
)
def test_a_unit_must_come_up_and_stay_up(rig, name, ok, said):
    rig.replay(f"restarts/unit-{name}")
    result = rig.run(f"systemctl restart {'--no-block ' * (name == 'slow')}{name}")
    assert said in result.summary
    assert result.ok == ok
    assert ("Last log lines" in result.summary) != ok


@pytest.mark.parametrize(
    ("name", "edits", "ok", "said"),
    [
        ("healthy", [], True, "running and healthy; stayed up"),
        ("unhealthy", [], False, "is unhealthy"),
        ("loops", [], False, "restarted"),
        ("exits", [], False, "has exited (exit status 0)"),
        ("exits", [('"OOMKilled":false', '"OOMKilled":true')], False, "out of memory"),
    ],
)
def test_a_container_must_come_up_and_stay_up(rig, name, edits, ok, said):
    rig.replay(f"restarts/container-{name}", *edits)
    result = rig.run(f"docker restart {name}")
    assert said in result.summary
    assert result.ok == ok
    assert ("no database" in result.summary) != ok


def test_what_is_up_at_every_look_may_still_have_been_restarted(rig):
    always_up = ("ActiveState=\\w+", "ActiveState=active"), ("SubState=\\S+", "SubState=running")
    rig.replay("restarts/unit-loops", *always_up)
    assert "came up, then stopped and was restarted" in rig.run("systemctl restart loops").summary


def test_a_project_may_hold_a_finished_job(rig):
    rig.replay("restarts/stack")
    result = rig.run("docker compose -f /srv/wiki/compose.yaml up -d")
    assert result.ok and "wiki-migrate-1 has exited" in result.summary


def test_a_start_that_never_ends_is_not_confirmed(rig, monkeypatch):
    monkeypatch.setattr(limits, "STARTUP_SECONDS", 0.05)
    rig.replay("restarts/container-healthy", ('"Status":"healthy"', '"Status":"starting"'))
    assert rig.run("docker restart healthy").card.state == "unknown"


def test_exit_status_0_alone_is_not_a_fix(rig):
    result = rig.run("systemctl restart plex")
    assert "could not be checked" in result.summary
    assert not result.ok


def test_a_stop_is_checked_unless_a_start_follows(rig):
    rig.replay("restarts/unit-up")
    rig.program("sudo", "")  # so that nothing is stopped
    assert "it did not work: up.service is active" in rig.run("systemctl stop up").summary
    assert rig.run("systemctl stop up.service && systemctl start up").ok


def test_a_guest_must_be_running(rig):
    """Written, in the format of Proxmox's PVE/CLI/qm.pm."""
    rig.program("qm", "echo '101 router stopped 2048 32.00 0'")
    assert "guest 101 is stopped" in rig.run("qm start 101").summary
