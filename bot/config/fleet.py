"""The configured hosts and their policy."""

from collections.abc import Callable

from bot.config import Config
from policies.live import LivePolicy
from tools.hosts.fleet import Fleet

Report = Callable[[str, str], None]


def open_fleet(config: Config, report: Report = lambda *_: None) -> tuple[Fleet, LivePolicy]:
    """Makes both, or raises SettingsError. `report` hears of later mistakes in the policy."""
    # Each needs the other: rules name hosts, and a `deny` binds what is read on them.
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
