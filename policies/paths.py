"""Which paths may be read or removed: as typed, and again as the host resolved them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Literal

from policies.shell import Word

Parts = tuple[str, ...]
PathKind = Literal["readable", "removable"]

_WILDCARD = re.compile(r"[*?\[]")
_MAY_EXPAND_TO_PARENT = re.compile(r"\.\.?[*?\[]")


@dataclass(frozen=True, kw_only=True)
class PathCheck:
    """A path that must be resolved on the host and given to `Policy.recheck`."""

    word: str
    """Quoted for sh, with its wildcards left live."""
    kind: PathKind
    root: bool = False
    """The program runs as root, so the path must be resolved as root."""
    follows: bool = True
    """The program follows a final link. If not, resolve only the folder that holds it."""
    recursive: bool = False
    """The files beneath it are read too. GNU's `grep -r` skips links there; BusyBox's does not."""
    searched: bool = False
    """Only files beneath it are removed, so it may be a removable folder itself."""


def split(path: str) -> Parts:
    return tuple(part for part in path.split("/") if part not in ("", "."))


def is_absolute(path: str) -> bool:
    return path.startswith("/") and ".." not in path.split("/")


def ends_in_folder(path: str) -> bool:
    """Whether it ends as `link/` or `link/.`, which makes any program follow the link."""
    return path.endswith(("/", "/."))


class PathTrees:
    """The folders and files that may be read, and those that may be removed."""

    def __init__(
        self, readable: Iterable[str], removable: Iterable[str], link_targets: Iterable[str] = ()
    ) -> None:
        self._by_kind = {
            "readable": [split(path) for path in readable],
            "removable": [split(path) for path in removable],
        }
        self._link_targets = [split(pattern) for pattern in link_targets]

    def admits(self, kind: PathKind, word: Word, *, searched: bool = False) -> bool:
        if not is_absolute(word.text):
            return False
        parts = split(word.text)
        if word.pattern:
            if any(_MAY_EXPAND_TO_PARENT.match(part) for part in parts):
                return False
            first = next(index for index, part in enumerate(parts) if _WILDCARD.search(part))
            parts = parts[:first]
        elif kind == "removable" and not searched and parts in self._by_kind[kind]:
            return False
        return any(parts[: len(tree)] == tree for tree in self._by_kind[kind])

    def admits_resolved(self, check: PathCheck, path: str) -> bool:
        if self.admits(check.kind, Word(path), searched=check.searched):
            return True
        if check.kind != "readable" or not is_absolute(path):
            return False
        parts = split(path)
        return any(
            len(parts) >= len(target) and all(map(fnmatchcase, parts, target))
            for target in self._link_targets
        )

    def describe(self, kind: PathKind) -> str:
        """The trees, for a message. The kernel's many status files are summed up."""
        paths = ["/" + "/".join(tree) for tree in self._by_kind[kind]]
        named = [path for path in paths if not path.startswith(("/proc/", "/sys/"))]
        return ", ".join(
            named if named == paths else [*named, "a few status files in /proc and /sys"]
        )
