"""A reading that used to work and stays unknown. It is an alert, and no row of a host's card."""

from collections.abc import Collection, Iterator
from urllib.parse import urlsplit

from tools.health.check import Check
from tools.health.findings import Finding, HostHealth
from tools.health.lapses import name_of_reading

SWEEPS = 3


def unread_findings(health: HostHealth, raised: Collection[str]) -> Iterator[Finding]:
    """The readings that have lapsed, and what has become of those `raised` before."""
    lapsed = {
        name_of_reading(f): f for f in health.problems if f.lapsed and not _is_down(f, health)
    }
    for name, each in lapsed.items():
        meant = each.may_be_meant
        yield Finding("unread", name, "warning", each.message, sweeps=SWEEPS, may_be_meant=meant)
    for name in set(raised) - lapsed.keys():
        check, _, subject = name.partition(" ")
        own = [f for f in health.findings if f.check == check and subject in ("", f.subject)]
        is_unknown = any(f.severity == "unknown" and f.subject == subject for f in own)
        if is_unknown or check not in health.checked:
            yield Finding("unread", name, "unknown", "")
        elif own or (not subject and check in health.reading.details):
            yield Finding("unread", name, "ok", "It can be read again")


def _is_down(certificate: Finding, health: HostHealth) -> bool:
    """A server that is down has an alert already, and no certificate to read."""
    down = (each.subject for each in health.urgent if each.check in ("http", "tcp"))
    return certificate.check == "certificate" and _server(certificate.subject) in map(_server, down)


def _server(address: str) -> str | None:
    return urlsplit(address if "://" in address else f"//{address}").hostname


CHECK = Check[None](names={"unread": "no reading of"}, title="", together="{} readings lost")
