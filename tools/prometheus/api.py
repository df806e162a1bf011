"""The HTTP API of Prometheus or Alertmanager, with errors that name it and hold no secret."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import httpx

from tools.endpoint import masked, origin
from tools.errors import ToolError
from tools.prometheus.settings import ApiSettings
from tools.words import shorten, size

CONNECT_SECONDS = 3.0
PING_SECONDS = 2.0
ANSWER_SECONDS = 15.0
MAX_ANSWER_BYTES = 100 * 2**20


class Api:
    def __init__(self, name: str, settings: ApiSettings) -> None:
        self.title = f"{name} at {origin(settings.url)}"
        self._advice = f"Check that it is up, and `{name.lower()}` in labhand.yaml."
        self._secrets = (settings.url, settings.token)
        self._url = settings.url.get_secret_value().rstrip("/")
        headers = {"Accept-Encoding": "identity"}  # on a LAN, gzip costs more than it saves
        if settings.token:
            headers["Authorization"] = f"Bearer {settings.token.get_secret_value().strip()}"
        self._client = httpx.Client(
            headers={name.encode(): value.encode() for name, value in headers.items()},
            timeout=httpx.Timeout(ANSWER_SECONDS, connect=CONNECT_SECONDS),
        )

    def ping(self) -> None:
        """Raises soon if it hangs. Any answer will do, since not every server has this page."""
        self._fetch("GET", "/-/healthy", timeout=PING_SECONDS)

    def call(self, method: str, path: str, *, may_be_gone: bool = False, **request: Any) -> Any:
        """The answer's JSON. Raises ToolError."""
        response, body = self._fetch(method, path, **request)
        if may_be_gone and response.status_code == 404:
            return None
        if not response.is_success:
            said = masked(body[:10_000].decode(errors="replace"), *self._secrets)
            said = shorten(" ".join(said.split()), 200)
            status = f"HTTP {response.status_code} {said}".strip()
            raise ToolError(f"{self.title} answered {status}. {self._advice}")
        with self.understanding():
            return json.loads(body or "null")

    @contextmanager
    def understanding(self) -> Iterator[None]:
        """Around code that takes an answer apart, in case it is some other program's."""
        try:
            yield
        except (LookupError, TypeError, ValueError, AttributeError):
            raise ToolError(
                f"{self.title} gave an answer of another kind. {self._advice}"
            ) from None

    def _fetch(self, method: str, path: str, **request: Any) -> tuple[httpx.Response, bytearray]:
        body = bytearray()
        try:
            with self._client.stream(method, self._url + path, **request) as response:
                for chunk in response.iter_bytes():
                    body += chunk
                    if len(body) > MAX_ANSWER_BYTES:
                        raise ToolError(
                            f"{self.title} sent over {size(MAX_ANSWER_BYTES)}. "
                            "Narrow it with `labels`."
                        )
        except httpx.TimeoutException:
            raise ToolError(f"{self.title} gave no answer in time. {self._advice}") from None
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            cause = str(error) if isinstance(error, httpx.ConnectError) else type(error).__name__
            raise ToolError(f"{self.title} cannot be reached ({cause}). {self._advice}") from None
        return response, body


def quoted(text: str) -> str:
    """As a string in PromQL."""
    return json.dumps(text, ensure_ascii=False)


def matchers(labels: Mapping[str, str]) -> list[str]:
    return [f"{name}={quoted(value)}" for name, value in labels.items()]
