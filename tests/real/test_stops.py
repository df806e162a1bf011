"""What was running and no longer is."""

import pytest

from tests.real.apps import IMAGE, add_container, add_unit

KEPT_UP = "--restart unless-stopped"
STACK = f"""
services:
  db: &app {{image: "{IMAGE}", command: sleep infinity, restart: always, network_mode: none,
            stop_grace_period: 0s}}
  ghost: *app
"""
docker = pytest.mark.parametrize("engine", ["docker"], indirect=True)


def test_a_stopped_unit_is_started_by_its_button_or_let_go(guest, owner, record):
    with record("units/running", "systemctl", "ls"):
        owner.watch("unit")
    guest.run("systemctl stop nginx")
    with record("units/stopped", "systemctl", "ls"):
        alert = owner.is_alerted("nginx.service has stopped")
    assert "stayed up" in owner.fixes(alert, "Start")
    owner.sees_resolved(alert)

    guest.run("systemctl stop docker-registry")
    alert = owner.is_alerted("docker-registry.service has stopped")
    assert "docker-registry.service has stopped" in owner.lab.run("status", "nas").output
    owner.slack.click("That was me", alert)
    owner.sees("On purpose", alert, button="Always at this hour")
    assert "nginx.service is inactive" in owner.approves("ssh nas systemctl stop nginx")
    owner.waits_for_sweeps(4)
    assert "nas: healthy" in owner.asks("status nas")
    assert len(owner.alerts()) == 2


@docker
def test_containers_that_stop_or_vanish_together_are_one_warning(guest, owner, record, engine):
    guest.write("/srv/blog/compose.yaml", STACK)
    guest.run("cd /srv/blog; docker compose up -d")
    for name in ("plex", "wiki"):
        add_container(guest, name, options=KEPT_UP)
    add_container(guest, "once", options="--rm")
    with record("containers/running", "docker"):
        owner.configure("container")
        owner.sweeps()
    guest.run("docker pause wiki; docker kill plex once; cd /srv/blog; docker compose down")
    with record("containers/stopped", "docker"):
        owner.watch("container", every="8s")
        alert = owner.is_alerted("4 services stopped")
    assert "stayed up" in owner.fixes(alert, "Start")
    owner.sees_resolved(alert)

    guest.run("cd /srv/blog; docker compose up -d --force-recreate")
    owner.approves("ssh nas docker compose -p blog stop")
    owner.waits_for_sweeps(3)
    assert len(owner.alerts()) == 1


@docker
def test_a_stopped_docker_is_one_alert_and_is_not_started_by_a_sweep(guest, owner, record, engine):
    for name in ("plex", "wiki"):
        add_container(guest, name, options=KEPT_UP)
    owner.watch("container", "unit", every="8s")
    guest.run("systemctl stop docker")
    alert = owner.is_alerted("Docker has stopped, and took along 2 containers: plex, wiki")
    owner.waits_for_sweeps(2)
    assert guest.run("systemctl is-active docker.socket docker || :").split() == [
        "active",
        "inactive",
    ]
    assert "stayed up" in owner.fixes(alert, "Start")
    owner.sees_resolved(alert)
    assert len(owner.alerts()) == 1


@docker
def test_a_hung_docker_is_one_alert_that_costs_no_other(guest, owner, engine):
    add_container(guest, "plex", options=KEPT_UP)
    owner.watch("container", "unit", every="5s")
    guest.run("pkill -STOP dockerd")
    add_unit(guest, "backup", "exit 1")
    owner.is_alerted("backup.service has failed")
    alert = owner.is_alerted("Containers could not be read: no answer")
    assert "1 container: plex" in alert.text
    guest.run("pkill -CONT dockerd")
    owner.sees_resolved(alert)
    assert len(owner.alerts()) == 2


@pytest.mark.parametrize("engine", ["podman"], indirect=True)
def test_a_container_of_podman_that_is_stopped(guest, owner, engine):
    add_container(guest, "wiki", options="--restart always", engine=engine)
    owner.watch("container", every="8s")
    guest.run("podman stop wiki")
    alert = owner.is_alerted("Container wiki has stopped")
    assert "stayed up" in owner.fixes(alert, "Start")
    owner.sees_resolved(alert)
