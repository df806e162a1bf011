"""Passwords in sentences and log lines, found by the words that introduce them."""

import re

from policies.redact.common import MASK, compiled

_PASSWORD = r"(?i:pass(?:word|phrase|code|wd)|\bpsk)"
_NAME = (
    rf"(?:{_PASSWORD}|(?i:(?:token|secret)(?= is| set)"
    r"|(?:api|secret|unseal) key(?: \d)?|(?:shared|client|webhook) secret))"
)
_LINK = r"""(?:[^\n=:]{0,60}?(?: is| to| was|(?<=[\w"')\]])(?<! for)(?<!user):))?:? ++["'`]?"""
_MORE_THAN_A_WORD = (
    r"""(?=[^\s"'`]{0,40}[A-Za-z])(?=[^\s"'`]{0,40}[\d!#$%*@^])[^\s"'`/(\[<$!-][^\s"'`]{6,}+"""
)
# What password rules ask for, and names seldom have: both cases, and a digit or a sign.
_COMPLEX = (
    r"""(?=[^\s"'`]{0,40}[a-z])(?=[^\s"'`]{0,40}[A-Z])(?=[^\s"'`]{0,40}[\d!#$*^~])"""
    r"""[A-Za-z0-9][^\s"'`]{7,63}+(?![^\s"'`])"""
)
_FURTHER_ON = r"""(?:[^\n=]{0,60}(?:\n[\w ]{0,20}:| value:?| with| using| as| and| /|:) ["']?)"""

# Hints, and a pattern whose only group may be a password.
_PHRASES = [
    ("pass token secret psk key", rf"{_NAME}{_LINK}({_MORE_THAN_A_WORD})"),
    ("pass psk credential", rf"(?:{_PASSWORD}|(?i:credentials)){_FURTHER_ON}({_COMPLEX})"),
    ("key", rf"""(?<!cache)(?<!ency)[_-]key["']?(?:[=:] ?| => )["']?({_COMPLEX})"""),
    ("-p -w -k", rf"""(?<!mkdir)(?<!compose) -[pPwk] ++["']?({_COMPLEX})"""),
    ("pass", rf"{_PASSWORD} (?:is:? |to )?((?:[A-Za-z]{{3,12}}[-.]){{3,9}}[A-Za-z]{{3,12}})(?!\S)"),
    (
        "pass",
        r"(?m)(?:(?i:\buser(?:name)? \S{1,40} (?:and|with) password)|(?<=[+ ])\w{2,12}_password"
        r"|-password|connect \S{1,40} password|(?:AUTHINFO|[>:]) PASS) ([\w!@#$%^*.]{5,}+)$",
    ),
    ("log in", rf"(?i:log in as) \S{{1,40}} with ({_COMPLEX})"),
    ("login credentials", rf"(?i:login|credentials): \w{{1,40}}+(?::| ?/ ?)({_MORE_THAN_A_WORD})"),
    (
        "@",
        r"""(?<=[\s/'"=])[a-z][\w.-]{1,40}+:((?=[^\s@]{0,40}[A-Z\d!])[^\s:/@]{7,}+)(?=@(?!sha)\w)""",
    ),
    (
        "code pin",
        r"(?i:(?:setup|pairing|recovery|verification|access|security|one-time|this|your) code"
        r"[^\n\d]{0,80}?|\bpin(?: ?code)?(?: is)?[\"']?[:=]? ?[\"']?)"
        r"(?<![\w.-])(\d[\d-]{3,14}+)(?![\w.:])",
    ),
]
_NO_PASSWORD = (
    r"\S{1,64}@[\w-]+\.[a-z]|\w{1,20}(?:://|\()|[A-Za-z_]{1,20}=|[\w.-]+\.[a-z]{2,6}\b|\d{4}-\d\d-\d\d"
    r"|v\d+\.\d|\d+[a-z]{1,7}\W?$|\w+(?:Error|Exception)|\w{1,12}[/:][\w/]"
    r"|(?i:argon|bcrypt|scram|sha|md5|pbkdf|aes|caching_|0x|oauth|base64|tls|wpa|chacha|ed25519)"
    r"|(?:required|missing|failed|changed|updated|enabled|disabled|plugin|option|flag|value)$"
)


def mask_passwords_in_prose(text: str) -> str:
    lowered = text.lower()
    for hints, pattern in _PHRASES:
        if any(hint in lowered for hint in hints.split()):
            text = compiled(pattern).sub(_mask_if_password, text)
    return text


def _mask_if_password(match: re.Match[str]) -> str:
    value = match[1]
    if compiled(_NO_PASSWORD).match(value[:200]):
        return match[0]
    return match.string[match.start() : match.start(1)] + MASK + value[len(value.rstrip(".,;")) :]
