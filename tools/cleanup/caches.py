"""Space that a host's own programs can give back: the journal, packages and container images."""

import re
import shlex
from typing import Literal

from tools.card import Data
from tools.cleanup.disk import Disk, measure, real_folder
from tools.cleanup.files import File, list_files
from tools.cleanup.shell import QUICK_SECONDS, Obstacle, complaint, look, remedy, require_leave
from tools.cleanup.survey import DAY
from tools.hosts.host import Host
from tools.words import size

What = Literal["journal", "packages", "images"]

ACTIONS: dict[What, str] = {
    "journal": "Vacuum the journal",
    "packages": "Clean the package cache",
    "images": "Prune dangling images and build cache",
}
FOLDERS = {
    "journalctl": ["/var/log/journal", "/run/log/journal"],
    "apt-get": ["/var/cache/apt/archives"],
    "dnf": ["/var/cache/dnf", "/var/cache/libdnf5"],
    "apk": ["/etc/apk/cache"],
    "pacman": ["/var/cache/pacman/pkg"],
}
_PACKAGE_COMMANDS = {
    "apt-get": "apt-get clean",
    "dnf": "dnf clean packages",
    "apk": "apk cache clean",
    "pacman": "pacman -Sc --noconfirm",
}
PROGRAMS: dict[What, list[str]] = {
    "journal": ["journalctl"],
    "packages": list(_PACKAGE_COMMANDS),
    "images": ["docker", "podman"],
}
_DATA_FOLDER = {"docker": "{{.DockerRootDir}}", "podman": "{{.Store.GraphRoot}}"}
_PACKAGE = re.compile(rb"\.(?:deb|rpm|apk|pkg\.tar\.\w+)\Z")
# An archived journal's name holds the time of its first entry, in hexadecimal microseconds.
_ARCHIVED = re.compile(
    rb"@(?:\w{32}-\w{16}-([0-9a-f]{16})\.journal|([0-9a-f]{16})-\w{16}\.journal~)\Z"
)


class Cache(Data):
    program: str
    label: str
    disk: Disk
    total: int
    """What it holds now. The drop in this figure is what a cleanup freed."""
    estimate: int
    commands: list[str]
    note: str = ""


def find_caches(host: Host, what: What, days: int) -> list[Cache]:
    names = " ".join(PROGRAMS[what])
    script = f'for name in {names}; do command -v "$name" >/dev/null && echo "$name"; done; true'
    programs = look(host, script, "Cannot look for programs").text.split()
    return [cache for program in programs if (cache := read_cache(host, program, days))]


def read_cache(host: Host, program: str, days: int) -> Cache | None:
    if program in _DATA_FOLDER:
        return _images(host, program)
    folders = [real for folder in FOLDERS[program] if (real := real_folder(host, folder))]
    if not folders:
        return None
    files = [file for folder in folders for file in list_files(host, folder, QUICK_SECONDS).files()]
    if program == "journalctl":
        now = int(look(host, "date +%s", "Cannot read the clock").text)
        label, command = "Journal", f"journalctl --vacuum-time={days}d"
        going = [file for file in files if _archived_before(file, now - days * DAY)]
    else:
        label, command = f"Package cache ({program})", _PACKAGE_COMMANDS[program]
        going = [file for file in files if _PACKAGE.search(file.path)]
    return Cache(
        program=program,
        label=label,
        disk=measure(host, folders[0]),
        total=sum(file.weight for file in files),
        estimate=sum(file.weight for file in going),
        commands=[command],
    )


def _archived_before(file: File, cutoff: int) -> bool:
    name = _ARCHIVED.search(file.path)
    return bool(name and min(int(name[1] or name[2], 16) // 10**6, file.modified) < cutoff)


def _images(host: Host, program: str) -> Cache | None:
    def ask(question: str) -> list[str]:
        require_leave(host, program, *shlex.split(question))
        output = host.run(f"{host.sudo_prefix}{program} {question}", timeout=QUICK_SECONDS)
        if output.status == 0:
            return output.text.splitlines()
        cause = complaint(output)
        refused = re.search("permission denied|sudo", cause, re.IGNORECASE)
        advice = f" {remedy(host, program)}" if refused else ""
        raise Obstacle(f"{program} does not answer ({cause}).{advice}")

    if program == "docker" and "podman" in "".join(ask("--version")):
        return None  # Podman under Docker's name is counted as Podman.
    folder = "".join(ask(f"info --format '{_DATA_FOLDER[program]}'"))
    rows = [
        row.split("|") for row in ask("system df --format '{{.Type}}|{{.Size}}|{{.Reclaimable}}'")
    ]
    held = {row[0]: _bytes(row[1]) for row in rows if len(row) == 3}
    unused = {row[0]: _bytes(row[2]) for row in rows if len(row) == 3}
    dangling = sum(map(_bytes, ask("images --filter dangling=true --format '{{.Size}}'")))
    # Dangling images share layers, so their sizes can add up to more than is unused.
    images, build = min(dangling, unused.get("Images", 0)), unused.get("Build Cache", 0)
    commands = {f"{program} image prune -f": images, f"{program} builder prune -f": build}
    return Cache(
        program=program,
        label=f"{program.title()} images and build cache",
        disk=measure(host, folder),
        total=held.get("Images", 0) + held.get("Build Cache", 0),
        estimate=images + build,
        commands=[command for command, estimate in commands.items() if estimate],
        note=f"Containers hold {size(held.get('Containers', 0))} and volumes "
        f"{size(held.get('Local Volumes', 0))}, which stay.",
    )


def _bytes(text: str) -> int:
    """Docker and Podman count in powers of 1000: `1.2GB (40%)`, `512 kB`."""
    amount = re.match(r"(\d+(?:\.\d+)?) ?([KMGT]?)B", text.strip().upper())
    return int(float(amount[1]) * 1000 ** " KMGT".index(amount[2] or " ")) if amount else 0
