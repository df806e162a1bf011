"""Adds what the configuration names to the bot. What it does not name is never imported."""

from contextlib import ExitStack
from typing import TYPE_CHECKING

from bot.agent.prompt import system_prompt
from bot.app import Bot
from bot.courier import Courier
from policies.yamlfile import SettingsError

if TYPE_CHECKING:
    from tools.prometheus.source import Prometheus

SECONDS_FOR_NOTIFIERS = 2


class Extensions:
    def __init__(self, bot: Bot) -> None:
        """Raises SettingsError for the owner's own mistakes. A server that is down is reported."""
        self._bot = bot
        self.couriers: list[Courier] = []
        """The notifiers', once serving."""
        self._open = ExitStack()
        config = bot.config
        if config.plugins or config.runbooks:
            self._add_own_tools()
        if config.notify:
            self._add_notifiers()
        if config.mcp:
            self._add_mcp()
        self._add_alertmanager(self._add_prometheus())

    def start_serving(self) -> None:
        for destination in self._bot.notices.destinations:
            courier = Courier(self._bot.outbox, destination.route, destination)
            courier.start()
            self.couriers.append(courier)
            self._open.callback(courier.stop, SECONDS_FOR_NOTIFIERS)

    def close(self) -> None:
        self._open.close()

    def _add_own_tools(self) -> None:
        from bot.extensions.own_tools import load_own_tools, shortcut_for
        from tools.runbooks.runbook import Runbook

        bot = self._bot
        for loaded in load_own_tools(bot.config):
            if isinstance(loaded, SettingsError):
                raise loaded
            bot.providers[loaded.label] = loaded
            for tool in loaded.tools:
                bot.add_tool(tool)
            if isinstance(loaded, Runbook):
                if any(loaded.name == each.usage.split()[0] for each in bot.shortcuts):
                    raise SettingsError(f"The {loaded.label} has a shortcut's name. Rename it.")
                bot.shortcuts.append(shortcut_for(loaded))

    def _add_notifiers(self) -> None:
        from bot.extensions.notifiers import notifiers

        for notifier in notifiers(self._bot.config.notify):
            notifier.check()
            self._bot.notices.destinations.append(notifier)

    def _add_mcp(self) -> None:
        from bot.extensions.mcp_tools import McpTools
        from tools.mcp.server import McpServer

        bot = self._bot
        servers = [McpServer(name, settings) for name, settings in bot.config.mcp.items()]
        bot.providers.update({server.label: server for server in servers})
        tools = McpTools(bot, servers)
        bot.model.await_tools = tools.await_tools
        self._open.callback(tools.close)

    def _add_prometheus(self) -> "Prometheus | None":
        bot = self._bot
        if not bot.config.prometheus:
            return None
        from tools.prometheus.source import Prometheus

        prometheus = Prometheus(bot.config.prometheus, bot.fleet)
        prometheus.attach(bot.monitor)
        bot.model.system = system_prompt([host.name for host in bot.fleet.hosts], bot.fleet.tags)
        return prometheus

    def _add_alertmanager(self, prometheus: "Prometheus | None") -> None:
        bot = self._bot
        if bot.config.alertmanager:
            from bot.extensions.alertmanager import Alertmanager

            bot.alert_sources.append(Alertmanager(bot.config.alertmanager, bot.fleet, prometheus))
