"""Writes deploy/sudoers from what labhand runs as root: `python -m tests.sudoers`."""

import importlib
import pkgutil
import textwrap
from pathlib import Path

import tools
from policies.defaults import defaults
from policies.shell import parse
from tools.command.detached import QUIET_ENVIRONMENT
from tools.facts.fact import Command
from tools.health.check import CheckContext
from tools.health.checks import all_checks
from tools.health.settings import HealthSettings

FILE = Path(__file__).parents[1] / "deploy" / "sudoers"

HEADER = """\
# What the labhand account may run as root on a managed host. Check it, then install it:
#   visudo -cf sudoers && install -m 440 sudoers /etc/sudoers.d/labhand
#
# Keep only the grants at the end that you want. Paths are Debian's, apart from dnf, apk and pacman.
# sudo's `*` matches any words, flags too, so the finer limits are those of labhand's policy.
# They bind labhand, but not someone who steals its key: see what each group amounts to.
"""
WATCH = (
    "Sweeps. Not root, but `*` lets its holder read containers' secrets"
    " and change drives' settings."
)
# Each grant's note, and where a program belongs if something runs it as root.
GRANTS = {
    "READ": (
        "Diagnosis. It reads ANY file, private keys too, and sort and uniq can write one:"
        " that is root.",
        "cat tac head tail grep egrep fgrep zcat zgrep zegrep wc cut sort uniq column ls stat du df"
        " readlink realpath lsof ss netstat dmesg journalctl /usr/sbin/blkid",
    ),
    "UNITS": (
        "Units and reboots. Root: systemctl can link and start any unit file.\n"
        "To narrow it, list `/usr/bin/systemctl status *` and each"
        " `/usr/bin/systemctl restart UNIT`.",
        "systemctl /usr/sbin/reboot kill pkill killall",
    ),
    "GUESTS": (
        "Containers and guests. Root: a container can mount the host's disk.",
        "docker docker-compose podman podman-compose /usr/local/bin/k3s /usr/sbin/qm /usr/sbin/pct"
        " /usr/sbin/pvesm pvecm /usr/local/bin/kubectl",
    ),
    "STORAGE": (
        "Drives, arrays and scrubs. As good as root: most of these can destroy data.",
        "/usr/sbin/smartctl /usr/sbin/nvme /usr/sbin/mdadm btrfs /usr/sbin/zpool /usr/sbin/fstrim"
        " /usr/sbin/lvs /usr/sbin/vgs /usr/sbin/pvs"
        " /usr/sbin/lvdisplay /usr/sbin/vgdisplay /usr/sbin/pvdisplay",
    ),
    "CLEAN": (
        "Deleting old logs, which also needs LABHAND_READ. Root: find can run any program.",
        "find rm truncate",
    ),
    "PACKAGES": (
        "Upgrades and package caches. Root: each can be given a hook or a package to run.",
        "apt-get apt dnf yum /sbin/apk pacman",
    ),
}
NARROWED = {"/usr/sbin/zpool": "/usr/sbin/zpool scrub *"}


def sweep_commands():
    context = CheckContext(HealthSettings().rules_for("", ()), 0, {})
    facts = [check.fact(context) for check in all_checks() if check.fact]
    return [command for fact in facts for command in fact.commands if command.root]


def root_programs():
    """Those of the default policy, and of each Command that a module holds, alone or in a dict."""
    policy = defaults()
    programs = {n for n in policy.programs if any(rule.usage.root for rule in policy.rules(n))}
    programs |= {*policy.always_root, *policy.root_if_typed}
    for module in pkgutil.walk_packages(tools.__path__, "tools."):
        for value in vars(importlib.import_module(module.name)).values():
            held = value.values() if isinstance(value, dict) else [value]
            commands = {each for each in held if isinstance(each, Command) and each.root}
            programs |= {each.program for each in commands - set(sweep_commands())}
    return programs


def render():
    aliases = {"WATCH": (WATCH, [command.sudoers for command in sweep_commands()])}
    programs = root_programs()
    unplaced = set(programs)
    for name, (note, places) in GRANTS.items():
        paths = [Path("/usr/bin", place) for place in places.split()]
        paths = [path for path in paths if programs & _known_as(path.name)]
        unplaced -= {path.name for path in paths}
        aliases[name] = note, [NARROWED.get(str(path), str(path)) for path in paths]
    assert not unplaced, f"Give each a place in GRANTS: {unplaced}"
    blocks = [HEADER, *(_alias(name, *alias) for name, alias in aliases.items())]
    kept = (f'Defaults:labhand env_keep += "{name}"\n' for name in QUIET_ENVIRONMENT)
    blocks.append("".join(["# So that an upgrade asks no questions.\n", *kept]))
    blocks.append("".join(f"labhand ALL=(root) NOPASSWD: LABHAND_{name}\n" for name in aliases))
    return "\n".join(blocks)


def _known_as(program):
    """The policy has its rules for `apt` under `apt-get`."""
    return {form.program for form in defaults().spellings(parse(program)[0])}


def _alias(name, note, commands):
    unbroken = ", ".join(command.replace(" ", "\0") for command in commands)
    lines = textwrap.wrap(unbroken, 92, break_on_hyphens=False)
    listed = " \\\n    ".join([f"Cmnd_Alias LABHAND_{name} =", *lines]).replace("\0", " ")
    return f"{textwrap.indent(note, '# ')}\n{listed}\n"


if __name__ == "__main__":
    FILE.write_text(render())
