"""Takes a judged command through one host: check its paths, run it once, verify what it did."""

from dataclasses import replace

from policies.verdict import Verdict
from tools.command import limits
from tools.command.aliases import check_aliases
from tools.command.detached import run_detached
from tools.command.outcome import NotRun, Outcome, outcome_of
from tools.command.paths import check_paths
from tools.command.reboot import await_reboot, boot_id
from tools.command.verify import verify, watchable
from tools.command.wildcards import blind_spot
from tools.context import Context
from tools.hosts.host import Host, HostError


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


def execute(context: Context, host: Host, verdict: Verdict, most_bytes: int) -> Outcome:
    try:
        check_paths(host, verdict, context.policy)
        check_aliases(host, verdict)
        unseen = blind_spot(host, verdict)
        if unseen and changes(verdict):
            raise NotRun(unseen)
        old_boot_id = boot_id(host) if has_effect(verdict, "reboot") else ""
    except (NotRun, HostError) as error:
        return _not_run(error)
    if old_boot_id:
        return _reboot(context, host, verdict, old_boot_id)
    outcome = _run(host, verdict, most_bytes)
    if unseen and outcome.ran:
        return Outcome("warning", f"incomplete: {unseen}", outcome.output)
    if not outcome.ran or outcome.state == "unknown" or not changes(verdict):
        return outcome
    if effects := watchable(verdict.effects):
        return verify(host, effects, outcome)
    if outcome.state == "ok":
        return replace(outcome, headline=f"{outcome.headline}; its effect was not checked")
    return outcome


def _run(host: Host, verdict: Verdict, most_bytes: int) -> Outcome:
    script = verdict.render(sudo=host.sudo)
    try:
        for effect in verdict.effects:
            if effect.kind == "packages":
                return run_detached(host, script, effect)
        output = host.run(script, timeout=deadline(verdict), limit=most_bytes)
    except NotRun as error:
        return _not_run(error)
    except HostError as error:
        if error.kind != "lost":
            return _not_run(error)
        return Outcome("unknown", "outcome unknown: the connection was lost. It was not repeated")
    last_program = verdict.steps[-1].command.program
    return outcome_of(host, output, changes=changes(verdict), last_program=last_program)


def _reboot(context: Context, host: Host, verdict: Verdict, old_boot_id: str) -> Outcome:
    """A reboot may cut its own connection, so only a clear refusal counts as a failure."""
    context.expect_downtime(host.name, deadline(verdict) + limits.REBOOT_SECONDS)
    try:
        outcome = _run(host, verdict, limits.OUTPUT_BYTES)
        if outcome.state == "critical":
            return outcome
        ending = await_reboot(host, old_boot_id)
        if ending.state != "ok" and outcome.state != "ok":
            ending = replace(ending, headline=f"{outcome.headline}. It {ending.headline}")
        return replace(ending, output=outcome.output)
    finally:
        context.expect_downtime(host.name, 0)


def _not_run(error: Exception) -> Outcome:
    return Outcome("critical", f"not run: {error}", ran=False)
