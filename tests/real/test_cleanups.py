"""What each cleanup says that it freed is what `du` lost."""

import re

import pytest

from tests.real.apps import IMAGE, publish_package

UNITS = {"bytes": 1, "KB": 2**10, "MB": 2**20, "GB": 2**30}


def du(guest, folder):
    return int(guest.run(f"sync; du -sxB1 {folder}").split()[0])


def amount(words, text):
    number, unit = re.search(rf"{words} ([\d.]+) (bytes|\wB)", text, re.IGNORECASE).groups()
    return float(number) * UNITS[unit]


def clean(guest, owner, what, folder):
    """Approves the cleanup, holds its figures against du's, and returns those bytes."""
    card = owner.is_offered(f"clean {what} on nas")
    promised, before = amount("Frees(?: up to)?", card.text), du(guest, folder)
    result = owner.approves(card)
    lost = before - du(guest, folder)
    # Cards round their figures, and du also sees a container engine's own bookkeeping.
    assert amount("(?:Freed|files,)", result) == pytest.approx(lost, rel=0.02), result
    assert promised == pytest.approx(lost, rel=0.02), card.text
    return lost


def test_logs_that_logrotate_made(guest, owner):
    guest.run("""
        for round in 1 2 3 4; do
            head -c 1M /dev/urandom >>/var/log/nginx/access.log
            logrotate --force /etc/logrotate.d/nginx
        done
        touch --date '40 days ago' /var/log/nginx/access.log.[34].gz
    """)
    owner.start("unit")
    assert clean(guest, owner, "logs", "/var/log/nginx") >= 2 * 2**20
    left = guest.run("cd /var/log/nginx; echo access*")
    assert left == "access.log access.log.1 access.log.2.gz"


def test_the_journal(guest, owner):
    guest.run("""
        date --set '+10 days'
        journalctl --rotate
        logger recent; journalctl --sync; journalctl --rotate
    """)
    owner.start("unit")
    assert clean(guest, owner, "journal", "/var/log/journal") >= 2**20
    assert guest.run("journalctl --quiet --grep ^recent$ --output cat") == "recent"


def test_downloaded_packages(guest, owner):
    guest.run("sed -i s/file:/copy:/ /etc/apt/sources.list")  # apt caches only what it fetches
    publish_package(guest, "tool", "1")
    guest.run("apt-get install -qq --download-only tool")
    owner.start("unit")
    assert clean(guest, owner, "packages", "/var/cache/apt/archives") >= 2**20


def test_dangling_images_and_build_cache(guest, owner, record, engine):
    guest.run(f"""
        mkdir /tmp/build; cd /tmp/build; head -c 6M /dev/urandom >data
        tar -c data | {engine} import -
        {engine} volume create kept
    """)
    if engine == "docker":
        guest.write("/tmp/build/Dockerfile", "FROM scratch\nCOPY data /\n")
        guest.run("docker build --output type=cacheonly /tmp/build")
    owner.start("unit")
    folder = {"docker": "/var/lib/docker", "podman": "/var/lib/containers"}[engine]
    with record(f"images/{engine}", engine):
        assert clean(guest, owner, "images", folder) >= 6 * 2**20
    guest.run(f"{engine} image inspect {IMAGE}; {engine} volume inspect kept")
