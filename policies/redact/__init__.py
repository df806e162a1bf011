"""Takes secrets and terminal tricks out of text before it is shown, stored or given to the model.

Every pattern in this package is possessive or bounded, so time is linear in the text.
"""

from policies.redact.assignments import mask_assignments
from policies.redact.common import MASK, compiled
from policies.redact.passwords_in_prose import mask_passwords_in_prose
from policies.redact.private_keys import mask_private_keys
from policies.redact.random_values import mask_random_values
from policies.redact.shapes import mask_shapes

__all__ = ["MASK", "printable", "redact"]

_UNPRINTABLE = (
    r"(?:\x1b\[|\x9b)[0-?]*+[ -/]*+[@-~]"  # colours and cursor movement
    r"|(?:\x1b[\]PX^_]|\x9d)[^\x07\x1b\x9c\x9d\n]*+(?:\x07|\x9c|\x1b\\)"  # titles and links
    r"|\x1b(?:[ -/]++[0-~]|[78=>cDEM])"
    r"|[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u061c\u180e\u200b\u200e\u200f\u2028-\u202e\u2060-\u206f"
    r"\ud800-\udfff\ufeff\ufff9-\ufffb\U000e0000-\U000e007f]"
)
# Joiners spell emoji and Persian words. After ASCII they can only hide something.
_STRAY_JOINERS = r"(?<![^\x00-\x7f])[\u200c\u200d\u034f]++"


def printable(text: str) -> str:
    """Without terminal escapes, controls and invisible characters. Keeps newlines and tabs."""
    if text.isascii() and text.replace("\n", "").replace("\t", "").isprintable():
        return text
    text = compiled(_UNPRINTABLE).sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    return compiled(_STRAY_JOINERS).sub("", text)


def redact(text: str) -> str:
    """The printable text with its secrets masked. Escapes go first, as they can split a secret."""
    text = mask_shapes(mask_private_keys(printable(text)))
    return mask_random_values(mask_passwords_in_prose(mask_assignments(text)))
