from bot.cards import as_text
from bot.request import Place
from tests.bot.world import DAY, HOUR, OWNER, moment, service
from tools.card import Call
from tools.facts.containers import Containers
from tools.facts.raid import Array


def alerting(world, percent=91):
    world["nas"].disks["/"] = percent
    world.sweep(2)
    [alert] = world.posts
    return alert


def test_one_bad_sweep_is_no_alert_and_the_second_is(world):
    world["nas"].disks["/"] = 91
    world.sweep()
    assert not world.posts
    world.sweep()
    [alert] = world.posts
    assert (alert.title, alert.card.state, alert.card.mentions) == ("nas: disk /", "warning", [])
    assert "91% full" in alert.card.text
    assert list(alert.buttons) == ["Clean logs", "Find space", "Acknowledge", "Mute"]


def test_a_value_hovering_at_the_threshold_is_two_messages(world):
    counts = []
    for percent in (89, 91, 89, 91, 92, 88, 91, 86, 84, 84):
        world["nas"].disks["/"] = percent
        world.sweep()
        counts.append(len(world.posts))
    assert counts == [0, 0, 0, 0, 1, 1, 1, 1, 1, 2]
    alert, recovery = world.posts
    assert (recovery.title, recovery.under) == ("Resolved after 5 minutes: nas: disk /", alert.key)
    assert (alert.card.state, alert.buttons) == ("ok", {})


def test_changing_figures_update_the_message_rarely(world):
    alert = alerting(world)
    for step in range(30):
        world["nas"].disks["/"] = 91 + step / 10
        world.sweep()
    assert world.posts == [alert]
    assert 2 <= len(alert.versions) <= 4
    assert "93.9% full" in alert.card.text


def test_it_is_raised_again_once_when_it_gets_worse(world):
    alert = alerting(world)
    world.click("Acknowledge", alert)
    for percent in (96, 93, 96, 96, 93, 93, 97, 97):
        world["nas"].disks["/"] = percent
        world.sweep()
    _, worse = world.posts
    assert (worse.title, worse.under) == ("Now critical: nas: disk /", alert.key)
    assert worse.card.mentions == [OWNER.id]
    assert "Acknowledge" in alert.buttons


def test_a_critical_alert_is_repeated_daily_until_acknowledged(make_world):
    world = make_world(sweep={"every": "1h"}, digest="off")
    alert = alerting(world, 97)
    assert alert.card.mentions == [OWNER.id]
    world.sweep(49)
    assert [post.at - alert.at for post in world.posts] == [0, DAY, 2 * DAY]
    world.click("Acknowledge", alert)
    world.sweep(30)
    assert len(world.posts) == 3
    assert alert.card.people == {"Acknowledged by": OWNER}
    assert [entry.user for entry in world.audited("acknowledged")] == ["owner"]


def test_a_second_acknowledgement_changes_nothing(world):
    alert = alerting(world)
    button = alert.buttons["Acknowledge"]
    world.click("Acknowledge", alert)
    alert.card.buttons.append(button)
    world.click("Acknowledge", alert)
    assert len(world.audited("acknowledged")) == 1
    assert "already" in world.whispers[0]


def test_a_vanished_mount_is_no_recovery_even_across_a_restart(world):
    world["nas"].disks["/mnt/backup"] = 96
    world.sweep(2)
    del world["nas"].disks["/mnt/backup"]
    world.restart()
    world.sweep(12)
    assert world.titles == ["nas: disk /mnt/backup", "nas: mount /mnt/backup"]
    assert world.posts[0].card.text.startswith("No reading since 09:02")


def test_a_hung_mount_is_reported_once_beside_the_full_disk(world):
    world["nas"].disks = {"/": 96, "/mnt/films": None}
    world.sweep(10)
    assert sorted(world.titles) == ["nas: disk /", "nas: mount /mnt/films"]


def test_a_host_that_is_down_is_one_alert_and_resolves_nothing(world):
    alerting(world)
    world["nas"].up = False
    world.sweep(5)
    world["nas"].up = True
    world.sweep(2)
    assert world.titles[1:] == ["nas unreachable", "Resolved after 5 minutes: nas unreachable"]


def test_cpu_has_to_stay_high_for_five_minutes(world):
    world["nas"].cpu = 99
    world.sweep(5)
    assert not world.posts
    world.sweep()
    assert world.titles == ["nas: CPU"]


def test_the_models_own_load_raises_nothing(world):
    world["nas"].cpu = 99
    world.bot.model.busy_until = float("inf")
    world.sweep(20)
    assert not world.posts


def test_a_problem_that_keeps_coming_back_stays_one_incident(world):
    for _ in range(10):
        for up in (False, True):
            world["nas"].up = up
            world.sweep(3)
    assert world.titles.count("nas unreachable") == 4
    assert "keeps coming back" in world.posts[-1].card.footer
    world.sweep(12)
    assert len(world.posts) == 8


