"""Decides which of a host's logs may be deleted. Asked for the preview, and again at the click."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field

from policies.deny.actions import Action
from tools.cleanup.rotated import Kind, classify
from tools.facts.account import account
from tools.facts.files import (
    LIST_SECONDS,
    File,
    Listing,
    OpenFiles,
    all_open_files,
    files_in,
    folder_rights,
    lies_in,
)
from tools.facts.mounts import mount_points
from tools.facts.paths import denials_with_links
from tools.facts.read import read_one
from tools.hosts.host import Host

DAY = 86400

# Each completes "3 files ..." and "Skipped x.log.1: ...".
NOT_ROTATED = "live or not a rotated log"
RECENT = "too recent"
OPEN = "still open"
UNSEEN = "uncompressed and possibly open"
DATABASE = "part of a database"
HARD_LINK = "hard-linked elsewhere"
SPECIAL = "linked or special"
MOUNTED = "on another filesystem"
READ_ONLY = "on a read-only filesystem"
FORBIDDEN = "not permitted"
DENIED = "denied by the policy"


@dataclass
class Survey:
    now: int
    """By the host's clock, which set the files' times."""
    as_root: bool
    deletable: dict[str, list[File]] = field(default_factory=dict)
    """By root."""
    kept: dict[bytes, str] = field(default_factory=dict)
    """Why each other file stays."""
    unreadable: list[str] = field(default_factory=list)
    """Roots with folders that could not be read."""
    other_filesystems: list[bytes] = field(default_factory=list)


def survey(host: Host, roots: list[str], days: int, seconds: float = LIST_SECONDS) -> Survey:
    """`roots` are real folders. Files that one holds inside another are judged once."""
    user, *_, now = read_one(host, account())
    as_root = host.sudo or user == 0
    mounts = read_one(host, mount_points())
    listings = {root: read_one(host, files_in(root, seconds)) for root in roots}
    held = all_open_files(host, as_root=as_root)
    denials = denials_with_links(host)
    found = Survey(now, as_root)
    tops = [root.encode() for root in roots]
    found.other_filesystems = [
        mount for mount in mounts if mount not in tops and any(lies_in(mount, top) for top in tops)
    ]
    for root, listing in listings.items():
        files = []
        for file, kind, reason in _sort_out(root, roots, listing, mounts):
            if reason := reason or _objection(file, kind, held, now - days * DAY):
                found.kept[file.path] = reason
            elif denials and denials.of_action(Action("name", "file", os.fsdecode(file.path))):
                found.kept[file.path] = DENIED
            else:
                files.append(file)
        forbidden = set() if as_root else _forbidden(host, user, files)
        found.kept.update((file.path, FORBIDDEN) for file in forbidden)
        found.deletable[root] = [file for file in files if file not in forbidden]
        if listing.unreadable:
            found.unreadable.append(root)
    return found


def _sort_out(
    root: str, roots: list[str], listing: Listing, mounts: dict[bytes, bool]
) -> Iterator[tuple[File, Kind, str]]:
    """Each file with its kind, and the reason why it stays when its place alone gives one."""
    top = root.encode()
    inner_mounts = {mount for mount in mounts if mount != top and lies_in(mount, top)}
    inner_roots = [other.encode() for other in roots if other != root]
    inner_roots = [other for other in inner_roots if lies_in(other, top)]
    own_mount = max((mount for mount in mounts if lies_in(top, mount)), key=len, default=b"")
    read_only = "" if mounts.get(own_mount, True) else READ_ONLY
    for folder, files in listing.folders.items():
        if any(lies_in(folder, other) for other in inner_roots):
            continue
        mounted = any(lies_in(folder, mount) for mount in inner_mounts)
        yield from ((file, "other", SPECIAL) for file in files if not file.regular)
        for file, kind in classify(folder, [file for file in files if file.regular]):
            yield file, kind, MOUNTED if mounted or file.path in inner_mounts else read_only


def _objection(file: File, kind: Kind, held: OpenFiles, cutoff: int) -> str:
    if kind == "database":
        return DATABASE
    if kind == "other":
        return NOT_ROTATED
    if file.modified >= cutoff:
        return RECENT
    if file.links > 1:
        return HARD_LINK
    if file in held:
        return OPEN
    return "" if held.complete or kind == "compressed" else UNSEEN


def _forbidden(host: Host, user: int, files: list[File]) -> set[File]:
    if not files:
        return set()
    folders = list({file.folder for file in files})
    access = read_one(host, folder_rights(folders))
    return {
        file
        for file in files
        if access.get(file.folder) not in (("a", "o") if file.owner == user else ("a",))
    }
