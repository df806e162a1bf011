"""The Ollama server: calls that have a deadline, can be stopped, and fail in plain words."""

import asyncio
import functools
import re
import ssl
import threading
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import urlsplit

from bot.agent.queue import Stopped
from tools.hosts.host import OWN_ADDRESSES, Host
from tools.words import duration

if TYPE_CHECKING:
    import ollama

T = TypeVar("T")

CONNECT_SECONDS = 5.0
STILL_WORKS = "`status` and the other shortcuts under `help` work without it."


class ModelError(Exception):
    """The model could not answer. The message gives the cause and the next step."""


class ModelMissing(ModelError):
    pass


class ToolsUnsupported(ModelError):
    pass


class Server:
    def __init__(self, host: str, model: str) -> None:
        # OLLAMA_HOST also tells the server where to listen, so it is often 0.0.0.0.
        self.host = re.sub(r"(^|//)0\.0\.0\.0\b", r"\g<1>127.0.0.1", host)
        self.model = model

    @property
    def address(self) -> str:
        return (
            urlsplit(self.host if "//" in self.host else f"//{self.host}").hostname or "localhost"
        )

    def runs_on(self, host: Host) -> bool:
        is_both_here = host.is_this_machine and self.address in OWN_ADDRESSES
        return is_both_here or self.address == (host.settings.address or host.name).lower()

    def call(
        self,
        work: Callable[["ollama.AsyncClient"], Awaitable[T]],
        timeout: float,
        stop: threading.Event | None = None,
    ) -> T:
        """Runs `work` with the async client, since a blocking read cannot be timed or stopped."""
        import httpx
        import ollama

        async def connect_and_work() -> T:
            client = ollama.AsyncClient(
                self.host,
                timeout=httpx.Timeout(None, connect=CONNECT_SECONDS),
                trust_env=False,  # a proxy would capture even loopback requests
                verify=_certificates(),
            )
            async with client, asyncio.timeout(timeout):
                return await _unless_stopped(work(client), stop)

        try:
            return asyncio.run(connect_and_work())
        except TimeoutError:
            raise ModelError(
                f"The model did not answer within {duration(timeout)}. "
                "Try a smaller model, or raise `ollama.timeout` in labhand.yaml."
            ) from None
        except (ConnectionError, httpx.ConnectError, httpx.ConnectTimeout):
            raise ModelError(
                f"Ollama is not running at {self.host}. Start it with `ollama serve` (install it "
                f"from ollama.com), or set OLLAMA_HOST. {STILL_WORKS}"
            ) from None
        except ollama.ResponseError as error:
            raise self._refusal(error.status_code, str(error.error)) from None
        except httpx.HTTPError:
            raise ModelError(
                "The connection to Ollama broke off. Check its log and free memory, then ask again."
            ) from None
        # The client raises AttributeError for JSON that is not an object.
        except (ValueError, TypeError, AttributeError, httpx.InvalidURL):
            raise self._not_ollama() from None

    def _refusal(self, status: int, cause: str) -> ModelError:
        if status == 404 and re.match(r"model\b.* not found", cause):
            return ModelMissing(
                f"Ollama does not have the model {self.model}. "
                f"Get it with `ollama pull {self.model}`. {STILL_WORKS}"
            )
        if status in (404, 405):
            return self._not_ollama()
        if status in (401, 403):
            return ModelError(
                f"{self.host} refused access. Check OLLAMA_API_KEY and any proxy in between, "
                f"or run `ollama signin` for a cloud model. {STILL_WORKS}"
            )
        if "does not support tools" in cause:
            return ToolsUnsupported(cause)
        if status == 503:
            return ModelError("Ollama is busy with other work. Ask again in a moment.")
        return ModelError(f"Ollama failed: {cause[:300]}. Check its log, then ask again.")

    def _not_ollama(self) -> ModelError:
        return ModelError(
            f"No Ollama answer came from {self.host}. Check OLLAMA_HOST: it usually ends in "
            f":11434, with no /api or /v1. {STILL_WORKS}"
        )


async def _unless_stopped(work: Awaitable[T], stop: threading.Event | None) -> T:
    task = asyncio.ensure_future(work)
    try:
        while not task.done():
            if stop and stop.is_set():
                raise Stopped
            await asyncio.wait([task], timeout=0.1)
    finally:
        task.cancel()
    return task.result()


@functools.cache
def _certificates() -> ssl.SSLContext:
    return ssl.create_default_context()
