"""Loads the extensions that the configuration names. What it does not name is never imported."""

from collections import ChainMap
from typing import TYPE_CHECKING, Any

from bot.agent.prompt import tool_schemas
from bot.alerts.sources import AlertSource
from bot.config import Config
from bot.delivery.notices import Notices
from bot.dispatch.shortcut_syntax import Shortcut
from bot.gate.builtin_tools import TOOLS
from policies.yamlfile import SettingsError
from tools.extension import Provider
from tools.health.monitor import Monitor
from tools.hosts.fleet import Fleet

if TYPE_CHECKING:
    from bot.extensions.mcp_tools import McpTools


class Extensions:
    def __init__(self, config: Config, fleet: Fleet, monitor: Monitor, notices: Notices) -> None:
        """Raises SettingsError for the owner's own mistakes. A server that is down is reported."""
        self.tools = ChainMap({tool.name: tool for tool in TOOLS})
        """With the built-in ones. An MCP server's are among them once it has answered."""
        self.providers: dict[str, Provider] = {}
        self.shortcuts: list[Shortcut] = []
        if config.plugins or config.runbooks:
            self._load_own_tools(config)
        self._mcp = self._load_mcp(config, notices) if config.mcp else None
        self.alert_sources = _load_monitoring(config, fleet, monitor)

    def await_mcp_schemas(self) -> list[dict[str, Any]]:
        return tool_schemas(self._mcp.await_tools()) if self._mcp else []

    def close(self) -> None:
        if self._mcp:
            self._mcp.close()

    def _load_own_tools(self, config: Config) -> None:
        from bot.extensions.own_tools import load_own_tools, shortcut_for
        from tools.runbooks.runbook import Runbook

        for loaded in load_own_tools(config):
            if isinstance(loaded, SettingsError):
                raise loaded
            self.providers[loaded.label] = loaded
            self.tools.update({tool.name: tool for tool in loaded.tools})
            if isinstance(loaded, Runbook):
                self.shortcuts.append(shortcut_for(loaded))

    def _load_mcp(self, config: Config, notices: Notices) -> "McpTools":
        from bot.extensions.mcp_tools import McpTools
        from tools.mcp.server import McpServer

        servers = [McpServer(name, settings) for name, settings in config.mcp.items()]
        self.providers.update({server.label: server for server in servers})
        mcp = McpTools(servers, list(self.tools), notices)
        self.tools = self.tools.new_child(mcp.tools)
        return mcp


def _load_monitoring(config: Config, fleet: Fleet, monitor: Monitor) -> list[AlertSource]:
    prometheus = None
    if config.prometheus:
        from tools.prometheus.source import Prometheus

        prometheus = Prometheus(config.prometheus, fleet)
        prometheus.attach(monitor)
    if not config.alertmanager:
        return []
    from bot.extensions.alertmanager import Alertmanager

    return [Alertmanager(config.alertmanager, fleet, prometheus)]
