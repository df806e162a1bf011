"""Named moments that outlast a restart, such as when a schedule last ran."""

from bot.store import Store


def read_timestamp(store: Store, name: str) -> float | None:
    rows = store.read("SELECT at FROM marks WHERE name = ?", (name,))
    return float(rows[0]["at"]) if rows else None


def write_timestamp(store: Store, name: str, at: float) -> None:
    store.write("REPLACE INTO marks VALUES (?, ?)", (name, at))
