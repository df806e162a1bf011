"""How much the folders of a disk hold, found within a deadline."""

import heapq
import os
import re
from collections import defaultdict
from dataclasses import dataclass, field
from operator import itemgetter

from policies.deny.actions import Action
from policies.deny.denials import Denials
from tools.facts.fact import Command, Fact, fact
from tools.facts.files import lies_in, records
from tools.hosts import sudo
from tools.hosts.output import Output

_DU = Command("du -xk -d 6 -- *", root=True)
_SHOWN = 5
_MAX_FOLDERS = 2000
_DU_ROW = re.compile(rb"(\d+)\t(/.*)")


@dataclass
class Folders:
    root: bytes
    sizes: dict[bytes, int] = field(default_factory=dict)
    caveat: str = ""

    def add(self, line: bytes) -> None:
        row = _DU_ROW.fullmatch(line)
        if row and lies_in(row[2], self.root):
            self.sizes[row[2]] = int(row[1]) * 1024
        if len(self.sizes) > 2 * _MAX_FOLDERS:
            self.sizes = dict(heapq.nlargest(_MAX_FOLDERS, self.sizes.items(), key=itemgetter(1)))

    def largest(self) -> list[tuple[bytes, int]]:
        """None inside another, and each as deep as explains its space: /var/log/app, not /var."""
        children = self._tree()
        least = self.sizes.get(self.root, 0) / 50
        found, waiting = [], [self.root]
        while waiting:
            folder = waiting.pop()
            large = [child for child in children[folder] if self.sizes[child] >= least]
            whole, explained = self.sizes.get(folder, 0), sum(self.sizes[child] for child in large)
            if large and (folder == self.root or explained >= 0.8 * whole):
                waiting += large
            elif whole:
                found.append((folder, whole))
        return heapq.nlargest(_SHOWN, found, key=itemgetter(1))

    def _tree(self) -> dict[bytes, set[bytes]]:
        """du reports a folder after its contents, so a deadline leaves parents to be added up."""
        children: dict[bytes, set[bytes]] = defaultdict(set)
        for path in self.sizes:
            while len(path) > len(self.root):
                parent = path.rpartition(b"/")[0] or b"/"
                children[parent].add(path)
                path = parent
        for parent in sorted(children, key=len, reverse=True):
            self.sizes.setdefault(parent, sum(self.sizes[child] for child in children[parent]))
        return children


@fact
def folder_sizes(root: str, seconds: float, denials: Denials) -> Fact[Folders]:
    du, folders = _DU.of(root), Folders(root.encode())

    def parse(output: Output) -> Folders:
        # A denied folder's own size explains the disk, but what it holds stays hidden.
        folders.sizes = {p: n for p, n in folders.sizes.items() if not is_hidden(p, denials)}
        if output.timed_out:
            folders.caveat = f"Partial: stopped counting after {seconds:g} seconds."
        elif not folders.sizes:
            folders.caveat = f"Folders could not be measured: {du.failure(output)}"
        elif "Permission denied" in output.error_text:
            folders.caveat = f"Partial: some folders are closed. {sudo.no_access('du')}."
        return folders

    return Fact([du], str(du), parse, seconds, stream=records(b"\n", folders.add))


def is_hidden(path: bytes, denials: Denials) -> bool:
    """Whether it lies in a folder that the owner has denied."""
    folder = os.fsdecode(path.rpartition(b"/")[0] or b"/")
    return bool(denials and denials.of_action(Action("name", "file", folder)))
