import time

import pytest

from bot.delivery.inbox import Inbox
from bot.gate.approval_store import Approval, ApprovalStore, StoredPlan
from bot.request import Place, Request
from tools.card import Card, Person

DAY = 86400
REQUEST = Request(person=Person(id="U1", name="owner"), place=Place(channel="C1"), text="")


@pytest.mark.parametrize(("days", "is_known"), [(6, True), (8, False)])
def test_a_request_is_recognised_as_a_repeat_for_a_week(store, days, is_known):
    Inbox(store).accept(REQUEST)
    Inbox(store).prune(time.time() + days * DAY)
    assert Inbox(store).accept(REQUEST) != is_known


@pytest.mark.parametrize(("days", "kept"), [(399, True), (401, False)])
def test_a_message_is_kept_for_400_days(outbox, days, kept):
    outbox.put("chat", "key", REQUEST.place, Card(text="hello"))
    outbox.prune(time.time() + days * DAY)
    assert bool(outbox.find("key")) == kept


@pytest.mark.parametrize(("days", "kept"), [(89, ["spent", "open"]), (91, ["open"])])
def test_only_spent_approvals_go_after_90_days(store, days, kept):
    approvals = ApprovalStore(store)
    shared = {"request": REQUEST, "action": "", "hosts": [], "card": Card(), "key": ""}
    spent, still_open = (
        Approval(id=name, expires_at=time.time(), **shared) for name in ("spent", "open")
    )
    for approval in (spent, still_open):
        approvals.add(approval, StoredPlan(kind="notice", fields={}), {})
    approvals.move(spent, "pending", "denied")
    approvals.prune(time.time() + days * DAY)
    assert [name for name in ("spent", "open") if approvals.find(name)] == kept
