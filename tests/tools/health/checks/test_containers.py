import json

import pytest

from tests.support.recordings import Recording
from tests.tools.health.machine import finding, problems
from tools.health.report import health_card
from tools.subject import Subject

HOURS = 3600
KILLED_FOR_MEMORY = '"OOMKilled":false', '"OOMKilled":true'
"""Docker sets this only now and then, so no recording can be relied on to have it."""


@pytest.fixture
def nas(machine):
    machine.configure({"sudo": True})
    return machine


def messages(findings):
    return sorted(each.message for each in findings)


def test_of_stopped_containers_only_those_that_failed_are_problems(nas):
    nas.replay("containers/ended", later=3 * HOURS)
    health = nas.status()
    assert messages(health.problems) == [
        "Container experiment crashed with exit status 1 3 hours ago",
        "Container port-taken could not be started (exit status 128)",
    ]
    assert messages(health.notes) == ["Container npm was stopped 3 hours ago, with exit status 1"]
    for name in ("migrate", "game", "slow"):
        assert name not in [each.subject for each in health.problems + health.notes]


def test_a_one_off_container_that_failed_long_ago_is_a_note(nas):
    nas.replay("containers/ended", later=90 * 24 * HOURS)
    assert "experiment" in [note.subject for note in nas.status().notes]


def test_one_that_failed_before_it_settled_was_not_stopped_by_hand(nas):
    nas.replay("containers/ended", ('/experiment",0,"no"', '/experiment",0,"always"'))
    assert ("container", "experiment", "warning") in problems(nas.status())


def test_a_kill_for_memory_counts_unless_the_container_ended_well(nas):
    nas.replay("containers/ended", KILLED_FOR_MEMORY, later=3 * HOURS)
    health = nas.status()
    assert "killed for want of memory 3 hours ago" in finding(health, "container", "slow").message
    assert not {"migrate", "game"} & {each.subject for each in health.problems}


@pytest.mark.parametrize("engine", ["docker", "podman"])
def test_crashed_and_unhealthy_containers_are_problems(nas, engine):
    nas.replay(f"containers/{engine}-crashed", later=3 * HOURS)
    crashed = "Container wiki crashed with exit status 3 3 hours ago"
    assert messages(nas.status().problems) == [crashed]
    nas.replay(f"containers/{engine}-unhealthy")
    assert messages(nas.status().problems) == ["Container wiki is unhealthy"]


def test_a_crashed_container_is_seen_beside_another_engines_of_its_name(nas):
    podman = Recording("containers/podman-unhealthy", ('"unhealthy"', '"healthy"')).programs(
        nas.root
    )
    docker = Recording("containers/docker-crashed").programs(nas.root)
    either = f"case $2 in podman) {podman['sudo']} ;; *) {docker['sudo']} ;; esac"
    nas.programs(docker=docker["docker"], sudo=either)
    health = nas.status()
    assert len(health.reading.details["container"].found) == 2
    [crashed] = health.problems
    assert Subject("container", crashed.subject, crashed.runtime).full_name == "docker/wiki"


def test_an_older_podmans_name_for_health_is_read(nas):
    nas.replay("containers/podman-unhealthy", ('"Health":', '"Healthcheck":'))
    assert messages(nas.status().problems) == ["Container wiki is unhealthy"]


def test_a_restart_loop_lasts_through_a_brief_up(nas):
    def wiki(after, *replayed, later=0):
        nas.replay(*replayed, later=later)
        return finding(nas.sweep(after), "container", "wiki")

    up = "containers/up-after-looping"
    assert "restart loop" in wiki(60, "containers/looping").message
    assert "restart loop" in wiki(60, up).message
    assert "restart loop" in wiki(60, up, later=60).message
    assert wiki(600, up, later=660).cleared
    once_more = r"(?<=/wiki\",)\d+", lambda count: str(int(count[0]) + 1)
    assert wiki(60, up, once_more).cleared


def test_many_restarts_long_ago_are_no_loop(nas):
    nas.replay("containers/up-after-looping", later=3 * HOURS)
    assert problems(nas.status()) == []


