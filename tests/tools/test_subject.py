import pytest

from tools.subject import SYSTEMD, Runtime, Subject

UNIT = Subject("unit", "plex.service", SYSTEMD)
ROOTLESS = Subject("container", "plex", Runtime("podman"))
ROOTS = Subject("container", "plex", Runtime("podman", root=True))
DOCKERS = Subject("container", "plex", Runtime("docker", root=True))


def test_things_of_one_name_have_different_full_names():
    names = [each.full_name for each in (UNIT, ROOTLESS, ROOTS, DOCKERS)]
    assert names == ["plex.service", "podman/plex", "root-podman/plex", "docker/plex"]


@pytest.mark.parametrize(
    ("subject", "typed", "is_it"),
    [
        (UNIT, "Plex", True),
        (UNIT, "plex.service", True),
        (UNIT, "plex.timer", False),
        (DOCKERS, "plex.service", False),
        (DOCKERS, "Docker/plex", True),
        (DOCKERS, "podman/plex", False),
        (ROOTS, "podman/plex", True),
        (Subject("disk", "/srv"), "/srv/", True),
        (Subject("disk", "/srv"), "/Srv", False),
        (Subject("disk", "/"), "/", True),
        (Subject("disk", ""), "/", False),
    ],
)
def test_what_it_is_called(subject, typed, is_it):
    assert subject.is_called(typed) is is_it
