"""Opens the store, with the part of an upgrade that needs the configuration."""

from contextlib import suppress

from bot.config import Config
from bot.fleet import discover
from bot.gate.approvals import Approvals
from bot.store import Store, StoreError
from tools.hosts.fleet import Fleet


def open_store(config: Config) -> Store:
    store = Store(config.data_dir)
    approvals = Approvals(store)
    with suppress(StoreError):  # a card that stays unbound does not run
        if unbound := approvals.unbound():
            fleet = Fleet(config.hosts, config.ssh)
            discover(config, fleet)
            for approval in unbound:
                approvals.bind(approval.id, fleet.destinations(approval.hosts))
    return store
