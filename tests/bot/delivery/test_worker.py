import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.delivery.outbox import Outbox, Posted
from bot.delivery.sender import Closed, Refused, TryLater
from bot.delivery.worker import OutboxWorker
from bot.request import Place
from bot.store import Store, StoreError
from tools.card import Card


class Destination:
    def __init__(self):
        self.failures = []
        self.messages = {}
        self.posts = []

    def send(self, message, card):
        if self.failures:
            raise self.failures.pop(0)
        if not message.posted:
            self.posts.append(message.key)
        self.messages[message.key] = card.text
        return Posted(message.place.channel, message.key)


@pytest.fixture
def destination():
    return Destination()


@pytest.fixture
def worker(outbox, destination):
    return OutboxWorker(outbox, "chat", destination)


def put(outbox, key, text="hello", channel="ops", **card):
    outbox.put("chat", key, Place(channel=channel), Card(text=text, **card))


def drain(worker):
    while not worker.send_next():
        pass


def test_a_rate_limit_holds_its_channel_alone_and_keeps_its_order(outbox, worker, destination):
    destination.failures = [TryLater("busy", 0.2)]
    put(outbox, "first")
    put(outbox, "second")
    put(outbox, "elsewhere", channel="alerts")
    drain(worker)
    assert destination.posts[0] == "elsewhere"
    while len(destination.posts) < 3:
        time.sleep(worker.send_next())
    assert destination.posts == ["elsewhere", "first", "second"]


def test_a_rate_limit_slows_nothing_once_its_wait_is_over(outbox, worker, destination):
    destination.failures = [TryLater("busy", 0.01)]
    put(outbox, "first")
    put(outbox, "second")
    worker.send_next()
    time.sleep(0.01)
    drain(worker)
    assert destination.posts == ["first", "second"]


@pytest.mark.parametrize("failure", [Refused("invalid_blocks"), KeyError("a fault")])
def test_a_refused_message_blocks_none_and_is_retried_at_start(
    outbox, worker, destination, failure
):
    destination.failures = [failure]
    put(outbox, "refused")
    put(outbox, "next")
    drain(worker)
    assert destination.posts == ["next"]
    with worker.running(5):
        pass
    assert destination.posts == ["next", "refused"]


def test_a_quick_answer_replaces_its_draft_unseen(outbox, worker, destination):
    put(outbox, "answer", "Thinking…", draft=True)
    put(outbox, "answer", "All is well.")
    drain(worker)
    assert destination.messages == {"answer": "All is well."}


def test_edits_of_a_draft_wait_their_turn_but_its_answer_does_not(
    outbox, worker, destination, monkeypatch
):
    monkeypatch.setattr("bot.delivery.outbox.DRAFT_DELAY", 0)
    monkeypatch.setattr("bot.delivery.worker.DRAFT_INTERVAL", 3600)
    for text in ("All", "All is"):
        put(outbox, "answer", text, draft=True)
        drain(worker)
    assert destination.messages == {"answer": "All"}
    put(outbox, "answer", "All is well.")
    drain(worker)
    assert destination.messages == {"answer": "All is well."}


def test_a_delivery_that_cannot_be_recorded_is_not_repeated(
    outbox, worker, destination, monkeypatch
):
    def full_disk(*_):
        raise StoreError("full")

    put(outbox, "alert")
    with monkeypatch.context() as patch:
        patch.setattr(outbox, "record_delivery", full_disk)
        for _ in range(3):
            with pytest.raises(StoreError):
                worker.send_next()
    drain(worker)
    assert destination.posts == ["alert"]


def test_a_backlog_of_refused_messages_is_read_a_fixed_number_of_times(store, outbox, destination):
    def steps(count):
        store.write("DELETE FROM outbox")
        destination.failures = [Refused("not_in_channel")] * count
        with store.transaction() as db:
            for number in range(count):
                put(outbox, str(number))
        taken = []
        db.set_progress_handler(lambda: taken.append(1), 100)
        drain(OutboxWorker(outbox, "chat", destination))
        return len(taken)

    assert steps(2000) < 12 * steps(200)


def test_a_stored_message_that_cannot_be_read_holds_up_no_other(store, outbox, worker, destination):
    for key in ("card", "place", "fine"):
        put(outbox, key)
    store.write("UPDATE outbox SET card = '{\"rows\": 1}' WHERE key = 'card'")
    store.write("UPDATE outbox SET place = '{' WHERE key = 'place'")
    drain(worker)
    assert destination.posts == ["fine"]


def test_a_message_for_a_closed_channel_is_never_given_up(outbox, worker, destination):
    put(outbox, "alert")
    for _ in range(10):
        destination.failures = [Closed("is_archived")]
        drain(worker)
        outbox.retry_now("chat")
    drain(worker)
    assert destination.posts == ["alert"]


def test_a_click_that_outruns_slacks_reply_still_finds_its_card(outbox, worker, destination):
    def send(message, card):
        clicks.append(pool.submit(outbox.key_once_recorded, "chat", Posted("ops", "question")))
        time.sleep(0.05)
        return Posted("ops", "question")

    clicks, destination.send = [], send
    put(outbox, "question")
    with ThreadPoolExecutor() as pool:
        drain(worker)
    assert [click.result() for click in clicks] == ["question"]


STEPS = st.one_of(
    st.tuples(st.sampled_from("abc"), st.sampled_from(["one", "two", "three"])),
    st.sampled_from(["send", "outage", "restart"]),
)


@given(st.lists(STEPS, max_size=25))
def test_each_message_is_posted_once_in_order_and_ends_as_last_written(tmp_path_factory, steps):
    store = Store(tmp_path_factory.getbasetemp() / "worker")
    store.write("DELETE FROM outbox")
    outbox, destination, wanted = Outbox(store), Destination(), {}
    worker = OutboxWorker(outbox, "chat", destination)
    for step in steps:
        if step == "send":
            worker.send_next()
        elif step == "outage":
            destination.failures.append(TryLater("down"))
        elif step == "restart":
            worker = OutboxWorker(outbox, "chat", destination)
        else:
            put(outbox, *step)
            wanted[step[0]] = step[1]
    destination.failures.clear()
    drain(OutboxWorker(outbox, "chat", destination))
    store.close()
    assert destination.posts == list(wanted)
    assert destination.messages == wanted
