"""Generated secrets in no known syntax: a value is judged by its looks and the words around it."""

import re

from policies.redact.common import MASK, compiled
from policies.redact.randomness import looks_like_an_id, looks_random

_CONTEXT_CHARACTERS = 100
"""How many characters around a value are searched for a hint."""

_VALUE = r"""[^\s"'`=:,;&?<>()\[\]{}|\\]{10,}+(?:==?+(?![\w"']))?"""
_NAME_OR_PUBLIC = (
    r"[.~]?/(?:[A-Z]?[/a-z]{2}|[^/]{1,12}/)|--?[a-z]{2}|.{0,200}\.[a-z][a-z\d]{1,6}(?:/|$)"
    r"|\d{1,4}[.~]\d|sha\d{1,3}-|age1|0x|AAAA|MI[IG]|%2F[a-z]|[$!#@]"
)
# Words and then an ID, as in `cache/linux-node-4a28e180`, or a drive's name.
_WORDS_FIRST = r"(?:[a-z]{3,}[/-]){2}[a-z\d./-]*$|(?:[a-z]{3,}/){2}|(?:ata|nvme|scsi|wwn|usb)-"
_LONG_AND_MIXED = r"(?=.*[a-z])(?=.*[A-Z]).{22}"
_TOO_LONG_FOR_AN_ID = r"(?=.*[a-z])(?=.*[A-Z])(?!Qm|12D3)[\w+/-]{32,}"

_HINT = (
    r"(?i)pass(?:word|wd|phrase|code|key)|secret|token|credential|bearer|cookie|psk|webhook|invit"
    r"|totp|hmac|unseal|(?<![a-z])(?:pass|pwd?|otp|sid|jwt|pin)(?![a-z])|(?-i:\bAUTH\b)"
    r"|sess(?:ion)?[ _-]?id|(?:setup|claim|recovery|backup|pairing|auth\w{0,10}|access|reset) code"
    r"|(?<!pub)(?<!public.)(?<!public)(?<!host.)(?<!cache.)(?<!primary.)(?<!foreign.)(?<!gpg.)"
    r"(?<!duplicate.)(?<!idempotency.)(?<!object.)(?<!dsa.)(?<!rsa.)(?<!25519.)(?<!hot)"
    r"keys?(?![a-z])"
)
# These count only as the value's own name, or near one that is long and mixed.
_WEAK_HINT = (
    r"(?i)(?:auth|session|code|seed|salt|sig|signature|ticket|claim|licen[sc]e|login|dsn"
    r"|log in)"
)
_KEY_BY_FINGERPRINT = r"(?i)(?:\bsign\w+|gpg|pgp|trusted|missing|cert\b[^=]*):?[ _]key[:=]? ?$"
_IN_DNS = r"v=DKIM1|\b(?:DNSKEY|SSHFP|TLSA|RRSIG)\b"

_LABEL = r"""(?P<dashes>(?<![\w-])--?)?(?P<name>[\w.-]*\w)(?P<gap>[ \t=:,>()\[\\"']{1,10})$"""
_PUBLIC_LABEL = (
    r"(?:(?<![A-Za-z])(?i:ids?|rev|ref|v|kid|jti|tag|node|peer|user|name|file|job|task|pod|for|from"
    r"|by|at|in|on|req)|[a-z](?:Ids?|ID|Name|Tag|Ref)|(?i:[ug]uid|sha-?\d{0,3}|md5|hash|digest|sum"
    r"|commit|revision|version|fingerprint|thumbprint|etag|serial|container|image|snapshot|volume"
    r"|device|request|trace|span|cursor|nonce|list|state|challenge"
    r"|(?:page|next|continuation|sync).?token|accessor|address|recipient|(?:request|trace|item|user)id"
    r"|pub(?:lic)?[ _-]?key|(?:node|m|disco)key|ssh-\w+|nistp\d+))$"
)
_SECRET_ID = r"(?i)(?:(?:sess(?:ion)?|secret|webhook)[ _.-]?id|(?:pass\w*|token|secret).?hash)$"
_SECRET_IN_PATH = (
    r"(?i)/(?:[\w-]{0,20}(?:token|key|secret|hook|invit|reset|password|verify|claim)[\w-]{0,10}"
    r"|ping|push|rss|setup|signup|login|share)/(?:\d{1,20}/)?([\w-]{16,}+)(?![\w.]|/[a-z]+\.)"
)
_LONG_IN_PATH = (
    r"(?:://[^\s/]{1,100}+|T )(?:/[a-z\d]{1,12}+){0,4}"
    r"/(?=[a-z\d]{0,30}[A-Z])(?=[A-Z\d]{0,30}[a-z])([^\W_]{28,}+)(?![.+=])"
)


