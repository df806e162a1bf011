import pytest

from tests.support.context import preview_of
from tools.command.services import logs, restart
from tools.errors import ToolError
from tools.health.alerts import evidence_for
from tools.subject import Runtime, Subject


def call(rig, tool, name, host="nas"):
    return tool.call(rig.context, {"host": host, "name": name})


def test_a_name_is_found_among_units_and_containers(rig):
    rig.replay("names/lookups")
    for name, command in {
        "Nginx": "systemctl restart nginx.service",
        "sshd": "systemctl restart ssh.service",
        "immich": "docker restart Immich",
        "wiki.service": "systemctl restart wiki.service",
        "docker/wiki": "docker restart wiki",
    }.items():
        assert (
            preview_of(call(rig, restart, name), rig.context).code[0].text == f"sudo -n {command}"
        )


def test_logs_need_no_approval(rig):
    rig.replay("names/lookups")
    for name in ["Nginx", "immich"]:
        assert call(rig, logs, name).judge(rig.context).decision == "allow"


def test_an_unclear_name_gets_the_choices(rig):
    rig.replay("names/lookups")
    for name, message in {
        "wiki": "wiki.service or docker/wiki",
        "sonarr": "Close names: media-sonarr-1",
        "ngnx": "Close names: nginx",
        "auditd": "No service or container called auditd",
        "plex; id": "not the name",
        "*": "not the name",
    }.items():
        with pytest.raises(ToolError, match=message):
            call(rig, restart, name)


def test_a_listing_that_failed_is_mentioned(rig):
    rig.program("docker", "echo 'permission denied on the socket' >&2; exit 1")
    with pytest.raises(ToolError, match="incomplete: the account may not run docker"):
        call(rig, logs, "immich")


def test_hosts_without_the_service_are_left_out_and_named(make_rig):
    rig = make_rig(addresses=2)
    rig.program(
        "docker",
        'case $SSH_CONNECTION in *" 127.0.0.2 "*) echo "3f2a  Up 1 day  wiki"; echo 3f2a;; esac',
    )
    plan = call(rig, restart, "wiki", "all")
    assert plan.hosts == ["web"]
    assert preview_of(plan, rig.context).rows[-1].text == "wiki was not found on nas."


def test_evidence_is_redacted_or_empty(rig):
    rig.program("journalctl", "echo token=abc123")
    assert (
        evidence_for(rig.host, Subject("unit", "plex.service")).code[0].text == "token=[redacted]"
    )
    rig.server.stop()
    assert evidence_for(rig.host, Subject("container", "wiki", Runtime("docker"))) is None
