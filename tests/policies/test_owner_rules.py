import json
import shlex

import pytest

from policies.yamlfile import SettingsError


def test_the_owner_decides_first_and_the_default_judges_the_rest(policy_from):
    policy = policy_from("allow: [docker restart web]\napprove: [df -h]")
    assert policy.judge("docker restart web").decision == "allow"
    assert policy.judge("docker restart db").decision == "approve"
    assert policy.judge("df -h").rule == "approve: df -h"
    assert policy.judge("uptime").decision == "allow"


def test_the_strictest_of_the_owners_rules_wins(policy_from):
    policy = policy_from("allow: [x NAME]\napprove: [x b|c]\ndeny: [x c]")
    assert [policy.judge(f"x {name}").decision for name in "abc"] == ["allow", "approve", "deny"]


def test_extends_none_leaves_only_the_owners_rules(policy_from):
    policy = policy_from("extends: None\nallow: [uptime]")
    assert [policy.judge(text).decision for text in ("uptime", "df")] == ["allow", "deny"]
    assert policy.judge("top").nearest == ""


def test_a_rule_can_be_limited_to_hosts_or_tags(policy_from):
    policy = policy_from("deny: [{rule: reboot, hosts: [NAS, Storage], reason: It holds backups}]")
    assert policy.judge("reboot", {"pi"}).decision == "approve"
    assert "It holds backups" in policy.judge("reboot", {"vault", "storage"}).reason
    assert policy.hosts_named == {"nas", "storage"}


@pytest.mark.parametrize(
    ("rule", "command"),
    [
        ("poweroff", "sudo systemctl poweroff"),
        ("systemctl reboot", "reboot"),
        ("systemctl restart nginx", "systemctl restart nginx.service"),
        ("systemctl restart nginx.service", "systemctl restart nginx"),
        ("apt install NAME", "apt-get install ncdu"),
    ],
)
def test_a_permitting_rule_covers_other_spellings(policy_from, rule, command):
    assert policy_from(f"allow: [{rule}]").judge(command).decision == "allow"


@pytest.mark.parametrize(
    ("rule", "denied", "untouched"),
    [
        ("reboot", "sudo -n /usr/sbin/reboot", "last reboot"),
        ("reboot", "systemctl --no-block reboot", "systemctl status nginx"),
        ("reboot", "uptime && shutdown -r now", "echo reboot"),
        ("shutdown", "shutdown -r now", "reboot"),
        ("systemctl stop ssh", "systemctl -q stop cron ssh.service", "systemctl stop sshguard"),
        ("systemctl restart ssh.service", "systemctl try-restart ssh", "systemctl status ssh"),
        ("systemctl status vault", "systemctl status 'va*'", "systemctl status 'n*'"),
        ("systemctl restart", "systemctl restart a", "systemctl list-units '*'"),
        ("service ssh stop", "systemctl stop ssh", "systemctl start ssh"),
        ("docker stop db-*", "docker container stop -t5 web /db-1", "docker stop web"),
        ("docker container logs NAME", "docker logs -t db", "docker ps"),
        ("docker compose pull", "docker-compose -f /a.yml pull", "docker pull nginx"),
        ("podman", "podman ps", "docker compose ps"),
        ("journalctl -u vault", "journalctl -xeuvault", "journalctl -u nginx"),
        ("journalctl -u vault", "journalctl --unit=vault.service", "journalctl -u web"),
        ("rm -rf", "rm --force -R /tmp/a", "rm -f /tmp/a"),
        ("rm /var/log/audit", "rm /var/log//audit/a.log", "rm /var/log/auditor"),
        ("rm /var/log/audit/a.log", "rm -r /var/log/au*", "rm /var/log/b*"),
        ("cat /var/log/auth.log*", "cat /var/log/*.log", "cat /var/log/syslog"),
        ("find -delete", "find /tmp -type f -delete", "find /tmp -maxdepth 1 -ls"),
        ("apt upgrade", "apt-get -y dist-upgrade", "apt list --upgradable"),
        ("kubectl logs", "k3s kubectl -n a logs b", "kubectl get pods"),
        ("ip route", "ip -4 r", "ip a"),
    ],
)
def test_deny_matches_every_form_but_nothing_else(policy_from, rule, denied, untouched):
    policy = policy_from(f"deny: [{json.dumps(rule)}]")
    verdict = policy.judge(denied)
    assert (verdict.decision, verdict.rule, verdict.permit) == ("deny", f"deny: {rule}", "")
    assert policy.judge(untouched).decision != "deny"


def test_tools_need_approval_unless_named(policy_from):
    policy = policy_from("allow: [git_status, 'lights_*', backup NAME]\ndeny: [git_reset]")
    names = ("git_status", "lights_on", "backup", "git_commit", "GIT_RESET")
    decisions = [policy.judge_tool(name).decision for name in names]
    assert decisions == ["allow", "allow", "approve", "approve", "deny"]


def test_a_deny_binds_the_built_in_fixes(policy_from):
    policy = policy_from("allow: [clean_logs]\ndeny: [clean_cache, rm /var/log/audit/*]")
    odd = shlex.join(["/var/log/a\n;$(b)'\udcff.gz", "/var/log/c.gz"])
    assert policy.judge_fix("clean_logs", [f"rm -f -- {odd}"]).decision == "approve"
    assert policy.judge_fix("clean_logs", [f"rm -- {odd} /var/log/audit/1.gz"]).decision == "deny"
    assert policy.judge_fix("clean_cache", []).decision == "deny"


@pytest.mark.parametrize("rule", ["docker logs", "docker logs NAME"])
def test_no_flag_or_spelling_escapes_a_wish_to_be_asked(policy_from, rule):
    policy = policy_from(f"approve: [{rule}]")
    for command in ["docker logs web", "docker container logs --tail 5 web"]:
        assert policy.judge(command).rule == f"approve: {rule}"
    assert policy.judge("docker logs -f web").decision == "deny"
    assert policy.judge("docker ps").decision == "allow"


def test_a_rule_on_any_unit_does_not_power_off(policy_from):
    policy = policy_from("allow: [systemctl restart NAME...]")
    assert policy.judge("systemctl restart a b").decision == "allow"
    assert policy.judge("systemctl restart a poweroff.target").decision == "deny"


@pytest.mark.parametrize(
    ("rule", "command"), [("Reboot", "reboot"), ("systemctl stop sshd", "systemctl stop ssh")]
)
def test_a_denial_holds_as_owners_spell_it(policy_from, rule, command):
    assert policy_from(f"deny: [{rule}]").judge(command).decision == "deny"


@pytest.mark.parametrize(
    ("rule", "advice"),
    [
        ("sudo", "labhand.yaml"),
        ("docker stop <name>", "write NAME"),
        ("docker stop {name}", "write NAME"),
        ("docker stop $NAME", "write NAME"),
    ],
)
def test_a_rule_that_could_never_match_is_a_mistake(policy_from, rule, advice):
    with pytest.raises(SettingsError, match=advice):
        policy_from(f"deny: ['{rule}']")
