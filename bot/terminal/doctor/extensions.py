"""For `doctor`: whether each extension works, and what its tools cost the model."""

import json
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

from bot.agent.messages import count_tokens
from bot.agent.prompt import tool_schemas
from bot.config import Config
from bot.delivery.notifiers import notifiers
from bot.extensions.alertmanager import Alertmanager
from bot.extensions.mcp_tools import Offers, named_tools
from bot.extensions.own_tools import load_own_tools
from bot.gate.builtin_tools import TOOLS
from policies.policy import load_policy
from policies.yamlfile import SettingsError
from tools.card import Row, State
from tools.errors import ToolError
from tools.hosts.fleet import Fleet
from tools.mcp.server import McpServer
from tools.prometheus.source import Prometheus
from tools.runbooks.runbook import Runbook
from tools.tool import Tool
from tools.words import listing, plural

MANY_TOKENS = 1500


def check_extensions(config: Config) -> list[Row]:
    """Runs the plugins' files and starts the MCP servers, but calls no tool and sends nothing."""
    fleet = Fleet(config.hosts, config.ssh)
    monitoring = list(_monitoring_rows(config, fleet))  # first, since it adds hosts
    return [*_tool_rows(config, fleet), *_notifier_rows(config, fleet), *monitoring]


def _tool_rows(config: Config, fleet: Fleet) -> Iterator[Row]:
    names = [tool.name for tool in TOOLS]
    for loaded in load_own_tools(config):
        if isinstance(loaded, SettingsError):
            yield Row(state="critical", label="own tools", text=str(loaded))
        else:
            names += [tool.name for tool in loaded.tools]
            yield _cost_row(loaded.label, loaded.tools)
        with suppress(SettingsError):  # a broken policy has a row of its own
            if isinstance(loaded, Runbook) and (
                trouble := loaded.trouble(fleet, load_policy(config.policy))
            ):
                yield Row(state="warning", label=loaded.label, text=trouble)
    servers = [McpServer(name, settings) for name, settings in config.mcp.items()]
    offers: Offers = {}

    def fetch(server: McpServer) -> str:
        with closing(server):
            try:
                offers[server], complaint = server.offer()
            except ToolError as error:
                return str(error)
        return complaint

    with ThreadPoolExecutor() as pool:
        complaints = list(pool.map(fetch, servers))
    named = named_tools(offers, names)
    for server, complaint in zip(servers, complaints, strict=True):
        if complaint:
            yield Row(state="critical", label=server.label, text=complaint)
        if server in named:
            yield _cost_row(server.label, named[server])


def _cost_row(label: str, tools: Sequence[Tool]) -> Row:
    costs = {
        tool.name: count_tokens(json.dumps(schema, separators=(",", ":")))
        for tool, schema in zip(tools, tool_schemas(tools), strict=True)
    }
    total = sum(costs.values())
    each = listing([f"{name} {cost}" for name, cost in costs.items()], 40)
    text = f"{plural(len(tools), 'tool')}, about {total:,} tokens in every prompt: {each}."
    if total <= MANY_TOKENS:
        return Row(state="ok", label=label, text=text)
    advice = "That slows and confuses a small model, so offer fewer (for MCP, with `tools`)."
    return Row(state="warning", label=label, text=f"{text} {advice}")


def _notifier_rows(config: Config, fleet: Fleet) -> Iterator[Row]:
    for notifier, entry in zip(notifiers(config.notify), config.notify, strict=True):
        label = f"notify {notifier.name}"
        try:
            notifier.check()
            for tag in entry.tags:
                fleet.select(tag)
        except SettingsError as error:
            yield Row(state="critical", label=label, text=str(error))
        except ToolError as error:
            yield Row(state="warning", label=label, text=f"Check its `tags`. {error}")
        else:
            yield Row(state="ok", label=label, text="The URL is well formed. Nothing was sent.")


def _monitoring_rows(config: Config, fleet: Fleet) -> Iterator[Row]:
    if config.prometheus:
        prometheus = Prometheus(config.prometheus, fleet)
        prometheus.discover()
        finding = prometheus.finding()
        state: State = "ok" if finding.severity == "ok" else "critical"
        yield Row(state=state, label="Prometheus", text=finding.message)
    if config.alertmanager:
        try:
            firing = Alertmanager(config.alertmanager, fleet, None).problems()
        except ToolError as error:
            yield Row(state="critical", label="Alertmanager", text=str(error))
        else:
            yield Row(state="ok", label="Alertmanager", text=f"{plural(len(firing), 'alert')} now.")
