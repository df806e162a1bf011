"""Opens the store, with the part of an upgrade that needs the configuration."""

import json
from contextlib import suppress

from bot.config import Config
from bot.config.fleet import discover
from bot.store import Store, StoreError
from tools.hosts.fleet import Fleet


def open_store(config: Config) -> Store:
    store = Store(config.data_dir)
    with suppress(StoreError):  # a card with no recorded addresses does not run
        _record_addresses_of_pending_cards(store, config)
    return store


def _record_addresses_of_pending_cards(store: Store, config: Config) -> None:
    if cards := store.read(
        "SELECT id, json_extract(approval, '$.hosts') FROM approvals"
        " WHERE state = 'pending' AND machines IS NULL AND json_valid(approval)"
    ):
        fleet = Fleet(config.hosts, config.ssh)
        discover(config, fleet)
        for approval_id, hosts in cards:
            store.write(
                "UPDATE approvals SET machines = ? WHERE id = ? AND machines IS NULL",
                (json.dumps(fleet.destinations(json.loads(hosts or "[]"))), approval_id),
            )
