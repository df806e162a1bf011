"""Whether a word may stand in one place of a rule, and if not, why."""

from fnmatch import fnmatchcase

from policies.paths import PathKind, PathTrees, is_absolute
from policies.rules.placeholders import PATH_KINDS, PLACEHOLDERS
from policies.rules.usage_line import Slot
from policies.shell import Word


def accepts(slot: Slot, word: Word, trees: PathTrees) -> bool:
    if word.pattern and not is_absolute(word.text):
        return False
    if word.text in slot.wildcards or (word.text in slot.literals and not word.pattern):
        return True
    if not word.pattern and any(_fits(word.text, wildcard) for wildcard in slot.wildcards):
        return True
    return any(_stands_for(name, slot, word, trees) for name in slot.placeholders)


def _stands_for(name: str, slot: Slot, word: Word, trees: PathTrees) -> bool:
    placeholder = PLACEHOLDERS.get(name)
    # A wildcard may become several words, and `uniq a b` writes to the second.
    if placeholder is None or (word.pattern and not (placeholder.is_path and slot.repeats)):
        return False
    if name in PATH_KINDS:
        return trees.admits(PATH_KINDS[name], word)
    return bool(placeholder.accepts(word.text))


def refusal(slots: list[Slot], word: Word, trees: PathTrees) -> str:
    if not slots:
        return f"the argument '{word.text}' is not permitted"
    for name, kind in PATH_KINDS.items():
        wanted = any(name in slot.placeholders for slot in slots)
        if wanted and not trees.admits(kind, word):
            return path_refusal(kind, word, trees)
    if word.pattern and is_absolute(word.text):
        return must_be_quoted(word)
    return f"'{word.text}' is not {meaning(slots)}"


def path_refusal(kind: PathKind, word: Word, trees: PathTrees) -> str:
    if not is_absolute(word.text):
        return f"'{word.text}' is not an absolute path without '..'"
    verb = "read in" if kind == "readable" else "removed beneath"
    return (
        f"{word.text} is not {kind}. Files may be {verb} {trees.describe(kind)}, "
        f"and what policy.yaml lists under `{kind}`"
    )


def _fits(text: str, wildcard: str) -> bool:
    """Matches a rule's wildcard. A `*` stays in one path component, and is no flag or `..`."""
    parts, patterns = text.split("/"), wildcard.split("/")
    if len(parts) != len(patterns) or text.startswith("-"):
        return False
    return all(
        part == pattern or (part not in ("", ".", "..") and fnmatchcase(part, pattern))
        for part, pattern in zip(parts, patterns, strict=True)
    )


def meaning(slots: list[Slot]) -> str:
    choices = [text for slot in slots for text in slot.literals + slot.wildcards]
    names = [name for slot in slots for name in slot.placeholders if name in PLACEHOLDERS]
    return " or ".join(dict.fromkeys(choices + [PLACEHOLDERS[name].meaning for name in names]))


def must_be_quoted(word: Word) -> str:
    return (
        f"the wildcard in {word.text} must be quoted, as only a list of absolute paths may expand"
    )
