"""Features at the far end of real use, through Slack and the terminal."""

import sqlite3
import time
from contextlib import closing
from functools import partial

from bot.delivery.outbox import Outbox
from bot.request import Place
from bot.slack.queueing import queue_card
from bot.store import Store
from tests.bench.cleanup import FILES_EACH, FOLDERS, plant
from tests.bench.figures import Figure
from tests.bench.measure import in_slack, in_terminal, lab_for, median, resident_megabytes
from tests.support.disks import tmpfs
from tests.support.programs import write_program
from tests.support.sshd import Sshd
from tests.support.waiting import free_port
from tools.card import Card

# Only the oldest row has the rare host, user and event, so those filters face the whole table.
AUDIT_ROWS = """
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000000)
INSERT INTO audit SELECT i, ? - 30 * (1000000 - i), iif(i = 1, 'denied', 'result'),
    iif(i = 1, 'U1', 'U2'), iif(i = 1, 'rare', 'owner'), 'C1/' || i,
    iif(i = 1, ',host0,', ',web' || (i % 48) || ','),
    'entry ' || i || ': systemctl restart nginx finished with status 0, and the unit is active'
FROM n
"""
AUDIT_FILTERS = {
    "": "entry 1000000:",
    "--since 10m": "entry 1000000:",
    "--host host0": "entry 1:",
    "--user rare": "entry 1:",
    "--event denied": "entry 1:",
    "--limit 10000": "entry 990010:",
    "--limit 100000 --json": "entry 900010:",
}
FLOOD = "seq -f 'worker 7 served request %.0f in 12 ms, status 200' 1000000\necho end"


def run():
    figures = []
    for measure in (_audit, _output, _thread, _fleet_card, _backlog, _cleanup):
        with Sshd() as server, lab_for(server) as lab:
            figures += measure(lab, server)
    return figures


def _audit(lab, _):
    Store(lab.data_dir).close()
    with closing(sqlite3.connect(lab.data_dir / "labhand.db")) as db, db:
        db.execute(AUDIT_ROWS, [time.time()])
    for options, expect in AUDIT_FILTERS.items():
        arguments = ["audit", *options.split()]
        seconds = median(3, partial(in_terminal, lab, *arguments, expect=expect))
        yield Figure(f"`labhand {' '.join(arguments)}`, a million rows", seconds)
    lab.start()
    for text, expect in {"audit": "entry 1000000:", "audit host0": "entry 1:"}.items():
        seconds = median(3, partial(in_slack, lab, text, expect))
        yield Figure(f"`{text}` in Slack, a million rows", seconds)


def _output(lab, server):
    write_program(server.bin / "flood", FLOOD)
    lab.start(policy={"allow": ["flood"]})
    text, last = "ssh host0 flood", "request 1000000 in"
    yield Figure("50 MB of output, in Slack", median(3, lambda: in_slack(lab, text, last)))
    yield Figure("Resident memory after it", resident_megabytes(lab.process), "MB", at_most=100)
    seconds = median(3, lambda: in_terminal(lab, "ask", text, expect=last))
    yield Figure("50 MB of output, in the terminal", seconds)


def _thread(lab, _):
    lab.start()
    lab.model.script(*(f"Answer {turn}. " + "word " * 50 for turn in range(201)))
    root = lab.slack.say("question 0")
    lab.slack.wait_for("Answer 0.", thread=root)
    turns = iter(range(1, 201))

    def turn():
        number = next(turns)
        return 1000 * in_slack(lab, f"question {number}", f"Answer {number}.", thread=root)

    early, _, late = (median(count, turn) for count in (30, 140, 30))
    yield Figure("A turn at the end of a thread of 200", late, "ms", peer="early", theirs=early)


def _fleet_card(lab, server):
    closed = server.host_config() | {"port": free_port()}
    lab.start({"hosts": {f"host{index}": closed for index in range(500)}})
    work, expect = "A card of 500 hosts that all refuse the connection", "500 critical"
    yield Figure(f"{work}, in Slack", median(3, lambda: in_slack(lab, "status", expect)))
    seconds = median(3, lambda: in_terminal(lab, "status", expect=expect))
    yield Figure(f"{work}, in the terminal", seconds)


def _backlog(lab, _):
    with closing(Store(lab.data_dir)) as store:
        outbox = Outbox(store)
        for number in range(1000):
            queue_card(outbox, Place(channel="random"), Card(text=f"No. {number}."), str(number))
    lab.start()
    posts = lab.slack.workspace.messages
    lab.slack.wait(lambda: len(posts) >= 1000, timeout=300)
    sent = lab.slack.posts("No. ", channel="random")
    assert [post.text for post in sent] == [f"No. {number}." for number in range(1000)]
    yield Figure("1,000 queued messages, with no rate limit", sent[-1].at - sent[0].at)


def _cleanup(lab, _):
    count = f"{FOLDERS * FILES_EACH:,}"
    with tmpfs(logs := lab.folder / "logs", 500):
        plant(logs)
        lab.start(policy={"cleanup": {"paths": [logs]}})
        question = lab.slack.say("clean host0")
        card = lab.slack.wait_for(count, thread=question, button="Approve", timeout=120)
        yield Figure(f"The card for {count} logs, in Slack", card.at - question.at)
        clicked = time.monotonic()
        lab.slack.click("Approve", card)
        result = lab.slack.wait_for(f"Deleted {count} files", thread=question, timeout=120)
        assert not any(logs.glob("*/*"))
        yield Figure("From its click to the result", result.at - clicked)
