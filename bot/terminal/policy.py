"""`labhand policy check` and `labhand policy test`. They judge commands and run nothing."""

import json
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from bot.config import Config
from bot.config.fleet import discover, open_fleet
from policies.policy import Policy
from policies.verdict import Verdict
from policies.yamlfile import SettingsError
from tools.hosts.fleet import Fleet, UnknownTarget
from tools.words import plural, shorten

_MISMATCH, _BAD_INPUT = 1, 2
_SATISFIED_BY = {
    "allow": ("allow",),
    "approve": ("approve",),
    "deny": ("deny",),
    "not-allow": ("approve", "deny"),
}


def check(config: Config, command: str, host: str | None = None) -> int:
    try:
        fleet, policy = _load(config)
        hosts = fleet.select(host) if host else []
    except (SettingsError, UnknownTarget) as error:
        return _refuse(str(error))
    if not hosts:
        _show(_describe(policy.judge(command), sudo=False))
    for each in hosts:
        first, *rest = _describe(policy.judge(command, each.labels), sudo=each.sudo)
        _show([f"{first} on {each.name}", *rest])
    return 0


def test(config: Config, file: Path, as_json: bool = False) -> int:
    try:
        fleet, policy = _load(config)
        with open(file, encoding="utf-8-sig", errors="surrogateescape") as lines:
            counts = _run_cases(lines, policy, fleet, as_json)
    except SettingsError as error:
        return _refuse(str(error))
    except BrokenPipeError:
        raise
    except OSError as error:
        return _refuse(f"{file}: cannot be read: {error.strerror}")
    if not counts:
        return _refuse(f'{file}: no cases. Write lines like {{"command": "df", "expect": "allow"}}')
    if not as_json:
        parts = ", ".join(f"{count:,} {outcome}" for outcome, count in counts.items())
        _show([f"{plural(counts.total(), 'case')}: {parts}"])
    if counts["unreadable"]:
        return _BAD_INPUT
    return _MISMATCH if counts["failed"] else 0


def _load(config: Config) -> tuple[Fleet, Policy]:
    fleet, live = open_fleet(config)
    if live.current().hosts_named:
        discover(config, fleet)
    if mistakes := live.current().mistakes:
        raise SettingsError("\n".join(mistakes))
    return fleet, live.current()


def _describe(verdict: Verdict, *, sudo: bool) -> list[str]:
    details = {
        "Rule": verdict.rule,
        "Runs": verdict.render(sudo=sudo) if verdict.decision != "deny" else "",
        "Why": verdict.reason,
        "Nearest permitted": verdict.nearest,
        "To permit it, add to policy.yaml": verdict.permit,
    }
    return [verdict.decision, *(f"  {label}: {text}" for label, text in details.items() if text)]


def _run_cases(lines: Iterable[str], policy: Policy, fleet: Fleet, as_json: bool) -> Counter[str]:
    counts: Counter[str] = Counter()
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            result = _judge_case(line, policy, fleet)
        except (ValueError, UnknownTarget) as error:
            result = {"outcome": "unreadable", "error": str(error)}
            _refuse(f"line {number}: {error}")
        counts[result["outcome"]] += 1
        if as_json:
            print(json.dumps({"line": number, **result}))
        elif result["outcome"] in ("failed", "without expect"):
            expected = f"expected {result['expect']}, got " if result["expect"] else ""
            heading = f"line {number}: {expected}{result['verdict']}: {result['command']}"
            _show([shorten(heading, 300), f"  {result['reason'] or result['rule']}"])
    return counts


def _judge_case(line: str, policy: Policy, fleet: Fleet) -> dict[str, Any]:
    try:
        case = json.loads(line)
    except (ValueError, RecursionError):
        raise ValueError("not valid JSON in UTF-8") from None
    if not isinstance(case, dict) or not isinstance(case.get("command"), str):
        raise ValueError('expected an object with a "command" text')
    expect = str(case["expect"]).strip().lower() if case.get("expect") is not None else None
    if expect is not None and expect not in _SATISFIED_BY:
        raise ValueError(f'"expect" must be one of {", ".join(_SATISFIED_BY)}')
    labels = fleet.get(str(case["host"])).labels if case.get("host") else ()
    verdict = policy.judge(case["command"], labels)
    outcome = "without expect"
    if expect:
        outcome = "passed" if verdict.decision in _SATISFIED_BY[expect] else "failed"
    return {
        "command": case["command"],
        "expect": expect,
        "verdict": verdict.decision,
        "outcome": outcome,
        "rule": verdict.rule,
        "reason": verdict.reason,
    }


def _show(lines: Iterable[str]) -> None:
    print("\n".join(map(_visible, lines)))


def _refuse(message: str) -> int:
    print("\n".join(map(_visible, message.split("\n"))), file=sys.stderr)
    return _BAD_INPUT


def _visible(text: str) -> str:
    """Spells out control characters, since they may be why a command is denied."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