def mask_random_values(text: str) -> str:
    if len(text) < 12:
        return text
    if "://" in text or "T /" in text:  # as in GET and POST
        for pattern in (_SECRET_IN_PATH, _LONG_IN_PATH):
            text = compiled(pattern).sub(_mask_if_random, text)
    return compiled(_VALUE).sub(_mask_if_secret, text)


def _mask_if_random(match: re.Match[str]) -> str:
    return match[0].removesuffix(match[1]) + MASK if looks_random(match[1]) else match[0]


def _mask_if_secret(match: re.Match[str]) -> str:
    text, value = match.string, match[0].rstrip(".")
    if value.isalpha() and len(value) < 12:
        return match[0]
    if compiled(f"{_NAME_OR_PUBLIC}|{_WORDS_FIRST}").match(value) or not looks_random(value):
        return match[0]
    earlier, _, before = text[
        max(0, match.start() - 2 * _CONTEXT_CHARACTERS) : match.start()
    ].rpartition("\n")
    after = text[match.end() : match.end() + _CONTEXT_CHARACTERS].partition("\n")[0]
    before = before[-_CONTEXT_CHARACTERS:]
    if compiled(_IN_DNS).search(before) or after.startswith((" (public", " (expired")):
        return match[0]
    if label := compiled(_LABEL).search(before[-50:]):
        is_secret = _is_labelled_secret(value, label, before, after)
    elif not after.strip(" \t*|\"'"):  # on a line of its own, as a first start shows it
        is_secret = bool(compiled(_HINT).search(earlier[-_CONTEXT_CHARACTERS:] + before))
    else:
        is_secret = not looks_like_an_id(value) and _is_hinted(value, before, after)
    return MASK + match[0][len(value) :] if is_secret else match[0]


def _is_labelled_secret(value: str, label: re.Match[str], before: str, after: str) -> bool:
    """Whether the label, the word just before the value, marks it as a secret."""
    name, gap = label["name"], label["gap"]
    up_to_gap = before[: -len(gap)][-30:]
    if compiled(_PUBLIC_LABEL).search(up_to_gap) and not compiled(_SECRET_ID).search(up_to_gap):
        return False
    if compiled(f"{_WEAK_HINT}$").search(name) and gap != " ":
        return True
    # A flag, a query's parameter or a variable may hold a secret under any name.
    in_query = label.string[: label.start()].endswith(("?", "&")) and gap == "="
    is_given = label["dashes"] or in_query or (name.isupper() and gap.startswith("="))
    if looks_like_an_id(value):  # most are just that, so the hint has to be about this one
        if compiled(_KEY_BY_FINGERPRINT).search(before):
            return False
        introduces = gap.startswith(": ") or name in ("is", "to", "was", "key", "code")
        own_words = " ".join(before.split(" ")[-7:]) if introduces else up_to_gap.rpartition(" ")[2]
        if compiled(_HINT).search(own_words):
            return True
        return bool(in_query or label["dashes"]) and len(value) not in (12, 16, 64)
    if is_given:
        return True
    is_argument = gap == " " and compiled(_TOO_LONG_FOR_AN_ID).fullmatch(value)
    return bool(is_argument) or _is_hinted(value, before, after)


def _is_hinted(value: str, before: str, after: str) -> bool:
    if compiled(_LONG_AND_MIXED).match(value) and compiled(_WEAK_HINT).search(before):
        return True
    told = compiled(r"""["']? (?:is|as) (?:\w{1,12} ){0,4}\w{1,12}""").match(after)
    may_be_an_id = (len(value) < 15 and not before.endswith(" is ")) or compiled(
        "[0-9a-f]+"
    ).fullmatch(value)
    near = " ".join(before.split(" ")[-5:]) if may_be_an_id else before
    return bool(compiled(_HINT).search(near + (told[0] if told else "")))
