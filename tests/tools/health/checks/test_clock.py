import pytest


@pytest.mark.parametrize(
    ("seconds", "said"), [(20, ""), (300, "5 minutes ahead of"), (-7200, "2 hours behind")]
)
def test_a_clock_that_is_minutes_off_is_a_problem(machine, seconds, said):
    machine.programs(date=f"echo $(($(/bin/date +%s) + {seconds}))")
    messages = [each.message.partition(" labhand's")[0] for each in machine.status().problems]
    assert messages == [f"The clock is {said}"] * bool(said)
