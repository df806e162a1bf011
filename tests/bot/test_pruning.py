import time

import pytest

from bot.gate.approvals import Approval, Approvals, Held
from bot.inbox import Inbox
from bot.request import Place, Request
from tools.card import Card, Person

DAY = 86400
REQUEST = Request(person=Person(id="U1", name="owner"), place=Place(channel="C1"), text="")


@pytest.fixture
def days_later(monkeypatch):
    now = time.time()
    return lambda days: monkeypatch.setattr(time, "time", lambda: now + days * DAY)


@pytest.mark.parametrize(("days", "is_known"), [(6, True), (8, False)])
def test_a_request_is_recognised_as_a_repeat_for_a_week(store, days_later, days, is_known):
    Inbox(store).accept(REQUEST)
    days_later(days)
    Inbox(store).prune()
    assert Inbox(store).accept(REQUEST) != is_known


@pytest.mark.parametrize(("days", "kept"), [(399, True), (401, False)])
def test_a_message_is_kept_for_400_days(outbox, days_later, days, kept):
    outbox.put("chat", "key", REQUEST.place, Card(text="hello"))
    days_later(days)
    outbox.prune()
    assert bool(outbox.find("key")) == kept


@pytest.mark.parametrize(("days", "kept"), [(89, ["spent", "open"]), (91, ["open"])])
def test_only_spent_approvals_go_after_90_days(store, days_later, days, kept):
    approvals = Approvals(store)
    shared = {"request": REQUEST, "action": "", "hosts": [], "card": Card(), "key": ""}
    spent, still_open = (
        Approval(id=name, expires_at=time.time(), **shared) for name in ("spent", "open")
    )
    for approval in (spent, still_open):
        approvals.add(approval, Held(kind="notice", fields={}), {})
    approvals.move(spent, "pending", "denied")
    days_later(days)
    approvals.prune()
    assert [name for name in ("spent", "open") if approvals.find(name)] == kept
