import pytest

from policies.policy import Policy

KEEP_FILES = "-o Dpkg::Options::=--force-confdef -o Dpkg::Options::=--force-confold"


@pytest.mark.parametrize(
    ("typed", "rendered"),
    [
        ("sudo uptime", "uptime"),
        ("tail /var/log/a | grep b", "sudo -n tail /var/log/a | grep b"),
        ("cat /proc/meminfo", "cat /proc/meminfo"),
        ("systemctl restart a;id", "sudo -n systemctl restart a; id"),
        ("systemctl --user restart a", "systemctl --user restart a"),
        ("podman ps && sudo podman ps", "podman ps && sudo -n podman ps"),
        ("k3s kubectl get nodes", "sudo -n k3s kubectl get nodes"),
        ("docker image prune", "sudo -n docker image prune -f"),
        ("docker image prune -af", "sudo -n docker image prune -af"),
        ("apt upgrade", f"sudo -n apt upgrade -y {KEEP_FILES}"),
        ("apt-get --yes autoremove", f"sudo -n apt-get --yes autoremove {KEEP_FILES}"),
        ("dnf upgrade -- vim", "sudo -n dnf upgrade -y -- vim"),
        ("apt-get -s upgrade", "apt-get -s upgrade"),
    ],
)
def test_sudo_and_assume_yes_are_added_where_needed(typed, rendered):
    assert Policy().judge(typed).render(sudo=True) == rendered


def test_a_typed_sudo_is_dropped_on_a_host_without_it():
    assert Policy().judge("sudo -n reboot").render(sudo=False) == "reboot"


def test_a_denied_command_cannot_be_rendered():
    with pytest.raises(ValueError, match="denied"):
        Policy().judge("poweroff").render(sudo=False)


@pytest.mark.parametrize(
    ("command", "kind", "names", "scope", "disruptive"),
    [
        ("systemctl restart a b", "start-unit", ("a", "b"), (), True),
        ("systemctl start --user a", "start-unit", ("a",), ("--user",), False),
        ("docker container stop -t 5 a", "stop-container", ("a",), (), True),
        ("docker compose -f /a up -d b", "start-compose", ("b",), ("compose", "-f", "/a"), True),
        ("docker-compose -p a start", "start-compose", (), ("-p", "a"), False),
        ("qm start 100", "start-guest", ("100",), (), False),
        ("systemctl reboot", "reboot", (), (), True),
        ("yum update", "packages", (), (), True),
    ],
)
def test_a_fix_declares_its_effect(command, kind, names, scope, disruptive):
    (effect,) = Policy().judge(command).effects
    assert (effect.kind, effect.names, effect.scope) == (kind, names, scope)
    assert effect.disruptive == disruptive


def test_an_owners_rule_inherits_root_and_effects(policy_from):
    policy = policy_from("allow: [systemctl restart NAME]\napprove: [apt install NAME...]")
    restart, install = policy.judge("systemctl restart a"), policy.judge("apt install ncdu")
    assert restart.render(sudo=True) == "sudo -n systemctl restart a"
    assert install.render(sudo=True) == f"sudo -n apt install ncdu -y {KEEP_FILES}"
    assert [effect.kind for effect in restart.effects + install.effects] == [
        "start-unit",
        "packages",
    ]


def test_an_owners_program_gets_root_only_if_its_rule_starts_with_sudo(policy_from):
    policy = policy_from("approve: [sudo /opt/a, /opt/b]")
    assert policy.judge("/opt/a; sudo /opt/b").render(sudo=True) == "sudo -n /opt/a; /opt/b"


def test_another_spelling_that_the_owner_permits_has_the_same_effect(policy_from):
    policy = policy_from("approve: [shutdown -r now, 'apt full-upgrade [-y]']")
    assert [effect.kind for effect in policy.judge("shutdown -r now").effects] == ["reboot"]
    assert [effect.kind for effect in policy.judge("apt-get full-upgrade").effects] == ["packages"]
