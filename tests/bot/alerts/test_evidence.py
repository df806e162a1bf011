import threading

import pytest

from bot.cards import as_text
from tests.bot.world import service
from tests.support.disks import write_old
from tests.support.programs import write_program
from tests.support.waiting import wait_until
from tools.card import Evidence, Row


@pytest.fixture
def alert_of_a_unit(make_world, programs):
    write_program(programs / "journalctl", 'touch "$0.ran"; echo "$* died: password=hunter2"')

    def alert(policy=None):
        world = make_world(["box"], policy=policy)
        world["box"].details["unit"] = [service("unit", "plex.service", "failed", "failed")]
        world.sweep(2)
        return world.posts[0].card

    return alert


def test_a_unit_comes_with_its_last_log_lines_redacted(alert_of_a_unit):
    [code] = alert_of_a_unit().code
    assert "plex.service" in code.text and "died" in code.text
    assert "hunter2" not in code.text


@pytest.mark.parametrize(
    "rule", ["journalctl", "logs plex", {"rule": "journalctl", "hosts": "box"}]
)
def test_a_denied_log_is_not_read_and_the_alert_goes_without_it(alert_of_a_unit, programs, rule):
    card = alert_of_a_unit({"deny": [rule]})
    assert (card.title, card.code) == ("box: unit plex.service", [])
    assert not (programs / "journalctl.ran").exists()


def test_memory_comes_with_the_largest_processes(make_world):
    world = make_world(["box"])
    world["box"].memory = 95
    world.sweep(2)
    [row] = world.posts[0].card.rows
    assert row.label == "Largest processes"
    assert row.text.endswith("B")


@pytest.mark.parametrize(("denied", "is_shown"), [([], True), (["du"], False)])
def test_a_disk_comes_with_its_largest_folders_unless_that_is_denied(
    make_world, small_disk, denied, is_shown
):
    disk = small_disk()
    write_old(disk, "films/long.mkv", 1_000_000)
    world = make_world(["box"], policy={"deny": denied})
    world["box"].disks[str(disk)] = 92
    world.sweep(2)
    assert (f"{disk}/films" in as_text(world.posts[0].card)) == is_shown


def test_slow_evidence_follows_its_alert_and_delays_no_later_sweep(make_world, monkeypatch):
    world, found = make_world(["nas", "web"]), threading.Event()

    def slowly(host, _):
        return Evidence(rows=[Row(text="a cause")]) if host.name == "nas" and found.wait() else None

    def sweep_in_the_background():
        thread = threading.Thread(target=world.bot.sweeps.run_to_the_end)
        thread.start()
        return thread

    monkeypatch.setattr("bot.alerts.pipeline.evidence_for", slowly)
    monkeypatch.setattr("bot.alerts.pipeline.EVIDENCE_WAIT", 0.01)
    world["nas"].memory = 95
    world.sweep()
    world["web"].memory = 95
    try:
        sweeps = [sweep_in_the_background()]
        wait_until(lambda: world.titles == ["nas: memory"])
        sweeps.append(sweep_in_the_background())
        wait_until(lambda: world.titles == ["nas: memory", "web: memory"])
    finally:
        found.set()
    for thread in sweeps:
        thread.join()
    assert [len(version.rows) for version in world.posts[0].versions] == [0, 1]
