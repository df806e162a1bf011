"""`labhand status`, which needs no model, and only reads the store if there is one."""

import gc
import json
import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache

from bot.config import Config
from bot.config.fleet import open_fleet
from policies.redact import redact
from tools.health.host_monitor import Records
from tools.health.monitor import Monitor
from tools.health.report import health_card, status_json


def status(config: Config, target: str, as_json: bool) -> bool:
    """Prints the hosts' health, and returns whether all are ok."""
    gc.disable()  # the process is about to end, and a large fleet makes many objects to scan
    with closing(open_fleet(config)[0]) as fleet, _records(config) as records:
        monitor = Monitor(fleet, config, records=records)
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


@contextmanager
def _records(config: Config) -> Iterator[Records]:
    """Only the sweeps' history can tell that something used to be there."""
    records = Records()
    with ExitStack() as stack:
        if os.access(config.data_dir / "labhand.db", os.R_OK | os.W_OK):
            from bot.alerts.baselines import Baselines
            from bot.store import Store, logging_store_errors

            with logging_store_errors():
                records = Baselines(stack.enter_context(closing(Store(config.data_dir))))
        yield records


def _redacted_json(document: object) -> str:
    """Thousands of hosts repeat the same few strings, so each is redacted only once."""

    @cache
    def redacted(string: str) -> str:
        return json.dumps(redact(json.loads(string)), ensure_ascii=False)

    return re.sub(r'"(?:[^"\\]++|\\.)*+"', lambda found: redacted(found[0]), json.dumps(document))
