import pytest

from tests.bot.world import DAY, moment


@pytest.fixture
def world(make_world):
    return make_world(["nas", "web1", "web2"])


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("mute nas", "Muted nas for 1 hour, until 10:00"),
        ("Mute NAS for 90 minutes.", "Muted nas for 90 minutes, until 10:30"),
        ("mute webs 2d", "Muted web1, web2 for 2 days, until Wed 6 Jan 09:00"),
        ("mute nas until monday", "Muted nas for 7 days, until Mon 11 Jan 00:00"),
        ("mute nas until 3am", "Muted nas for 18 hours, until Tue 5 Jan 03:00"),
        ("mute nas until 18:30", "Muted nas for 10 hours, until 18:30"),
        ("mute nas till tomorrow at noon", "Muted nas for 27 hours, until Tue 5 Jan 12:00"),
        ("mute all 2h", "Muted everything for 2 hours, until 11:00"),
    ],
)
def test_a_host_a_tag_or_all_can_be_muted(world, typed, title):
    assert world.say(typed).title == title
    assert [entry.detail for entry in world.audited("muted")] == [title]


@pytest.mark.parametrize(
    ("typed", "explanation"),
    [
        ("mute nsa 2h", "no host or tag 'nsa'"),
        ("mute nas 2", "with its unit"),
        ("mute nas 31d", "limit of 30 days"),
        ("mute nas until 25:00", "no clock shows that"),
        ("mute nas until yesterday", "it has passed"),
        ("mute nas until someday", "such as 3am"),
        ("mute nas until worse", "Nothing is wrong there"),
        ("mute", "Say what to mute"),
        ("mute 2h", "Say what to mute"),
        ("unmute tomorrow", "Say what to unmute"),
        ("unmute nas", "Nothing is muted"),
        ("mute it", "no host or tag 'it'"),
    ],
)
def test_a_bad_mute_is_explained(world, typed, explanation):
    assert explanation in world.say(typed).text
    assert not world.audited("muted")


def test_what_is_still_wrong_is_announced_when_the_mute_ends(world):
    world.say("mute nas 10m")
    world["nas"].disks["/"] = world["nas"].memory = world["web1"].memory = 92
    world.sweep(4)
    world["nas"].memory = 20
    world.sweep(6)
    assert world.titles == ["web1: memory"]
    world.sweep()
    assert world.titles == ["web1: memory", "nas: disk /"]
    assert world.posts[1].card.footer == "Since 09:00"


def test_one_host_can_be_unmuted_out_of_all(world):
    world.say("mute all")
    assert world.say("unmute nas").title == "Unmuted nas"
    world["nas"].memory = world["web1"].memory = 92
    world.sweep(2)
    assert world.titles == ["nas: memory"]


def test_the_mute_button_holds_back_an_escalation_until_unmuted(world):
    world["nas"].disks["/"] = 92
    world.sweep(2)
    [alert] = world.posts
    world.click("Mute", alert)
    assert "Muted until 10:02" in alert.card.footer
    world["nas"].disks["/"] = 98
    world.sweep(3)
    assert "Now critical: nas: disk /" not in world.titles
    world.click("Unmute", alert)
    assert world.titles.count("Now critical: nas: disk /") == 1


@pytest.fixture
def full_disk(world):
    """The alert of nas's /srv."""
    world["nas"].disks["/srv"] = 92
    world.sweep(2)
    return world.posts[0]


@pytest.mark.parametrize("typed", ["mute 7d", "Mute it for a week.", "mute this until monday 9am"])
def test_in_an_alerts_thread_a_mute_covers_that_problem_alone(world, full_disk, typed):
    assert world.say(typed, under=full_disk.key).title.startswith("Muted nas: disk /srv for 7 days")
    world["nas"].disks = {"/": 92, "/srv": 98}
    world["nas"].memory = 95
    world.sweep(3)
    assert sorted(world.titles) == ["nas: disk /", "nas: disk /srv", "nas: memory"]
    assert world.say("unmute", under=full_disk.key).title == "Unmuted nas: disk /srv"
    assert world.titles[-1] == "Now critical: nas: disk /srv"


