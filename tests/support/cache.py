"""Where the tests keep what they download or build."""

import fcntl
import json
import os
from contextlib import contextmanager
from pathlib import Path

CACHE = Path.home() / ".cache" / "labhand-tests"


def download_environment():
    """The environment with the proxy settings that conftest.py has put aside."""
    return os.environ | json.loads(os.environ.get("PROXIES_FOR_DOWNLOADS", "{}"))


@contextmanager
def only_one_process(name):
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield
