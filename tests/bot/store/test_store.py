import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from bot import store as store_module
from bot.store import Store, StoreError

INSERT = "INSERT INTO inbox VALUES (?, 0, ?)"


def test_only_its_owner_can_read_the_state(store):
    store.write(INSERT, ("a", "x"))
    modes = {file.name: file.stat().st_mode & 0o777 for file in store.path.parent.iterdir()}
    assert set(modes.values()) == {0o600}
    assert store.read("PRAGMA journal_mode")[0][0] == "wal"


def test_a_failed_transaction_leaves_nothing_even_from_inner_ones(store):
    with pytest.raises(KeyError), store.transaction():
        store.write(INSERT, ("a", "x"))
        raise KeyError
    assert store.read("SELECT * FROM inbox") == []


@pytest.mark.parametrize(("outer", "inner"), [(True, False), (False, True), (False, False)])
def test_a_durable_transaction_is_synced_also_inside_another(store, monkeypatch, outer, inner):
    synced = []

    def fsync(descriptor):
        with closing(sqlite3.connect(store.path)) as other:
            committed = other.execute("SELECT id FROM inbox").fetchall()
        synced.append((os.readlink(f"/proc/self/fd/{descriptor}"), committed))

    monkeypatch.setattr(os, "fsync", fsync)
    with store.transaction(durable=outer), store.transaction(durable=inner):
        store.write(INSERT, ("a", "x"))
    store.write(INSERT, ("b", "x"))
    assert synced == ([(f"{store.path}-wal", [("a",)])] if outer or inner else [])


def test_a_later_migration_keeps_what_was_stored(tmp_path, monkeypatch):
    Store(tmp_path / "data").write(INSERT, ("a", "x"))
    later = shutil.copytree(store_module.MIGRATIONS, tmp_path / "migrations")
    (later / "999_note.sql").write_text("ALTER TABLE inbox ADD note TEXT DEFAULT 'new';\n")
    monkeypatch.setattr(store_module, "MIGRATIONS", later)
    [row] = Store(tmp_path / "data").read("SELECT id, note FROM inbox")
    assert tuple(row) == ("a", "new")


def test_many_can_open_a_new_store_at_once(tmp_path):
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda n: Store(tmp_path).write(INSERT, (str(n), "x")), range(6)))
    assert len(Store(tmp_path).read("SELECT * FROM inbox")) == 6


def test_a_store_from_a_newer_release_is_left_alone(store):
    sqlite3.connect(store.path).execute("PRAGMA user_version = 999")
    with pytest.raises(StoreError, match="newer labhand"):
        Store(store.path.parent)


def test_a_damaged_file_is_named(tmp_path):
    (tmp_path / "labhand.db").write_text("not a database " * 100)
    with pytest.raises(StoreError, match=r"labhand\.db: file is not a database"):
        Store(tmp_path)


def run_away(disk):
    with (disk / "runaway.log").open("ab") as log:
        log.write(bytes(shutil.disk_usage(disk).free))


def test_on_a_full_disk_urgent_writes_outlast_the_others(small_disk):
    disk = small_disk("state", 16)
    store = Store(disk / "data")
    with pytest.raises(StoreError, match="full"):
        for number in range(100):
            run_away(disk)
            store.write(INSERT, (str(number), "x" * 100_000))
    run_away(disk)
    with store.transaction(urgent=True) as db:
        db.execute(INSERT, ("urgent", "x" * 100_000))
    assert store.read("SELECT 1 FROM inbox WHERE id = 'urgent'")


@pytest.mark.parametrize("suffix", ["", "-wal", "-shm"])
def test_nothing_is_written_to_a_deleted_file_and_all_of_it_can_be_put_back(store, suffix):
    store.write(INSERT, ("a", "x"))
    os.unlink(f"{store.path}{suffix}")
    with pytest.raises(StoreError, match="deleted"):
        store.write(INSERT, ("b", "x"))
    assert store.rebuild()[0] == []
    store.write(INSERT, ("c", "x"))
    assert [row["id"] for row in Store(store.path.parent).read("SELECT id FROM inbox")] == [
        "a",
        "c",
    ]


def test_the_rows_on_both_sides_of_a_damaged_page_are_saved(tmp_path):
    store = Store(tmp_path)
    with store.transaction() as db:
        db.executemany(INSERT, [(str(number), f"row {number} " * 40) for number in range(1000)])
    store.close()
    content = bytearray(store.path.read_bytes())
    start = content.index(b"row 500 ") // 4096 * 4096
    content[start : start + 4096] = bytes(4096)
    store.path.write_bytes(content)

    store = Store(tmp_path)
    with pytest.raises(StoreError, match="damaged"):
        store.read("SELECT place FROM inbox")
    incomplete, kept = store.rebuild()
    assert (incomplete, kept.read_bytes()) == (["inbox"], content)
    assert 980 < len(store.read("SELECT place FROM inbox")) < 1000
    assert store.read("PRAGMA integrity_check")[0][0] == "ok"
