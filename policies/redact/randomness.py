"""Tells a generated string from words, names, numbers and dates."""

from policies.redact.patterns import compiled

_UUID = r"(?i)[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_GROUPS = r"[A-Z0-9]{4,8}(?:-[A-Z0-9]{4,8}){2,12}|[a-z0-9]{4,6}(?:-[a-z0-9]{4,6}){3,12}"
_HEX = r"(?=.*[a-f])(?=.*\d)[0-9a-f]{12,}|(?=.*[A-F])(?=.*\d)[0-9A-F]{12,}"
_PIECE = r"[A-Z]?[a-z]++|[A-Z]+(?![a-z])|\d++"
_PRONOUNCEABLE = r"(?i)(?=.*[aeiouy])(?!.*(?:[^aeiouy]{5}|q[^ul]|j[^aeious]|[^aeiounr]x)).{3,}"
_JUDGED_CHARACTERS = 80


def looks_random(word: str) -> bool:
    """Most of its characters are in no pronounceable run of letters."""
    word = word[:_JUDGED_CHARACTERS]
    if len(word) < 10:
        return False
    if compiled(_UUID).search(word) or compiled(_HEX).fullmatch(word):
        return True
    parts = compiled("[A-Za-z0-9]+").findall(word)
    if max(map(len, parts), default=0) < 9 and not _is_grouped_or_mixed(word):
        return False  # ECDHE-RSA-AES256, enp3s0.100, 2025-03-01T10-15
    pieces: list[str] = compiled(_PIECE).findall(word)
    letters = [piece for piece in pieces if piece.isalpha()]
    in_words = sum(len(piece) for piece in letters if compiled(_PRONOUNCEABLE).fullmatch(piece))
    if len(pieces) < 5:
        return not in_words and sum(map(len, letters)) >= 12
    longest = max(map(len, letters), default=0)
    return bool(letters) and in_words < (0.5 if longest > 5 else 0.65) * sum(map(len, pieces))


def looks_like_an_id(word: str) -> bool:
    """As requests, containers, commits and digests have them. Some secrets do too."""
    is_hash = len(word) in (12, 16, 40, 64) and compiled(_HEX).fullmatch(word)
    return bool(is_hash or compiled(_UUID).search(word[:_JUDGED_CHARACTERS]))


def _is_grouped_or_mixed(word: str) -> bool:
    return bool(compiled(_GROUPS).fullmatch(word)) or (
        len(compiled("[a-z][A-Z]|[0-9][a-z][0-9A-Z]").findall(word)) >= 3
    )
