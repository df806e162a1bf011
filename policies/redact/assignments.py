"""Secrets that are given to a name, such as `DB_PASSWORD=…`, whatever they look like."""

import re

from policies.redact.common import MASK, compiled

_QUOTED = r"""\\"(?:(?!\\").)++|"(?:\\.|[^"\n])*+|'(?:''|[^'\n])*+"""
_NAME_HINTS = ("pass", "pw", "secret", "token", "key", "psk", "credential", "auth", "sig", "salt")
_NAME_ENDING = (
    r"(?i)(?=[pstkca])(?:pass(?:word|wd|phrase|code)?|pwd?|secrets?|token|key|psk|credentials?"
    r"|auth|sig(?:nature)?|salt)(?:[_-]?(?:\d{1,2}|base|hash|b64)"
    r"|(?-i:(?:(?<=PASSWORD)|(?<=SECRET_KEY)|(?<=API_KEY))_[A-Z0-9_]{1,30}+))?"
    r"""(?P<separator>\\?["']?[ \t]{0,40}+(?:=>|:?=|:)[ \t]*+|>| ++)"""
)
SECRET_NAME = (
    r"(?i:pass(?:word|wd|phrase|code)|secret|token|psk|credential"
    r"|(?<![a-z])(?:db|admin|user|root|smtp|ssh)?(?:pass|pwd?)(?![a-z])"
    r"|(?:api|access|private|priv|auth|shared|encryption|master|license|app|account|signing|client"
    r"|session|stream|pass)[_.-]?key|requirepass)|[a-z](?:Pass|Pwd)|_(?:KEY|SALT|AUTH)"
    r"|(?<!BY)(?<!COM)PASS$"
)
_PUBLIC_NAME = (
    r"(?i)pub(?:lic)?[_-]?key|nopasswd|^--(?:no|ask)-|(?:proxy|fastcgi|uwsgi)_pass|loadcredential"
    r"|_(?:file|path|dir|url|id|length|policy)$|(?:page|next|continuation|sync|cancel\w*).?token$"
    r"|(?:existing|tls|pull).?secrets?$|(?:gpg|sort|cache|partition|routing|idempotency)_keys?$"
)
_SECRET_IN_QUERY = r"(?i)key|auth|sig|.*signature"
_STAND_IN = (
    r"(?i:true|false|null|none|nil|yes|no|latest|redacted|hidden|(?:un|not )?set|empty|x{4,40}"
    r"|expired|invalid|missing|revoked|enabled|disabled|bearer|environment|include|omit)"
    r"|\d{1,3}|\d\d?/\d\d?|\$\{\w{1,80}\}|\$[A-Z_]{4,80}|\$\d\d?|\?|%s|\*{3,40}"
    r"|[<(\[][A-Za-z][A-Za-z _-]{1,30}[>)\]]|id_(?:rsa|ecdsa|ed25519)"
)
_HARMLESS_VALUE = (
    r"""["']?(?:(?:[.~]?/|%2F)[a-z][a-z_.-]{1,20}(?:/|%2F)|https?://[\w.:-]{1,80}[/a-z.-]{0,60}(?!\S)"""
    r"""|/(?:etc|run|var|home|root|srv|opt|mnt|tmp)\s"""
    rf"""|(?:{_STAND_IN})(?![^\s"',;)}}])(?! \w+["']))"""
    r"""|!(?:secret|env_var|vault)\s|\{\{|(?:self|settings|config|os|process|request)\.\w"""
    r"""|(?:await )?[a-z_][a-z_.]{2,40}\([a-z_"')]"""  # source code in a traceback
    r"""|[{\[](?:\s|["'{\]}]|$)|=|\\"\\\""""
)
_PROSE = (
    r"(?i)(?:a|an|the|not?|is|was|has|cannot|could|can't|unable|invalid|incorrect|wrong|bad|missing"
    r"|expired|required|fail(?:ed|ure)|error|denied|permission|connection|unauthorized|unexpected"
    r"|authentication|timeout|ok|must|should|requires|password(?= \w))(?:[:,.]?(?:\s|$))"
)
_ORDINARY_WORD = (
    r"(?:[A-Za-z][a-z]{0,14}+(?:[/'_-][A-Za-z][a-z]{0,14}+){0,2}+|[A-Z_]{2,12}+|\d{1,3}+)"
    r"""(?:(?P<more>[:,]? (?![\w.-]{1,30}[:=])\S)|[.,:"]?(?:\s|$))"""
)
_FAILURE = r"(?i)\b(?:fail|error|cannot|can't|could ?n|unable|invalid|unexpected)[^:=]*$"
_KUBERNETES_NAME = r""""?[a-z-]{2,30}/[a-z-]{2,40}(?![^\s",])"""
_NEXT_FIELD = r"[a-z_]{2,20}=[\w\"]"
_VERSION = r"v?\d{1,4}\.\d"
_BARE_VALUE = r"""(?:[^\s"',;&]|["'](?![\s,\]})]|$)|[,;&](?![\s"]|$|[\w.-]{1,40}=))++"""


