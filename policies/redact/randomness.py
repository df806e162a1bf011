"""Tells a generated string from words, names, numbers and dates."""

from policies.redact.common import compiled

_UUID = r"(?i)[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_GROUPS = r"[A-Z0-9]{4,8}(?:-[A-Z0-9]{4,8}){2,12}|[a-z0-9]{4,8}(?:-[a-z0-9]{4,8}){3,12}"
_HEX = r"(?=.*[a-f])(?=.*\d)[0-9a-f]{12,}|(?=.*[A-F])(?=.*\d)[0-9A-F]{12,}"
_PIECE = r"[A-Z]?[a-z]++|[A-Z]+(?![a-z])|\d++"
MAX_JUDGED_CHARACTERS = 80

# Each letter, and those that commonly follow it in English words.
_FOLLOWERS = (
    "a:bcdgiklmnprstuvwxy b:aeijlorsuy c:acehiklmorstu d:adeilorstu e:abcdefgilmnopqrstvwxy "
    "f:aefilorstu g:aeghilnorsu h:aeimortuy i:abcdefglmnoprstvxz j:aeiosu k:aeilnsuy "
    "l:acdeilnopstuy m:abdeilmopstu n:acdefgiklnopstuv o:abcdfgiklmnoprstuvw p:aehiloprstuy q:u "
    "r:acdefgiklmnoprstuvy s:acefhiklmopstuy t:acdefhilmnoprstuwy u:abcefgilmnprst v:aei "
    "w:aehinors x:ceipt y:npst z:e "
)
_COMMON_PAIRS = {each[0] + letter for each in _FOLLOWERS.split() for letter in each[2:]}


def looks_random(word: str) -> bool:
    """Whether most of its letters are in no run that could be a word."""
    word = word[:MAX_JUDGED_CHARACTERS]
    if len(word) < 10:
        return False
    is_grouped = compiled(_GROUPS).fullmatch(word)
    digits = word.replace("-", "") if is_grouped else word
    if compiled(_UUID).search(word) or compiled(_HEX).fullmatch(digits):
        return True
    longest = max(map(len, compiled("[A-Za-z0-9]+").findall(word)), default=0)
    changes = len(compiled("[a-z][A-Z]|[0-9][a-z][0-9A-Z]").findall(word))
    if longest < 9 and not is_grouped and changes < 3:
        return False  # ECDHE-RSA-AES256, enp3s0.100, 2025-03-01T10-15
    pieces: list[str] = compiled(_PIECE).findall(word)
    runs = [piece.lower() for piece in pieces if piece.isalpha()]
    letters = sum(map(len, runs))
    if len(runs) == len(pieces) and letters >= 4 * len(runs):  # letters alone, in long runs
        return sum(map(_rare_pairs, runs)) > 0.4 * letters
    if len(pieces) < 5 and letters < 8:
        return False  # 20250301T101500Z
    in_words = sum(len(run) for run in runs if len(run) > 2 and _rare_pairs(run) <= len(run) // 5)
    return in_words < (0.6 if len(pieces) - len(runs) < 3 else 0.8) * letters


def looks_like_an_id(word: str) -> bool:
    """Whether it is a UUID or a hash, as of a request or a commit. Some secrets are too."""
    is_hash = len(word) in (12, 16, 40, 64) and compiled(_HEX).fullmatch(word)
    return bool(is_hash or compiled(_UUID).search(word[:MAX_JUDGED_CHARACTERS]))


def _rare_pairs(run: str) -> int:
    return sum(run[index : index + 2] not in _COMMON_PAIRS for index in range(len(run) - 1))
