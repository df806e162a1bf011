"""What all front ends do to a card."""

from typing import Any

from policies.redact import redact
from tools.card import Call, Card, Row, State

SYMBOLS: dict[State, str] = {"ok": "✓", "unknown": "?", "warning": "⚠", "critical": "✗"}
BAR_CELLS = 10


def scrubbed(value: Any) -> Any:
    """JSON data with no secret and no control character in any string."""
    if isinstance(value, str):
        return redact(value)
    if isinstance(value, dict):
        return {scrubbed(key): scrubbed(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [scrubbed(inner) for inner in value]
    return value


def redacted(card: Card) -> Card:
    return Card.model_validate(scrubbed(card.model_dump(exclude_defaults=True)))


def describe_call(call: Call) -> str:
    """A call as text. It is redacted first, since JSON can disguise a secret."""
    return str(Call(name=call.name, arguments=scrubbed(call.arguments)))


def bar(percent: float) -> str:
    filled = max(0, min(BAR_CELLS, round(percent / 100 * BAR_CELLS)))
    return "█" * filled + "░" * (BAR_CELLS - filled)


def row_body(row: Row) -> str:
    """What follows the label: the bar's figure, then the text."""
    figure = "" if row.percent is None else f"{row.percent:.0f}%"
    return " · ".join(filter(None, [figure, row.text]))


def row_text(row: Row) -> str:
    return " ".join(
        filter(None, [SYMBOLS[row.state] if row.state else "", row.label, row_body(row)])
    )


def as_text(card: Card) -> str:
    """A card as plain text, for notifications, logs and attachments."""
    lines = [row_text(Row(state=card.state, text=card.title)) if card.title else ""]
    lines += [card.text, card.prose, *map(row_text, card.rows)]
    lines += [line for code in card.code for line in (code.caption, code.text)]
    lines += [f"{role} {person.name}" for role, person in card.people.items()]
    return "\n".join(filter(None, [*lines, card.footer]))
