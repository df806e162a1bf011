import threading

from tests.support.programs import write_program
from tests.support.waiting import wait_until
from tools.card import Evidence, Row
from tools.health.alerts import evidence_for
from tools.subject import Subject


def test_a_unit_comes_with_its_last_log_lines_redacted(start_sshd):
    server = start_sshd()
    write_program(server.bin / "journalctl", 'echo "$2 died: password=hunter2"')
    [code] = evidence_for(server.host(), Subject("unit", "plex.service")).code
    assert code.text.startswith("plex.service died")
    assert "hunter2" not in code.text


def test_memory_comes_with_the_largest_processes(sshd):
    [row] = evidence_for(sshd.host(), Subject("memory", "")).rows
    assert row.label == "Largest processes"
    assert row.text.endswith("B")


def test_slow_evidence_follows_its_alert_and_delays_no_later_sweep(make_world, monkeypatch):
    world, found = make_world(["nas", "web"]), threading.Event()

    def slowly(host, _):
        return Evidence(rows=[Row(text="a cause")]) if host.name == "nas" and found.wait() else None

    def sweep_in_the_background():
        thread = threading.Thread(target=world.watch.sweep)
        thread.start()
        return thread

    monkeypatch.setattr("bot.watch.watch.evidence_for", slowly)
    monkeypatch.setattr("bot.watch.watch.EVIDENCE_WAIT", 0.01)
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
