"""Has release 0.1.0 write a store and post to the Slack stand-in, and dumps both beside this file.

    .venv/bin/python -m tests.e2e.release.write

In the dumps, names such as @DISK@ stand for the scene's paths and ports, and plans are unpacked.
"""

import json
import re
import sqlite3
import subprocess
import sys
import tempfile
import zlib
from contextlib import closing
from pathlib import Path

from tests.e2e.release.scene import Scene
from tests.support.disks import tmpfs
from tests.support.lab import Lab
from tests.support.model import call
from tests.support.programs import write_program

COMMIT = "0dc59b7"
STORE, MESSAGES = (Path(__file__).with_name(name) for name in ("store.sql", "messages.json"))


def check_out(folder):
    """Returns the release's `labhand` program."""
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", COMMIT, "bot", "tools", "policies"])
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    main = "from bot.terminal.cli import main; main()"
    return write_program(
        folder / "run", f"PYTHONPATH={folder} exec {sys.executable} -c '{main}' $*"
    )


def use(scene):
    lab, slack, first_port = scene.lab, scene.lab.slack, scene.ports[0]
    lab.start({**scene.config, "checks": scene.config["checks"][:1]})
    for text in ("database is locked", "cannot open its", "Largest folders", f":{first_port}"):
        slack.wait_for(text, channel="alerts")
    slack.wait_for("Muted pi", thread=slack.say("mute pi 7d"))
    lab.model.script(call("kernel", host="nas"))
    for text in (
        "what does it run?",
        "ssh nas uname",
        "clean nas",
        "clean images on nas",
        "greet on nas",
    ):
        slack.wait_for(thread=slack.say(text), button="Approve")
    slack.wait_for(thread=slack.say("ssh naz whoami"), button="nas")
    lab.stop()
    # With the channel misspelt, the second port's alert stays in the outbox.
    lab.start({**scene.config, "slack": {"alerts": "alrets"}})
    lab.wait_for_log("alrets refused")
    lab.stop()


def dump(scene):
    with closing(sqlite3.connect(scene.lab.data_dir / "labhand.db")) as db:
        db.create_function("unpacked", 1, lambda plan: zlib.decompress(plan).decode())
        db.execute("UPDATE approvals SET held = unpacked(held)")
        [(version,)] = db.execute("PRAGMA user_version")
        store = "\n".join([*db.iterdump(), f"PRAGMA user_version = {version};"])
    messages = ",\n".join(
        json.dumps({"channel": message.channel.id, **message.as_json()}, ensure_ascii=False)
        for message in scene.lab.slack.workspace.messages
    )
    for file, text in ((STORE, store), (MESSAGES, f"[\n{messages}\n]")):
        for name, value in scene.particulars().items():
            text = text.replace(value, name)
        assert not re.search(f"{tempfile.gettempdir()}/|{Path.home()}/|{Path.cwd()}", text)
        file.write_text(text + "\n")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        tmpfs(Path(folder, "released"), 20) as disk,
        Lab(Path(folder, "lab")) as lab,
    ):
        lab.program = check_out(Path(folder, "release"))
        scene = Scene(lab, disk)
        use(scene)
        dump(scene)
