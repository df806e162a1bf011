"""Which names count as rotated logs. The examples are model-labelled."""

import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tools.cleanup.rotated import classify
from tools.facts.files import File


def rotated(*names, folder=b"/var/log"):
    """Later names are newer."""
    paths = (folder + b"/" + os.fsencode(name) for name in names)
    blank = File(*[0] * len(File._fields))
    files = [blank._replace(path=path, modified=age) for age, path in enumerate(paths)]
    kinds = classify(folder, files)
    return [
        file.name.decode("latin-1") for file, kind in kinds if kind in ("rotated", "compressed")
    ]


ROTATED = """
    syslog.1 syslog.7.gz messages.0 messages.0.bz2 auth.log.4.xz kern.log.2.zst mail.err.1 dmesg.0
    dmesg.4.gz wtmp.1 btmp-20250301 secure-20250301 maillog-20250301.gz cron-20250301
    app.log-20250301 app.log-20250301-1740787200.gz app.log.2025-03-01.gz access_log.3
    ERROR.LOG.1.GZ install.log.gz 2025-03-01-1.log.gz app-2025-03-01T10-15-00.000.log.gz
    app.2025-03-01.0.log.gz log.smbd.old log.smbd.1 Xorg.0.log.old log.192.168.1.10.old
    log.192.168.1.10.1 catalina.out.2 php8.2-fpm.log.1 10.0.0.5.log.1 mysql.log.1
    mysql-slow.log.2.gz backup.log.1 eipp.log.xz postgresql-15-main.log.1 abc123-json.log.1
    0.log.20250301-101500.gz server.3.log.gz app.log.999 @4000000065e1a2b30c4d5e6f.s log.2.gz
    mail.log.1.gz-2026090204.backup mail.log.1-2026090104.backup sync.log.1.1 a.log.1.gz.1.gz
"""

KEPT = """
    syslog messages app.log wtmp btmp lastlog faillog Xorg.0.log Xorg.1.log php8.2-fpm.log php8.2
    log.192.168.1.10 192.168.1.10.log 10.0.0.5 log.__ffff_192.168.1.10 worker-1.log current sa01
    system.journal system@0005f1-aa.journal~ user-1000.journal system.journal.1 README notes.txt.1
    ib_logfile0 mysql-bin.000007 mysql-bin.000007.gz mysql-bin.001 binlog.000002 binlog.1
    mysql-bin.index host-relay-bin.000003 relay-log.001 aria_log.00000001 tc.log redo.log.1
    undo_001 wal.log.1 000012.log 000012.log.gz log.0000000003 log.1 log.100000001
    00000000000000000000.log raft.log.3 000000010000000000000001 000000010000000000000001.gz
    WiredTigerLog.0000000001 db-1.log CommitLog-7-1740787200000.log translog-4.tlog
    appendonly.aof.1.incr.aof app.db-wal log.db.1 neostore.transaction.db.0 nioneo_logical.log.1
    backup.tar.gz logs.tar.gz log-20250301.tar.gz log-backup.sql.gz dump-20250301.sql.gz
    photos.zip data.gz data.1 ls.1.gz changelog.gz catalog.1 libfoo.so.1 liblog.so.1 log.conf.1
    backup-20250301.gz .gz .1 app.log.1.tmp app.log.2.gz.sha256
    shop_log_20250301.trn dive-log-2024-05-01.pdf mileage_log_202401.xlsx log-cabin-20240301.jpg
    libboost_log.so.1.74.0 git-log.1.gz mail.log-2026090104.backup db.1-2026090104.backup
    mail.log.1.backup access.log.1.1.1.1 app.log.10.0.0.5 photos.log.001 a.out.1 log.pdf.1
"""


@pytest.mark.parametrize("name", ROTATED.split())
def test_rotated_logs_are_recognised(name):
    assert rotated(name) == [name]


@pytest.mark.parametrize("name", KEPT.split())
def test_other_files_are_not(name):
    assert rotated(name) == []


