"""Each host keeps a socket open, and the usual 1,024 open files are too few for a big fleet."""

import resource

WANTED_OPEN_FILES = 8192


def raise_open_file_limit() -> None:
    """Raises the whole process's soft limit, so call it where the program starts."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = WANTED_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, WANTED_OPEN_FILES)
    if 0 <= soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
