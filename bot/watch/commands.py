"""What people can type and press about alerts, other than mutes."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.app import Bot
from bot.request import Click, Place, Reply
from bot.shortcuts import Shortcut, Values
from bot.watch.alerts import Alerts
from bot.watch.clock import Clock
from bot.watch.graph import Graphs
from bot.watch.ledger import Ledger, hosts_of
from bot.watch.messages import for_the_model, title_of
from bot.watch.overview import Overview
from bot.watch.samples import TIERS
from policies.settings import parse_duration
from tools.card import Card
from tools.errors import ToolError
from tools.words import duration, listing, shorten


@dataclass
class Commands:
    bot: Bot
    clock: Clock
    ledger: Ledger
    alerts: Alerts
    graphs: Graphs
    overview: Overview

    def shortcuts(self) -> list[Shortcut]:
        overview = self.overview
        return [
            Shortcut("alerts", "what is open or muted", lambda *_: overview.open_alerts()),
            Shortcut(
                "graph [HOST] [TIME...]", "CPU, memory and disks", self._graph, {"TIME": "7d"}
            ),
            Shortcut("digest", "what changed, is open and is coming", lambda *_: overview.digest()),
        ]

    def buttons(self) -> dict[str, Callable[[Click, Reply], None]]:
        return {"acknowledge": self._acknowledge}

    def background(self, place: Place) -> str:
        incidents = self.alerts.incidents_at(place)
        return for_the_model(incidents, self.clock) if incidents else ""

    def _acknowledge(self, click: Click, reply: Reply) -> None:
        with self.bot.store.transaction(urgent=True):
            if self.alerts.acknowledge(click.text, click.person):
                incidents = self.ledger.of_alert(click.text)
                title, hosts = title_of(incidents), hosts_of(incidents)
                self.bot.audit.record(click, "acknowledged", title, hosts)
                return
        reply.whisper("That alert is over, or someone has acknowledged it already.")

    def _graph(self, _: Reply, values: Values) -> Card:
        hosts = self.bot.fleet.select(values.get("host", "all"))
        if len(hosts) != 1:
            names = listing([host.name for host in hosts])
            raise ToolError(f"A graph shows one host. Name one of {names}.")
        return self.graphs.card(hosts[0].name, _span(values.get("time", "1d")))


def _span(text: str) -> float:
    try:
        seconds = parse_duration(text.lower().removeprefix("for ").rstrip(".!? "))
    except ValueError as error:
        raise ToolError(f"'{shorten(text, 40)}' is not a time: {error}.") from None
    if seconds > TIERS[0].kept:
        raise ToolError(f"That is over the limit of {duration(TIERS[0].kept)}.")
    return seconds
