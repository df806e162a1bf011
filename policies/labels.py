"""A host's labels are its name and its tags, in lower case."""

from collections.abc import Collection


def applies(named: Collection[str], labels: Collection[str]) -> bool:
    """Whether an entry for these names or tags is for that host. One that names none is for all."""
    return not named or any(name == "all" or name in labels for name in named)


def scope_note(named: Collection[str]) -> str:
    """` (on nas, pi)` to put after a rule, or nothing if it is for all hosts."""
    return f" (on {', '.join(named)})" if named and "all" not in named else ""
