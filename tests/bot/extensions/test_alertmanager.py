import time

import pytest

from bot.extensions import alertmanager as module
from bot.extensions.alertmanager import Alertmanager
from tools.card import Person
from tools.errors import ToolError
from tools.hosts.fleet import Fleet
from tools.hosts.settings import HostSettings, SshSettings
from tools.prometheus.settings import ApiSettings


def source(server, **settings):
    fleet = Fleet({"NAS": HostSettings(), "pi": HostSettings(address="192.0.2.7")}, SshSettings())
    return Alertmanager(ApiSettings(url=server.url, **settings), fleet, None)


def test_alerts_become_problems_of_the_hosts_that_they_name(alertmanager):
    alertmanager.fire("Hot", "Too\nhot", instance="nas.example:9100", severity="Critical")
    alertmanager.fire("Slow", instance="192.0.2.7:9100", team='a "b"')
    alertmanager.fire("Far", instance="elsewhere:80")
    alertmanager.fire("Watchdog", severity="none")
    assert {
        (each.host, each.severity, each.message) for each in source(alertmanager).problems()
    } == {
        ("NAS", "critical", "Hot: Too hot"),
        ("pi", "warning", 'Slow: team=a "b"'),
        ("elsewhere:80", "warning", "Far"),
    }
    [picked] = source(alertmanager, labels={"team": 'a "b"'}).problems()
    assert picked.name == "Slow"


def test_a_silence_covers_one_alert_until_it_is_expired(alertmanager):
    for host in ("nas", "pi"):
        alertmanager.fire("Hot", instance=host)
    alerts = source(alertmanager)
    first = alerts.problems()[0]
    silence = source(alertmanager).silence(first.id, time.time() + 60, Person(id="", name="owner"))
    assert [each.id for each in alerts.problems() if each.silenced] == [first.id]
    assert alertmanager.silences()[0]["createdBy"] == "owner"
    for each in (silence, silence, "00000000-0000-4000-8000-000000000000"):
        alerts.unsilence(each)
    assert not alertmanager.silences()


def test_a_restart_is_not_a_recovery(alertmanager, monkeypatch):
    alertmanager.fire("Hot")
    alerts = source(alertmanager)
    before = alerts.problems()
    alertmanager.stop()
    with pytest.raises(ToolError, match=f"Alertmanager at {alertmanager.url} cannot be reached"):
        alerts.problems()
    alertmanager.start()
    assert alerts.problems() == before
    monkeypatch.setattr(module, "RESEND_SECONDS", 0)
    assert alerts.problems() == []
