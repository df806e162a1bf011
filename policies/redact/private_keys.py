"""Private keys in PEM form, whole or cut."""

import re

from policies.redact.assignments import SECRET_NAME
from policies.redact.common import MASK, compiled

_PEM_MARKER = r"(-{4,5} ?(?:BEGIN|END) [A-Z0-9 ]{1,40}-{4,5})"
MAX_KEY_CHARACTERS = 20_000


def mask_private_keys(text: str) -> str:
    if len(text) < 30:
        return text
    parts = ["", *compiled(_PEM_MARKER).split(text), ""]
    for index in range(1, len(parts), 2):
        parts[index] = _mask_between(parts[index - 1], parts[index], parts[index + 1])
    return "".join(parts)


def _mask_between(marker: str, body: str, next_marker: str) -> str:
    """Masks a key between markers, or by the shape of its lines if `grep` cut the markers off."""
    opened, closed = "BEGIN" in marker, "END" in next_marker
    private = (opened and "PRIVATE" in marker) or (closed and "PRIVATE" in next_marker)
    if private and opened and closed and len(body) < MAX_KEY_CHARACTERS:
        return MASK
    if private:
        return compiled(r"[A-Za-z0-9+/]{6,}+=*+").sub(_mask_if_random, body)
    if opened or closed:  # a certificate or a public key
        return body
    key_line = r"(?m)(?<!\S)(?!/[a-z]{3,12}/)[A-Za-z0-9+/]{64}(?:[A-Za-z0-9+/]{6})?$"
    return compiled(key_line).sub(_mask_if_random, body)


def _mask_if_random(match: re.Match[str]) -> str:
    """Masks Base64, which has more capitals than words, paths and digests do."""
    word = match[0]
    if len(word) < 30 and compiled(SECRET_NAME).search(word):
        return word  # an assignment's name, needed to find its value
    capitals = sum(map(str.isupper, word))
    is_name = word.isupper() and (len(word) < 40 or compiled("[0-9A-F]+").fullmatch(word))
    random = word.endswith("=") or (capitals > max(1, len(word) // 8) and not is_name)
    return MASK if random else word
