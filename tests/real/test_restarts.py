"""A restart is done only when what was restarted stays up."""

from tests.real.apps import IMAGE, add_container, add_unit

DIES = "echo port in use; sleep 3; exit 1"
UNITS = {
    "up": (["exec sleep infinity"], "is active (running); stayed up"),
    "one-shot": (["true", "Type=oneshot"], "ended without an error"),
    "dies": ([DIES], "has failed (exit-code)"),
    "loops": ([DIES, "Restart=always", "RestartSec=0"], "restarted"),
    "waits": ([DIES, "Restart=always", "RestartSec=1h"], "is being restarted"),
    "exits": (["sleep 3"], "is inactive"),
}
CHECK = "--health-interval 5s --health-retries 1 --health-cmd"
CONTAINERS = {
    "healthy": (["exec sleep infinity", f"{CHECK} true"], "running and healthy; stayed up"),
    "unhealthy": (["echo no database; exec sleep infinity", f"{CHECK} false"], "is unhealthy"),
    "loops": (["echo no database; sleep 3; exit 1", "--restart always"], "restarted"),
    "exits": (["echo no database; sleep 3"], "has exited (exit status 0)"),
}
STACK = f"""
services:
  wiki: {{image: {IMAGE}, network_mode: none}}
  migrate: {{image: {IMAGE}, network_mode: none, command: "true"}}
"""


def test_a_unit_must_come_up_and_stay_up(guest, owner, record):
    owner.start("unit")
    for name, (unit, said) in UNITS.items():
        add_unit(guest, name, *unit)
        with record(f"restarts/unit-{name}", "systemctl", "journalctl"):
            result = owner.approves(f"ssh nas systemctl restart {name}")
        assert said in result
        assert ("port in use" in result) == (DIES in unit)
        guest.run(f"systemctl stop {name}")

    add_unit(guest, "slow", "exec sleep infinity", "ExecStartPre=sleep 3")
    with record("restarts/unit-slow", "systemctl"):
        assert "stayed up" in owner.approves("ssh nas systemctl restart --no-block slow")


def test_a_container_must_come_up_and_stay_up(guest, owner, record):
    owner.start("unit")
    for name, (container, said) in CONTAINERS.items():
        add_container(guest, name, *container)
        with record(f"restarts/container-{name}", "docker"):
            result = owner.approves(f"ssh nas docker restart {name}")
        assert said in result
        assert ("no database\n" in result + "\n") == (name != "healthy")
        guest.run(f"docker rm --force {name}")


def test_a_stack_may_hold_a_finished_job(guest, owner, record):
    guest.write("/srv/wiki/compose.yaml", STACK)
    owner.start("unit")
    with record("restarts/stack", "docker"):
        result = owner.approves("ssh nas docker compose -f /srv/wiki/compose.yaml up -d")
    assert "wiki-wiki-1 is running" in result and "stayed up" in result
    assert guest.run("docker ps --format '{{.Names}}'") == "wiki-wiki-1"


def test_a_name_is_found_among_units_and_containers(guest, owner, record):
    add_unit(guest, "wiki", "exit 1")
    guest.run(
        f"for name in wiki media-sonarr-1 Immich; do docker create --name $name {IMAGE}; done"
    )
    owner.start("unit")
    with record("names/lookups", "systemctl", "docker", "podman"):
        for name, command in {
            "Nginx": "systemctl restart nginx.service",
            "sshd": "systemctl restart ssh.service",
            "immich": "docker restart Immich",
            "wiki.service": "systemctl restart wiki.service",
            "docker/wiki": "docker restart wiki",
        }.items():
            assert command in owner.is_offered(f"restart {name} on nas").text
        for name, answer in {
            "wiki": "wiki.service or docker/wiki",
            "sonarr": "Close names: media-sonarr-1",
            "ngnx": "Close names: nginx",
            "auditd": "No service or container called auditd",
        }.items():
            owner.sees(answer, owner.slack.say(f"restart {name} on nas"))
