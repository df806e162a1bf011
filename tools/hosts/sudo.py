"""How a script asks for root, and what to tell the owner when it does not get it."""

import re
import shlex
from collections.abc import Iterable

from policies.shell import SUDO
from tools.hosts.output import Output

AS_ROOT = "$labhand_sudo"
"""Stands before a program in any script. It is empty on a host without `sudo: true`."""
HAS_SUDO = f'[ -n "{AS_ROOT}" ]'

_REFUSED = (
    r"(?m)^(?:sudo(?:-rs)?: (?:a password is required|interactive authentication is required"
    r"|sorry, you must have a tty|I'm sorry|The \"no new privileges\"|effective uid is not 0"
    r"|\S+ must be owned by uid 0|account validation failure)"
    r"|Sorry, user \S+ (?:is not allowed|may not)|\S+ is not in the sudoers"
    r"|\S*sh: .{0,20}sudo: .{0,8}not found)"
)
_NEEDS_ROOT = (
    r"(?i)permission denied|not permitted|access denied|authentication required|are you root"
    r"|must be root|run as root|ipcc_send_rec|not seeing messages from other users"
)


def setup(is_allowed: bool) -> str:
    """For a new shell. Root itself, as on Proxmox, may have no sudo and needs none."""
    if not is_allowed:
        return "export labhand_sudo="
    needed = '{ [ -n "$(command -v sudo)" ] || [ "$(id -u)" != 0 ]; }'
    return f"export labhand_sudo=; {needed} && labhand_sudo='{SUDO}'"


def keeping(variables: Iterable[str], program: str) -> str:
    """Has the rest of a script pass these variables to root, where sudoers lets it."""
    option = f"--preserve-env={','.join(variables)}"
    test = f"{SUDO} {option} {shlex.quote(program)} --version >/dev/null 2>&1"
    return f'if {test}; then sudo() {{ command sudo {option} "$@"; }}; fi'


def would_allow(line: str) -> str:
    """A test that runs nothing."""
    return f"{SUDO} -l {line} >/dev/null 2>&1"


def was_refused(output: Output) -> bool:
    return bool(re.search(_REFUSED, _errors(output)))


def has_failed(output: Output) -> bool:
    """For any reason. After its remark on a name or on auditing, sudo runs the command anyway."""
    remark = r"(?m)^sudo(-rs)?: (?!unable to (resolve|send audit))"
    return was_refused(output) or bool(re.search(remark, _errors(output)))


def lacked_permission(output: Output) -> bool:
    return bool(re.search(_NEEDS_ROOT, _errors(output)))


def refusal(what: str, sudoers_command: str = "") -> str:
    step = "Allow it in sudoers without a password, as deploy/sudoers does"
    if sudoers_command:
        step = f"Add this line to sudoers: `labhand ALL=(root) NOPASSWD: {sudoers_command}`"
    return f"sudo would not run {what}. {step}"


def no_access(program: str) -> str:
    return f"Give the host `sudo: true` in labhand.yaml, and allow {program} in sudoers"


def _errors(output: Output) -> str:
    """A command that failed may have had its errors joined to its output."""
    return output.error_text[:2000] + "\n" + (output.text[:2000] if output.status else "")