def test_a_container_that_must_run_may_be_neither_stopped_nor_absent(nas):
    nas.replay("containers/ended")
    nas.configure({"sudo": True}, checks=[{"container": name} for name in ("game", "db", "wiki")])
    critical = [name for _, name, severity in problems(nas.status()) if severity == "critical"]
    assert critical == ["game", "wiki"]
    nas.programs(docker=":")
    assert len(nas.status().problems) == 3


def test_an_account_without_access_is_told_how_and_not_alarmed(machine):
    machine.replay("containers/no-access")
    health = machine.status()
    assert (health.state, problems(health)) == ("ok", [("container", "", "unknown")])
    assert "sudo: true" in health.problems[0].message
    assert health_card([health]).title == "nas: no problems in what could be read"


def test_a_daemon_that_stops_is_one_problem(nas):
    nas.replay("containers/ended")
    nas.sweep()
    nas.replay("containers/daemon-stopped")
    health = nas.sweep()
    assert not health.gone("container", "db")
    assert messages(health.problems) == ["Docker has stopped, and took along 1 container: db"]


@pytest.mark.parametrize(
    ("recording", "troubled"),
    [
        ("docker-unhealthy", {"wiki"}),
        ("podman-unhealthy", {"wiki"}),
        ("ended", {"npm", "experiment"}),
    ],
)
def test_the_plain_list_is_read_where_inspect_fails(nas, recording, troubled):
    nas.replay(f"containers/{recording}", (" inspect ", " not-asked "))
    assert {problem.subject for problem in nas.status().problems} == troubled


def test_what_was_running_is_missed_with_the_command_that_brings_it_back(nas):
    nas.replay("containers/running")
    assert nas.sweep().state == "ok"
    nas.replay("containers/stopped")
    up = "docker compose -p blog --project-directory /srv/blog -f /srv/blog/compose.yaml up -d"
    assert {each.subject: each.command for each in nas.sweep().problems} == {
        "blog-db-1": f"{up} db",
        "blog-ghost-1": f"{up} ghost",
        "plex": "docker start plex",
        "wiki": "docker unpause wiki",
    }


@pytest.mark.parametrize("engine", ["docker", "podman"])
def test_the_kernels_log_tells_a_kill_for_memory_that_the_engine_missed(nas, engine):
    unmarked = r'"OOMKilled":\w+', '"OOMKilled":false'
    nas.replay(f"containers/{engine}-killed", unmarked)
    nas.programs(grep='[ "$3" = /proc/vmstat ] && set -- "$1" "$2" "$ROOT$3"; /bin/grep "$@"')
    assert "killed for want of memory" in finding(nas.sweep(), "container", "db").message
    nas.programs(journalctl=":")
    assert "killed for want of memory" in finding(nas.sweep(), "container", "db").message


def test_a_docker_that_systemd_has_stopped_is_not_called(nas):
    nas.programs(systemctl="echo active; echo inactive", docker='echo >>"$ROOT/calls"')
    nas.programs(sudo='shift; exec "$@"')
    assert "daemon is not running" in finding(nas.sweep(), "container").message
    assert not (nas.root / "calls").exists()


def listed(nas, rows):
    nas.file("/rows", "\n".join(json.dumps(row, separators=(",", ":")) for row in rows) + "\n")
    nas.programs(docker='case $1 in ps) echo id ;; *) cat "$ROOT/rows" ;; esac')
    nas.configure()
    return nas.status()


def row_of(recording, name):
    *_, inspected = (c for c in Recording(recording).calls if " inspect " in c["command"])
    row = json.loads(inspected["stdout"].splitlines()[0])
    return [f"/{name}", *row[1:]]


def test_a_crash_is_seen_among_many_containers_with_long_health_logs(nas):
    rows = [row_of("containers/docker-unhealthy", f"app{n}") for n in range(300)]
    for row in rows:
        row[-1]["Health"] |= {"Status": "healthy", "Log": [{"Output": "]}" * 2048}] * 5}
    rows[150] = row_of("containers/docker-crashed", "wiki")
    assert problems(listed(nas, rows)) == [("container", "wiki", "warning")]


def test_a_swarm_task_that_was_replaced_is_no_crash(nas):
    old = row_of("containers/docker-crashed", f"wiki_app.1.{'a' * 25}")
    new = row_of("containers/running", f"wiki_app.1.{'b' * 25}")
    assert problems(listed(nas, [old, new])) == []
    assert len(problems(listed(nas, [old]))) == 1
