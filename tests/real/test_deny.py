"""A `deny` binds its thing under the names that only the host knows."""

from tests.real.apps import add_container


def test_a_denied_thing_is_not_stopped_under_another_name(guest, owner, record):
    guest.run("ln -s /usr/lib/systemd/system/nginx.service /etc/systemd/system/web.service")
    guest.run("systemctl daemon-reload")
    add_container(guest, "db")
    add_container(guest, "postgres", options="--label com.docker.compose.service=db")
    add_container(guest, "cache")
    short_id = guest.run("docker inspect -f '{{.Id}}' db")[:8]
    process = guest.run("docker inspect -f '{{.State.Pid}}' db")
    owner.start("unit", policy={"deny": ["stop db", "stop nginx"]})
    with record("names/aliases", "systemctl", "docker"):
        for command, known_as in {
            "systemctl stop web": "web is nginx.service",
            "docker stop postgres": "postgres is db",
            f"docker stop {short_id}": f"{short_id} is db",
            f"kill {process}": f"{process} is db",
            f"kill {guest.run('cat /run/nginx.pid')}": "is nginx",
        }.items():
            assert known_as in owner.approves(f"ssh nas {command}")
        assert "failed with exit status 1" in owner.approves("ssh nas docker stop nothing")
        assert "cache has exited" in owner.approves("ssh nas docker stop cache")
    assert sorted(guest.run("docker ps --format '{{.Names}}'").split()) == ["db", "postgres"]
    assert guest.run("systemctl is-active nginx") == "active"


def test_a_denied_log_or_reading_stays_on_the_host(guest, owner):
    add_container(guest, "vault", "echo the unseal words; exit 1")
    add_container(guest, "wiki", "echo no database; exit 1")
    owner.watch("container", "smart", policy={"deny": ["logs vault", "smartctl"]})
    owner.sees("no database", owner.is_alerted("wiki crashed"))
    alert = owner.is_alerted("vault crashed")
    owner.slack.click("Logs", alert)
    owner.sees("Denied by the policy", alert)
    assert "Not watched, because of `deny: smartctl`" in owner.asks("status nas")
    assert not owner.slack.posts("the unseal words")
    assert "smartctl" not in guest.run("journalctl -t sudo -o cat")
