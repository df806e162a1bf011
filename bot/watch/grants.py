"""What the policy's `repairs` mean: which problems a grant covers, and which shortcut it names."""

from collections.abc import Iterator

from bot import shortcuts
from bot.app import Bot
from bot.shortcuts import Shortcut, Values
from bot.watch.incident import Incident
from bot.watch.mutes import labels_of
from policies.file import Repair
from tools.health.checks import check_names
from tools.hosts.fleet import Fleet


def covers(grant: Repair, incident: Incident, fleet: Fleet) -> bool:
    return (
        grant.problem == incident.check.lower()
        and (grant.subject is None or incident.about.is_called(grant.subject))
        and _is_for(grant, incident.host, fleet)
    )


def shortcut_for(grant: Repair, host: str, bot: Bot) -> tuple[str, Shortcut, Values] | None:
    """The grant's fix, aimed at this host and no other."""
    fix = " ".join(host if word == "HOST" else word for word in grant.fix.split(" "))
    for text in (fix, f"{fix} on {host}", f"{fix} {host}"):
        found = shortcuts.find(bot.shortcuts, text, bot.fleet)
        if found and found[1].get("host", host).lower() == host.lower():
            return text, *found
    return None


def no_shortcut(grant: Repair, host: str) -> str:
    return f"The fix '{grant.fix}' is not a shortcut that acts on {host}. `help` lists them."


def mistakes(grant: Repair, bot: Bot) -> Iterator[str]:
    """Why it could never run. An outside source has alerts and hosts of its own."""
    if grant.problem not in (names := check_names()) and not bot.alert_sources:
        yield f"'{grant.problem}' is no check. The checks are: {', '.join(names)}."
    hosts = [host.name for host in bot.fleet.hosts if _is_for(grant, host.name, bot.fleet)]
    if not hosts and not bot.monitor.sources:
        yield f"No host has the name or tag {' or '.join(grant.hosts)}."
    if missed := next((host for host in hosts if not shortcut_for(grant, host, bot)), None):
        yield no_shortcut(grant, missed)


def _is_for(grant: Repair, host: str, fleet: Fleet) -> bool:
    labels = labels_of(fleet, host)
    return bool(labels) and any(name == "all" or name in labels for name in grant.hosts)
