"""Deletes exactly the previewed files that are still unchanged and still qualify."""

import hashlib
import re
from collections.abc import Iterator
from itertools import repeat
from typing import NamedTuple

from policies.verdict import Verdict
from tools.cleanup.plan import JobResult
from tools.cleanup.survey import OPEN, RECENT, survey
from tools.command.execute import execute
from tools.command.outcome import Outcome
from tools.context import Context
from tools.errors import ToolError
from tools.facts.fact import Command
from tools.facts.files import File, arguments, files_in
from tools.facts.paths import real_folder
from tools.facts.read import read_one
from tools.hosts.host import Host, HostError
from tools.words import file_name, plural, size

_BATCH_BYTES = 90_000
_STAT, _RM = Command("stat *", root=True), Command("rm -f -- *", root=True)
_QUIET_FILES = 5000
_MISMATCH = "changed-meanwhile"

GONE = "already gone"
CHANGED = "changed since the preview"


class Previewed(NamedTuple):
    path: bytes
    inode: int
    size: int
    modified: int
    stamp: int
    weight: int

    def is_still(self, file: File) -> bool:
        was = self.inode, self.size, self.modified, self.stamp
        return was == (file.inode, file.size, file.modified, file.stamp)


def delete(
    context: Context,
    host: Host,
    verdict: Verdict,
    roots: list[str],
    days: int,
    wanted: list[Previewed],
) -> JobResult:
    # A folder above a root may have been swapped for a link too.
    roots = [root for root in roots if read_one(host, real_folder(root)) == root]
    files, skipped = _still_deletable(host, roots, days, wanted)
    if len(files) > _QUIET_FILES:
        context.progress(f"Deleting {plural(len(files), 'file')} on {host.name}")
    tried: list[tuple[File, str]] = []
    try:
        for batch in _batches(files):
            stdin = arguments(file.path for file in batch)
            outcome = execute(context, host, verdict, script=_removal(batch), stdin=stdin)
            if outcome.output.startswith(_MISMATCH) or not outcome.ran:
                skipped.update((file.path, _why_not_tried(outcome)) for file in batch)
            else:
                tried += zip(batch, repeat(_why_left(outcome)))
        left = {(f.path, f.inode) for root in roots for f in read_one(host, files_in(root)).files()}
    except (HostError, ToolError) as error:
        raise ToolError(f"Outcome unknown, some files may have been deleted. {error}") from error
    skipped.update((file.path, why) for file, why in tried if (file.path, file.inode) in left)
    deleted = [file for file, _ in tried if file.path not in skipped]
    freed = sum(file.weight for file in deleted)
    words = f"Deleted {plural(len(deleted), 'file')}, {size(freed)}."
    return JobResult(
        words=words + (f" Skipped {len(skipped):,}." if skipped else ""),
        freed=freed,
        ok=bool(deleted) and set(skipped.values()) <= {GONE, CHANGED, OPEN},
        skipped=[f"Skipped {file_name(path)}: {reason}." for path, reason in skipped.items()],
    )


def _still_deletable(
    host: Host, roots: list[str], days: int, wanted: list[Previewed]
) -> tuple[list[File], dict[bytes, str]]:
    found = survey(host, roots, days)
    deletable = {file.path: file for files in found.deletable.values() for file in files}
    files, skipped = [], {}
    for previewed in wanted:
        file = deletable.get(previewed.path)
        if file and previewed.is_still(file):
            files.append(file)
        elif file or found.kept.get(previewed.path) == RECENT:
            skipped[previewed.path] = CHANGED
        else:
            skipped[previewed.path] = found.kept.get(previewed.path, GONE)
    return files, skipped


def _batches(files: list[File]) -> Iterator[list[File]]:
    batch: list[File] = []
    length = 0
    for file in files:
        batch.append(file)
        length += len(file.path) + 1
        if length > _BATCH_BYTES:
            yield batch
            batch, length = [], 0
    if batch:
        yield batch


def _removal(files: list[File]) -> str:
    """The script. It writes nothing, so a full disk does not matter.

    The host compares the files once more in the instant before rm, because a rotation or a folder
    swapped for a link may have put other files at these paths since the survey.
    """
    identities = "".join(f"{f.device} {f.inode} {f.size} {f.modified}\n" for f in files)
    digest = hashlib.sha256(identities.encode()).hexdigest()
    return f"""xargs -0 -s {_BATCH_BYTES + 10_000} /bin/sh -c '
      case $({_STAT} -c "%d %i %s %Y" -- "$@" | sha256sum) in
        {digest}*) {_RM} "$@" ;;
        *) echo {_MISMATCH} ;;
      esac' sh"""


def _why_not_tried(outcome: Outcome) -> str:
    if not outcome.ran:
        return outcome.headline
    if re.search("sudo|not found", outcome.output):
        return outcome.complaint
    return "files changed during the cleanup, so ask again"


def _why_left(outcome: Outcome) -> str:
    """rm's message names one file, but its end gives the cause."""
    if outcome.state == "ok":
        return "still there after rm"
    return outcome.complaint.rpartition(": ")[2] or outcome.headline
