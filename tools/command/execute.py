"""The only way to change a host: check the paths and names, run once, verify what it did."""

import shlex
import time
from contextlib import suppress
from dataclasses import replace
from functools import partial

from policies.verdict import Effect, Verdict
from tools.command import detached, limits
from tools.command.aliases import check_aliases
from tools.command.outcome import Outcome, outcome_of
from tools.command.paths import blind_spot, check_paths
from tools.command.stops import noting_stops
from tools.command.verify import verify, watchable
from tools.context import Context
from tools.errors import ToolError
from tools.facts.boot import boot_id
from tools.facts.fact import Unreadable
from tools.facts.read import read_one
from tools.hosts.host import Host, HostError
from tools.words import duration


def changes(verdict: Verdict) -> bool:
    return verdict.decision == "approve" or bool(verdict.effects)


def has_effect(verdict: Verdict, *kinds: str) -> bool:
    return any(effect.kind in kinds for effect in verdict.effects)


def deadline(verdict: Verdict) -> float:
    if has_effect(verdict, "packages"):
        return limits.PACKAGES_SECONDS
    if not changes(verdict):
        return limits.ORDINARY_SECONDS
    if not verdict.effects or has_effect(verdict, "slow", "start-compose"):
        return limits.SLOW_SECONDS
    return limits.RESTART_SECONDS


def execute(
    context: Context,
    host: Host,
    verdict: Verdict,
    max_bytes: int = limits.OUTPUT_BYTES,
    *,
    script: str = "",
    stdin: bytes = b"",
) -> Outcome:
    """Runs the command that was judged, or the `script` of a built-in fix that was."""
    assert verdict.decision != "deny"
    script = script or verdict.render(sudo=host.sudo)
    try:
        check_paths(host, verdict, context.policy)
        check_aliases(host, verdict)
        unseen = blind_spot(host, verdict)
        if unseen and changes(verdict):
            raise ToolError(unseen)
        is_reboot = has_effect(verdict, "reboot")
        if is_reboot and not (old_boot_id := read_one(host, boot_id())):
            raise ToolError("its boot ID cannot be read, so a reboot could not be confirmed")
    except (ToolError, HostError) as error:
        return _not_run(str(error))
    if is_reboot:
        return _reboot(context, host, verdict, script, old_boot_id)
    if unseen:
        outcome = _run(host, verdict, script, max_bytes, stdin)
        return (
            Outcome("warning", f"incomplete: {unseen}", outcome.output) if outcome.ran else outcome
        )
    run = partial(_run_and_verify, host, verdict, script, max_bytes, stdin)
    return noting_stops(context, host, verdict, deadline(verdict) + limits.STARTUP_SECONDS, run)


def _run_and_verify(
    host: Host, verdict: Verdict, script: str, max_bytes: int, stdin: bytes
) -> Outcome:
    outcome = _run(host, verdict, script, max_bytes, stdin)
    if not outcome.ran or outcome.state == "unknown" or not changes(verdict):
        return outcome
    if effects := watchable(verdict.effects):
        return verify(host, effects, outcome)
    if outcome.state == "ok":
        return replace(outcome, headline=f"{outcome.headline}; its effect was not checked")
    return outcome


def _run(host: Host, verdict: Verdict, script: str, max_bytes: int, stdin: bytes = b"") -> Outcome:
    try:
        for effect in verdict.effects:
            if effect.kind == "packages":
                return _run_detached(host, script, effect)
        output = host.run(script, timeout=deadline(verdict), limit=max_bytes, stdin=stdin)
    except HostError as error:
        if error.kind != "lost":
            return _not_run(str(error))
        return Outcome("unknown", "outcome unknown: the connection was lost. It was not repeated")
    last_program = verdict.steps[-1].command.program if verdict.steps else ""
    return outcome_of(host, output, changes=changes(verdict), last_program=last_program)


def _run_detached(host: Host, script: str, effect: Effect) -> Outcome:
    started = host.run(detached.start_script(host, script, effect), timeout=limits.ORDINARY_SECONDS)
    if started.status is None:
        return Outcome("unknown", "outcome unknown: the host did not say whether it started")
    if started.status:
        return _not_run(f"no room for its log ({started.complaint})")
    outcome, is_spent = detached.await_job(host, folder := started.text.strip())
    if is_spent:
        with suppress(HostError):
            host.run(f"rm -r {shlex.quote(folder)}", timeout=limits.ORDINARY_SECONDS)
    return outcome


def _reboot(
    context: Context, host: Host, verdict: Verdict, script: str, old_boot_id: str
) -> Outcome:
    """A reboot may cut its own connection, so only a clear refusal counts as a failure."""
    context.expect_downtime(host.name, deadline(verdict) + limits.REBOOT_SECONDS)
    settling = 0.0
    try:
        outcome = _run(host, verdict, script, limits.OUTPUT_BYTES)
        if outcome.state == "critical":
            return outcome
        ending = _await_reboot(host, old_boot_id)
        settling = limits.SETTLING_SECONDS if ending.state == "ok" else 0
        if ending.state != "ok" and outcome.state != "ok":
            ending = replace(ending, headline=f"{outcome.headline}. It {ending.headline}")
        return replace(ending, output=outcome.output)
    finally:
        context.expect_downtime(host.name, settling)


def _await_reboot(host: Host, old_boot_id: str) -> Outcome:
    """A host has rebooted when it answers with another boot ID."""
    started = time.monotonic()
    while True:
        answered = False
        with suppress(HostError, Unreadable):
            if read_one(host, boot_id()) not in ("", old_boot_id):
                return Outcome("ok", f"rebooted, back after {duration(time.monotonic() - started)}")
            answered = True
        if time.monotonic() - started > limits.REBOOT_SECONDS:
            trouble = "has not rebooted" if answered else "is not back"
            waited = duration(limits.REBOOT_SECONDS)
            return Outcome("critical", f"{trouble} after {waited}; look at its console")
        time.sleep(limits.POLL_SECONDS * 3)


def _not_run(cause: str) -> Outcome:
    return Outcome("critical", f"not run: {cause}", ran=False)
