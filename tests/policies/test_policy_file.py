import subprocess
import sys

import pytest

from policies.live import LivePolicy
from policies.yamlfile import SettingsError


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("allow: ['ls [-l']", "never closed"),
        ("allow: ['ls | head']", "one program"),
        ("allow: [cat FILE]", "FILE is not a placeholder"),
        ("allow: [./backup]", "starts with a program"),
        ("allow: [sudo bash /opt/a]", "never given to a shell"),
        ("allow: [[ls]]", "in quotes"),
        ("allow: ['']", "empty"),
        ("deny: [{rule: reboot, host: nas}]", "Did you mean 'hosts'"),
        ("deny: [{rule: reboot, hosts: []}]", "at least 1"),
        ("removable: [/]", "below /"),
        ("readable: [/srv/*]", "wildcards"),
        ("approvers: [ulrich]", "member ID"),
        ("extends: strict", "'default' or 'none'"),
        ("cleanup: {min_age_days: -1}", "greater than or equal to 0"),
        ("repairs: [{problem: unit, fix: restart a}]", "hosts"),
    ],
)
def test_a_mistake_is_reported_with_its_line(policy_from, line, advice):
    with pytest.raises(SettingsError) as raised:
        policy_from(f"# mine\n\n{line}\n")
    assert "line 3" in str(raised.value)
    assert advice in str(raised.value)


def test_the_line_is_that_of_the_rule_itself(policy_from):
    with pytest.raises(SettingsError, match="line 3"):
        policy_from("allow:\n  - uptime\n  - ls ]\n")


def test_settings_have_safe_defaults(policy_from):
    policy = policy_from(
        "approvers: u012abc\nrepairs: [{problem: Unit, fix: restart a, hosts: pi}]"
    )
    assert policy.approvers == ["U012ABC"]
    assert (policy.cleanup.paths, policy.cleanup.min_age_days) == (["/var/log"], 7)
    assert [(r.problem, r.hosts, r.per_day) for r in policy.repairs] == [("unit", ["pi"], 2)]


def test_loading_reads_neither_the_default_nor_the_parser(tmp_path):
    (tmp_path / "policy.yaml").write_text("allow: [zpool iostat]")
    script = (
        "import sys, pathlib; from policies import policy, defaults;"
        "policy.load_policy(pathlib.Path(sys.argv[1]));"
        "print(defaults.defaults.cache_info().currsize, 'tree_sitter' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", script, tmp_path / "policy.yaml"])
    assert output == b"0 False\n"


@pytest.mark.parametrize("bad_edit", ["deny: [", "", None])
def test_a_bad_edit_is_reported_once_and_keeps_the_last_good_policy(tmp_path, bad_edit):
    path, reports = tmp_path / "policy.yaml", []
    path.write_text("deny: [uptime]")
    live = LivePolicy(path, lambda title, _: reports.append(title))
    path.unlink() if bad_edit is None else path.write_text(bad_edit)
    assert [live.current().judge("uptime").decision for _ in range(2)] == ["deny", "deny"]
    assert len(reports) == 1
    assert "last good one" in reports[0]

    path.write_text("approve: [uptime]")
    assert live.current().judge("uptime").decision == "approve"
    assert len(reports) == 1


def test_a_mistake_at_start_stops_it(tmp_path):
    (tmp_path / "policy.yaml").write_text("alow: [id]")
    with pytest.raises(SettingsError, match="Did you mean 'allow'"):
        LivePolicy(tmp_path / "policy.yaml", print)
