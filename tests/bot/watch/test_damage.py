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
