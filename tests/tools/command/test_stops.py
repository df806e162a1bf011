"""What labhand stops is told to the sweeps."""

import pytest

from tools.health.check import ANY_STOP

SYSTEMCTL = """case $1 in
  list-units) echo 'db.service loaded active running'
    [ -e stopped ] || printf '%s.service loaded active running\\n' plex sonarr ;;
  stop | restart) : >stopped ;;
esac"""


@pytest.mark.parametrize(
    ("verb", "meant"), [("stop", {"plex.service", "sonarr.service"}), ("restart", set())]
)
def test_a_stop_covers_all_that_went_with_it_and_a_restart_nothing(rig, verb, meant):
    rig.program("systemctl", SYSTEMCTL)
    rig.run(f"systemctl {verb} plex")
    (_, during, seconds), (_, after, ends_in) = (
        c.args for c in rig.context.expect_stops.mock_calls
    )
    assert (during, seconds > 60) == ([ANY_STOP], True)
    assert (set(after), ends_in) == ({*meant, ANY_STOP}, 0)
