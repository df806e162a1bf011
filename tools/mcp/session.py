"""One connection to an MCP server. The SDK is asynchronous, so it gets a thread of its own."""

import logging
import os
import shutil
import sys
import tempfile
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import ExitStack
from pathlib import Path
from typing import Any, TextIO, TypeVar

import anyio
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters, stdio_client, types
from mcp.client.oauth import BearerAuth

from tools.errors import ToolError
from tools.mcp.settings import McpSettings

T = TypeVar("T")

MAX_TOOLS = 500
MAX_STDERR_BYTES = 4000

for _logger in map(logging.getLogger, ("mcp", "client")):
    _logger.addHandler(logging.NullHandler())
    _logger.propagate = False  # the SDK's lines quote URLs, and whatever a server sent


class McpSession:
    """Its methods raise TimeoutError past the deadline, and otherwise what the SDK does."""

    def __init__(self, settings: McpSettings) -> None:
        self._settings = settings
        self._open = ExitStack()
        self._stderr = self._open.enter_context(tempfile.TemporaryFile("a+"))  # noqa: SIM115
        self._portal = self._open.enter_context(start_blocking_portal())
        self._open.callback(self._portal.call, self._portal.stop, True)
        self._client: Future[Client] = Future()
        self._portal.start_task_soon(self._hold)

    def list_tools(self) -> list[types.Tool]:
        async def all_pages(client: Client) -> list[types.Tool]:
            page = await client.list_tools()
            tools = list(page.tools)
            while page.next_cursor and page.tools and len(tools) <= MAX_TOOLS:
                page = await client.list_tools(cursor=page.next_cursor)
                tools += page.tools
            return tools

        tools = self._ask(all_pages)
        if len(tools) > MAX_TOOLS:
            raise ToolError(f"it lists more than the limit of {MAX_TOOLS} tools")
        return tools

    def call(self, name: str, arguments: dict[str, Any]) -> tuple[str, bool]:
        """The result as text, and whether the server calls it a success."""
        result = self._ask(lambda client: client.call_tool(name, arguments))
        text = "\n".join(map(_as_text, result.content))
        if not text and result.structured_content is not None:
            text = result.model_dump_json(include={"structured_content"})
        return text, not result.is_error

    def stderr(self) -> str:
        """The whole lines at the end of what the program has written there."""
        start = max(0, os.fstat(self._stderr.fileno()).st_size - MAX_STDERR_BYTES)
        text = os.pread(self._stderr.fileno(), MAX_STDERR_BYTES, start).decode(errors="replace")
        return text.partition("\n")[2] if start else text

    def close(self) -> None:
        """Disconnects, and ends the server if labhand started it."""
        self._open.close()

    def _ask(self, request: Callable[[Client], Awaitable[T]]) -> T:
        client = self._client.result(self._settings.timeout)
        answer = self._portal.start_task_soon(request, client)
        try:
            return answer.result(self._settings.timeout)
        finally:
            answer.cancel()

    async def _hold(self) -> None:
        """Keeps the client open, since the SDK wants it entered and left by one task."""
        try:
            async with _client(self._settings, self._stderr) as client:
                self._client.set_result(client)
                await anyio.sleep_forever()
        except Exception as error:
            if not self._client.done():
                self._client.set_exception(error)
        finally:
            self._client.cancel()


def _client(settings: McpSettings, stderr: TextIO) -> Client:
    if settings.url:
        auth = BearerAuth(settings.token.get_secret_value()) if settings.token else None
        url = settings.url.get_secret_value()
        return Client(url, auth=auth, cache=None, keep_open_on_network_error=True)
    program, *arguments = map(os.path.expanduser, settings.command)
    env = {name: value.get_secret_value() for name, value in settings.env.items()}
    # A server that pip put beside labhand is not on the PATH of a service.
    folders = [env.get("PATH") or os.environ.get("PATH", ""), str(Path(sys.executable).parent)]
    if "/" not in program:
        program = shutil.which(program, path=os.pathsep.join(folders)) or program
    server = StdioServerParameters(command=program, args=arguments, env=env, cwd=settings.cwd)
    return Client(stdio_client(server, errlog=stderr), cache=None)


def _as_text(block: types.ContentBlock) -> str:
    if isinstance(block, types.TextContent):
        return block.text
    if isinstance(block, types.ResourceLink):
        return f"{block.name}: {block.uri}"
    if isinstance(block, types.EmbeddedResource) and hasattr(block.resource, "text"):
        return str(block.resource.text)
    return f"({block.type} content, left out)"
