"""A `deny` binds what its owner meant, and one that could never match is found."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from policies.file import PolicyFile
from policies.live import LivePolicy
from policies.policy import Policy, load_policy

LABELS = {"nas", "pi", "storage"}


def denying(*rules):
    return Policy(PolicyFile.model_validate({"deny": list(rules)}))


def check(rule, denied, untouched, labels=("nas",)):
    policy = denying(rule)
    for command in denied.split(";;"):
        assert Policy().judge(command).decision != "deny", f"{command} proves nothing"
        assert policy.judge(command, labels).rule == f"deny: {rule}", command
    for command in untouched.split(";;"):
        assert policy.judge(command, labels).decision != "deny", command


@pytest.mark.parametrize(
    ("rule", "denied", "untouched"),
    [
        ("podman stop db", "podman stop -a;;podman stop -l;;docker stop db", "podman stop db2"),
        ("podman stop -a", "podman stop --all", "podman stop web"),
        (
            "docker compose stop db",
            "docker compose stop;;docker-compose -p blog stop -t 5;;docker stop blog-db-1",
            "docker compose stop web;;docker compose restart;;docker compose -p db ps",
        ),
        ("docker compose stop", "docker compose stop web", "docker stop web"),
        (
            "docker stop db",
            f"docker stop {'3f2a' * 3};;systemctl stop docker.socket;;docker compose stop",
            "systemctl stop db;;docker restart db;;docker stop cafe2",
        ),
        ("docker stop blog-db-1", "docker compose stop db", "docker stop wiki-db-1"),
        (
            "apt autoremove",
            "apt-get upgrade --autoremove;;apt upgrade --auto-remove",
            "apt upgrade",
        ),
        ("dnf upgrade kernel", "dnf upgrade;;yum update -y", "dnf upgrade curl"),
        ("shutdown -r", "reboot;;systemctl reboot", "uptime"),
        ("shutdown -r now", "reboot", "uptime"),
        ("qm stop 100", "qm shutdown 100 --forceStop 1", "qm shutdown 100;;qm stop 101"),
        ("docker container prune", "docker system prune -f", "docker image prune"),
        ("docker system prune", "docker system prune -a", "docker container prune"),
        ("docker pull nginx", "docker pull docker.io/library/nginx:1.27", "docker pull caddy"),
        (
            "kill -9",
            "kill -KILL 77;;kill -s SIGKILL 77;;kill --signal=9 77;;pkill -KILL x;;killall -s 9 x",
            "kill 77;;kill -15 77;;kill -19 77",
        ),
        ("kill -SIGTERM", "kill 77;;kill -15 77", "kill -1 77;;kill -HUP 77"),
        ("kill -1", "kill -HUP 77", "kill -15 77"),
        (
            "kubectl rollout restart deployment/db",
            "kubectl rollout restart deploy/db;;k3s kubectl rollout restart deployments.apps db"
            ";;kubectl rollout restart deploy",
            "kubectl rollout restart deploy/web;;kubectl get deploy/db",
        ),
        ("kubectl get po", "kubectl get pods,svc;;kubectl get pod/a", "kubectl get nodes"),
        ("systemctl stop ssh", "pkill sshd;;killall sshd", "pkill -HUP sshd;;pkill nginx"),
        ("systemctl stop ssh cron", "systemctl stop cron", "systemctl stop nginx"),
        (
            "journalctl -u vault",
            "journalctl -n 50;;journalctl _SYSTEMD_UNIT=vault.service;;systemctl status vault",
            "journalctl -k;;journalctl --disk-usage;;systemctl status -n0 vault;;docker logs vault",
        ),
        ("docker logs vault", "docker compose logs;;podman logs vault", "journalctl -n 5"),
        ("journalctl --vacuum-time", "journalctl --vacuum-size=1G", "journalctl -n 5"),
        ("cat /var/log/auth.log", "tail /var/log/auth.log", "ls /var/log/auth.log"),
        ("rm", "find /tmp -type f -delete", "find /tmp -type f"),
        ("rm -rf", "rm -r /tmp/a", "rm /tmp/a"),
        ("pct shutdown 200", "pct stop 200", "pct stop 201"),
        ("qm reboot 110", "qm shutdown 110 && qm start 110", "qm shutdown 110"),
        ("pkill qemu", "pkill qem;;killall qemu", "pkill nginx;;systemctl stop qemu"),
        ("dmesg", "journalctl -k", "journalctl -u a"),
        ("ps aux", "ps auxww;;ps -ef;;ps -A", "ps -p 1"),
        ("docker system prune", "podman system prune", "podman ps"),
        ("docker ps", "docker container ls", "podman ps"),
        ("cat", "cat /var/log/syslog", "tail /var/log/syslog"),
        ("rm -rf /var/log/audit", "find /var/log -type f -delete", "cat /var/log/audit/a.log"),
    ],
)
def test_it_binds_the_effect_whatever_the_spelling(rule, denied, untouched):
    check(rule, denied, untouched)


@pytest.mark.parametrize(
    ("rule", "denied", "untouched"),
    [
        (
            "stop db",
            "systemctl stop db.service;;docker stop DB;;podman stop -a;;docker compose stop db"
            ";;docker stop blog-db-1;;pkill db;;systemctl stop db@main",
            "docker stop dbadmin;;docker restart db;;docker logs db;;systemctl stop web;;reboot",
        ),
        ("stop blog", "docker stop blog-db-1;;docker compose -f /srv/blog/c.yml stop db", "id"),
        ("stop nginx", "pkill -f '/usr/sbin/nginx -g'", "pkill -f /usr/sbin/cron"),
        ("start game", "docker restart game;;systemctl start game", "docker stop game"),
        ("logs sshd", "grep x /var/log/auth.log;;journalctl -u ssh", "cat /var/log/dpkg.log"),
        ("/dev/sdb", "blkid /dev/sdb1", "blkid /dev/sdba;;blkid /dev/sda1"),
        ("/var/cache/apt", "apt clean", "apt update"),
        ("/var/log/*.gz", "zcat /var/log/a.1.gz", "tail /var/log/*.log"),
        (
            "Stop 100",
            "qm shutdown 100;;pct stop 100;;systemctl stop pve-container@100",
            "qm stop 101;;qm start 100",
        ),
        (
            "restart plex",
            "systemctl restart plex;;docker stop plex && docker start plex;;docker compose up -d",
            "docker stop plex;;docker start plex;;docker restart web",
        ),
        ("restart docker/plex", "docker restart plex", "systemctl restart plex"),
        ("restart", "systemctl restart a;;docker restart a;;qm reboot 1", "systemctl reload a"),
        ("restart nas", "reboot", "systemctl restart nginx"),
        (
            "logs vault",
            "docker logs -n5 vault;;journalctl -t vault;;journalctl -p err;;kubectl logs vault-0"
            ";;tail /var/log/vault/audit.log;;zcat /var/log/vault.log.2.gz;;grep -r x /var/log",
            "docker logs web;;journalctl -u nginx;;docker restart vault;;cat /var/log/dpkg.log",
        ),
        ("logs", "docker logs a;;journalctl -u a;;cat /var/log/dpkg.log", "cat /etc/fstab"),
        ("restart plex on nas", "docker restart plex", "docker restart web"),
        ("docker stop db on nas", "docker stop db", "docker stop web"),
        ("ssh nas reboot", "reboot", "uptime"),
        ("reboot nas", "systemctl reboot", "uptime"),
        ("space", "du -sh /var", "df"),
        ("space nas /root", "du /root/a", "du /var"),
        ("clean images", "docker system prune;;podman image prune", "apt-get clean"),
        ("clean journal", "journalctl --vacuum-time=2d", "journalctl -n 1"),
        ("clean logs", "rm /var/log/a.1", "journalctl --vacuum-time=2d;;rm /tmp/a"),
        (
            "/var/log/auth.log",
            "cat /var/log//auth.log;;zgrep x /var/log/auth.log.2.gz;;grep -r x /var/log"
            ";;tail /var/log/*.log;;zcat /var/log/*.gz;;truncate -s 0 /var/log/auth.log",
            "cat /var/log/auth.logger;;ls /var/log;;du /var;;tail /var/log/nginx/*.log",
        ),
        ("/var/log/journal", "journalctl -u a", "cat /var/log/syslog"),
        ("/var/lib/docker", "du /var/lib/docker/volumes", "docker ps"),
        ("/srv/*", "ls /srv/a/b", "uptime;;ls /var"),
        ("/srv/My Files", "ls '/srv/My Files/a'", "ls /srv/media"),
    ],
)
def test_it_can_be_in_labhands_own_words_or_a_path(rule, denied, untouched):
    check(rule, denied, untouched)


@pytest.mark.parametrize("rule", ["reboot nas", "reboot on nas", "restart nas", "ssh nas reboot"])
def test_a_host_in_the_rule_limits_it(rule):
    assert denying(rule).judge("reboot", ["pi"]).decision == "approve"


@pytest.mark.parametrize(
    ("rule", "tool"),
    [
        ("status", "check_health"),
        ("space", "disk_usage"),
        ("clean", "clean_cache"),
        ("clean nas", "clean_logs"),
        ("run_command nas", "run_command"),
        ("ssh nas", "run_command"),
        ("Restart", "restart"),
    ],
)
def test_a_shortcuts_words_bind_its_tool(rule, tool):
    assert denying(rule).judge_tool(tool, ["nas"]).decision == "deny"
    assert denying(rule).judge_tool("notify", ["nas"]).decision != "deny"


def test_the_program_ssh_is_not_the_shortcut():
    assert denying("ssh").judge_tool("run_command", ["nas"]).decision != "deny"


def test_no_forbidden_command_is_suggested_in_place_of_an_unlisted_one():
    assert Policy().judge("docker compose down").nearest == "docker compose stop"
    assert denying("docker compose stop web").judge("shutdown -r now").nearest == "reboot"
    assert denying("top -b").judge("htop").nearest == ""


NAMES = st.from_regex(r"[g-z]{3,8}", fullmatch=True).filter(lambda name: name not in ("stop", "rm"))
STOPS = [
    "docker stop {}",
    "sudo /usr/bin/podman container stop -t 3 {}",
    "docker compose --profile x stop {}",
    "systemctl --user -q stop {}",
]


@given(st.lists(NAMES, min_size=1, max_size=4, unique=True), st.sampled_from(STOPS), st.data())
def test_a_stop_is_denied_exactly_when_it_names_the_thing(names, command, data):
    policy = denying(f"stop {data.draw(st.sampled_from(names))}")
    assert policy.judge(command.format(" ".join(names))).decision == "deny"
    assert policy.judge(command.format(" ".join(f"a{name}" for name in names))).decision != "deny"


@pytest.fixture
def mistakes_in(tmp_path):
    def find(text):
        (tmp_path / "policy.yaml").write_text(f"# mine\ndeny:\n  - uptime\n{text}\n")
        return load_policy(tmp_path / "policy.yaml", LABELS).mistakes

    return find


@pytest.mark.parametrize(
    ("text", "intention"),
    [
        ("  - {rule: reboot, hosts: [old-name]}", "no host or tag is called old-name"),
        ("  - {rule: reboot, hosts: nass}", "Did you mean nas?"),
        ("  - rule: reboot\n    hosts: nas, pi", "`hosts: [nas, pi]`"),
        ("  - reboot\n    poweroff", "`- reboot` and `- poweroff`"),
        ("  - reboot\n    - poweroff", "`- reboot` and `- poweroff`"),
        ("  - reboot poweroff", "`- reboot` and `- poweroff`"),
        ("  - mkfs\n    dd", "`- mkfs` and `- dd`"),
        ("  - docker stop db\n    rm -rf", "`- docker stop db` and `- rm -rf`"),
        ("  - docker stop db docker stop vault", "`- docker stop db` and `- docker stop vault`"),
        ("  - stop db logs vault", "`- stop db` and `- logs vault`"),
        ("  - systemctl stop ssh reboot", "`- systemctl stop ssh` and `- reboot`"),
        ("  - /var/log/auth.log /root", "`- /var/log/auth.log` and `- /root`"),
        ("  - docker stop db, vault", "`- docker stop db` and `- docker stop vault`"),
        ("  - stop db,vault", "`- stop db` and `- stop vault`"),
        ("  - docker stop db, reboot", "`- docker stop db` and `- reboot`"),
        ("  - reboot nass", "Did you mean nas?"),
        ("  - restart plex on nass", "Did you mean nas?"),
        ("  - dokcer stop db", "`docker stop db`"),
        ("  - systemctl stpo ssh", "`systemctl stop ssh`"),
        ("  - rebot", "`reboot`"),
        ("  - log vault", "`logs vault`"),
        ("  - run-command", "`run_command`"),
        ("  - dockerstop db", "`docker stop db`"),
        ("  - journalctl --vaccum-time", "`journalctl --vacuum-time`"),
        ("  - docker image prune –all", "`docker image prune --all`"),
        ("  - docker stop db#never", "`docker stop db`"),
        ("  - never reboot the nas", "no sentence"),
        ("  - auth.log", "`/var/log/auth.log`"),
    ],
)
def test_a_rule_that_could_never_match_has_its_line_and_the_likely_intention(
    mistakes_in, text, intention
):
    [mistake] = mistakes_in(text)
    assert "line 4" in mistake
    assert intention in mistake


@pytest.mark.parametrize(
    "rule",
    [
        "mkfs",
        "mkfs.ext4",
        "dd",
        "ssh",
        "ssh root@vault",
        "umount",
        "dockerd",
        "zpool destroy tank",
        "zfs set",
        "docker rmi\n    ",
        "rm -rf /",
        "systemctl mask ssh",
        "systemctl stop docker podman",
        "systemctl reboot",
        "qm reboot 100\n    ",
        "docker exec web rm -rf",
        "shutdown now",
        "shutdown -h +5",
        "reboot now",
        "last reboot",
        "k3s kubectl logs\n    ",
        "docker compose restart",
        "docker container logs NAME",
        "lsblk -o NAME,SIZE",
        "kubectl get pods,svc\n    ",
        "/opt/backup /srv",
        "apt remove docker podman",
        "git_*",
        "service ssh stop",
        "systemctl restart reboot.target\n    ",
        "docker image prune -a",
        "journalctl -u docker",
        "stop db vault",
        "clean logs on storage",
        "logs top\n    ",
        "sudo systemctl stop ssh",
        "btrfs subvolume delete",
        "kubectl rollout restart deploy",
        "curl",
        "userdel\n    ",
        "zfs destroy -r tank",
        "docker volume rm",
        "chmod 777",
        "iptables -F",
        "find / -delete",
        "docker stop NAME...\n    ",
    ],
)
def test_an_ordinary_rule_or_denying_what_is_denied_anyway_is_no_mistake(mistakes_in, rule):
    assert mistakes_in(f"  - {json.dumps(rule.strip())}") == []


def test_a_long_rule_may_go_on_in_the_next_line(mistakes_in):
    assert mistakes_in("  - docker stop\n    db\n  - journalctl -u vault\n    --follow") == []


def test_with_a_mistake_every_command_is_refused_until_it_is_mended(tmp_path):
    path, titles = tmp_path / "policy.yaml", []
    path.write_text("deny:\n  reboot\n  poweroff\n")
    live = LivePolicy(path, lambda title, _: titles.append(title), lambda: LABELS)
    assert "line 2" in live.current().judge("uptime").reason
    assert live.current().judge_tool("git_status").decision == "deny"
    path.write_text("deny: [reboot, poweroff]")
    assert live.current().judge("uptime").decision == "allow"
    path.write_text("deny: [{rule: reboot, hosts: old}]")
    assert [live.current().judge("uptime").decision for _ in range(2)] == ["deny", "deny"]
    assert len(titles) == 1


def test_hosts_are_judged_once_they_are_all_known(tmp_path):
    (tmp_path / "policy.yaml").write_text("deny: [{rule: reboot, hosts: web7}]")
    known = [None]
    live = LivePolicy(tmp_path / "policy.yaml", print, lambda: known[-1])
    assert not live.current().mistakes
    known.append({"nas"})
    assert live.current().mistakes
    known.append({"nas", "web7"})
    assert not live.current().mistakes
