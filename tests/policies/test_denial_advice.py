import pytest

from policies.policy import Policy


@pytest.mark.parametrize(
    ("command", "cause", "nearest"),
    [
        ("tail -f /var/log/a | grep b", "-f is not permitted", "tail /var/log/a | grep b"),
        ("journalctl -fu caddy", "-f is not permitted", "journalctl -u caddy"),
        ("docker stats", "--no-stream is required", "docker stats --no-stream"),
        ("ps aux | grep [p]lex", "must be quoted", "ps aux | grep '[p]lex'"),
        ("shutdown -r now", "the program shutdown", "reboot"),
        ("htop", "the program htop", "top -b -n 1"),
        ("ping 192.0.2.1", "-c is required", "ping -c COUNT IP"),
        ("rm /etc/passwd", "/etc/passwd is not removable", "rm REMOVABLE..."),
        ("kill 1", "above 1", "kill SIGNAL_AND_PIDS"),
        ("zfs destroy a", "'zfs destroy a'", "zfs get|list|version ..."),
    ],
)
def test_a_denial_says_why_and_what_comes_nearest(command, cause, nearest):
    verdict = Policy().judge(command)
    assert cause in verdict.reason
    assert verdict.nearest == nearest


def test_the_nearest_form_is_never_one_that_the_owner_denies(policy_from):
    assert policy_from("deny: [top]").judge("htop").nearest == ""


def test_the_permitting_line_permits_no_more_than_the_command(policy_from):
    policy = policy_from(Policy().judge("sudo chmod 600 '/srv/*' && id").permit)
    assert policy.judge("chmod 600 '/srv/*'").render(sudo=True) == "sudo -n chmod 600 '/srv/*'"
    assert policy.judge("chmod 600 /srv/a").decision == "deny"
    assert policy.judge("chmod 600 /srv/*").decision == "deny"


def test_no_line_is_offered_for_what_no_rule_can_permit():
    assert Policy().judge("echo $HOME").permit == ""


@pytest.mark.parametrize(
    ("command", "destroys"),
    [
        ("sudo /sbin/mkfs.ext4 /dev/sdb1", True),
        ("zpool status && zfs destroy -r tank", True),
        ("docker-compose down -v", True),
        ("rm -rf /srv", True),
        ("docker compose down", False),
        ("dig rm", False),
    ],
)
def test_a_line_that_would_permit_data_loss_comes_with_a_caution(command, destroys):
    verdict = Policy().judge(command)
    assert verdict.permit
    assert ("Caution" in verdict.reason) == destroys
