"""What the ways of finding a secret share."""

import re
from functools import cache

MASK = "[redacted]"


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """Compiles on first use, since most runs need few of the patterns."""
    return re.compile(pattern)
