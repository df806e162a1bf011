"""Gives the model the tools of MCP servers. They start when the model is first needed."""

import logging
import threading
from collections import Counter
from collections.abc import Collection
from typing import TYPE_CHECKING

from bot.agent.messages import as_data
from bot.delivery.notices import Notices
from bot.request import new_id
from tools.card import Card
from tools.errors import ToolError
from tools.mcp.server import McpServer
from tools.tool import Tool
from tools.words import listing, plural

if TYPE_CHECKING:
    from mcp import types

log = logging.getLogger(__name__)

FIRST_WAIT_SECONDS = 5.0
TERMINAL_WAIT_SECONDS = 10.0
"""Longer, since `ask` has no later question for the tools to join."""
RETRY_SECONDS = (2, 5, 15, 60, 300)
"""For a server that has never answered. The last is repeated."""

_MEANWHILE = "Its tools are missing until it answers."

Offers = dict[McpServer, list["types.Tool"]]


class McpTools:
    def __init__(self, servers: list[McpServer], taken: list[str], notices: Notices) -> None:
        self.tools: dict[str, Tool] = {}
        self._taken = taken
        self._notices = notices
        self._servers = servers
        self._reports: dict[McpServer, str] = {}
        """The key of the message about each server that has had trouble."""
        self._early: Offers | None = {}
        """What has arrived during the first wait. None once that is over."""
        self._tried: set[McpServer] = set()
        self._arrival = threading.Condition()
        self._starting = threading.Lock()
        self._closed = threading.Event()

    def await_tools(self) -> list[Tool]:
        """Those listed so far. The first call starts the servers, and waits a little for them."""
        with self._starting:
            if self._early is None:
                return list(self.tools.values())
            import tools.mcp.session  # noqa: F401  (slow, and no server's fault)

            for server in self._servers:
                threading.Thread(target=self._fetch, args=[server], daemon=True).start()
            wait = TERMINAL_WAIT_SECONDS if self._notices.front.is_terminal else FIRST_WAIT_SECONDS
            with self._arrival:
                self._arrival.wait_for(lambda: len(self._tried) == len(self._servers), wait)
                offers, self._early = self._early, None
                self._add({server: offers[server] for server in self._servers if server in offers})
                for server in self._servers:
                    if server not in self._tried:
                        self._report(server, f"{server.label} is slow to start. {_MEANWHILE}")
                return list(self.tools.values())

    def close(self) -> None:
        self._closed.set()
        for server in self._servers:
            server.close()

    def _fetch(self, server: McpServer) -> None:
        waits = iter(RETRY_SECONDS)
        while not self._closed.is_set():
            try:
                offer, complaint = server.offer()
            except ToolError as error:
                offer, complaint = None, f"{error} {_MEANWHILE}"
            is_news = offer is not None or server not in self._tried
            with self._arrival:
                if is_news and not self._closed.is_set():
                    self._report(server, complaint)
                self._tried.add(server)
                self._arrival.notify()
                if offer is not None and self._early is not None:
                    self._early[server] = offer
                elif offer is not None:
                    self._add({server: offer})
            if offer is not None:
                return
            self._closed.wait(next(waits, RETRY_SECONDS[-1]))

    def _report(self, server: McpServer, trouble: str) -> None:
        """Tells of a server's trouble in one quiet message, which is corrected when it ends."""
        if trouble:
            log.warning("%s", trouble)
            card = Card(title="Some tools are missing", state="warning", text=trouble)
        elif server in self._reports:
            card = Card(title=f"{server.label} has started, and its tools are back", state="ok")
        else:
            return
        if not self._notices.front.is_terminal:
            self._notices.revise(card, self._reports.setdefault(server, f"mcp:{new_id()}"))

    def _add(self, offers: Offers) -> None:
        for server, tools in named_tools(offers, [*self._taken, *self.tools]).items():
            self.tools.update({tool.name: tool for tool in tools})
            names = listing([tool.name for tool in tools], 20)
            log.info("%s gives %s: %s", server.label, plural(len(tools), "tool"), names)


def named_tools(offers: Offers, taken: Collection[str]) -> dict[McpServer, list[Tool]]:
    """Each server's tools. Where a name is taken twice, the server's name goes in front."""
    uses = Counter(definition.name.lower() for offer in offers.values() for definition in offer)
    uses.update(name.lower() for name in taken)
    named: dict[McpServer, list[Tool]] = {server: [] for server in offers}
    for server, offer in offers.items():
        for definition in offer:
            name = definition.name
            if uses[name.lower()] > 1:
                while uses[name.lower()]:
                    name = server.prefixed(name)
                uses[name.lower()] += 1
            named[server].append(server.tool(definition, name, as_data))
    return named
