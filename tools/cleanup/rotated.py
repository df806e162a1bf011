"""Tells rotated logs from everything else, by their names and their neighbours'.

A file needs two marks: that of a rotation, and a log's name beneath it. A missed log costs a
little space, a wrong one may cost data.
"""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from tools.facts.files import File

Kind = Literal["rotated", "compressed", "database", "other"]


def _pattern(text: str) -> re.Pattern[bytes]:
    return re.compile(text.encode(), re.IGNORECASE | re.DOTALL)


def _words(choices: str) -> str:
    return f"(?<![a-z])(?:{choices})(?![a-z])"


_COMPRESSION = _pattern(r"\.(?:gz|bz2|xz|zstd?|lz4?|lzma|lzo|br|z|zip)\Z")
_TIME = r"(?:[-_.T ]?\d\d(?:[-_.:]?\d\d){0,2}(?:\.\d{3})?Z?)?"
_DAY = r"(?:19|20)\d\d[-_.]?(?:0[1-9]|1[0-2])" + rf"(?:[-_.]?[0-3]\d{_TIME})?"
_EPOCH = r"[12]\d{9}"
_DATE = _pattern(rf"[-_.]?(?<!\d)(?:{_DAY}(?:-{_EPOCH})?|{_EPOCH})(?:[-_.]\d{{1,3}})?(?!\d)")
_LOGROTATE_DATE = _pattern(r"[^\d]-(?:19|20)\d{6}\Z")
_NUMBER = r"(?:0|[1-9]\d{0,2}|0\d)"  # not .001, which is part of a split archive
_NUMBER_LAST = _pattern(rf"(.+)\.(?:{_NUMBER}|old)\Z")
_NUMBER_INSIDE = _pattern(rf"(.+)\.{_NUMBER}(\.(?:log|txt))\Z")
# A pattern in logrotate's settings that also matches its own output rotates rotations.
_ROTATED_AGAIN = _pattern(rf"(.+\.log)(\.{_NUMBER}(?:(?:\.gz)?\.[1-9])+)\Z")
# logrotate moves a file aside like this when the name that it wants is taken.
_SET_ASIDE = _pattern(r"(.+)-20\d{8}\.backup\Z")
_IPV4 = r"\d{1,3}(?:\.\d{1,3}){3}"
_ADDRESS = _pattern(rf"(?<![\d.])\.?{_IPV4}(?:\.log)?\Z")
_SVLOGD = _pattern(r"@[0-9a-f]{24}\.[su]\Z")

_ENDS_IN_LOG = _pattern(r".(?<!change)\.log\Z")
_LOG = _pattern(
    _ENDS_IN_LOG.pattern.decode()
    + rf"|\.log\.{_IPV4}\Z|_access_log\.txt\Z|\A(?:catalina|nohup)\.out\Z"
    + r"|(?<![a-z])(?:access|error|request|ssl|slow|debug|audit|page)[-_]?log\Z"
    + r"|\A(?:sys|mail|xfer|main|reject|panic)log\Z|\A[wb]tmp\Z"
    + r"|\A(?:mail|news)\.(?:crit|err|warn|notice|info|debug)\Z"
    + rf"|\Alog\.(?:[sn]mbd|winbindd|samba|(?:__ffff_)?{_IPV4})\Z"
)
# These could be anything elsewhere.
_LOG_AMONG_LOGS = _pattern(
    r"\A(?:messages|secure|cron|spooler|debug|dmesg|daemon|auth|security|pacct)\Z"
    r"|\Alog(?:file)?\Z|..\.(?:out|err|stdout|stderr|access|error)\Z"
    r"|\A(?:son|rad|lid|read|prowl|whisp)arr(?:\.debug|\.trace)?\.txt\Z"
)
_LOG_FOLDER = _pattern(r"/logs?(?:/|\Z)")
_SAMBA_LOG = _pattern(r"/samba/log\.[^/]+\Z")
_MANUAL_FOLDER = _pattern(r"/man\d?\Z")  # syslog.3.gz is a manual page too

_DATABASE_FILE = _pattern(
    _words(
        "bin[-_]?log|(?:mysqld?|mariadb|relay|log)[-_]bin|relay[-_]log|ib_logfile|ibdata|aria_log|"
        "wal|redo|undo|xlog|oplog|raft|(?:commit|trans|txn?|transaction|logical)[-_]?log|logical\\.log|"
        "wiredtiger[a-z]*|appendonly|neostore"
    )
    + r"|\A\d{6,20}\.(?:ldb|sst)\Z|\A(?:0\d{5}|\d{20})\.log|\Alog\.0\d{9}"
)
_DATABASE_MARKER = re.compile(
    rb"MANIFEST-\d+|ibdata1|ib_logfile0|aria_log_control|PG_VERSION|WiredTiger|DB_CONFIG|__db\.\d+|"
    rb"log\.0\d{9}|\d{20}\.(?:log|index)|db\.redo|snapshot\.[0-9a-f]+|.*\.(?:ldb|sst|ibd)"
)
_DATABASE_FOLDER = _pattern(
    r"/(?:pg_wal|pg_xlog|wal|binlogs?|commitlog|translog|kahadb|kafka-logs|version-2)(?:/|\Z)"
)


