"""Cards as Block Kit, within Slack's limits."""

import json
from collections.abc import Iterator
from typing import Any

from bot.cards import as_text, bar, row_body
from bot.slack.text import escape, fenced, from_markdown, would_be_styled
from tools.card import Attachment, Button, Card, Code, Row, State
from tools.words import plural, shorten

Block = dict[str, Any]

EMOJI: dict[State, str] = {"ok": "✅", "unknown": "❔", "warning": "⚠️", "critical": "🔴"}

MAX_BYTES = 12_000  # Slack documents no total, but refuses blocks of about 13,000 in all
MAX_SECTION = 2900
MAX_TEXT = 6000
MAX_ROWS = 60
MAX_LINE = 500
MAX_CODES = 8
MAX_CODE_LINES = 40
MAX_BUTTONS = 25
MAX_FOOTER_LINES = 8
MAX_NOTIFICATION = 700  # escaped, still under the 4,000 that an update takes


def fit(card: Card) -> tuple[Card, list[Card]]:
    """The card cut to one message, and its files, among them the whole of what was cut."""
    for share in (1, 0.75, 0.5, 0.25, 0.1):
        short = _cut(card, share)
        if len(json.dumps(blocks(short), ensure_ascii=False).encode()) <= MAX_BYTES:
            break
    files = [Card(chart=card.chart)] if card.chart else []
    if card.attachment:
        files.append(Card(attachment=card.attachment))
    elif short != card and not card.draft:
        files.append(Card(attachment=Attachment(name="full-message.txt", text=as_text(card))))
    return short.model_copy(update={"attachment": None, "chart": None}), files


def message(card: Card) -> dict[str, Any]:
    """The `text` and `blocks` of a card that fits."""
    pings = "".join(f"<@{escape(user)}> " for user in card.mentions[:20])
    is_approval = any(button.action == "approve" for button in card.buttons)
    code = card.code if is_approval else []  # a lock screen should show what is to be approved
    summary = as_text(card.model_copy(update={"code": code, "people": {}})) or as_text(card)
    return {"text": pings + escape(shorten(summary, MAX_NOTIFICATION)), "blocks": blocks(card)}


def blocks(card: Card) -> list[Block]:
    heading = [Row(state=card.state, label=card.title)] if card.title else []
    lead = [Row(state=None if card.title else card.state, text=card.text)] if card.text else []
    found = [*_rows(heading + lead)]
    found += [_section(_mrkdwn(escape(part))) for part in _split(from_markdown(card.prose))]
    found += _rows(card.rows)
    for code in card.code:
        found += [_context(_literal(part)) for part in _split(code.caption)]
        found += [_section(_mrkdwn(fenced(escape(part)))) for part in _split(code.text)]
    closing = []
    if card.mentions:
        pings = " ".join(f"<@{escape(user)}>" for user in card.mentions[:20])
        closing.append(_section(_mrkdwn(pings)))
    if card.people:
        names = (
            f"{role} <@{escape(person.id)}>" if person.id else escape(f"{role} {person.name}")
            for role, person in card.people.items()
        )
        closing.append(_context(_mrkdwn(" · ".join(names))))
    for line in card.footer.split("\n", MAX_FOOTER_LINES - 1):  # `plain_text` would join them
        closing += [_context(_literal(part)) for part in _split(line)]
    if card.buttons:
        buttons = [_button(*numbered) for numbered in enumerate(card.buttons[:MAX_BUTTONS])]
        closing.append({"type": "actions", "elements": buttons})
    return found[: 50 - len(closing)] + closing


def _cut(card: Card, share: float) -> Card:
    """Each part within that share of its own limit."""
    section, text = int(MAX_SECTION * share), int(MAX_TEXT * share)
    code_room = text if card.buttons else section // 2  # an approver has to see the whole command
    codes = card.code[:MAX_CODES]
    each_code = max(int(400 * share), code_room // max(1, len(codes)))
    return card.model_copy(
        update={
            "title": shorten(card.title, int(MAX_LINE * share)),
            "text": shorten(card.text, section),
            "prose": shorten(card.prose, text),
            "rows": _first_rows(card.rows, text),
            "code": [_start_and_end(code, each_code) for code in codes],
            "footer": shorten(card.footer, section),
        }
    )


def _rows(rows: list[Row]) -> Iterator[Block]:
    plain = "\n".join(_line(row, styled=False) for row in rows)
    if would_be_styled(plain):
        return map(_literal_lines, _split(plain))
    styled = "\n".join(_line(row, styled=True) for row in rows)
    return (_section(_mrkdwn(escape(part))) for part in _split(styled))


def _line(row: Row, *, styled: bool) -> str:
    gauge = "" if row.percent is None else bar(row.percent)
    label = row.label.strip()
    if styled:
        gauge = gauge and f"`{gauge}`"
        label = label if not label or "*" in label or "\n" in label else f"*{label}*"
    mark = EMOJI[row.state] if row.state else ""
    return " ".join(filter(None, [mark, gauge, label, row_body(row)]))


def _split(text: str) -> Iterator[str]:
    """Pieces that still fit a section once escaped, cut at line ends where there are any."""
    while text.strip():
        end = min(len(text), MAX_SECTION)
        while (excess := len(fenced(escape(text[:end]))) - MAX_SECTION) > 0:
            end -= max(1, excess // 5)
        if end < len(text):
            end = text.rfind("\n", end // 2, end) + 1 or end
        if piece := text[:end].strip("\n"):
            yield piece
        text = text[end:]


def _first_rows(rows: list[Row], room: int) -> list[Row]:
    kept: list[Row] = []
    for row in rows[:MAX_ROWS]:
        label, text = shorten(row.label, MAX_LINE), shorten(row.text, MAX_LINE)
        room -= len(label) + len(text)
        if room < 0:
            break
        kept.append(row.model_copy(update={"label": label, "text": text}))
    left_out = len(rows) - len(kept)
    return [*kept, Row(text=f"… and {plural(left_out, 'more line')}")] if left_out else kept


def _start_and_end(code: Code, room: int) -> Code:
    text = code.text
    if len(text) > room or text.count("\n") > MAX_CODE_LINES:
        half, lines = min(room, len(text)) // 2, MAX_CODE_LINES // 2
        start, end = text[:half].split("\n"), text[-half:].split("\n")
        whole_lines = [*(start[:-1] or start)[:lines], "… (the whole is attached)"]
        text = "\n".join([*whole_lines, *(end[1:] or end)[-lines:]])
    return Code(text=text, caption=shorten(code.caption, min(room, MAX_LINE)))


def _button(number: int, button: Button) -> Block:
    element = {
        "type": "button",
        "action_id": f"{button.action}:{number}",
        "text": {"type": "plain_text", "text": shorten(escape(button.label), 75)},
        "value": button.value[:2000],
    }
    return {**element, "style": button.style} if button.style else element


def _literal(text: str) -> Block:
    return {"type": "plain_text", "text": escape(text), "emoji": False}


def _literal_lines(text: str) -> Block:
    """Lines as rich text, which is never parsed. `plain_text` would join them."""
    lines = {"type": "rich_text_section", "elements": [{"type": "text", "text": text}]}
    return {"type": "rich_text", "elements": [lines]}


def _mrkdwn(escaped: str) -> Block:
    return {"type": "mrkdwn", "text": escaped, "verbatim": True}


def _section(text: Block) -> Block:
    return {"type": "section", "text": text}


def _context(text: Block) -> Block:
    return {"type": "context", "elements": [text]}
