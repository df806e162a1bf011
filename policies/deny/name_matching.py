"""Whether a rule names the unit, container or file that a command acts on, wildcards and all."""

import re
from fnmatch import fnmatchcase

from policies.deny.actions import ALL, Action, TargetKind
from policies.paths import split

_UNIT_ENDING = re.compile(r"(?:@[^.]*)?(?:\.(?:service|socket|timer|path|scope))?$")
_OF_COMPOSE = re.compile(r"(.+[-_].+)[-_]\d{1,3}")
_ROTATION = re.compile(r"(?:[.-]\d[\d.-]*)(?:\.[a-z\d]{1,4})?$|\.(?:gz|xz|zst|bz2|old)$")


def is_same_thing(done: Action, denied: Action) -> bool:
    if "file" in (done.kind, denied.kind):
        return done.kind == denied.kind and reaches(done.name, denied.name, done.recursive)
    if not _may_be_alike(done.kind, denied):
        return False
    name, named = plain_name(done.name), plain_name(denied.name)
    if overlap(name, named) or (done.kind == "pod" and name.startswith(f"{named}-")):
        return True
    if done.kind in ("container", "any"):  # blog-db-1 is the service db, and part of blog
        return named in _compose_names(name) or name in _compose_names(named)
    return any(overlap(each, named) for each in (_UNIT_ENDING.sub("", name), f"{name}.service"))


def reaches(path: str, denied: str, recursive: bool) -> bool:
    """Whether the path is the denied file, one of its rotations, or lies beneath it."""
    parts, denied_parts = split(path), split(denied)
    if len(parts) < len(denied_parts):
        return recursive and all(map(overlap, parts, denied_parts))
    if not denied_parts or not all(map(overlap, parts, denied_parts[:-1])):
        return not denied_parts
    name, denied_name = parts[len(denied_parts) - 1], denied_parts[-1]
    if overlap(name, denied_name):
        return True
    if len(parts) > len(denied_parts):
        return False
    if denied_parts[0] == "dev":  # a drive's partitions
        return bool(re.fullmatch(rf"{re.escape(denied_name)}(?:(?<!\d)|p|-part)\d+", name))
    rotations = (f"{denied_name}{ending}" for ending in (".1", ".2.gz", "-20[0-9]*"))
    if "*" in name or "?" in name or "[" in name:
        is_one_file = "." in denied_name and "*" not in denied_name
        return is_one_file and any(overlap(name, rotation) for rotation in rotations)
    return overlap(_ROTATION.sub("", name), denied_name)


def plain_name(text: str) -> str:
    name = text.lower().lstrip("/").removesuffix(".service")
    return "ssh" if name.strip("*") == "sshd" else name  # Debian's unit answers to both


def overlap(word: str, named: str) -> bool:
    if "*" in word and "*" in named:  # two patterns may share a match unless their ends differ
        starts = sorted((text.partition("*")[0] for text in (word, named)), key=len)
        ends = sorted((text.rpartition("*")[2] for text in (word, named)), key=len)
        if starts[1].startswith(starts[0]) and ends[1].endswith(ends[0]):
            return True
    is_pattern = any(wildcard in word for wildcard in "*?[")
    return word == named or fnmatchcase(word, named) or (is_pattern and fnmatchcase(named, word))


def _may_be_alike(kind: TargetKind, denied: Action) -> bool:
    if kind == "process":
        return denied.kind in ("any", "process") or (denied.kind == "unit" and denied.name != ALL)
    return denied.kind in (kind, "any") or (kind == "any" and denied.name != ALL)


def _compose_names(container: str) -> list[str]:
    """Each stack and service that a name such as `my-blog-db-1` may be made of."""
    found = _OF_COMPOSE.fullmatch(container)
    body = found[1] if found else ""
    cuts = [cut.start() for cut in re.finditer("[-_]", body)]
    return [part for cut in cuts for part in (body[:cut], body[cut + 1 :])]
