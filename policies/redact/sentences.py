"""Passwords that a person chose look like anything, so only the words that give them can tell."""

import re

from policies.redact.patterns import MASK, compiled

_HINTS = ("pass", "token", "secret", "psk", " key", "login", "credentials", "code", "pin")
_NAME = (
    r"(?i:pass(?:word|phrase|code)|\bpsk|(?:token|secret)(?= is| set)"
    r"|(?:api|secret|unseal) key(?: \d)?|(?:shared|client|webhook) secret)"
)
_LINK = r"""(?:[^\n=:]{0,60}?(?: is| to| was|(?<=[\w"')\]])(?<! for)(?<!user):))?:? ++["'`]?"""
_MORE_THAN_A_WORD = (
    r"""(?=[^\s"'`]{0,40}[A-Za-z])(?=[^\s"'`]{0,40}[\d!#$%*@^])[^\s"'`/(\[<$!-][^\s"'`]{6,}+"""
)
_TOLD = (
    rf"{_NAME}{_LINK}({_MORE_THAN_A_WORD})",
    r"(?i:pass(?:word|phrase)) (?:is:? |to )?((?:[A-Za-z]{3,12}[-.]){3,9}[A-Za-z]{3,12})(?!\S)",
    r"(?im)\buser(?:name)? \S{1,40} and password (\w{4,}+)$",
    rf"(?i:login|credentials): \w{{1,40}}+(?::| ?/ ?)({_MORE_THAN_A_WORD})",
    r"(?i:(?:setup|pairing|recovery|verification) code|\bpin)(?: is)?[:=]? ?(\d[\d-]{3,14}+)",
)
_NO_PASSWORD = (
    r"\S{1,64}@[\w-]+\.[a-z]|\w{1,20}(?:://|=|\()|[\w.-]+\.[a-z]{2,6}\b|\d{4}-\d\d-\d\d|v\d+\.\d"
    r"|(?i:argon|bcrypt|scram|sha|md5|pbkdf|aes|caching_|0x)|\d+[a-z]{1,7}\W?$"
)


def mask_told_passwords(text: str) -> str:
    lowered = text.lower()
    if any(hint in lowered for hint in _HINTS):
        for pattern in _TOLD:
            text = compiled(pattern).sub(_mask_if_password, text)
    return text


def _mask_if_password(match: re.Match[str]) -> str:
    value = match[1]
    if compiled(_NO_PASSWORD).match(value[:200]):
        return match[0]
    return match.string[match.start() : match.start(1)] + MASK + value[len(value.rstrip(".,;")) :]
