"""Exit status 0 proves little: watches what was started or stopped, and says what it did."""

import time
from contextlib import suppress
from dataclasses import replace

from policies.verdict import Effect
from tools.command import limits
from tools.command.outcome import Outcome
from tools.facts.containers import named_containers, stack_containers
from tools.facts.fact import Unreadable
from tools.facts.guests import guests_of
from tools.facts.logs import log_tail
from tools.facts.read import read_one
from tools.facts.service import Service
from tools.facts.units import named_units
from tools.hosts.host import Host, HostError
from tools.subject import Runtime, unit_name
from tools.words import duration, listing

_MAX_LOGS = 3

Seen = list[tuple[Effect, Service]]


def watchable(effects: list[Effect]) -> list[Effect]:
    """In `stop a && start a`, only the start says how `a` should end up."""
    kept, later = [], set[tuple[object, ...]]()
    for effect in reversed(effects):
        if not effect.kind.startswith(("start-", "stop-")):
            continue
        keys = {name: (effect.program, effect.scope, unit_name(name)) for name in effect.names}
        names = tuple(name for name, key in keys.items() if key not in later)
        later.update(keys.values())
        if names or (effect.kind == "start-compose" and not effect.names):
            kept.append(replace(effect, names=names))
    return kept[::-1]


def verify(host: Host, effects: list[Effect], outcome: Outcome) -> Outcome:
    """Turns the outcome of the command into the outcome of the fix."""
    try:
        seen = _watch(host, effects) if outcome.state == "ok" else _look(host, effects)
    except (Unreadable, HostError) as error:
        if outcome.state != "ok":
            return outcome
        headline = f"exit status 0, but its effect could not be checked: {error}"
        return replace(outcome, state="unknown", headline=headline)
    wrong = [(effect, service) for effect, service in seen if not _as_wanted(effect, service)]
    if outcome.state == "ok" and not wrong:
        return _confirmed(outcome, seen)
    logs = [_log(host, service) for _, service in wrong[:_MAX_LOGS]]
    outcome = replace(outcome, output="\n".join(filter(None, [outcome.output, *logs])))
    if outcome.state != "ok":
        return outcome
    if all(service.phase == "starting" for _, service in wrong):
        headline = f"not confirmed after {duration(limits.STARTUP_SECONDS)}: {_describe(wrong)}"
        return replace(outcome, state="unknown", headline=headline)
    return replace(outcome, state="critical", headline=f"it did not work: {_describe(wrong)}")


def _confirmed(outcome: Outcome, seen: Seen) -> Outcome:
    if any(service.phase == "running" for _, service in seen):
        watched = duration(limits.STAY_UP_SECONDS)
        return replace(outcome, headline=f"{_describe(seen)}; stayed up for {watched}")
    if any(effect.kind == "start-compose" for effect, _ in seen):
        return replace(outcome, state="warning", headline=f"nothing is running: {_describe(seen)}")
    return replace(outcome, headline=_describe(seen))


def _look(host: Host, effects: list[Effect]) -> Seen:
    return [(effect, service) for effect in effects for service in _services(host, effect)]


def _services(host: Host, effect: Effect) -> list[Service]:
    program = effect.program.removesuffix("-compose")
    runtime = Runtime(program, effect.root, user="--user" in effect.scope)
    if effect.kind.endswith("-unit"):
        found = read_one(host, named_units(effect.names, runtime))
    elif effect.kind == "start-guest":
        found = [
            each for each in read_one(host, guests_of(program)) if each.name == effect.names[0]
        ]
    elif effect.kind == "start-compose":
        compose = (effect.program, *effect.scope)
        found = read_one(host, stack_containers(compose, effect.names, runtime))
    else:
        found = read_one(host, named_containers(effect.names, runtime))
    if not found:
        raise Unreadable("nothing was listed")
    return found


def _watch(host: Host, effects: list[Effect]) -> Seen:
    """Until something goes wrong, or all of it has been up for a while, or time runs out."""
    deadline = time.monotonic() + limits.STARTUP_SECONDS
    runs: dict[str, str] = {}
    steady_since = None
    while True:
        try:
            seen = [(effect, _or_relapsed(each, runs)) for effect, each in _look(host, effects)]
        except HostError:  # restarting the network or a VPN cuts the link for a moment
            if time.monotonic() > deadline:
                raise
            time.sleep(limits.POLL_SECONDS)
            continue
        now, phases = time.monotonic(), {service.phase for _, service in seen}
        if any(each.phase != "starting" and not _as_wanted(effect, each) for effect, each in seen):
            return seen
        if "starting" in phases:
            steady_since = None
            if now > deadline:
                return seen
        else:
            steady_since = steady_since or now
            if "running" not in phases or now - steady_since >= limits.STAY_UP_SECONDS:
                return seen
        time.sleep(limits.POLL_SECONDS)


def _or_relapsed(service: Service, runs: dict[str, str]) -> Service:
    """Something in a restart loop can be up at every look."""
    if service.run and runs.setdefault(service.name, service.run) != service.run:
        return replace(
            service, phase="restarting", detail="came up, then stopped and was restarted"
        )
    return service


def _as_wanted(effect: Effect, service: Service) -> bool:
    if effect.kind.startswith("stop-"):
        return service.phase in ("stopped", "failed", "finished")
    # A stack may hold a job, such as a migration, that is meant to end.
    is_job = effect.kind == "start-compose" and (service.status, service.exit_status) == (
        "exited",
        0,
    )
    return is_job or service.phase in ("running", "finished")


def _describe(seen: Seen) -> str:
    kinds = {"guest": "guest "}
    return listing(
        [f"{kinds.get(each.subject.kind, '')}{each.name} {each.detail}" for _, each in seen], 5
    )


def _log(host: Host, service: Service) -> str:
    with suppress(Unreadable, HostError):
        if lines := read_one(host, log_tail(service.subject)):
            return f"Last log lines of {service.name}:\n{lines}"
    return ""
