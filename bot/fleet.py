"""The hosts and the policy, which need each other: rules name hosts, and bind what is read."""

from collections.abc import Callable

from bot.config import Config
from policies.live import LivePolicy
from tools.hosts.fleet import Fleet


def open_fleet(
    config: Config, report: Callable[[str, str], None] = lambda _title, _text: None
) -> tuple[Fleet, LivePolicy]:
    """Raises SettingsError. `report` hears of later mistakes in the policy."""
    fleet = Fleet(config.hosts, config.ssh, lambda labels: policy.current().denials(labels))
    fleet.is_complete = not config.prometheus
    path = config.policy or config.expected_policy
    policy: LivePolicy = LivePolicy(path, report, fleet.labels, may_appear=not config.policy)
    return fleet, policy


def discover(config: Config, fleet: Fleet) -> None:
    """Adds the hosts that Prometheus knows, for a command that does not read from it."""
    if config.prometheus:
        from tools.prometheus.source import Prometheus

        Prometheus(config.prometheus, fleet).discover()
