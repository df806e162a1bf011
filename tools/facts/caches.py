"""Space that a host's own programs can give back: the journal, packages and container images."""

import re
from typing import Literal

from tools.card import Data
from tools.facts.account import account, installed
from tools.facts.df import disk_at
from tools.facts.fact import Command, Fact, fact
from tools.facts.files import File, files_in
from tools.facts.paths import real_folder
from tools.facts.read import read_one
from tools.facts.readings import Disk
from tools.facts.sections import split
from tools.hosts.host import Host
from tools.hosts.output import Output
from tools.words import size

What = Literal["journal", "packages", "images"]

FOLDERS = {
    "journalctl": ["/var/log/journal", "/run/log/journal"],
    "apt-get": ["/var/cache/apt/archives"],
    "dnf": ["/var/cache/dnf", "/var/cache/libdnf5"],
    "apk": ["/etc/apk/cache"],
    "pacman": ["/var/cache/pacman/pkg"],
}
_PACKAGE_COMMANDS = {
    "apt-get": Command("apt-get clean", root=True),
    "dnf": Command("dnf clean packages", root=True),
    "apk": Command("apk cache clean", root=True),
    "pacman": Command("pacman -Sc --noconfirm", root=True),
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
    programs = read_one(host, installed(PROGRAMS[what]))
    return [cache for program in programs if (cache := read_cache(host, program, days))]


def read_cache(host: Host, program: str, days: int) -> Cache | None:
    if program in _DATA_FOLDER:
        return _images(host, program)
    folders = [real for folder in FOLDERS[program] if (real := read_one(host, real_folder(folder)))]
    if not folders:
        return None
    files = [file for folder in folders for file in read_one(host, files_in(folder)).files()]
    if program == "journalctl":
        now = read_one(host, account()).now
        label, command = "Journal", f"journalctl --vacuum-time={days}d"
        going = [file for file in files if _archived_before(file, now - days * 86400)]
    else:
        label, command = f"Package cache ({program})", _PACKAGE_COMMANDS[program].line
        going = [file for file in files if _PACKAGE.search(file.path)]
    return Cache(
        program=program,
        label=label,
        disk=read_one(host, disk_at(folders[0])),
        total=sum(file.weight for file in files),
        estimate=sum(file.weight for file in going),
        commands=[command],
    )


def _archived_before(file: File, cutoff: int) -> bool:
    name = _ARCHIVED.search(file.path)
    return bool(name and min(int(name[1] or name[2], 16) // 10**6, file.modified) < cutoff)


def _images(host: Host, program: str) -> Cache | None:
    if not (store := read_one(host, image_store(program))):
        return None
    folder, held, unused, dangling = store
    # Dangling images share layers, so their sizes can add up to more than is unused.
    images, build = min(dangling, unused.get("Images", 0)), unused.get("Build Cache", 0)
    commands = {f"{program} image prune -f": images, f"{program} builder prune -f": build}
    return Cache(
        program=program,
        label=f"{program.title()} images and build cache",
        disk=read_one(host, disk_at(folder)),
        total=held.get("Images", 0) + held.get("Build Cache", 0),
        estimate=images + build,
        commands=[command for command, estimate in commands.items() if estimate],
        note=f"Containers hold {size(held.get('Containers', 0))} and volumes "
        f"{size(held.get('Local Volumes', 0))}, which stay.",
    )


@fact
def image_store(engine: str) -> Fact[tuple[str, dict[str, int], dict[str, int], int] | None]:
    """Its folder; the bytes held and unused, by type; and those of dangling images."""
    command = Command(f"{engine} *", root=True)
    asked = {
        "version": command.of("--version"),
        "folder": command.of("info", "--format", _DATA_FOLDER[engine]),
        "df": command.of("system", "df", "--format", "{{.Type}}|{{.Size}}|{{.Reclaimable}}"),
        "dangling": command.of("images", "--filter", "dangling=true", "--format", "{{.Size}}"),
    }

    def parse(output: Output) -> tuple[str, dict[str, int], dict[str, int], int] | None:
        sections = split(output)
        if engine == "docker" and "podman" in sections.text("version"):
            return None  # Podman under Docker's name is counted as Podman.
        command.succeeded(output)
        rows = [row for line in sections.parts["df"].lines if len(row := line.split("|")) == 3]
        held, unused = ({row[0]: _bytes(row[column]) for row in rows} for column in (1, 2))
        dangling = sum(map(_bytes, sections.parts["dangling"].lines))
        return sections.text("folder").strip(), held, unused, dangling

    script = " && ".join(f"section {name} && {each}" for name, each in asked.items())
    return Fact([*asked.values()], script, parse, seconds=60)


def _bytes(text: str) -> int:
    """Docker and Podman count in powers of 1000: `1.2GB (40%)`, `512 kB`."""
    amount = re.match(r"(\d+(?:\.\d+)?) ?([KMGT]?)B", text.strip().upper())
    return int(float(amount[1]) * 1000 ** " KMGT".index(amount[2] or " ")) if amount else 0
