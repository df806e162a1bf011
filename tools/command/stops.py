"""Tells the sweeps which stops were labhand's own, so that they raise no alert."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from policies.verdict import Verdict
from tools.command.outcome import Outcome
from tools.context import Context
from tools.facts.containers import Containers, containers
from tools.facts.fact import SECONDS, Fact
from tools.facts.guests import Guests, guests
from tools.facts.read import read
from tools.facts.service import Service
from tools.facts.units import all_units
from tools.health.check import ANY_STOP
from tools.hosts.host import Host, HostError

Running = dict[int, set[str]]
"""The names, for each fact that could be read."""


def noting_stops(
    context: Context, host: Host, verdict: Verdict, seconds: float, run: Callable[[], Outcome]
) -> Outcome:
    """Holds back news of stops during a change. If it was meant to stop things, looks what it did.

    The command alone does not tell: a stack has containers, and a unit has others that need it.
    """
    is_stop = any(effect.stops for effect in verdict.effects)
    if not (is_stop or any(effect.disruptive for effect in verdict.effects)):
        return run()
    context.expect_stops(host.name, [ANY_STOP], seconds)
    stopped: set[str] = set()
    try:
        before = _running(host) if is_stop else {}
        outcome = run()
        after = _running(host) if before and outcome.ran else {}
        stopped = stopped.union(*(before[each] - after[each] for each in before.keys() & after))
        return outcome
    finally:
        context.expect_stops(host.name, [*stopped, ANY_STOP], 0)


def _running(host: Host) -> Running:
    facts: list[Fact[Any]] = [all_units(), containers(), guests()]
    running = {}
    with suppress(HostError):
        for place, (value, _) in enumerate(read(host, facts, SECONDS)):
            found = value.found if isinstance(value, Containers | Guests) else value
            if isinstance(found, list):
                running[place] = {each.name for each in found if _runs(each)}
    return running


def _runs(service: Service) -> bool:
    """One in a restart loop does, and one that is on its way down does not."""
    return service.phase not in ("stopped", "failed") and service.status != "deactivating"
