"""Secrets that are known by their own form, or by their place in a URL or a program's arguments."""

import re

from policies.redact.common import MASK, compiled

_ARGUMENT = r"""(?:"[^"\n]*+"|'[^'\n]*+'|\S)++"""
_OTHER_ARGUMENTS = r"(?: ++[^\s|;]++){0,24}? ++"
_URL_REST = r"""[^\s"'<>]++"""


def _option(programs: str, flag: str) -> str:
    """A short flag that takes a secret only for these programs. `-p 80:80` is Docker's."""
    return rf"(?:{programs}){_OTHER_ARGUMENTS}{flag}(?!\d{{1,5}}:\d)({_ARGUMENT})"


# A pattern whose only group is the secret, tried if the text holds one of its key's words.
_SHAPES = {
    "xox xapp-": r"(xox[a-z][.-][\w.-]{8,}+|xapp-\d-[\w-]{8,}+)",
    "ghp_ gho_ ghu_ ghs_ ghr_ github_pat_": r"((?:gh[pousr]|github_pat)_\w{20,}+)",
    "glpat- glrt- glsa_ dckr_pat_ tskey-": r"((?:glpat-|glrt-|glsa_|dckr_pat_|tskey-)[\w-]{12,}+)",
    "akia asia": r"\b(A[KS]IA[A-Z0-9]{16})\b",
    "aiza gocspx- ya29.": r"((?:AIza|GOCSPX-|ya29\.)[\w-]{24,}+)",
    "eyj": r"(?<![\w-])(eyJ[\w-]{8,}+\.[\w-]{2,}+(?:\.[\w-]*+)*+|eyJ[\w+/-]{60,}+=*+)",
    "sk-": r"(?<![\w/-])(sk-(?=[\w-]{0,200}?\w{16})[\w-]{20,}+)",
    "k_live_ k_test_": r"(?<![\w/-])([sr]k_(?:live|test)_\w{16,}+)",
    "hf_ npm_ tk_ dop_v1_": r"\b((?:hf|npm|tk|dop_v1)_[A-Za-z0-9]{29,}+)",
    "pypi-age hvs. sg.": r"\b((?:pypi-AgE|hvs\.|SG\.)[\w.-]{40,}+)",
    "age-secret-key- claim-": r"(AGE-SECRET-KEY-\w{20,}+|(?<=[=\s])claim-[\w-]{20}(?!\S))",
    "::server: ::node:": r"K10[0-9a-f]{64}::\w{4,6}:(\w++)",
    ":": r"(?<!\d)(\d{8,12}+:[A-Za-z][\w-]{33,35}+)(?![\w-])",  # Telegram
    "$": r"(\$(?:[1567y]|2[abxy]|gy|apr1|argon2i?d?|scrypt|pbkdf2[\w-]{0,8})\$[\w./$=,+-]{12,}+)",
    "://": (
        r"""://[^\s:/"\[]*+:(?!\d{1,5}[/?#,])"""
        r"""((?:(?!://)[^\s@"])++(?:@[^\s@/",]*+(?=@))*+)@(?!sha256:)"""
    ),
    "@": r"://([\w-]{20,}+)@",
    "slack:// tgram:// discord:// pover:// pbul:// msteams:// ifttt:// twilio:// pagerduty:// "
    "opsgenie:// gchat:// prowl:// sendgrid:// pushover:// telegram:// workflows://": (
        r"(?i)\b(?:slack|tgram|discord|pover|pbul|msteams|ifttt|twilio|pagerduty|opsgenie|gchat"
        rf"|prowl|sendgrid|pushover|telegram|workflows)://({_URL_REST})"
    ),
    "gotify hassio mmost bark apprise": (
        rf"(?i)\b(?:gotify|hassio|mmost|bark|apprise)s?://[^\s/]*+/({_URL_REST})"
    ),
    "hook hc-ping.com/ /api/push/ /with/key/": (
        r"(?:hooks\.slack\.com/\w{1,12}|/api/webhooks?|/webhookb2|hc-ping\.com|/api/push|/with/key)"
        rf"/({_URL_REST})"
    ),
    "/announce /scrape": r"/(\w{20,}+)/(?:announce|scrape)\b",  # a private tracker's passkey
    " login ": r"""\b[A-Za-z]{0,4}\d{1,6} LOGIN \S++ "?([^"\n]++)""",  # IMAP
    "monitor ": r"\bMONITOR \S{1,80}@\S++ \d \S++ (\S++)",  # NUT
    "syt_ hvb. ptr_ pat_": r"\b((?:syt_|hvb\.|ptr_|pat_)[\w+/=-]{24,}+)",
    "swmtkn-": r"(SWMTKN-[\w-]{20,}+)",
    "{sha} {ssha}": r"\{S?SHA\}([\w+/]{20,}+=*+)",
    "community": r"\br[ow]community6? ++(\S++)",
    "htpasswd": r"htpasswd ++-\w{0,4}b\w{0,4} ++(?:/\S++ ++)?\S++ ++(\S++)",
    "alias set": r"alias set ++(?:\S++ ++){3}(\S++)",  # MinIO's client
    "pihole": r"pihole ++(?:-a -p|setpassword) ++(\S++)",
    "key": r"""(?i:key)["']?[:=] ?\[((?:\d{1,3}, ?){15,63}\d{1,3})\]""",  # as bytes
    "construct _connect": (  # PHP's stack traces
        r"(?:(?:PDO|mysqli)->__construct|mysqli_connect)\('[^']{0,200}', '[^']{0,80}', '([^']++)'"
    ),
    "wpa_passphrase": rf"wpa_passphrase ++(?:{_ARGUMENT}) ++({_ARGUMENT})",
    "/live/ /movie/ /series/": r"/(?:live|movie|series)/\w{1,40}+/(\w{6,}+)/\d++\.",  # IPTV
    "rtmp": r"rtmps?://[^\s/]++/\w++/([\w-]{12,}+)",
    "echo printf": (
        r"""(?:echo|printf)(?: -n)? ["']?(?![$%])([^\s"'|:]{1,200}+)["']? *+\| *+"""
        r"[^\n|]{0,80}?(?:cryptsetup|sudo -S|load-key|passwd|pass(?:word|phrase)-(?:stdin|fd))"
    ),
    "&p=": r"""[?&](?:u|user|username)=[^\s&]{1,80}+&p=([^\s&"']++)""",
    "\", ',": (  # a list of arguments
        r"""(?i)["']--?[\w-]{0,30}(?:pass(?:word|wd|phrase)?|secret|token|api-?key)\\?["'],"""
        r"""\s{0,40}\\?["']([^\s"'\\-][^"'\\\n]*+)"""
    ),
    "/hooks/": r"https?://[^\s/]++/hooks/(\w{20,}+)",
    "authorization": (
        r"""(?i)authorization\\?["']?[ \t]*+[:=][ \t]*+\[?\\?["']?"""
        r"(?:(?:basic|bearer|token|bot|apikey|negotiate|ntlm) ++|(?=[\w+/=.-]{16}))"
        r"""(?![$<*]|[a-z]{1,15}\b[ ,)])([^\s"'\\]++)"""
    ),
    "bearer": r"(?i)bearer ++(?=[a-z]{0,40}+[\d_.-]\w)([\w.~+/-]{12,}+=*+)(?!\w)",
    "cookie": r"""(?i)cookie["']?: *+\[?["']?(?=[\w.-]{1,80}=)"""
    r"""(?![\w.-]{1,80}=\w{0,7}(?:; (?:Path|Max-Age|Expires)|\s|$))"""
    r"""((?:="[^"\n]*+"|[^\n"'])++)""",
    "mysql mariadb": _option(r"(?:mysql|mariadb)[\w-]{0,12}+", "-p"),
    "7z rar": _option(r"\b(?:7z[az]?|(?:un)?rar)", "-p"),
    "sshpass": rf"sshpass ++-p *+({_ARGUMENT})",
    "login mongo": _option("(?:docker|podman) login|mongo[a-z]{0,8}+", "-p ++"),
    "redis-cli": _option("redis-cli", "-a ++"),
    "ldap": _option("ldap[a-z]{3,8}+", "-w ++"),
    "k3s ": _option("k3s agent|k3s server", "-t ++"),
    "snmpwalk snmpget": _option("snmpwalk|snmpget", "-[Ac] ++"),
    "snmpget snmpwalk": _option("snmpwalk|snmpget", "-X ++"),
    "lftp transmission-": _option("lftp|transmission-remote", r"-[un] ++\w{1,40}+[,:]"),
    "--auth ": rf"--auth ++[^\s:]{{1,80}}+:({_ARGUMENT})",
    "chpasswd": r"""echo ["']?\w{1,40}+:([^\s"']{1,200}+)["']? *+\| *+(?:sudo )?chpasswd""",
    "ipmitool mosquitto_ zip": _option(r"ipmitool|mosquitto_[ps]ub|\b(?:un)?zip", "-P *+"),
    "curl": (
        rf"curl{_OTHER_ARGUMENTS}(?:-[a-zA-Z]{{0,6}}[uU] *+|--(?:proxy-)?user[ =])"
        r"""["']?[^\s:]{0,200}+:((?:[^"'\n]{1,200}+(?=["'](?!\S))|[^\s"']++))"""
    ),
    "smbclient": rf"smbclient{_OTHER_ARGUMENTS}-U *+[^\s%]{{1,200}}+%({_ARGUMENT})",
    "user": r"\buser(?:name)?=[\w.-]{1,80}+%(?![0-9A-F]{2})([^\s,]++)",  # a CIFS mount
    "@tcp( @unix(": r"(?<=\w):([^\s:@]{1,200}+)@(?:tcp|unix)\(",  # Go's MySQL driver
    "%3d": r"(?i:password|token|secret|api_?key)%3[Dd]((?:(?!%26)[\w%.~-])++)",
    "for this session: ": r"password is provided for this session: (\S++)",  # qBittorrent
    "value define(": (
        r"""(?i)(?:(?:password|secret|token|_key)"(?:,\s*+"value": ?| value=)"|"""
        r"""define\( ?'\w{0,40}(?:password|_key|_salt)', *+')([^"'\n]++)"""
    ),
    "identified password": r"(?:(?i:identified by|with password)|PASSWORD) '([^'\n]++)'",
    "login ": r"\blogin ++\S++\s++password ++(\S++)",  # .netrc
    "value:": r"name: \w{0,60}(?:PASSWORD|PASS|SECRET|TOKEN|_KEY)\n *+value: (.++)",  # Kubernetes
    "requirepass masterauth": rf"(?m)^(?:requirepass|masterauth) ++({_ARGUMENT})",
}
_HINTED_SHAPES = [(hints.split(), pattern) for hints, pattern in _SHAPES.items()]


def mask_shapes(text: str) -> str:
    lowered = text.lower()
    for hints, pattern in _HINTED_SHAPES:
        for hint in hints:
            if hint in lowered:
                text = compiled(pattern).sub(_mask_group, text)
                break
    return text


def _mask_group(match: re.Match[str]) -> str:
    text = match.string
    return text[match.start() : match.start(1)] + MASK + text[match.end(1) : match.end()]
