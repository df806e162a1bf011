"""Tells another service that labhand is alive, so that its silence is noticed."""

import logging

from pydantic import SecretStr

log = logging.getLogger(__name__)

SECONDS = 10


class Heartbeat:
    def __init__(self, url: SecretStr) -> None:
        self._url = url
        self._failing = False

    def beat(self) -> None:
        trouble = self._fetch()
        if trouble and not self._failing:
            log.warning("The heartbeat URL could not be fetched: %s", trouble)
        self._failing = bool(trouble)

    def _fetch(self) -> str:
        """Fetches the URL, and returns what went wrong without naming it: it is a secret."""
        import httpx

        url = self._url.get_secret_value()
        try:
            with httpx.stream("GET", url, timeout=SECONDS, follow_redirects=True) as response:
                return f"status {response.status_code}" if response.is_error else ""
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            return type(error).__name__
