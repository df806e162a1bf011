"""`labhand status`, which needs neither the store nor the model."""

import gc
import json
import re
from contextlib import closing
from functools import cache

from bot.config import Config
from bot.config.fleet import open_fleet
from policies.redact import redact
from tools.health.monitor import Monitor
from tools.health.report import health_card, status_json


def status(config: Config, target: str, as_json: bool) -> bool:
    """Prints the hosts' health, and returns whether all are ok."""
    gc.disable()  # the process is about to end, and a large fleet makes many objects to scan
    with closing(open_fleet(config)[0]) as fleet:
        monitor = Monitor(fleet, config)
        if config.prometheus:
            from tools.prometheus.source import Prometheus

            Prometheus(config.prometheus, fleet).attach(monitor)
        healths = monitor.status(fleet.select(target))
    if as_json:
        print(_redacted_json(status_json(healths)))
    else:
        from bot.terminal.render import show

        show(health_card(healths))
    return all(health.state == "ok" for health in healths)


def _redacted_json(document: object) -> str:
    """Thousands of hosts repeat the same few strings, so each is redacted only once."""

    @cache
    def redacted(string: str) -> str:
        return json.dumps(redact(json.loads(string)), ensure_ascii=False)

    return re.sub(r'"(?:[^"\\]++|\\.)*+"', lambda found: redacted(found[0]), json.dumps(document))
