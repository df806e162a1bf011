"""Reads whether the units, containers or guests that a command acted on are up."""

import json
import shlex
from dataclasses import dataclass
from typing import Literal

from policies.verdict import Effect
from tools.command import limits
from tools.hosts.host import Host
from tools.words import shorten

Phase = Literal["up", "changing", "finished", "down"]

_UNIT_PROPERTIES = (
    "Id,LoadState,ActiveState,SubState,Type,Result,Job,NRestarts,InvocationID,"
    "ConditionResult,ConditionTimestampMonotonic"
)
_CONTAINER_FORMAT = "{{.Name}} {{.RestartCount}} {{json .State}}"


@dataclass(frozen=True)
class Status:
    name: str
    phase: Phase
    detail: str
    """Completes a sentence that starts with the name."""
    life: str = ""
    """Changes whenever it starts anew. Empty while a start is only queued."""


class Unreadable(Exception):
    """The state could not be read."""


def engine(effect: Effect) -> str:
    """The program that knows the effect's subjects: `docker` for `docker-compose`."""
    return effect.program.removesuffix("-compose")


def read_statuses(host: Host, effect: Effect) -> list[Status]:
    if denial := host.denials.of_own([_question(effect)]):
        raise Unreadable(f"the policy has `{denial.rule}`")
    output = host.run(_script(host, effect), timeout=limits.LOOKUP_SECONDS)
    text = output.text.strip()
    if output.status != 0 or not text:
        raise Unreadable(shorten(output.error_text.strip(), 200) or "nothing was listed")
    try:
        if effect.kind.endswith("-unit"):
            return [_unit(block) for block in text.split("\n\n")]
        if effect.kind == "start-guest":
            return [_guest(effect.names[0], text)]
        return [_container(line, effect) for line in text.splitlines()]
    except (ValueError, KeyError) as error:
        raise Unreadable(f"unexpected answer: {shorten(text, 100)}") from error


def _question(effect: Effect) -> str:
    """What the reading amounts to, for the owner's `deny` rules."""
    verb = {"unit": "show", "guest": "status"}.get(effect.kind.partition("-")[2], "inspect")
    return shlex.join([engine(effect), verb, *effect.names])


def _script(host: Host, effect: Effect) -> str:
    program = shlex.join([effect.program, *effect.scope])
    names = shlex.join(effect.names)
    if effect.kind.endswith("-unit"):
        return f"{program} show -p {_UNIT_PROPERTIES} -- {names}"
    sudo = host.sudo_prefix if effect.root else ""
    if effect.kind == "start-guest":
        return f"{sudo}{program} status {shlex.join(effect.names[:1])}"
    inspect = f"{sudo}{engine(effect)} container inspect --format '{_CONTAINER_FORMAT}'"
    if effect.kind == "start-compose":
        return f'ids=$({sudo}{program} ps -a -q {names}) && [ -n "$ids" ] && {inspect} $ids'
    return f"{inspect} {names}"


def _unit(block: str) -> Status:
    unit = dict(line.split("=", 1) for line in block.splitlines())
    name, active, sub = unit["Id"], unit["ActiveState"], unit["SubState"]
    life = f"{unit.get('NRestarts')} {unit.get('InvocationID')}"
    result = unit.get("Result", "success")
    if sub.startswith("auto-restart"):
        return Status(name, "down", f"stopped ({result}) and is being restarted")
    if unit.get("Job") or active in ("activating", "deactivating", "reloading"):
        return Status(name, "changing", f"is still changing state ({active}, {sub})")
    if active == "active" and sub == "exited":
        return Status(name, "finished", "is active, though it has no process to watch (exited)")
    if active == "active":
        return Status(name, "up", f"is active ({sub})", life)
    if unit.get("ConditionResult") == "no" and unit.get("ConditionTimestampMonotonic", "0") != "0":
        return Status(name, "down", "was skipped, as one of its start conditions is not met")
    if active == "inactive" and unit.get("Type") == "oneshot" and result == "success":
        return Status(name, "finished", "is a one-shot unit, and ended without an error")
    if unit["LoadState"] != "loaded":
        return Status(name, "down", f"is {unit['LoadState']}")
    return Status(name, "down", f"has failed ({result})" if active == "failed" else "is inactive")


def _container(line: str, effect: Effect) -> Status:
    name, restarts, details = line.lstrip("/").split(" ", 2)
    state = json.loads(details)
    life = f"{restarts} {state['StartedAt']}"
    health = (state.get("Health") or state.get("Healthcheck") or {}).get("Status")
    if state["Status"] == "running" and health == "starting":
        return Status(name, "changing", "has not yet passed its health check", life)
    if state["Status"] == "running" and health == "unhealthy":
        return Status(name, "up" if effect.kind == "stop-container" else "down", "is unhealthy")
    if state["Status"] == "running":
        return Status(name, "up", "is running and healthy" if health else "is running", life)
    if state["Status"] not in ("exited", "restarting"):
        return Status(name, "down", f"is {state['Status']}")
    cause = "out of memory" if state.get("OOMKilled") else f"exit status {state['ExitCode']}"
    if state["Status"] == "restarting":
        return Status(name, "down", f"stopped ({cause}) and is being restarted")
    # A project may hold a job, such as a migration, that is meant to end.
    is_job = effect.kind == "start-compose" and state["ExitCode"] == 0
    return Status(name, "finished" if is_job else "down", f"has exited ({cause})")


def _guest(name: str, text: str) -> Status:
    state = text.split()[-1]
    return Status(f"guest {name}", "up" if state == "running" else "down", f"is {state}")
