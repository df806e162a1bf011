"""The configured hosts and their policy."""

from collections.abc import Callable, Collection

from bot.config import Config
from policies.deny.denials import Denials
from policies.live import LivePolicy
from tools.hosts.fleet import Fleet

Report = Callable[[str, str], None]


class _FleetWithPolicy(Fleet):
    """A fleet that owns its policy: rules name hosts, and a `deny` binds what is read on them."""

    def __init__(self, config: Config, report: Report) -> None:
        super().__init__(config.hosts, config.ssh, self._denials_for)
        self.is_complete = not config.prometheus
        path = config.policy or config.expected_policy
        self.policy = LivePolicy(path, report, self.labels, may_appear=not config.policy)

    def _denials_for(self, labels: Collection[str]) -> Denials:
        return self.policy.current().denials(labels)


def open_fleet(config: Config, report: Report = lambda *_: None) -> tuple[Fleet, LivePolicy]:
    """Makes both, or raises SettingsError. `report` hears of later mistakes in the policy."""
    fleet = _FleetWithPolicy(config, report)
    return fleet, fleet.policy


def discover(config: Config, fleet: Fleet) -> None:
    """Adds the hosts that Prometheus knows, for a command that does not read from it."""
    if config.prometheus:
        from tools.prometheus.source import Prometheus

        Prometheus(config.prometheus, fleet).discover()