class _Name(NamedTuple):
    live: bytes
    """What the log is called while it is written."""
    mark: Literal["last", "inside", "date", "none"]
    """Where the name shows its rotation."""
    compressed: bool


def classify(folder: bytes, files: list[File]) -> Iterator[tuple[File, Kind]]:
    """The kind of each of one folder's regular files."""
    if _DATABASE_FOLDER.search(folder):
        yield from ((file, "database") for file in files)
        return
    present = {file.name for file in files}
    holds_database = any(map(_DATABASE_MARKER.fullmatch, present))
    chained = _logs_rotated_again(present)
    names = [_read(file.name, chained) for file in files]
    newest = _newest_of_each_series(files, names)
    # ceph-osd.0.log is live, whatever it looks like, if there is a ceph-osd.0.log.1.gz.
    have_rotations = {name.live for name in names if name.mark == "last"}
    for file, name in zip(files, names, strict=True):
        if _DATABASE_FILE.search(file.name):
            yield file, "database"
        elif not _is_log(name, folder, present):
            yield file, "other"
        elif name.compressed:
            yield file, "compressed"
        elif file.name in have_rotations or not _is_finished(file, name, present, newest):
            yield file, "other"
        else:
            # A database compresses none of the files that it needs, so only the rest are doubtful.
            yield file, "database" if holds_database else "rotated"


def _logs_rotated_again(present: set[bytes]) -> set[bytes]:
    """sync.log.1.1 shows that sync.log.1.1.1.1 is not named after an address."""
    chains = filter(None, map(_ROTATED_AGAIN.match, present))
    return {chain[1] for chain in chains if chain[2].count(b".") in (2, 3)}


def _read(name: bytes, chained: set[bytes]) -> _Name:
    if aside := _SET_ASIDE.match(name):
        before = _read(aside[1], chained)
        return before._replace(mark="last") if before.mark != "none" else _Name(name, "none", False)
    plain = _COMPRESSION.sub(b"", name)
    compressed = plain != name
    if _SVLOGD.match(plain):
        return _Name(b"current.log", "last", compressed)
    # Samba and rsyslog name live logs after a client's address.
    is_address = _ADDRESS.search(plain)
    if (chain := _ROTATED_AGAIN.match(plain)) and (chain[1] in chained or not is_address):
        return _Name(chain[1], "last", compressed)
    if is_address:
        return _Name(plain, "none", compressed)
    undated = _DATE.sub(b"", plain, count=1)
    if numbered := _NUMBER_LAST.match(undated):
        return _Name(numbered[1], "last" if undated == plain else "date", compressed)
    if undated != plain:
        return _Name(undated, "date", compressed)
    if numbered := _NUMBER_INSIDE.match(plain):
        return _Name(numbered[1] + numbered[2], "inside", compressed)
    return _Name(plain, "none", compressed)


def _is_log(name: _Name, folder: bytes, present: set[bytes]) -> bool:
    if _MANUAL_FOLDER.search(folder):
        return False
    if name.mark == "none":
        return name.compressed and bool(_ENDS_IN_LOG.search(name.live))
    if name.live == b"log" and not (name.compressed or name.live in present):
        return False  # several databases call their segments log.N
    if name.live == b".log" or _LOG.search(name.live):  # the first had only a date for a name
        return True
    if _SAMBA_LOG.search(folder + b"/" + name.live):
        return True
    return bool(_LOG_AMONG_LOGS.search(name.live) and _LOG_FOLDER.search(folder))


def _is_finished(file: File, name: _Name, present: set[bytes], newest: set[File]) -> bool:
    """Whether the program has moved on to another file."""
    if name.mark == "last":
        return True
    if name.mark == "inside":
        # Xorg.0.log and worker.1.log are live, unless there is an Xorg.log or a worker.log.
        return name.live in present
    return name.live in present or file not in newest or bool(_LOGROTATE_DATE.search(file.name))


def _newest_of_each_series(files: list[File], names: list[_Name]) -> set[File]:
    """Some programs write straight to a dated name. Either the clock or the name may show which."""
    series: dict[bytes, list[File]] = {}
    for file, name in zip(files, names, strict=True):
        if name.mark == "date" and not name.compressed:
            series.setdefault(name.live, []).append(file)
    by_name = {max(members) for members in series.values()}
    return by_name | {
        max(members, key=lambda file: (file.modified, file.path)) for members in series.values()
    }
