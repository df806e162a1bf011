"""Matches a program's arguments against a usage line. Every word must be accounted for."""

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from policies.paths import PathCheck, PathTrees, ends_in_folder
from policies.rules.placeholders import PATH_KINDS, PLACEHOLDERS
from policies.rules.slots import accepts, meaning, must_be_quoted, refusal
from policies.rules.usage_line import Flag, Slot, UsageLine
from policies.shell import Word

_FOLLOW_FLAGS = ("-f", "-F", "--follow", "-w", "--watch")


class Mismatch(Exception):
    """Why the arguments do not fit a rule."""

    def __init__(
        self, reason: str, progress: int = 0, corrected: Sequence[Word] | None = None
    ) -> None:
        super().__init__(reason)
        self.progress = progress
        """How far the match got. The rule that got furthest explains a denial."""
        self.corrected = corrected
        """The arguments with this mismatch corrected, where that is obvious."""


@dataclass
class MatchedWords:
    operands: list[Word] = field(default_factory=list)
    flags: list[tuple[Flag, str | None]] = field(default_factory=list)
    paths: list[PathCheck] = field(default_factory=list)

    def gives(self, name: str) -> bool:
        return any(name in flag.names for flag, _ in self.flags)


class Matcher:
    """Matches one command against one usage line.

    With `verb_first`, a flag may not come before the verb that it follows in the rule: such
    programs would take the verb for the flag's value and obey a later word.
    """

    def __init__(
        self, usage: UsageLine, words: Sequence[Word], trees: PathTrees, *, verb_first: bool = False
    ) -> None:
        self._usage = usage
        self._words = words
        self._trees = trees
        self._verb_first = verb_first
        self._rest = deque(words)
        self._match = MatchedWords()
        self._flag_positions: list[int] = []

    def match(self) -> MatchedWords:
        self._take_flags()
        places = self._place_operands()
        for word, place in zip(self._match.operands, places, strict=True):
            self._note_path(self._usage.slots[place], word)
        progress = 2 * len(self._words) + 1
        for (flag, _), position in zip(self._match.flags, self._flag_positions, strict=True):
            if self._verb_first:
                self._check_side(flag, places[:position], places[position:], progress)
        for flag in self._usage.required:
            if not any(map(self._match.gives, flag.names)):
                is_switch = not flag.value and any(slot.is_verb for slot in self._usage.slots)
                corrected = [*self._words, Word(flag.names[0])] if is_switch else None
                raise Mismatch(f"{flag.names[0]} is required", progress, corrected)
        return self._match

    def _check_side(
        self, flag: Flag, before: Sequence[int], after: Sequence[int], progress: int
    ) -> None:
        if after and after[0] < flag.place:
            raise Mismatch(f"{flag.names[0]} must come after the subcommand", progress)
        later_verbs = (p for p in before if p >= flag.place and self._usage.slots[p].is_verb)
        if flag.place and any(later_verbs):  # `compose -f` names a file, `compose logs -f` follows
            raise Mismatch(f"{flag.names[0]} must come before the subcommand", progress)

    def _take_flags(self) -> None:
        flags, takes_any = self._usage.flags, self._usage.has("ANY")
        while self._rest:
            word = self._rest.popleft()
            name, equals, value = word.text.partition("=")
            is_flag = word.text.startswith("-") and word.text != "-"
            if word.pattern and not word.text.startswith("/"):
                raise self._mismatch(must_be_quoted(word), Word(word.text))
            if word.text == "--":
                self._record(flags.get("--", Flag(["--"], None, 0)), None)
                self._match.operands += self._rest
                return
            if word.text in flags:
                self._take(flags[word.text], word.text, None)
            elif equals and len(name) > 2 and name in flags:
                self._take(flags[name], name, value)
            elif "-INT" in flags and re.fullmatch("-[0-9]+", word.text):
                self._record(flags["-INT"], None)
            elif not is_flag or (takes_any and word.text[:2] not in flags):
                self._match.operands.append(word)
            elif word.text.startswith("--"):
                raise self._unlisted(name, may_take_next=not equals)
            else:
                self._take_cluster(word.text)

    def _take_cluster(self, text: str) -> None:
        for index, letter in enumerate(text[1:], start=1):
            flag = self._usage.flags.get(f"-{letter}")
            if flag is None:
                others = [Word(text[:index] + text[index + 1 :])] if len(text) > 2 else []
                raise self._unlisted(f"-{letter}", *others, may_take_next=index == len(text) - 1)
            if flag.value:
                self._take(flag, f"-{letter}", text[index + 1 :] or None)
                return
            self._record(flag, None)

    def _take(self, flag: Flag, name: str, attached: str | None) -> None:
        slot = flag.value
        if slot is None and attached is not None:
            raise self._mismatch(f"{name} takes no value", Word(name))
        if slot is None or (attached is None and slot.optional and not self._takes_next_word(slot)):
            self._record(flag, None)
            return
        if attached is None and not self._rest:
            raise self._mismatch(f"{name} needs a value")
        value = self._rest.popleft() if attached is None else Word(attached)
        if value.pattern:
            raise self._mismatch(must_be_quoted(value), Word(value.text))
        if not accepts(slot, value, self._trees):
            raise Mismatch(f"after {name}, {refusal([slot], value, self._trees)}", self._position)
        self._note_path(slot, value)
        self._record(flag, value.text)

    def _takes_next_word(self, slot: Slot) -> bool:
        names = PLACEHOLDERS.keys() & slot.placeholders
        detachable = any(PLACEHOLDERS[name].detachable for name in names)
        return detachable and bool(self._rest) and accepts(slot, self._rest[0], self._trees)

    def _record(self, flag: Flag, value: str | None) -> None:
        self._match.flags.append((flag, value))
        self._flag_positions.append(len(self._match.operands))

    @property
    def _position(self) -> int:
        return len(self._words) - len(self._rest)

    def _mismatch(self, reason: str, *replacement: Word) -> Mismatch:
        """A mismatch at the word just taken."""
        corrected = [*self._words[: self._position - 1], *replacement, *self._rest]
        return Mismatch(reason, self._position, corrected)

    def _unlisted(self, name: str, *replacement: Word, may_take_next: bool) -> Mismatch:
        mismatch = self._mismatch(f"the flag {name} is not permitted", *replacement)
        leaves_a_value = may_take_next and self._rest and not self._rest[0].text.startswith("-")
        if leaves_a_value and name not in _FOLLOW_FLAGS:
            mismatch.corrected = None
        return mismatch

    def _place_operands(self) -> tuple[int, ...]:
        """The slot of each operand. All placements advance together, so nothing backtracks."""
        slots = self._usage.slots
        placements: dict[int, tuple[int, ...]] = dict.fromkeys(self._reachable(0), ())
        for count, word in enumerate(self._match.operands):
            open_places = [place for place in placements if place < len(slots)]
            advanced: dict[int, tuple[int, ...]] = {}
            for place in open_places:
                if accepts(slots[place], word, self._trees):
                    following = self._reachable(place + 1) + [place] * slots[place].repeats
                    advanced = dict.fromkeys(following, (*placements[place], place)) | advanced
            if not advanced:
                reason = refusal([slots[place] for place in open_places], word, self._trees)
                raise Mismatch(reason, len(self._words) + count)
            placements = advanced
        if len(slots) not in placements:
            missing = meaning([slots[max(placements)]])
            raise Mismatch(f"{missing} is missing", len(self._words) + len(self._match.operands))
        return placements[len(slots)]

    def _reachable(self, start: int) -> list[int]:
        places = [start]
        for place in places:
            places += [end for end in self._usage.skips.get(place, ()) if end not in places]
        return places

    def _note_path(self, slot: Slot, word: Word) -> None:
        for name, kind in PATH_KINDS.items():
            if name in slot.placeholders and self._trees.admits(kind, word):
                follows = self._usage.programs != ["rm"] or ends_in_folder(word.text)
                self._match.paths.append(PathCheck(word=word.quoted, kind=kind, follows=follows))