@pytest.mark.parametrize(
    ("offer", "end"),
    [
        ("1 hour", "until 10:02"),
        ("1 day", "until Tue 5 Jan 09:02"),
        ("1 week", "until Mon 11 Jan 09:02"),
        ("Until it gets worse", "until it gets worse"),
    ],
)
def test_the_mute_button_offers_four_lengths(world, full_disk, offer, end):
    world.click("Mute", full_disk)
    world.click(offer, world.posts[-1])
    assert f"Muted {end}" in full_disk.card.footer
    assert [(row.label, row.text) for row in world.say("alerts").rows[1:]] == [
        ("nas: disk /srv", f"muted {end} by owner")
    ]
    world["nas"].memory = 95
    world.sweep(2)
    assert world.titles[-1] == "nas: memory"


def test_a_mute_until_worse_outlasts_a_restart_and_ends_when_it_turns_critical(world, full_disk):
    world.say("mute until it gets worse", under=full_disk.key)
    world.now += 60 * DAY
    world.restart()
    world["nas"].disks["/srv"] = 94
    world.sweep(2)
    assert "Muted until it gets worse" in full_disk.card.footer
    world["nas"].disks["/srv"] = 96
    world.sweep(2)
    assert world.titles.count("Now critical: nas: disk /srv") == 1
    assert "Muted" not in full_disk.card.footer


def test_a_critical_disk_gets_worse_by_filling_further(make_world):
    world = make_world(digest="off")
    world["nas"].disks["/"] = 96
    world.sweep(2)
    world.say("mute until worse", under=world.posts[0].key)
    world.now += 2 * DAY
    world["nas"].disks["/"] = 97
    world.sweep(2)
    assert world.titles == ["nas: disk /"]
    world["nas"].disks["/"] = 98
    world.sweep(2)
    assert world.titles == ["nas: disk /", "Getting worse: nas: disk /"]


def test_a_mute_until_worse_ends_with_its_problem(world, full_disk):
    world.say("mute until worse", under=full_disk.key)
    for percent in (40, 92):
        world["nas"].disks["/srv"] = percent
        world.sweep(2)
    assert world.titles.count("nas: disk /srv") == 2


def test_an_alert_that_outlasts_its_mute_says_so_once(world, full_disk):
    world.say("mute 5m", under=full_disk.key)
    world.sweep(5)
    assert world.titles == ["nas: disk /srv"]
    world.sweep(20)
    assert world.titles == ["nas: disk /srv", "Still open after its mute: nas: disk /srv"]


def test_a_host_named_in_an_alerts_thread_is_muted_whole(world, full_disk):
    world.say("mute nas", under=full_disk.key)
    world["nas"].memory = 95
    world.sweep(2)
    assert world.titles == ["nas: disk /srv"]


@pytest.mark.parametrize("subject", ["/srv", "/srv/", "DISK"])
def test_a_subject_can_be_muted_ahead(world, subject):
    world["nas"].disks["/srv"] = 40
    world.sweep()
    assert not world.say(f"mute nas {subject} 7d").rows
    world["nas"].disks["/srv"] = world["nas"].memory = world["web1"].disks["/srv"] = 92
    world.sweep(2)
    assert sorted(world.titles) == ["nas: memory", "web1: disk /srv"]
    world.say(f"unmute nas {subject} 7d")
    world.sweep()
    assert world.titles[-1] == "nas: disk /srv"


def test_a_misspelt_subject_is_refused_and_an_unknown_one_is_noted(world, full_disk):
    assert "Did you mean /srv?" in world.say("mute nas /svr 7d").text
    assert "nothing called plex" in world.say("mute nas plex 2h").rows[0].text


def test_unmuting_a_host_ends_the_mutes_of_its_problems_too(world, full_disk):
    world.click("Mute", full_disk)
    world.say("mute nas memory")
    world.say("mute web1")
    assert world.say("unmute nas").title == "Unmuted nas: memory, nas: disk /srv"
    assert [row.label for row in world.say("alerts").rows[1:]] == ["web1"]


def test_a_maintenance_window_covers_its_hosts_across_midnight(make_world):
    window = {"hosts": "WEBS", "cron": "30 23 * * mon", "lasts": "1h"}
    world = make_world(["nas", "web1"], start="2027-01-04 23:50", maintenance=window)
    world["nas"].up = world["web1"].up = False
    world.run_until("2027-01-05 00:35")
    assert [(post.title, post.at) for post in world.posts] == [
        ("nas unreachable", moment("2027-01-04 23:51")),
        ("web1 unreachable", moment("2027-01-05 00:30")),
    ]
