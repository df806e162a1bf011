"""A button goes out with the ID of a stored call, and a click takes that call through the gate."""

import sqlite3
import time
from contextlib import closing

import pytest

from bot.cards import as_text, redacted
from bot.dispatch.stored_calls import StoredCalls
from tests.bot.world import DAY
from tests.support.programs import write_program
from tools.card import Button, Call, Card


@pytest.fixture
def world(make_world, programs, monkeypatch):
    """Each disk's alert offers to run `mend`, which needs approval."""

    def fixes_for(about, health, _policy):
        arguments = {"host": health.name, "command": f"{mend} disk{about.name[-1]}"}
        call, long_label = Call(name="run_command", arguments=arguments), f"Mend {about.name}"
        return [Button(label="Mend", call=call, long_label=long_label, style="primary")]

    mend = write_program(programs / "mend", 'echo "mended $*"')
    monkeypatch.setattr("bot.alerts.pipeline.fixes_for", fixes_for)
    return make_world(["box"], policy={"approve": [f"{mend} NAME"], "allow": ["echo TEXT"]})


def alert_of(world, disks=1):
    world["box"].disks |= {f"/made-up{number}": 92 for number in range(disks)}
    world.sweep(2)
    return world.posts[0]


def stored(world):
    return [row["id"] for row in world.bot.store.read("SELECT id FROM calls")]


def card_with(command):
    call = Call(name="run_command", arguments={"host": "nas", "command": command})
    return Card(text="Run it?", buttons=[Button(label="Run", call=call)])


def test_a_fix_carries_only_an_id_and_waits_for_approval_after_a_restart(world):
    alert = alert_of(world)
    button = alert.buttons["Mend"]
    assert (button.action, [button.value], button.call) == ("run", stored(world), None)
    world.restart()
    world.click("Mend", alert)
    world.click("Approve", world.posts[-1])
    assert "mended disk0" in as_text(world.posts[-1].card)
    [request] = world.audited("request")
    assert request.detail.startswith("run_command ") and "mend disk0" in request.detail


def test_an_alert_that_is_drawn_again_keeps_its_id_and_adds_no_row(world):
    alert = alert_of(world)
    ids = stored(world)
    world.click("Acknowledge", alert)
    world.restart()
    world["box"].disks["/made-up0"] = 98
    world.sweep(12)
    assert len(alert.versions) > 2
    assert {version.buttons[0].value for version in alert.versions} == set(ids)
    assert stored(world) == ids


def test_a_card_about_several_problems_has_the_long_labels(world):
    alert = alert_of(world, disks=7)
    assert list(alert.buttons)[:-2] == [f"Mend /made-up{number}" for number in range(6)]
    world.click("Mend /made-up3", alert)
    assert "mend disk3" in as_text(world.posts[-1].card)


def test_a_button_whose_call_is_gone_runs_nothing(world):
    alert = alert_of(world)
    for prune in world.bot.prunings:
        prune(time.time() + 401 * DAY)
    world.click("Mend", alert)
    assert world.posts[-1].card.text.startswith("Nothing ran")
    assert not world.audited("verdict")


def test_a_host_choice_is_erased_once_made(world):
    question = world.post("ssh bxo echo hello")
    assert question.buttons["box"].action == "choose"
    world.click("box", question)
    assert "hello" in as_text(world.posts[-1].card)
    assert not stored(world)


@pytest.mark.parametrize("words", ['--password "persimmon tree"', "a\nTOKEN=persimmon64"])
def test_a_secret_in_a_call_reaches_neither_a_card_nor_the_audit_log(world, words):
    question = world.post(f"ssh bxo login {words}")
    world.click("box", question)
    entries = world.bot.audit.entries(limit=100)
    assert sum("login" in entry.detail for entry in entries) == 4
    as_sent = [redacted(post.card) for post in world.posts]
    assert "persimmon" not in f"{entries} {as_sent} {question.card}"


def test_a_damaged_call_is_left_out_when_the_store_is_rebuilt(store):
    calls = StoredCalls(store)
    whole, cut = (calls.with_ids(card_with("df"), key).buttons[0].value for key in "ab")
    store.write("UPDATE calls SET call = substr(call, 1, 9) WHERE id = ?", (cut,))
    assert calls.find(cut) is None
    assert store.rebuild()[0] == ["calls"]
    assert calls.find(whole) == card_with("df").buttons[0].call
    assert calls.with_ids(card_with("df"), "a").buttons[0].value == whole


@pytest.mark.parametrize(("command", "days"), [("df", 400), ("rotate TOKEN=persimmon64", 1)])
def test_a_call_lasts_as_long_as_its_message_unless_it_has_a_secret(store, command, days):
    calls = StoredCalls(store)
    call_id = calls.with_ids(card_with(command), "key").buttons[0].value
    calls.prune(time.time() + days * DAY - 60)
    assert calls.find(call_id).arguments["command"] == command
    calls.prune(time.time() + days * DAY + 60)
    assert calls.find(call_id) is None
    assert b"persimmon" not in b"".join(
        path.read_bytes() for path in store.path.parent.glob("*.db*")
    )


def test_a_card_whose_calls_cannot_be_stored_is_shown_without_those_buttons(store):
    with closing(sqlite3.connect(store.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert StoredCalls(store).with_ids(card_with("df"), "key") == Card(text="Run it?")