def test_a_unit_gets_a_restart_button_and_resolves_when_it_runs_again(world):
    world["nas"].details["unit"] = [service("unit", "plex.service", "failed", "failed")]
    world.sweep(2)
    restart = Call(name="restart", arguments={"name": "plex.service", "host": "nas"})
    assert world.call_behind("Restart", world.posts[0]) == restart
    world["nas"].details["unit"] = []
    world.sweep(2)
    assert world.titles[1:] == ["Resolved after 2 minutes: nas: unit plex.service"]


def test_a_disk_without_logs_is_offered_no_log_cleanup(world):
    world["nas"].disks["/srv"] = 92
    world.sweep(2)
    assert list(world.posts[0].buttons)[:-2] == ["Find space"]
    space = Call(name="disk_usage", arguments={"host": "nas", "path": "/srv"})
    assert world.call_behind("Find space", world.posts[0]) == space


def test_an_ignored_subject_closes_quietly_and_not_as_resolved(world):
    alert = alerting(world)
    world.config["ignore"] = ["disk"]
    world.restart()
    world.sweep(2)
    assert world.posts == [alert]
    assert (alert.card.title, alert.buttons) == ("No longer watched: nas: disk /", {})


def test_a_removed_host_closes_quietly_and_not_as_resolved(make_world):
    world = make_world(["nas", "web"], digest="off")
    alert = alerting(world)
    del world.machines["nas"]
    world.restart()
    world.now += DAY  # with a source of readings, it might yet be discovered again
    world.sweep()
    assert world.posts == [alert]
    assert "Resolved" not in as_text(alert.card)
    assert world.say("alerts").title == "No open alerts"


def test_a_restart_keeps_the_incident_and_its_mute(world):
    world["nas"].memory = 93
    world.run_until("2027-01-04 09:10")
    assert world.say("mute nas 2h").title == "Muted nas for 2 hours, until 11:10"
    world.run_until("2027-01-04 09:20")
    world.now = moment("2027-01-04 09:25")
    world.restart()
    world.sweep(3)
    assert world.titles == ["nas: memory"]
    listed = as_text(world.say("alerts"))
    assert "since 09:00" in listed
    assert "muted until 11:10 by owner" in listed


def test_an_expected_reboot_raises_nothing_until_it_is_overdue(world):
    world.bot.mutes.expect_downtime("nas", HOUR / 6)
    world["nas"].up = False
    world.sweep(11)
    assert not world.posts
    world.sweep()
    assert world.titles == ["nas unreachable"]


def test_a_question_in_the_thread_has_the_incident_as_context(world):
    alert = alerting(world)
    context = world.bot.threads.describe(Place(channel="alerts", under=alert.key))
    assert "still open" in context
    assert "nas: disk /" in context
    assert "91% full" in context
    assert world.bot.threads.describe(Place(channel="ops", thread="1.2")) == ""


def test_a_disk_that_eased_is_not_called_critical_until_it_is_again(make_world):
    world = make_world(sweep={"every": "1h"}, digest="off", ignore=["forecast"])
    alert = alerting(world, 97)
    world["nas"].disks["/"] = 88
    world.sweep(30)
    assert (world.posts, alert.card.state) == ([alert], "warning")
    assert "still close" in alert.card.text
    world["nas"].disks["/"] = 97
    world.sweep(2)
    assert world.titles[1:] == ["Now critical: nas: disk /"]


def test_a_rebuilding_array_is_one_alert_and_a_routine_check_is_none(world):
    checking = Array("md0", True, 2, 2, [], "check at 37.0%")
    for percent in range(8, 100, 7):
        rebuilding = Array("md1", True, 2, 3, [], f"recovery at {percent}%")
        world["nas"].details["raid"] = [checking, rebuilding]
        world.sweep()
    assert world.titles == ["nas: RAID array md1"]
    world["nas"].details["raid"] = [checking, Array("md1", True, 3, 3, [])]
    world.sweep(2)
    assert world.titles[1:] == ["Resolved after 14 minutes: nas: RAID array md1"]


def test_a_restart_loop_is_one_alert_that_a_brief_up_neither_delays_nor_ends(world):
    finished = [
        service("container", "migrate", "stopped", "exited"),
        service("container", "game", "stopped", "exited", exit_status=143, stopped_by_hand=True),
    ]

    def see(status, restarts, seconds):
        wiki = service("container", "wiki", status, status, restarts=restarts, seconds=seconds)
        world["nas"].details["container"] = Containers([*finished, wiki])
        world.sweep()

    see("restarting", 14, None)
    see("running", 19, 2)
    assert world.titles == ["nas: container wiki"]
    for restarts in (20, 22, 25):
        see("running", restarts, 2)
    assert len(world.posts) == 1
    for seconds in (600, 660):
        see("running", 25, seconds)
    assert world.titles[1:] == ["Resolved after 5 minutes: nas: container wiki"]
