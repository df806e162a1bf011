"""One readable line an event, with no secrets."""

import logging
import traceback
from pathlib import Path

from bot.cards import scrubbed
from tools.words import shorten

MAX_LINE = 2000


class OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage()
        if record.exc_info and (error := record.exc_info[1]):
            frames = reversed(traceback.extract_tb(error.__traceback__)[-3:])
            where = " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
            message += f": {error!r} at {where}"
        line = shorten(scrubbed(message).replace("\n", " | "), MAX_LINE)
        return f"{self.formatTime(record, '%Y-%m-%d %H:%M:%S')} {record.levelname.lower()} {line}"


def start_logging(level: int) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(OneLine())
    logging.basicConfig(level=logging.ERROR, handlers=[handler], force=True)
    logging.raiseExceptions = False  # a full disk under the log must not cause more output
    logging.getLogger("slack_sdk").setLevel(logging.CRITICAL)  # its failures are raised too
    for package in ("bot", "tools", "policies"):
        logging.getLogger(package).setLevel(level)
