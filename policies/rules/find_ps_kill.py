"""Matches the arguments of find, ps and kill, which a usage line cannot describe."""

import re
from collections import deque
from collections.abc import Callable, Sequence

from policies.paths import PathCheck, PathTrees, ends_in_folder, is_absolute
from policies.rules.matching import MatchedWords, Mismatch
from policies.rules.slots import path_refusal
from policies.shell import Word

_FIND_ALONE = re.compile(
    r"[()!,]|-(?:a|and|o|or|not|daystart|depth|mount|xdev|noleaf|ignore_readdir_race|nowarn|empty"
    r"|executable|readable|writable|nouser|nogroup|true|false|print0?|ls|prune|quit)"
)
_FIND_WITH_VALUE = re.compile(
    r"-(?:m(?:ax|in)depth|regextype|[acm](?:min|time)|[ac]?newer|newer[aBcm][aBcmt]|used|fstype"
    r"|[gu]id|group|user|i?(?:l?name|path|wholename|regex)|inum|links|perm|samefile|size|x?type"
    r"|printf)"
)

_PS_LONG_ALONE = re.compile(r"--(?:forest|no-head(?:ers?|ing)|headers|cumulative|deselect)")
_PS_LONG_WITH_VALUE = re.compile(
    r"--(?:sort|format|p?pid|quick-pid|sid|tty|[uU]ser|[gG]roup|cols|columns|width|rows|lines)"
)
_PS_DASHED = re.compile(
    r"-(?P<letters>[AacdefFHjlLmMNTwxyZ]*)(?:(?P<takes>[CGgoOpqstuU])(?P<value>.*))?"
)
_PS_BSD = re.compile(r"[acfhHjlmnrsSTuvwxZ]*(?:(?P<takes>[koOpqtU])(?P<value>.*))?|[0-9,]+")
_PS_SAFE_WITH_E = ("fFlyL", "fFlH", "fjH", "fT", "oH", "oL", "oT", "O", "fM", "fZ")

_SIGNAL = re.compile(r"-(?:[0-9]{1,2}|[A-Z][A-Z0-9+]+|(?:sig)?(?:hup|int|quit|kill|term|usr[12]))")


def _find(words: Sequence[Word], trees: PathTrees, *, deletes: bool) -> MatchedWords:
    rest = deque(words)
    if rest and rest[0].text in (("-P",) if deletes else ("-P", "-H", "-L")):
        rest.popleft()
    starts: list[Word] = []
    while rest and not rest[0].text.startswith(("-", "(", "!")):
        starts.append(rest.popleft())
    asks_to_delete = any(word.text == "-delete" for word in rest)
    progress = int(asks_to_delete == deletes)  # which of find's two rules explains a denial
    if not starts or not all(is_absolute(start.text) for start in starts):
        raise Mismatch("it must start at absolute paths without '..'", progress)
    terms = _find_terms(rest, deletes, progress)
    if not deletes:
        return MatchedWords(starts)
    if not _deletes_only_files(terms):
        raise Mismatch("-delete must follow -type f, with any -o inside \\( \\)", progress)
    for start in starts:
        if not trees.admits("removable", start, searched=True):
            raise Mismatch(path_refusal("removable", start, trees), progress)
    checks = [
        PathCheck(word=s.quoted, kind="removable", follows=ends_in_folder(s.text), searched=True)
        for s in starts
    ]
    return MatchedWords(starts, paths=checks)


def _find_terms(rest: deque[Word], deletes: bool, progress: int) -> list[str]:
    """The expression's outermost terms, each with its value. A group counts as its `(`."""
    if wild := next((word for word in rest if word.pattern), None):
        raise Mismatch(f"the wildcard in {wild.text} must be quoted", progress)
    terms, depth = [], 0
    while rest:
        term = rest.popleft().text
        if _FIND_WITH_VALUE.fullmatch(term) and rest:
            term += " " + rest.popleft().text
        elif not _FIND_ALONE.fullmatch(term) and not (deletes and term == "-delete" and not depth):
            raise Mismatch(f"{term} is not permitted here", progress)
        if not depth:
            terms.append(term)
        depth += (term == "(") - (term == ")")
        if depth < 0:
            raise Mismatch("a ) has no ( before it", progress)
    return terms


def _deletes_only_files(terms: list[str]) -> bool:
    if "-delete" not in terms or {"-o", "-or", ","} & set(terms):
        return False
    before = ["", *terms[: terms.index("-delete")]]
    return any(
        term == "-type f" and before[index - 1] not in ("!", "-not")
        for index, term in enumerate(before)
    )


def _ps(words: Sequence[Word], _: PathTrees) -> MatchedWords:
    """Accepts any options but those that print the environment, as BSD's `e` does."""
    if any(word.pattern or re.search(r"\benv(?:iron)?\b", word.text) for word in words):
        raise Mismatch("the environment and unquoted wildcards are not permitted")
    rest = deque(word.text for word in words)
    dashed = ""
    while rest:
        letters, needs_value = _ps_option(rest.popleft())
        dashed += letters
        if needs_value and rest and (rest[0][:1] != "-" or not letters):
            rest.popleft()
    # When dashed options conflict, ps reads them again the BSD way, and `-e` turns into `e`.
    others = set(dashed) - set("ewpCGU")
    if "e" in dashed and not any(others <= set(safe) for safe in _PS_SAFE_WITH_E):
        raise Mismatch("with these options -e may print the environment. Use -A")
    return MatchedWords()


def _ps_option(text: str) -> tuple[str, bool]:
    """The dashed letters that an option amounts to, and whether the next word is its value."""
    name, equals, _ = text.partition("=")
    if _PS_LONG_ALONE.fullmatch(text):
        return "H" if text == "--forest" else "", False
    if _PS_LONG_WITH_VALUE.fullmatch(name):
        return "o" if name == "--format" else "", not equals
    if found := _PS_BSD.fullmatch(text):
        return "", bool(found["takes"]) and not found["value"]
    found = _PS_DASHED.fullmatch(text)
    if not found:
        raise Mismatch(f"'{text}' is not permitted. (An e without a dash prints the environment)")
    if found["takes"] in ("g", "s", "u"):  # BSD reads on: `-uxe` may be three letters
        return text[1:] if found["value"] else text[1:-1] + "U", not found["value"]
    return found["letters"] + (found["takes"] or ""), bool(found["takes"]) and not found["value"]


def _kill(words: Sequence[Word], _: PathTrees) -> MatchedWords:
    """Accepts one signal, then PIDs above 1. A later `-1` would mean every process."""
    texts = [word.text for word in words]
    if len(texts) > 1 and texts[0] in ("-s", "-n", "--signal") and texts[1].isalnum():
        texts = texts[2:]
    elif texts and (_SIGNAL.fullmatch(texts[0]) or re.fullmatch(r"--signal=\w+", texts[0])):
        texts = texts[1:]
    pids = texts[1:] if texts[:1] == ["--"] else texts
    if not pids or not all(re.fullmatch(r"[2-9]|[1-9][0-9]{1,6}", pid) for pid in pids):
        raise Mismatch("it takes one signal and then process IDs above 1", 2 * len(words) + 2)
    return MatchedWords([Word(pid) for pid in pids])


MATCHERS: dict[str, Callable[[Sequence[Word], PathTrees], MatchedWords]] = {
    "FIND_SEARCH": lambda words, trees: _find(words, trees, deletes=False),
    "FIND_DELETE": lambda words, trees: _find(words, trees, deletes=True),
    "PS_OPTIONS": _ps,
    "SIGNAL_AND_PIDS": _kill,
}
