"""Puts the outcomes on any number of hosts into one card and one short summary."""

from collections.abc import Mapping, Sequence

from tools.card import RANK, Attachment, Card, Code, Row, State
from tools.command.outcome import Outcome
from tools.fold import fold
from tools.plan import Result
from tools.words import listing, plural, shorten

_MAX_GROUPS = 8
_ONE_OUTPUT_CHARACTERS = 1000
_ALL_OUTPUT_CHARACTERS = 1600

Group = tuple[Outcome, list[str]]


def report(
    command: str, outcomes: Mapping[str, Outcome], notes: Sequence[str], *, changes: bool
) -> Result:
    groups = _grouped(outcomes)
    ran = [name for name, outcome in outcomes.items() if outcome.ran]
    notes = [note for note in notes if note]
    if len(groups) > _MAX_GROUPS:
        notes.insert(0, _about_the_rest(groups[_MAX_GROUPS:]))
    ok = groups[0][0].state == "ok"
    receipt = f"{shorten(command, 200)} on {listing(ran)}{'' if ok else ' (with problems)'}"
    return Result(
        summary="\n".join(_summary(groups[:_MAX_GROUPS], changes) + notes),
        card=_card(command, groups, notes),
        ran=receipt if ran else "",
        ok=ok,
        changed=changes and bool(ran),
    )


def _grouped(outcomes: Mapping[str, Outcome]) -> list[Group]:
    """Problems first, then the odd ones out."""
    groups: dict[Outcome, list[str]] = {}
    for name, outcome in outcomes.items():
        groups.setdefault(outcome, []).append(name)
    return sorted(groups.items(), key=_rank)


def _rank(group: Group) -> tuple[int, bool, int]:
    outcome, hosts = group
    return -RANK[outcome.state], not outcome.answered_no, len(hosts)


def _about_the_rest(groups: list[Group]) -> str:
    names = [name for _, hosts in groups for name in hosts]
    troubled = sum(len(hosts) for outcome, hosts in groups if outcome.state != "ok")
    return (
        f"Only in the attached file: {plural(len(names), 'more host')}, "
        f"{troubled:,} of them with a problem ({listing(names, 4)})."
    )


def _share(groups: list[Group]) -> int:
    outputs = sum(bool(outcome.output) for outcome, _ in groups)
    return min(_ONE_OUTPUT_CHARACTERS, _ALL_OUTPUT_CHARACTERS // max(outputs, 1))


def _summary(groups: list[Group], changes: bool) -> list[str]:
    lines = []
    for outcome, hosts in groups:
        went_well = outcome.state == "ok" and not outcome.answered_no
        silent = ", no output" if went_well and not (changes or outcome.output) else ""
        lines.append(f"{listing(hosts, 4)}: {shorten(outcome.headline, 400)}{silent}")
        if outcome.output:
            lines.append(fold(outcome.output, _share(groups)))
    return lines


def _mark(outcome: Outcome) -> State | None:
    """A tick beside "not active" would read as good news."""
    return None if outcome.answered_no else outcome.state


def _card(command: str, groups: list[Group], notes: list[str]) -> Card:
    first = groups[:_MAX_GROUPS]
    card = Card(
        title=shorten(command, 140),
        state=_mark(groups[0][0]),
        rows=[
            Row(label=listing(hosts), text=outcome.headline, state=_mark(outcome))
            for outcome, hosts in first
        ]
        + [Row(text=note) for note in notes],
    )
    if len(groups) == 1:  # renderers attach a long one themselves
        card.code = [Code(text=outcome.output) for outcome, _ in groups if outcome.output]
        return card
    card.code = [
        Code(caption=listing(hosts), text=fold(outcome.output))
        for outcome, hosts in first
        if outcome.output
    ]
    if first != groups or any(len(outcome.output) > _ONE_OUTPUT_CHARACTERS for outcome, _ in first):
        whole = (
            f"== {', '.join(hosts)}: {each.headline}\n{each.output}\n" for each, hosts in groups
        )
        card.attachment = Attachment(name="output.txt", text="\n".join(whole))
    return card
