"""What deploy/ ships, started in the guest by the commands of docs/deployment.md."""

import os
import subprocess
from urllib.parse import urlsplit

import pytest

from tests.real.apps import IMAGE
from tests.real.guest import PATIENCE, ROOT
from tests.real.owner import Owner
from tests.support.pages import example
from tests.support.slack import APP_TOKEN, BOT_TOKEN, OWNER
from tests.support.terminal import Terminal

CHECKOUT = "/srv/labhand"
INSTALL_PATIENCE = 1200


@pytest.fixture
def owner(guest, lab):
    """The guest has a checkout, no account for labhand yet, and a way to Slack's stand-in."""
    names = ["pyproject.toml", "README.md", "bot", "tools", "policies", "deploy"]
    listed = ["git", "ls-files", "--cached", "--others", "--exclude-standard", *names]
    files = subprocess.check_output(listed, cwd=ROOT)
    packed = subprocess.check_output(["tar", "-cT-", "--ignore-failed-read"], cwd=ROOT, input=files)
    guest.run(f"mkdir {CHECKOUT}; tar -x -C {CHECKOUT}", input=packed)
    guest.remove_account()
    guest.run("rm /usr/bin/podman")  # Two engines are slow to read beside an emulated labhand.
    guest.let_reach(urlsplit(lab.slack.url).port, lab.slack.sockets.server_address[1])
    yield Owner(lab, guest)
    print(*lab.slack.workspace.messages, sep="\n")


def commands(containing):
    return example("deployment.md", containing).splitlines()


def at_a_terminal(guest, command, *dialogue):
    """Run a command and answer its questions. Returns what the screen showed."""
    with Terminal(guest.ssh(command, terminal=True), dict(os.environ), ROOT) as screen:
        for question, answer in dialogue:
            screen.expect(question, PATIENCE)
            screen.type(answer)
        assert screen.process.wait(PATIENCE) == 0, screen.text
    return screen.text


def assert_only_ollama_is_missing(report):
    assert "✗ Ollama" in report and "✗ 1 failure" in report, report


def wait_for_connection(slack, opened_before=0):
    slack.wait(lambda: slack.sockets.opened > opened_before, "labhand to connect", PATIENCE)


def test_the_unit_serves_through_a_reboot_and_with_its_drop_in(guest, owner, slack):
    *install, keygen, init, doctor, copy, enable, _ = commands("systemctl enable")
    guest.write("/etc/profile.d/slack.sh", f"export SLACK_API_URL={slack.url}\n")
    guest.run("\n".join([f"cd {CHECKOUT}", *install]), timeout=INSTALL_PATIENCE)
    at_a_terminal(guest, keygen, ("Enter file", ""), ("passphrase", ""), ("again", ""))
    *_, authorize = commands("authorized_keys")
    guest.run(f"cd {CHECKOUT}; cp ~labhand/.ssh/id_ed25519.pub labhand.pub; {authorize}")
    guest.add_sudoers()
    at_a_terminal(
        guest,
        init,
        ("Set up Slack now?", "y"),
        ("Paste SLACK_BOT_TOKEN", BOT_TOKEN),
        ("Paste SLACK_APP_TOKEN", APP_TOKEN),
        ("Channel: ", "ops"),
        ("Who may approve", "owner"),
        ("Add (Enter goes on)", "box=127.0.0.1"),
        ("Add (Enter goes on)", ""),
        ("this machine", "y"),
        ("run sudo", "y"),
        ("Model [", ""),
        ("Trust this key?", "y"),
    )
    assert_only_ollama_is_missing(guest.run(doctor, check=False))

    guest.run(f"cd {CHECKOUT}; {copy}; {enable}")
    wait_for_connection(slack)
    assert "/srv/data" in owner.asks("status nas")
    # The sandbox keeps sudo from the local host, and not from the same machine over SSH.
    assert "sudo refused" in owner.approves("restart nginx on nas")
    card = owner.is_offered("ssh box reboot")
    before, opened = guest.boot_id(), slack.sockets.opened
    slack.click("Approve", card)
    guest.wait_for_reboot()
    wait_for_connection(slack, opened)
    assert guest.boot_id() != before
    owner.sees("rebooted, and labhand is running on it again", card)

    opened = slack.sockets.opened
    guest.run(f"""
        install -D -m 644 -t /etc/systemd/system/labhand.service.d {CHECKOUT}/deploy/local-sudo.conf
        systemctl daemon-reload
        systemctl restart labhand
    """)
    wait_for_connection(slack, opened)
    assert "stayed up" in owner.approves("restart nginx on nas")
    log = guest.run("journalctl --unit labhand")
    assert "Traceback" not in log and "Failed with result" not in log, log


def test_the_compose_service_looks_after_its_host(guest, owner, slack, monkeypatch):
    new_url = slack.sockets.new_url
    monkeypatch.setattr(slack.sockets, "new_url", lambda: from_a_container(new_url()))
    secrets = "".join(f"{name}={from_a_container(value)}\n" for name, value in slack.env.items())
    guest.write(f"{CHECKOUT}/deploy/secrets.env", secrets, "600")
    guest.run(
        f"sed -i 's/approvers: .*/approvers: [{OWNER}]/' {CHECKOUT}/deploy/config/policy.yaml"
    )
    add_idle_ollama_image(guest)

    enter, keygen, show_key = commands("--entrypoint ssh-keygen")
    trust, up, doctor = commands("labhand trust")
    there = f"cd {CHECKOUT}; {enter};"
    guest.run(f"{there} {keygen}", timeout=INSTALL_PATIENCE)
    guest.add_account(guest.run(f"{there} {show_key}"))
    guest.add_sudoers()
    at_a_terminal(guest, f"{there} {trust}", ("Trust this key?", "y"))
    guest.run(f"{there} {up}")
    wait_for_connection(slack)
    assert_only_ollama_is_missing(guest.run(f"{there} {doctor}", check=False))

    assert "/srv/data" in owner.asks("status box")
    guest.run("systemctl stop nginx")
    assert "stayed up" in owner.approves("restart nginx on box")
    guest.run("systemctl is-active nginx")
    assert "Traceback" not in guest.run(f"{there} docker compose logs labhand")


def from_a_container(url):
    return url.replace("127.0.0.1", "host.docker.internal")


def add_idle_ollama_image(guest):
    """Ollama's image cannot be fetched, and the labhand service waits for its container."""
    guest.write("/tmp/image/bin/ollama", "#!/bin/sh\n[ $# != 0 ] || exec sleep infinity\n", "755")
    guest.run(f"""
        docker export $(docker create {IMAGE}) | tar -x -C /tmp/image
        tar -c -C /tmp/image . | docker import --change 'ENTRYPOINT ["ollama"]' - ollama/ollama
    """)
