"""Cards as terminal text. They read the same without colour, and fit 80 columns."""

from collections.abc import Iterator

from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from bot.cards import SYMBOLS, bar, redacted, row_body
from tools.card import Button, Card, Chart, Code, Row, State

COLOURS: dict[State | None, str] = {
    "ok": "green",
    "unknown": "magenta",
    "warning": "yellow",
    "critical": "red",
    None: "",
}
SPARKS = "▁▂▃▄▅▆▇█"
SPARK_CELLS = 48
ALIGNED_LABEL = 24

console = Console(highlight=False, markup=False, emoji=False)


def show(card: Card) -> None:
    card = redacted(card)
    for part in _parts(card):
        if isinstance(part, Code):
            # Unwrapped and unstyled, so that it can be copied, and quick at any length.
            console.file.write("".join(f"  {line}\n" for line in part.text.splitlines()))
            console.file.flush()
        elif isinstance(part, Text) and not console.is_terminal:
            print(part.plain, file=console.file)  # nothing to wrap or colour, and far quicker
        else:
            console.print(part)


def say(text: str, state: State | None = None) -> None:
    show(Card(text=text, state=state))


def draft_view(card: Card) -> RenderableType:
    card = redacted(card)
    return Text(card.text, style="dim") if card.text else Text(card.prose)


def _parts(card: Card) -> Iterator[RenderableType | Code]:
    if card.title:
        yield _mark(card.state) + Text(card.title, style="bold")
    if card.text:
        yield _mark(None if card.title else card.state) + Text(card.text)
    if card.prose:
        yield Text(card.prose)
    yield from _rows(card.rows)
    if card.chart:
        yield from _sparklines(card.chart)
    for code in card.code:
        if code.caption:
            yield Text(code.caption, style="dim")
        yield code
    if card.attachment:
        yield Code(text=card.attachment.text)
    people = " · ".join(f"{role} {person.name}" for role, person in card.people.items())
    typed = " · ".join(filter(None, map(_next_step, card.buttons)))
    for line in filter(None, [people, card.footer, typed and f"Next: {typed}"]):
        yield Text(line, style="dim")


def _next_step(button: Button) -> str:
    if button.action == "run":
        return button.long_label or button.label
    return button.value if button.action == "shortcut" else ""


def _mark(state: State | None) -> Text:
    return Text.assemble((f"{SYMBOLS[state]} ", COLOURS[state])) if state else Text()


def _rows(rows: list[Row]) -> Iterator[RenderableType]:
    widths = (Text(row.label).cell_len for row in rows if row.text or row.percent is not None)
    width = max((width for width in widths if width <= ALIGNED_LABEL), default=0)
    marked = any(row.state for row in rows)
    for row in rows:
        start = _mark(row.state) if row.state or not marked else Text("  ")
        if row.label:
            padding = " " * max(0, width - Text(row.label).cell_len)
            start += Text.assemble((row.label, "bold"), padding, "  ")
        if row.percent is not None:
            start += Text.assemble((bar(row.percent), COLOURS[row.state]))
            start += Text(" " * (4 - len(f"{row.percent:.0f}")))
        yield _hanging(start, Text(row_body(row)))


def _hanging(start: Text, rest: Text) -> RenderableType:
    """One line, whose overflow wraps under `rest`."""
    line = start + rest
    if line.cell_len <= console.width or not console.is_terminal:
        line.rstrip()
        return line
    if start.cell_len > console.width // 2:
        return Group(start, Padding.indent(rest, 4))
    grid = Table.grid()
    grid.add_column(width=start.cell_len, no_wrap=True)
    grid.add_column(overflow="fold")
    grid.add_row(start, rest)
    return grid


def _sparklines(chart: Chart) -> Iterator[RenderableType]:
    yield Text(chart.title, style="dim")
    rows = [
        Row(label=label, text=_sparkline(points))
        for label, points in chart.series.items()
        if points
    ]
    yield from _rows(rows)


def _sparkline(points: list[tuple[float, float]]) -> str:
    """On a scale of 0 to 100, with a gap where there was no reading."""
    start, span = points[0][0], points[-1][0] - points[0][0] or 1
    cells = min(SPARK_CELLS, len(points))
    peaks: dict[int, float] = {}
    for at, percent in points:
        cell = round((at - start) / span * (cells - 1))
        peaks[cell] = max(percent, peaks.get(cell, 0))
    levels = {cell: min(7, int(peak / 12.5)) for cell, peak in peaks.items()}
    return "".join(SPARKS[levels[cell]] if cell in levels else " " for cell in range(cells))
