import time

import pytest

from bot.gate.audit import Audit, parse_since
from bot.request import Place, Request
from tools.card import Person
from tools.errors import ToolError


def request_by(user_id, name):
    return Request(person=Person(id=user_id, name=name), place=Place(channel="C1"), text="")


@pytest.fixture
def audit(store):
    audit = Audit(store)
    audit.record(request_by("U1", "owner"), "approved", "first", ["nas", "web1"])
    audit.record(request_by("U2", "member"), "request", "second", ["web10"])
    audit.record(request_by("U1", "owner"), "result", "third")
    return audit


@pytest.mark.parametrize(
    ("filters", "details"),
    [
        ({}, ["first", "second", "third"]),
        ({"limit": 2}, ["second", "third"]),
        ({"host": "WEB1"}, ["first"]),
        ({"user": "@Owner"}, ["first", "third"]),
        ({"user": "U2"}, ["second"]),
        ({"events": ["approved", "result"], "host": "nas"}, ["first"]),
        ({"host": "' OR 1 --"}, []),
        ({"since": time.time() + 86400}, []),
    ],
)
def test_filters_give_the_newest_matches_in_order(audit, filters, details):
    assert [entry.detail for entry in audit.entries(**{"limit": 10, **filters})] == details


def test_verdicts_that_permit_can_be_left_out(audit):
    for detail in ("deny: rm", "approve: reboot", "allow: df"):
        audit.record(request_by("U1", "owner"), "verdict", detail)
    entries = audit.entries(limit=2, permitting_verdicts=False)
    assert [entry.detail for entry in entries] == ["third", "deny: rm"]


def test_a_secret_is_not_recorded(audit):
    audit.record(request_by("U1", "owner"), "request", "try postgres://app:hunter2@db/app")
    assert "hunter2" not in audit.entries(limit=1)[0].detail


def test_a_long_detail_is_cut(audit):
    audit.record(request_by("U1", "owner"), "result", "word " * 5000)
    assert len(audit.entries(limit=1)[0].detail) == 20_000


def test_since_takes_a_time_or_a_date():
    assert parse_since("2h") == pytest.approx(time.time() - 7200, abs=60)
    assert parse_since("1970-01-02T00:00Z") == 86400
    with pytest.raises(ToolError, match="neither"):
        parse_since("lately")
