"""The owner of the guest, who knows it only through Slack."""

import re
import sqlite3
from contextlib import closing

from bot.slack.blocks import EMOJI
from tests.real.guest import PATIENCE
from tools.health.checks import all_checks

_RESULT = re.compile(f"(?s)^(?!.*Resolved after).*({'|'.join(EMOJI.values())})")
"""A message with a verdict. In an alert's thread, "Resolved" may come before a fix's result."""


class Owner:
    def __init__(self, lab, guest):
        self.lab, self.slack = lab, lab.slack
        self._config = {"hosts": {"nas": guest.host_config()}, "digest": "off"}

    def configure(self, *checks, policy=None, **config):
        """Write labhand's files. Given `checks`, it leaves out the other slow readings."""
        others = [
            each.names for each in all_checks() if each.fact and not {*checks} & {*each.names}
        ]
        ignored = [{"check": check} for names in others for check in names] if checks else []
        # Sweeps this frequent keep an emulated processor busy.
        ignored.append({"check": "cpu"})
        self.lab.configure(self._config | {"ignore": ignored} | config, policy)

    def start(self, *checks, **config):
        """Configure and start labhand, and wait for its first sweep. No other follows."""
        self.configure(*checks, **config)
        self.lab.start()
        self.slack.wait(lambda: self._count("baselines"), "the first sweep", PATIENCE)

    def watch(self, *checks, every="3s", **config):
        """The same, but the sweeps go on."""
        self.start(*checks, sweep={"every": every}, **config)

    def sweeps(self):
        """What `labhand sweep` prints."""
        return self.lab.run("sweep", timeout=PATIENCE).output

    def sees(self, text, thread=None, **filters):
        """Wait for a message with `text` or a pattern. Takes the filters of `slack.posts`."""
        return self.slack.wait_for(text, thread=thread, timeout=PATIENCE, **filters)

    def asks(self, request):
        """Say something, and return the text of the result."""
        return self.sees(_RESULT, self.slack.say(request)).text

    def is_offered(self, request):
        """Say something, and return the card that waits for approval."""
        return self.sees("", self.slack.say(request), button="Approve")

    def approves(self, card):
        """Click Approve on a card, or on the one that a request gets. Returns the result's text."""
        card = self.is_offered(card) if isinstance(card, str) else card
        self.slack.click("Approve", card)
        return self.sees(_RESULT, card, after=card).text

    def fixes(self, alert, button):
        """Click a button of an alert and approve its card. Returns the result's text."""
        self.slack.click(button, alert)
        return self.approves(self.sees("", alert, button="Approve"))

    def alerts(self, text=""):
        return [post for post in self.slack.posts(text, channel="alerts") if not post.thread_ts]

    def is_alerted(self, text):
        return self.slack.wait(lambda: self.alerts(text), f"an alert with {text!r}", PATIENCE)[0]

    def waits_for_sweeps(self, count):
        """Long enough for an alert, where none should come."""
        goal = self._count("samples") + count
        self.slack.wait(lambda: self._count("samples") >= goal, f"{count} sweeps", PATIENCE)

    def sees_resolved(self, alert):
        return self.sees("Resolved", alert)

    def _count(self, table):
        with closing(sqlite3.connect(self.lab.data_dir / "labhand.db")) as store:
            return store.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
