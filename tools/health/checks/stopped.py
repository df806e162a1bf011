"""Services that were meant to keep running, and have stopped or vanished.

It reads nothing itself, but follows what the checks of units, containers and guests have read.
"""

import shlex
from collections.abc import Iterator, Mapping
from dataclasses import replace

from policies.policy import Policy
from tools.card import Button, Evidence
from tools.facts.service import Service
from tools.health import evidence
from tools.health.check import (
    Check,
    CheckContext,
    CheckResult,
    command_button,
    restart_or_logs,
)
from tools.health.checks.unread import SWEEPS
from tools.health.findings import Finding, HostHealth
from tools.health.lasting import Record, Services, is_up, subject_of
from tools.hosts.host import Host
from tools.subject import SYSTEMD, Runtime, Subject
from tools.words import listing, plural

MAX_COMMAND = 1500
MAX_PROGRAMS = 16
DOCKER = "docker.service"


def judge(results: Mapping[str, CheckResult], context: CheckContext) -> Iterator[Finding]:
    services = Services(results, context)
    # Those that started first come first, since others may need them.
    for record in sorted(services.records.values(), key=lambda each: each["started"]):
        if _is_let_go(record, services):
            services.forget(record)
        elif record["is_lasting"]:
            yield _judge_service(record, services)
    yield from _judge_docker(services)


def _is_let_go(record: Record, services: Services) -> bool:
    subject = subject_of(record)
    service = services.find(subject)
    if not services.is_watched(record):
        return True
    if service and is_up(service):
        return False
    if services.context.was_meant(subject.name, record["seen"]):
        return True
    is_over = not record["is_lasting"] or (not service and services.has_successor(record))
    return is_over and (bool(service) or services.has_read(subject))


def _judge_service(record: Record, services: Services) -> Finding:
    subject = subject_of(record)
    name, service = subject.name, services.find(subject)
    labels = {"container": f"Container {name}", "guest": f"Guest {name} ({record['alias']})"}
    called = labels.get(subject.kind, name)
    well = Finding("stopped", name, "ok", f"{called} is running", runtime=subject.runtime)
    if service and is_up(service):
        return well
    if not (service or services.has_read(subject)):
        return replace(well, severity="unknown", quiet=True)
    record["was_down"] = True
    is_changing = service and (service.lock or service.phase in ("starting", "restarting"))
    if is_changing or (subject.kind, name) in services.problems or services.is_unsettled():
        return replace(well, message=f"{called} is not running yet", cleared=False)
    words, command = _what_happened(record, service, services)
    return replace(
        well, severity="warning", message=f"{called} {words}", may_be_meant=True, command=command
    )


def _what_happened(record: Record, service: Service | None, services: Services) -> tuple[str, str]:
    """With the command that starts it, if there is one."""
    subject = subject_of(record)
    runtime = subject.runtime or SYSTEMD
    # The policy gives root to whatever needs it, but Podman only where that is typed.
    program = ["sudo"] * (runtime == Runtime("podman", root=True)) + [runtime.program]
    start = shlex.join([*program, "start", subject.name])
    if service and service.status == "paused":
        verb = "resume" if subject.kind == "guest" else "unpause"
        return "is paused", shlex.join([*program, verb, subject.name])
    if service and subject.kind == "container":
        return f"has stopped (exit status {service.exit_status})", start
    if (
        service
        or subject.kind == "unit"
        or services.containers.engines.get(runtime.label) == "idle"
    ):
        return "has stopped", start
    if not record["stack_options"]:
        return "has been removed", ""
    up = [*program, "compose", *record["stack_options"], "up", "-d", record["alias"]]
    return f"of the stack {record['stack']} has been removed", shlex.join(up)


def _judge_docker(services: Services) -> Iterator[Finding]:
    """One finding for the engine, which counts what went with it."""
    history, engine = services.context.history, services.containers.engines.get("docker")
    its_own = [each for each in services.records.values() if each["runtime"][0] == "docker"]
    names = sorted(each["name"] for each in its_own)
    counted = f"{plural(len(names), 'container')}: {listing(names, 6)}"
    well = Finding("stopped", DOCKER, "ok", "Docker is running", runtime=SYSTEMD)
    if engine == "up":
        if history.pop("docker was down", False) or "docker" not in history:
            history["docker"] = services.results["container"].read_at
        yield well
    elif engine == "down" and "docker" in history:
        history["docker was down"] = True
        is_meant = services.context.was_meant(DOCKER, history["docker"])
        note = "Docker is stopped, so its containers are not read"
        yield Finding("container", "", "unknown", note, digest_only=True, quiet=not is_meant)
        for record in its_own if is_meant else ():
            services.forget(record)
        if not is_meant:
            yield from _docker_is_down(well, f", and took along {counted}" * bool(names), services)
    elif unread := services.problems.get(("container", "")):
        yield replace(well, severity="unknown", quiet=True)
        if names:
            yield replace(unread, message=f"{unread.message} Last seen running were {counted}")


def _docker_is_down(well: Finding, toll: str, services: Services) -> Iterator[Finding]:
    if failed := services.problems.get(("unit", DOCKER)):
        yield replace(failed, message=failed.message + toll)
    if failed or services.is_unsettled():
        yield replace(well, message="Docker is not running yet", cleared=False)
        return
    message, command = f"Docker has stopped{toll}", "systemctl start docker" * services.has_systemd
    yield replace(
        well, severity="warning", message=message, command=command, sweeps=SWEEPS, may_be_meant=True
    )


def _service(subject: Subject) -> Subject:
    program = (subject.runtime or SYSTEMD).program
    kind = {"systemctl": "unit", "qm": "guest", "pct": "guest"}.get(program, "container")
    return replace(subject, kind=kind)


def start_or_logs(subject: Subject, health: HostHealth, policy: Policy) -> list[Button]:
    findings = (f for f in health.problems if (f.check, f.subject) == ("stopped", subject.name))
    command, service = next((each.command for each in findings), ""), _service(subject)
    if not command:
        return []
    has_log = service.kind != "guest" and " compose " not in command
    logs = restart_or_logs(service, health, policy)[1:] if has_log else []
    return [command_button("Start", health.name, command), *logs]


def start_all(buttons: list[Button]) -> list[Button]:
    """One button for a host. Commands that differ only in their last word become one."""
    hosts: dict[str, dict[tuple[str, ...], list[str]]] = {}
    for arguments in (each.call.arguments for each in buttons if each.call):
        *words, name = shlex.split(arguments["command"])
        commands = hosts.setdefault(arguments["host"], {})
        if (
            len(_joined(commands)) + len(arguments["command"]) > MAX_COMMAND
            or len(commands) >= MAX_PROGRAMS
        ):
            continue  # its turn comes once the others are running
        if words[0] in ("qm", "pct"):
            commands[*words, name] = []
        else:
            commands.setdefault(tuple(words), []).append(name)
    return [
        command_button("Start" if len(hosts) == 1 else f"Start on {host}", host, _joined(commands))
        for host, commands in hosts.items()
    ]


def _joined(commands: dict[tuple[str, ...], list[str]]) -> str:
    return " && ".join(shlex.join([*words, *names]) for words, names in commands.items())


def last_log_lines(host: Host, subject: Subject) -> Evidence:
    return evidence.last_log_lines(host, _service(subject))


CHECK = Check(
    names={"stopped": "{} stopped"},
    title="Stops",
    judge=judge,
    together="{} services stopped",
    evidence=last_log_lines,
    fixes=start_or_logs,
    join_fixes=start_all,
)
