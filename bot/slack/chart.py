"""A chart as a PNG. Another process draws it, so that Pillow does not stay in the bot's memory."""

import subprocess
import sys
from pathlib import Path

from bot.delivery.sender import Refused
from tools.card import Chart

DRAW_SECONDS = 20


def draw(chart: Chart) -> bytes:
    command = [sys.executable, "-P", str(Path(__file__).with_name("chart_png.py"))]
    try:
        done = subprocess.run(
            command,
            input=chart.model_dump_json().encode(),
            capture_output=True,
            timeout=DRAW_SECONDS,
            check=True,
        )
    except subprocess.TimeoutExpired:
        raise Refused(f"the chart was not drawn within {DRAW_SECONDS} seconds") from None
    except subprocess.CalledProcessError as error:
        cause = error.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise Refused(f"the chart could not be drawn: {cause}") from None
    return done.stdout
