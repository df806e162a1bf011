"""Fits a command's output into what a small model can read quickly, and says what is missing."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from policies.redact import redact
from tools.words import plural, shorten

_TIME = (
    r"(?:\d{4}[-/]\d\d[-/]\d\d[T ]|[A-Z][a-z]{2} [ \d]?\d |\d\d/\w{3}/\d{4}:)?"
    r"(?<![\d])(?<!\w\w:\w\w:)\d\d:\d\d:\d\d(?!:\w)(?:[.,]\d{1,9})?|^\[ *+\d++\.\d{6}\]"
)
_PROCESS_ID = r"(?<=\w)\[\d++\]|\bpid[=: ]\d++"
# Digits that end a name (sda1, web2) and HTTP errors tell lines apart. Other numbers do not.
_NUMBER = r"\b(?![45]\d\d\b(?! ?(?:ms|bytes)))(?:(?=[a-f]{0,7}\d)[0-9a-f-]{8,}+|\d++)"
_TROUBLE = (
    r"\b(?:err|fail|fatal|panic|crit|emerg|denied|refused|cannot|can't|unable|kill|oom|segfault"
    r"|out of memory|no space|timed out|unhealthy|exited|restarting|degraded|faulted|unavail"
    r"|offline|corrupt|traceback|crashloop|notready)"
    r"|error\b(?!-)|exception\b|\b(?:9\d|100)%|\" 5\d\d "
)
_MAX_LINE_WIDTH = 240
_GAP_COST = len("[… 100,000 lines left out, 1,000 may show trouble]\n")


@dataclass
class _Entry:
    """A line, standing for all the lines like it."""

    line: str
    count: int = 1
    since: str = ""
    numbers_differ: bool = False

    def show(self, width: int) -> str:
        line = self.line
        if len(line) > width:
            line = f"{line[: width * 2 // 3]}[…]{line[-(width // 3) :]}"
        if self.count == 1:
            return line
        since = f" since {self.since}" if self.since else ""
        if self.numbers_differ:
            return f"{line} [last of {self.count:,} similar lines{since}; their numbers differ]"
        return f"{line} [×{self.count:,}{since}]"

    @property
    def troubled(self) -> bool:
        return bool(re.search(_TROUBLE, self.line.lower()))


def fold(text: str, limit: int = 1000) -> str:
    """Shortens to `limit` characters. Redacts first, since half a secret is not recognised."""
    text = redact(text).rstrip().lstrip("\n")
    if len(text) <= limit:
        return text
    lines = [re.sub("   +", "  ", line.rstrip()) for line in text.split("\n") if line.strip()]
    times = [match[0] if (match := re.search(_TIME, line[:120])) else "" for line in lines]
    is_log = sum(map(bool, times)) * 2 > len(lines) and not _is_heading(lines[0])
    entries = _group(lines, times if is_log else [""] * len(lines), ignore_numbers=False)
    if is_log and sum(len(entry.line) for entry in entries) > limit:
        entries = _group(lines, times, ignore_numbers=True)
    width = max(min(_MAX_LINE_WIDTH, limit // 4), (limit - 2 * _GAP_COST) // len(entries))
    shown = [entry.show(width) for entry in entries]
    whole = "\n".join(shown)
    return whole if len(whole) <= limit else shorten(_excerpt(entries, shown, limit, is_log), limit)


def _is_heading(line: str) -> bool:
    """Whether it heads a table such as `ps aux` or `ls -l`, whose times are no timestamps."""
    return line.isupper() or line.startswith("total ")


def _group(lines: list[str], times: list[str], *, ignore_numbers: bool) -> list[_Entry]:
    """Merges like lines, in the order of their last occurrence, so the latest state comes last."""
    counts = Counter(lines)
    entries: dict[object, _Entry] = {}
    exact_forms: dict[object, str] = {}
    run = 0
    for index, (line, time) in enumerate(zip(lines, times, strict=True)):
        run += index > 0 and line != lines[index - 1]
        exact = re.sub(_PROCESS_ID, "", line.replace(time, "", 1)) if time else line
        key: object
        if time:
            key = re.sub(_NUMBER, "0", exact) if ignore_numbers else exact
        elif counts[line] >= 5 and not line[0].isspace():
            key = line
        else:  # An indented or rare line may belong to the one above it, so it stays there.
            key = run
        entry = entries.pop(key, None) or _Entry(line, count=0, since=time)
        entry.line = line
        entry.count += 1
        entry.numbers_differ |= exact_forms.setdefault(key, exact) != exact
        entries[key] = entry
    return list(entries.values())


def _excerpt(entries: list[_Entry], shown: list[str], limit: int, is_log: bool) -> str:
    """Shares the room between trouble and the ends: a log's last lines, a table's first too."""
    last = len(entries) - 1
    backwards = range(last, -1, -1)
    troubled = {index for index in backwards if entries[index].troubled}
    ends = backwards if is_log else sorted(backwards, key=lambda index: min(index, last - index))
    kept = {0, last}
    room = limit - len(shown[0]) - len(shown[last]) - 2 - _GAP_COST
    trouble = _rarest_first(entries, troubled)
    for wanted in (trouble[:2], ends[:4], trouble, ends):
        for index in wanted:
            new_gaps = 1 - (index - 1 in kept) - (index + 1 in kept)
            cost = len(shown[index]) + 1 + new_gaps * _GAP_COST
            if index in kept:
                continue
            if cost > room:
                break
            kept.add(index)
            room -= cost

    lines = []
    for keep, indexes in groupby(range(len(entries)), key=kept.__contains__):
        if keep:
            lines += [shown[index] for index in indexes]
            continue
        missing = [(entries[index].count, index in troubled) for index in indexes]
        suspect = sum(count for count, is_troubled in missing if is_troubled)
        total = plural(sum(count for count, _ in missing), "line")
        lines.append(f"[… {total} left out{f', {suspect:,} may show trouble' if suspect else ''}]")
    return "\n".join(lines)


def _rarest_first(entries: list[_Entry], indexes: set[int]) -> list[int]:
    """Orders one of each kind before a second of any, so a flood of errors hides no lone one."""
    kinds: dict[str, list[int]] = {}
    for index in sorted(indexes, reverse=True):
        kinds.setdefault(re.sub(r"\d++", "", entries[index].line), []).append(index)
    ranked = [
        (place, len(kind), -index) for kind in kinds.values() for place, index in enumerate(kind)
    ]
    return [-index for _, _, index in sorted(ranked)]