def mask_assignments(text: str) -> str:
    lowered = text.lower()
    if not any(hint in lowered for hint in _NAME_HINTS):
        return text
    pieces, done = [], 0
    for ending in compiled(_NAME_ENDING).finditer(text):
        if ending.start() < done:
            continue
        pattern = _value_pattern(ending)
        value = compiled(pattern).match(text, ending.end()) if pattern else None
        if not value:
            continue
        opening = ""
        if pattern == _QUOTED:
            opening = value[0][: 2 if value[0][0] == "\\" else 1]
        if value[0] != opening:
            pieces += [text[done : value.start()], opening, MASK]
            done = value.end()
    return "".join(pieces) + text[done:]


def _value_pattern(ending: re.Match[str]) -> str | None:
    """How far the secret after this name reaches, or None when the name has no secret after it."""
    text, separator = ending.string, ending["separator"]
    line = text[max(0, ending.start() - 80) : ending.start("separator")].rpartition("\n")[2]
    before = line.rstrip("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_.-")
    name, ahead = line[len(before) :], text[ending.end() : ending.end() + 100]
    if not _assigns_a_secret(before, name, separator, ahead):
        return None
    if separator == ">":
        return r"[^<\n]++"
    if compiled(r"""["'](?:[\s;]|$)""").match(ahead) and before.count(ahead[0]) % 2:
        return None  # the quote closes a search pattern: grep 'password=' FILE
    if ahead.startswith(('"', "'", '\\"')):
        return _QUOTED
    if before.endswith('"') and name.isupper() and separator == "=":  # "NAME=two words"
        return r'(?:\\.|[^"\n])++'
    if before.endswith(("?", "&")):
        return r"""[^\s&"']++"""
    if before.endswith(",") and separator == "=":  # mount options
        return r"[^\s,]++"
    if ":" in separator and compiled(r"[|>][+-]?\n").match(ahead):  # a YAML block
        return rf".++(?:\n {{{len(before) + 1}}}.*+)*+"
    starts_line = not before.strip(" \t-") and not name.startswith("-")
    return r".++" if starts_line and separator.endswith(" ") else _BARE_VALUE


def _assigns_a_secret(before: str, name: str, separator: str, ahead: str) -> bool:
    is_flag = name.startswith("-") and not ahead.startswith("-")
    if separator.isspace() and (not is_flag or compiled(_PROSE).match(ahead)):
        return False
    if separator == ">" and (not before.endswith("<") or ahead.startswith(" ")):  # a usage line
        return False
    if compiled(_HARMLESS_VALUE).match(ahead) or compiled(_PUBLIC_NAME).search(name):
        return False
    if name == "secret" and compiled(_KUBERNETES_NAME).match(ahead):
        return False
    if name in ("PWD", "OLDPWD") and ahead.startswith("/"):
        return False
    if separator.startswith(":") and _reads_as_a_sentence(before, name, separator, ahead):
        return False
    in_query = before.endswith(("?", "&")) and bool(compiled(_SECRET_IN_QUERY).fullmatch(name))
    docker_login = name == "auth" and bool(compiled(r'"[\w+/]{16}').match(ahead))
    return in_query or docker_login or bool(compiled(SECRET_NAME).search(name))


def _reads_as_a_sentence(before: str, name: str, separator: str, ahead: str) -> bool:
    """Such as `cat: /etc/passwd: No such file` or `cannot refresh token: 403 Forbidden`."""
    if before.endswith("/") or (before.endswith("(") and separator == ":"):
        return True
    if compiled(_PROSE).match(ahead) or compiled(_NEXT_FIELD).match(ahead):
        return True
    if name == "PASS" and before.strip(" -") == "":
        return True
    word = compiled(_ORDINARY_WORD).match(ahead)
    if word and compiled(_FAILURE).search(before):
        return True
    if separator == ":" and "pass" not in name.lower():  # an image's tag, or part of a name
        return bool(word or compiled(_VERSION).match(ahead))
    return bool(word and before.strip(" \t-") and word["more"])
