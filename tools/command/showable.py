"""An approver must see all that will run, although a card is redacted and has a size."""

import re
from collections.abc import Sequence

from policies.redact import MASK, redact
from policies.verdict import Verdict

MAX_CHARACTERS = 2000

# What parts words and steps, or lets one word stand for many.
_STRUCTURE = r"""\s;|&<>()`'"\\*?\["""


def why_unshowable(script: str, verdict: Verdict) -> str:
    """Why a card could not show the script faithfully, or nothing."""
    if len(script) > MAX_CHARACTERS:
        return (
            f"A command for approval may have {MAX_CHARACTERS:,} characters at most, "
            "so that its card shows it whole. Split it up."
        )
    subjects = [name for effect in verdict.effects for name in effect.names]
    return why_overmasked(script, subjects, has_paths=bool(verdict.paths))


def why_overmasked(text: str, subjects: Sequence[str] = (), *, has_paths: bool = True) -> str:
    """Why redaction would hide more of the text than a secret, or nothing."""
    shown = redact(redact(text))  # a card is redacted when it is stored, and when it is sent
    structure = f"[{_STRUCTURE}/]" if has_paths else f"[{_STRUCTURE}]"
    before, after = (re.findall(structure, each.replace(MASK, "")) for each in (text, shown))
    if before == after and all(shown.count(name) >= text.count(name) for name in subjects):
        return ""
    return (
        "Part of this looks like a secret, and masking it would hide from the approver what runs. "
        "Leave that part out, or keep the secret in a file on the host."
    )
