"""Apprise destinations. Each is a route of the outbox, known there by a digest of its URL."""

import logging
import re
from collections.abc import Collection, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from bot.cards import as_text
from bot.config.extensions import NotifySettings
from bot.delivery.outbox import Outgoing
from bot.delivery.sender import Refused, TryLater
from policies.labels import applies
from policies.yamlfile import SettingsError
from tools.card import Card
from tools.extension import digest
from tools.words import shorten

if TYPE_CHECKING:
    from apprise import Apprise

SEND_SECONDS = 30
MAX_BODY = 3500
QUICK_RETRIES = 20
SLOW_RETRY_SECONDS = 300  # mail servers lock an account that fails to log in all day

_RANKS = {None: 0, "ok": 0, "unknown": 1, "warning": 1, "critical": 2}
_TYPES = {"ok": "success", "unknown": "warning", "warning": "warning", "critical": "failure"}
_PING = re.compile(r"(?<!\w)@(?=\S)|@(?=everyone|here|\d{15})|<(?=[!#])")


class Notifier:
    def __init__(self, settings: NotifySettings, name: str, number: int) -> None:
        self.name = name
        """Such as `ntfy`. Nothing more of the URL is ever shown."""
        self.route = f"notify:{digest(settings.url.get_secret_value())[:12]}"
        self._settings = settings
        self._number = number
        self._failures = 0

    def wants(self, card: Card, labels: Collection[str]) -> bool:
        is_bad_enough = _RANKS[card.state] >= _RANKS[self._settings.severity]
        return is_bad_enough and applies([tag.lower() for tag in self._settings.tags], labels)

    def check(self) -> None:
        """Raises SettingsError unless Apprise takes the URL. Sends nothing."""
        if not self._apprise:
            raise SettingsError(
                f"Entry {self._number} of `notify` ({self.name}) is not a URL that Apprise "
                "understands. Compare it with that service's page in Apprise's documentation."
            )

    def send(self, message: Outgoing, card: Card) -> None:
        body = as_text(card.model_copy(update={"title": ""}) if card.title else card)
        with self._apprise.notify(
            title=_without_pings(card.title or "labhand"),
            body=_without_pings(shorten(body or card.title, MAX_BODY)),
            notify_type=_TYPES.get(card.state or "", "info"),
            body_format="text",
            timeout=SEND_SECONDS,
            log_level=logging.WARNING,
        ) as result:
            self._failures = 0 if result else self._failures + 1
            if result:
                return
            said = " ".join(entry.message for entry in result.logs())
        # Apprise's own words can quote a topic or a token, so only the status is passed on.
        status = re.search(r"error=(\d{3})\b", said)
        cause = f"it answered HTTP {status[1]}" if status else "it cannot be reached, or refused"
        if status and status[1].startswith("4") and status[1] not in ("408", "429"):
            raise Refused(f"{cause}. Check entry {self._number} of `notify`.")
        raise TryLater(cause, SLOW_RETRY_SECONDS if self._failures > QUICK_RETRIES else None)

    @cached_property
    def _apprise(self) -> "Apprise":
        from apprise import Apprise, OverflowMode

        logging.getLogger("apprise").propagate = False
        apprise = Apprise()
        if service := Apprise.instantiate(self._settings.url.get_secret_value().strip()):
            if service.overflow_mode == OverflowMode.UPSTREAM:
                service.overflow_mode = OverflowMode.TRUNCATE
            apprise.add(service)
        return apprise


def notifiers(entries: Sequence[NotifySettings]) -> list[Notifier]:
    schemes = [_scheme(entry) for entry in entries]
    return [
        Notifier(entry, scheme if schemes.count(scheme) == 1 else f"{scheme} {number}", number)
        for number, (entry, scheme) in enumerate(zip(entries, schemes, strict=True), 1)
    ]


def _scheme(entry: NotifySettings) -> str:
    found = re.match(r"\s*([\w-]{1,20})://", entry.url.get_secret_value())
    return found[1].lower() if found else "no scheme"


def _without_pings(text: str) -> str:
    """Breaks up `@everyone`, on which Discord, Matrix and Mattermost act even in plain text."""
    return _PING.sub("\\g<0>\u200b", text)
