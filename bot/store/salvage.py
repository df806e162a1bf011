"""Copies all that can still be read of a database into a new file."""

import sqlite3
from collections.abc import Collection
from contextlib import closing
from pathlib import Path

from bot.store.errors import fault_of


def salvage(source: sqlite3.Connection, target: Path, unreadable: Collection[str]) -> list[str]:
    """Copies the rows with no `unreadable` value, and returns the tables that lost rows."""
    target.unlink(missing_ok=True)
    target.touch(mode=0o600)
    schema = source.execute("SELECT type, name, sql FROM sqlite_master WHERE sql > ''").fetchall()
    with closing(sqlite3.connect(target)) as copy, copy:
        for _, _, statement in schema:
            copy.execute(statement)
        copy.execute(f"PRAGMA user_version = {source.execute('PRAGMA user_version').fetchone()[0]}")
        tables = [(name, statement) for kind, name, statement in schema if kind == "table"]
        return [
            name
            for name, statement in tables
            if not _copy(source, copy, name, statement, unreadable)
        ]


def _copy(
    source: sqlite3.Connection,
    copy: sqlite3.Connection,
    table: str,
    schema: str,
    unreadable: Collection[str],
) -> bool:
    """Reads up to the damage, and then back to it from the end. False if there was any."""
    columns = source.execute(f"SELECT name, pk FROM pragma_table_info('{table}') ORDER BY pk")
    primary = [name for name, place in columns if place]
    keys = primary if "WITHOUT ROWID" in schema else ["rowid"]
    names = [name for (name,) in source.execute(f"SELECT name FROM pragma_table_info('{table}')")]
    names += [] if keys == primary else keys
    insert = f"INSERT OR IGNORE INTO {table} ({','.join(names)}) VALUES (?{',?' * len(names[1:])})"
    is_whole = True
    for direction in ("ASC", "DESC"):
        order = ",".join(f"{key} {direction}" for key in keys)
        try:
            for row in source.execute(f"SELECT {','.join(names)} FROM {table} ORDER BY {order}"):
                if unreadable and any(value in unreadable for value in row):
                    is_whole = False
                else:
                    copy.execute(insert, row)
        except sqlite3.DatabaseError as error:
            if fault_of(error) != "damaged":
                raise
            is_whole = False
        else:
            break
    return is_whole
