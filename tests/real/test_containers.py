import pytest

from tests.real.apps import IMAGE, add_container

UNTIL_BROKEN = "until [ -e /flags/broken ]; do sleep 1; done; echo lost the database; exit 3"
HEALTH_CHECK = "--health-cmd '[ ! -e /flags/sick ]' --health-interval 8s --health-retries 1"


def test_a_crashed_container_goes_from_alert_to_button_to_resolved(guest, owner, record, engine):
    add_container(guest, "wiki", UNTIL_BROKEN, engine=engine)
    guest.run(f"touch /srv/flags/broken; {engine} wait wiki")
    with record(f"containers/{engine}-crashed", engine):
        owner.watch("container", every="8s")
        alert = owner.is_alerted("wiki crashed with exit status 3")
    owner.sees("lost the database", alert)

    guest.run("rm /srv/flags/broken")
    assert "stayed up" in owner.fixes(alert, "Restart")
    owner.sees_resolved(alert)


def test_an_unhealthy_container_is_resolved_once_it_is_healthy(guest, owner, record, engine):
    guest.run("mkdir /srv/flags; touch /srv/flags/sick")
    add_container(guest, "wiki", options=HEALTH_CHECK, engine=engine)
    guest.wait_for(f"{engine} ps | grep unhealthy")
    with record(f"containers/{engine}-unhealthy", engine, f"sudo -n {engine} ps -a"):
        owner.watch("container", every="8s")
        alert = owner.is_alerted("wiki is unhealthy")
    guest.run("rm /srv/flags/sick")
    owner.sees_resolved(alert)


@pytest.mark.parametrize("engine", ["docker"], indirect=True)
def test_the_ways_in_which_a_container_ends(guest, owner, record, engine):
    kept_up = "--restart unless-stopped"
    add_container(guest, "npm", "trap 'exit 1' TERM; sleep infinity & wait", kept_up)
    add_container(guest, "game", options=f"--init {kept_up}")
    add_container(guest, "slow", options=kept_up)
    add_container(guest, "db", options=kept_up)
    add_container(guest, "migrate", "true")
    add_container(guest, "experiment", "exit 1")
    guest.run(f"docker run -d --name port-taken {kept_up} -p 80:80 {IMAGE}", check=False)
    guest.run("sleep 5; docker stop --time 30 npm game; docker stop slow")
    owner.configure("container")
    with record("containers/ended", "docker", "sudo -n docker ps -a"):
        status = owner.sweeps()
    assert "nas: 2 problems" in status
    assert "experiment crashed with exit status 1" in status
    assert "port-taken could not be started" in status
    assert "npm was stopped" in status

    owner.configure("container", data_dir="other", hosts={"nas": guest.host_config(sudo=False)})
    with record("containers/no-access", "docker"):
        assert "no problems in what could be read" in owner.sweeps()


@pytest.mark.parametrize("engine", ["docker"], indirect=True)
def test_a_restart_loop_lasts_through_a_brief_up(guest, owner, record, engine):
    # After its eighth start, Docker waits for 13 seconds: long enough to be seen waiting.
    script = "echo >>/flags/starts; [ $(wc -l </flags/starts) -gt 8 ] && exec sleep infinity"
    add_container(guest, "wiki", script, "--restart always")
    owner.configure("container")
    guest.wait_for("[ $(wc -l </srv/flags/starts) -ge 8 ]")
    guest.wait_for("docker ps | grep Restarting")
    with record("containers/looping", "docker"):
        assert "wiki is in a restart loop" in owner.sweeps()

    guest.wait_for("[ $(wc -l </srv/flags/starts) = 9 ] && docker ps | grep ' Up '")
    with record("containers/up-after-looping", "docker"):
        assert "wiki is in a restart loop" in owner.sweeps()


@pytest.mark.parametrize("engine", ["docker"], indirect=True)
def test_a_stopped_daemon_is_not_taken_for_a_missing_permission(guest, owner, record, engine):
    owner.configure("container")
    guest.run("systemctl stop docker.socket docker")
    with record("containers/daemon-stopped", "docker"):
        assert "the docker daemon is not running" in owner.sweeps()


def test_a_kill_for_memory_is_told_from_a_stop(guest, owner, record, engine):
    add_container(guest, "db", "exec tail /dev/zero", "--memory 8m --memory-swap 8m", engine)
    guest.run(f"{engine} wait db")
    owner.configure("container", "oom")
    with record(
        f"containers/{engine}-killed", engine, "dmesg", "journalctl", "/proc/uptime", "/proc/vmstat"
    ):
        assert "Container db was killed for want of memory" in owner.sweeps()


@pytest.mark.parametrize("engine", ["docker"], indirect=True)
def test_a_hundred_containers_are_read_in_two_calls(guest, owner, engine):
    guest.run(f"for n in $(seq 98); do docker create --name app$n {IMAGE} true; done", timeout=900)
    add_container(guest, "wiki", "exit 1", "--restart always")
    add_container(guest, "crashed", "exit 3")
    guest.write(
        "/usr/local/bin/docker", '#!/bin/sh\necho >>/srv/calls\nexec /usr/bin/docker "$@"', "755"
    )
    guest.run(
        """
        install -m 666 /dev/null /srv/calls
        echo 'labhand ALL=NOPASSWD: /usr/local/bin/docker' >/etc/sudoers.d/more
        """
    )
    owner.configure()
    swept = owner.sweeps()
    assert "98 created" in swept and "crashed with exit status 3" in swept
    assert "could not be read" not in swept
    assert guest.run("wc -l </srv/calls") == "2"