@pytest.mark.parametrize(
    "series",
    [
        "postgresql-2025-03-0{}_000000.log",
        "catalina.2025-03-0{}.log",
        "localhost_access_log.2025-03-0{}.txt",
        "access.log.2025-03-0{}",
        "access_log.174078720{}",
        "log_2025030{}.log",
        "2025-03-0{}.log",
    ],
)
def test_the_newest_of_a_dated_series_may_be_live(series):
    first, second, third = (series.format(day) for day in "123")
    assert rotated(first, second, third) == [first, second]
    assert rotated(first, third, second) == [first]


def test_an_undated_sibling_shows_that_the_whole_series_is_rotated():
    assert rotated("app-2025-03-01.log", "app.log") == ["app-2025-03-01.log"]
    assert rotated("server.1.log", "server.log") == ["server.1.log"]


@pytest.mark.parametrize(
    "pair",
    [
        "id_rsa id_rsa.old",
        "passwd passwd.old",
        "settings.json settings-20250301.json",
        "movie movie.001",
        "notes.txt notes.1.txt",
        "app.db app.db.1",
    ],
)
def test_a_live_file_of_the_same_stem_makes_no_log(pair):
    assert rotated(*pair.split()) == []


def test_some_names_are_a_logs_only_among_logs():
    names = "sonarr.txt", "sonarr.0.txt", "messages.1", "results.out.2"
    assert rotated(*names, folder=b"/srv/sonarr/logs") == list(names[1:])
    assert rotated(*names, folder=b"/srv/documents") == []
    assert rotated("log.laptop.old", folder=b"/var/log/samba") == ["log.laptop.old"]


def test_manual_pages_stay():
    assert rotated("syslog.3.gz", "dmesg.1.gz", folder=b"/var/log/share/man/man3") == []


def test_rotations_of_rotations_all_go_and_a_clients_log_stays():
    chain = ["sync.log" + ".1" * depth for depth in range(1, 9)]
    assert rotated("sync.log", "web.log.1.1.1.1", *chain) == chain


WORDS = (
    "log Log logs blog catalog logo login logbook changelog backlog dive shop tax family error "
    "mail messages backup id_rsa libboost server"
)
STEMS = st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=3)
ENDINGS = (
    ".pdf .docx .xlsx .csv .md .txt .json .jpg .png .heic .mp4 .mp3 .pem .key .pub .kdbx .gpg .trn "
    ".bak .sql .sql.gz .tar .tar.gz .dump .vma.zst .sqlite .so .so.1.74.0 .a .jar .dll .whl .ged"
)
STAMPS = ["", "-20250301", "_2024-05-01", "_202401", ".1740787200", ".1", ".12", "-003", ".old"]


@given(
    st.lists(st.tuples(STEMS, st.sampled_from("-_. "), st.sampled_from(ENDINGS.split()))),
    st.sampled_from(["", ".gz", ".zip"]),
)
def test_no_document_photo_key_backup_or_library_is_a_log(kinds, compression):
    names = {
        name
        for words, joiner, ending in kinds
        for stamp in STAMPS
        for stem in [joiner.join(words)]
        for name in (stem + ending, stem + stamp + ending, stem + ending + stamp + compression)
    }
    assert rotated(*sorted(names)) == []


@pytest.mark.parametrize("marker", ["MANIFEST-000004", "ibdata1", "__db.001", "PG_VERSION"])
def test_only_compressed_logs_go_from_a_database_folder(marker):
    names = marker, "202401.log", "202402.log", "LOG", "LOG.old", "error.log.2.gz"
    assert rotated(*names) == ["error.log.2.gz"]


def test_nothing_goes_from_a_write_ahead_folder():
    assert rotated("a.log.1.gz", folder=b"/srv/pg/pg_wal/old") == []


@given(
    st.lists(
        st.binary(min_size=1, max_size=40).map(lambda name: name.replace(b"/", b"")), unique=True
    )
)
def test_a_name_that_ends_in_a_word_and_log_is_never_rotated(names):
    assert rotated(*(name.translate(None, b"0123456789") + b"app.log" for name in names)) == []


def test_a_numbered_log_with_rotations_of_its_own_is_live():
    names = [b"osd.log", b"osd.0.log", b"osd.0.log.1.gz", b"rejectlog.3.gz"]
    files = [File(b"/var/log/" + name, True, *[1] * 8) for name in names]
    kinds = [kind for _, kind in classify(b"/var/log", files)]
    assert kinds == ["other", "other", "compressed", "compressed"]
