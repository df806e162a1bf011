import os

import psutil
import pytest

from tests.support.context import make_context, preview_of, result_of
from tests.support.waiting import wait_until
from tools.command import limits
from tools.command.outcome import Outcome, outcome_of
from tools.command.report import report
from tools.command.tool import run_command
from tools.hosts.output import Output
from tools.hosts.shell import ENDLESS_BYTES


def test_a_read_gives_the_person_all_and_the_model_a_little(rig):
    lines = [f"line{number}" for number in range(2000)]
    (rig.home / "logs/app").write_text("\n".join([*lines, "password=hunter2"]))
    result = rig.run(f"cat {rig.home}/logs/app")
    assert result.card.code[0].text.splitlines() == [*lines, "password=[redacted]"]
    assert len(result.summary) < 1100
    assert result.ok
    assert not result.changed


def test_no_match_and_a_dead_unit_are_answers(rig):
    rig.program("systemctl", "echo inactive; exit 3")
    assert rig.run("echo a | grep b").summary == "nas: no line matches (exit status 1)"
    assert rig.run("systemctl is-active plex").summary.startswith("nas: not active")
    assert not rig.run(f"grep b {rig.home}/logs/missing").ok


@pytest.mark.parametrize("cap", ["OUTPUT_BYTES", "ALL_HOSTS_OUTPUT_BYTES"])
def test_output_past_the_cap_is_cut_between_lines(rig, monkeypatch, cap):
    monkeypatch.setattr(limits, cap, 1000)
    (rig.home / "logs/app").write_text(("token=" + "Zq" * 20 + "\n") * 100)
    lines = set(rig.run(f"cat {rig.home}/logs/app").card.code[0].text.splitlines())
    assert lines == {"token=[redacted]", "[… about 3.6 KB not kept]"}


def test_a_late_command_shows_progress_and_is_stopped_on_the_host(rig, monkeypatch):
    monkeypatch.setattr(limits, "ORDINARY_SECONDS", 1)
    monkeypatch.setattr(limits, "PROGRESS_SECONDS", 0.1)
    rig.program("uptime", "echo $$ >pid; exec sleep 100")
    result = rig.run("uptime")
    assert "stopped after" in result.summary
    assert not result.ok
    assert "Still running on nas" in rig.context.progress.call_args[0][0]
    pid = int((rig.home / "pid").read_text())
    wait_until(lambda: not psutil.pid_exists(pid) or psutil.Process(pid).status() == "zombie")


def test_a_lost_connection_is_unknown_and_never_repeated(make_rig, in_background):
    rig = make_rig(addresses=2)
    rig.program("systemctl", "sleep 2")
    running = in_background(rig.run, "systemctl restart plex", "all")
    wait_until(lambda: rig.calls("systemctl restart"))
    rig.server.stop()
    rig.server.start()
    result = running.result()
    assert result.summary.startswith("nas: outcome unknown")
    assert result.changed
    assert len(rig.calls("systemctl restart")) == 1


def test_an_unreachable_host_ran_nothing(rig):
    rig.server.stop()
    result = rig.run("systemctl restart plex")
    assert "not run" in result.summary
    assert (result.ran, result.changed, result.ok) == ("", False, False)


def test_reads_run_on_all_hosts_at_once(make_rig):
    rig = make_rig(addresses=3)
    rig.program("uptime", 'until [ "$(grep -c uptime calls)" = 3 ]; do sleep 0.02; done; echo up')
    assert rig.run("uptime", "all").summary == "nas, web, pi: exit status 0\nup"


def test_restarts_stop_at_the_first_failure(make_rig):
    rig = make_rig(addresses=3)
    rig.replay("restarts/unit-dies")
    result = rig.run("systemctl restart dies", "all")
    assert result.summary.endswith("Not tried: web, pi.")
    assert len(rig.calls("sudo -n systemctl restart")) == 1


def test_sudo_that_wants_a_password_gives_the_remedy(make_rig):
    rig = make_rig(user="nobody", sudo="/usr/bin/true")
    result = rig.run("journalctl -n 5 | tail -n 1")
    assert "sudoers" in result.summary
    assert not result.ok


def test_the_report_on_500_hosts_is_short_and_starts_with_the_problem():
    outcomes = {f"host{n}": Outcome("ok", "exit status 0", f"row {n}\n" * 300) for n in range(500)}
    outcomes["host321"] = Outcome("critical", "not run: refused", ran=False)
    result = report("uptime", outcomes, [], changes=False)
    assert result.summary.startswith("host321: not run")
    assert "492 more hosts, 0 of them with a problem" in result.summary
    assert len(result.summary) < 2500
    assert "row 499" in result.card.attachment.text


def test_endless_output_is_not_called_a_time_out(rig):
    endless = Output(None, b"y\n", timed_out=True, omitted=ENDLESS_BYTES + 1)
    assert "128.0 MB of output" in outcome_of(rig.host, endless, changes=False).headline


def test_what_could_not_be_stopped_is_said_to_run(rig):
    late = Output(None, timed_out=True, left_running=True)
    assert "still runs" in outcome_of(rig.host, late, changes=True).headline


def test_this_machine_goes_last_and_is_verified_like_the_others(make_rig, monkeypatch):
    rig = make_rig()
    monkeypatch.setenv("PATH", f"{rig.server.bin}:{os.environ['PATH']}")
    rig.program(
        "systemctl",
        'echo "over ${SSH_CONNECTION:+ssh}." >>calls\n'
        "[ $1 = restart ] || printf 'Id=a\\nActiveState=active\\nSubState=running\\n'",
    )
    context = make_context({"box": {"local": True}, "nas": rig.server.host_config()})
    found = context.fleet.get("box").run("command -v systemctl", timeout=30).text
    assert found.strip() == str(rig.server.bin / "systemctl")
    plan = run_command.call(context, {"host": "all", "command": "systemctl restart a"})
    assert "first failure: nas, box." in preview_of(plan, context).rows[0].text
    assert result_of(plan, context).summary.startswith("nas, box: a is active (running); stayed up")
    assert list(dict.fromkeys(rig.calls("over"))) == ["over ssh.", "over ."]
    context.fleet.close()


def test_a_unit_that_is_not_active_gets_no_tick():
    down = Outcome("ok", "not active", answered_no=True)
    outcomes = {"a": Outcome("ok", "exit status 0"), "b": down, "c": down}
    card = report("systemctl is-active plex", outcomes, [], changes=False).card
    assert [card.state, *(row.state for row in card.rows)] == [None, None, "ok"]
