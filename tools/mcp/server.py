"""An MCP server as a provider of tools. Nothing that it says is trusted, hints included."""

import json
import re
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from policies.redact import MASK, redact
from policies.verdict import Verdict
from tools.command.heartbeat import heartbeat
from tools.context import Context
from tools.endpoint import masked, origin
from tools.errors import ToolError
from tools.extension import CallPlan, Provider, digest
from tools.mcp.schema import as_typed, check_arguments, for_model, is_valid
from tools.mcp.settings import McpSettings
from tools.plan import Result
from tools.secret import FilledIn
from tools.tool import Tool
from tools.words import duration, listing, shorten

if TYPE_CHECKING:
    from mcp import types

    from tools.mcp.session import McpSession

MAX_DESCRIPTION = 600


class McpServer(Provider):
    """One server, started on first use and again after it has died."""

    def __init__(self, name: str, settings: McpSettings) -> None:
        self.name = name
        self.label = f"MCP server {name}"
        self._settings = settings
        self._session: McpSession | None = None
        self._closed = False
        self._in_use = threading.Lock()
        self._changing = threading.Lock()

    def offer(self) -> tuple[list["types.Tool"], str]:
        """The tools that the owner picked, and a complaint if some are missing."""
        offered, picked = self._list(), self._settings.tools
        wanted = list(offered if picked is None else dict.fromkeys(picked))
        missing = [name for name in wanted if name not in offered]
        found = [offered[name] for name in wanted if name in offered]
        broken = [each.name for each in found if not is_valid(each.input_schema)]
        complaints = []
        if missing:
            choices = listing(list(offered), 40)
            complaints.append(f"{self.label} has no tool {listing(missing)}. It has: {choices}.")
        if broken:
            complaints.append(f"{self.label} has a broken schema for {listing(broken)}.")
        return [each for each in found if each.name not in broken], " ".join(complaints)

    def prefixed(self, function: str) -> str:
        return f"{self.name}_{function}"

    def tool(self, definition: "types.Tool", name: str, clean: Callable[[str], str]) -> Tool:
        """Wraps one of its tools. `clean` makes the server's words safe for the prompt."""
        schema = definition.input_schema
        taken = schema.get("properties", {})
        fixed = {key: value for key, value in self._settings.arguments.items() if key in taken}

        def plan(context: Context, given: Mapping[str, Any]) -> CallPlan:
            arguments = as_typed(schema, given) | fixed
            check_arguments(name, schema, arguments)
            return CallPlan(
                provider=self.label,
                name=name,
                function=definition.name,
                aliases=[definition.name, self.prefixed(definition.name)],
                version=_version_of(definition),
                arguments=arguments,
            )

        def brief(text: str) -> str:
            return shorten(clean(text), MAX_DESCRIPTION)

        return Tool(
            name, brief(definition.description or ""), for_model(schema, fixed, brief), plan
        )

    def version(self, function: str) -> str:
        """A digest of the tool's definition, fetched from the server every time."""
        definition, picked = self._list().get(function), self._settings.tools
        if not definition or (picked is not None and function not in picked):
            raise ToolError(f"{self.label} no longer offers {function}.")
        return _version_of(definition)

    def perform(self, context: Context, plan: CallPlan, verdict: Verdict) -> Result:
        with self._exclusive(), heartbeat(context.progress, lambda: f"Still running {plan.name}"):
            session = self._connected()
            try:
                text, ok = session.call(plan.function, plan.arguments)
            except Exception as error:
                cause = self._explain(error, session)
                text, ok = f"Outcome unknown, and it was not repeated. {cause}", False
        return plan.result(self._masked(text), ok=ok)

    def close(self) -> None:
        self._closed = True
        self._disconnect()

    def _list(self) -> dict[str, "types.Tool"]:
        with self._exclusive():
            may_be_stale = self._session is not None
            while True:
                session = self._connected()
                try:
                    tools = session.list_tools()
                except Exception as error:
                    cause = self._explain(error, session)
                    self._disconnect()
                    if not may_be_stale or isinstance(error, TimeoutError):
                        raise ToolError(cause) from None
                    may_be_stale = False
                else:
                    return {t.name: t for t in tools if re.fullmatch(r"[\w./-]{1,128}", t.name)}

    @contextmanager
    def _exclusive(self) -> Iterator[None]:
        """One request at a time, so that a restart never cuts off another's call."""
        if not self._in_use.acquire(timeout=self._settings.timeout):
            raise ToolError(f"{self.label} is busy with another call. Try again when it ends.")
        try:
            yield
        finally:
            self._in_use.release()

    def _connected(self) -> "McpSession":
        from tools.mcp.session import McpSession

        with self._changing:
            if self._closed:
                raise ToolError("labhand is shutting down.")
            self._session = self._session or McpSession(self._settings)
            return self._session

    def _disconnect(self) -> None:
        with self._changing:
            session, self._session = self._session, None
            if session:
                session.close()

    def _explain(self, error: BaseException, session: "McpSession") -> str:
        if self._closed:
            return "labhand is shutting down."
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        url = self._settings.url
        who = f"{self.label} ({origin(url) if url else self._settings.command[0]})"
        if isinstance(error, TimeoutError):
            waited = duration(self._settings.timeout)
            return f"{who} gave no answer in {waited}. Check it, or raise its `timeout`."
        cause = getattr(error, "strerror", None) or str(error) or type(error).__name__
        last_line = self._masked(session.stderr()).strip().rpartition("\n")[2]
        said = f" It last said: {shorten(last_line, 300)}" if last_line else ""
        advice = "that it is up, and its `url` and `token`" if url else "its `command`"
        if not url and not self._settings.cwd.is_dir():
            advice = f"its `cwd`, {self._settings.cwd}"
        return (
            f"{who} failed: {shorten(self._masked(cause), 300).rstrip('.')}. Check {advice}.{said}"
        )

    def _masked(self, text: str) -> str:
        variables = [
            value
            for name, value in self._settings.env.items()
            if isinstance(value, FilledIn) or MASK in redact(f"{name}={value.get_secret_value()}")
        ]
        return masked(text, self._settings.url, self._settings.token, *variables)


def _version_of(definition: "types.Tool") -> str:
    return digest(json.dumps([definition.description, definition.input_schema], sort_keys=True))
