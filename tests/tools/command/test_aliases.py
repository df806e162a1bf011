import pytest


@pytest.fixture
def guarded(make_rig):
    rig = make_rig({"deny": ["stop db", "stop nginx"]})
    rig.replay("names/aliases")
    return rig


def test_a_denied_thing_is_not_stopped_under_a_name_that_only_the_host_knows(guarded):
    for command, known_as in {
        "systemctl stop web": "web is nginx.service",
        "docker stop postgres": "postgres is db",
        "docker stop 48275ff2": "48275ff2 is db",
    }.items():
        assert known_as in guarded.run(command).summary
    assert not [call for call in guarded.calls("") if " stop " in call]


def test_its_neighbour_is_stopped(guarded):
    assert "cache has exited" in guarded.run("docker stop cache").summary
