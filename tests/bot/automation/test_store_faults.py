import pytest

from tests.support.damage import zero_a_page


def test_before_a_damaged_store_is_mended_a_disks_alert_goes_without_its_chart(world):
    world.sweep(3)
    world.close()
    zero_a_page(world.bot.store.path, "samples")
    world.restart()
    world["nas"].disks["/"] = 92
    world.sweep(3)
    assert world.titles == ["labhand's store is damaged", "nas: disk /"]
    assert "To restore a backup" in world.posts[0].card.text


@pytest.mark.parametrize(
    ("table", "column"), [("samples", "percents"), ("incidents", "incident"), ("alerts", "alert")]
)
def test_a_row_that_cannot_be_read_is_damage_and_holds_up_no_alert(world, table, column):
    world["nas"].memory = 95
    world.sweep(2)
    store = world.bot.store
    store.write(f"UPDATE {table} SET {column} = substr({column}, 1, 9) || CAST(x'00ff00' AS TEXT)")
    world["nas"].disks["/"] = 92
    world.sweep(2)
    assert {"nas: disk /", "labhand's store is damaged"} <= set(world.titles)
    assert store.rebuild()[0] == [table]
    world.sweep()
    assert not store.damage
