"""Questions, clicks and one-second sweeps, while everything around the bot keeps failing.

    python -m tests.bench.soak [MINUTES [SEED]]

The bot is killed at random moments in the first half. In the second it lives on through the other
failures, so that a leak has time to show.
"""

import math
import random
import re
import socket
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import psutil

from tests.e2e.homelab import Homelab
from tests.support.model import Turn, call, refuse
from tests.support.slack import MEMBER, OWNER, PARTNER
from tests.support.sshd import Sshd
from tests.support.waiting import free_port

SETTLE_SECONDS = 90
UNFINISHED = re.compile(r"^(Thinking|Looking|Waiting for the model|Still running)|…$", re.MULTILINE)
MODELS_ENDING = re.compile("Ran: |Nothing ran|Sorry|Asked by")
CLICKS = {
    "approve": [("Approve", OWNER)],
    "double click": [("Approve", OWNER), ("Approve", OWNER)],
    "two approvers": [("Approve", OWNER), ("Approve", PARTNER)],
    "deny": [("Deny", OWNER)],
    "not an approver": [("Approve", MEMBER), ("Deny", PARTNER)],
}


class Soak:
    def __init__(self, folder, seed):
        self.random = random.Random(seed)
        self.counts = Counter()
        self.questions = []
        self.jobs = {}
        """By job: its question, and how its card is to be clicked."""
        self.resources = []
        self._clicked_at = {}
        self._undo = []
        self._port, self._service = free_port(), None
        self._stack = ExitStack()
        steady = self._stack.enter_context(Sshd())
        self.shaky = self._stack.enter_context(Sshd(addresses=2))
        self.lab = self._stack.enter_context(Homelab(folder, steady))
        self.slack, self.model = self.lab.slack, self.lab.model
        self.model.default = self._model_turn
        self.lab.config["hosts"] |= {f"pi{n}": self.shaky.host_config(n) for n in range(2)}
        self.lab.config |= {
            "sweep": {"every": "1s"},
            "ollama": {"timeout": "2s"},
            "checks": [{"tcp": f"127.0.0.1:{self._port}", "host": "nas"}],
            # What other work does to this machine is not part of the soak.
            "ignore": [{"check": name} for name in ("disk", "mount", "cpu", "container", "unit")],
        }

    def __enter__(self):
        self._toggle_service()
        self.lab.start(self.lab.config)
        return self

    def __exit__(self, *_):
        self._mend(float("inf"))
        self._stack.close()
        if self._service:
            self._service.close()

    def run(self, seconds, *, kills, mishap_every=6.0):
        end = time.monotonic() + seconds
        mishaps = [self._drop_socket, self._refuse_calls, self._end_model, self._stall_hosts]
        mishaps += [self._archive_channel, self._revoke_token, self._poison_a_message]
        mishaps += [self._kill] * 2 * kills
        upcoming, next_mishap = [], 0
        while (now := time.monotonic()) < end:
            if now >= next_mishap:
                upcoming = upcoming or self.random.sample(mishaps, len(mishaps))
                mishap = upcoming.pop()
                self.counts[mishap.__name__.strip("_").replace("_", " ")] += 1
                mishap()
                next_mishap = now + self.random.uniform(0.5, 1.5) * mishap_every
            if self.random.random() < 0.3:
                self._ask()
            self._click()
            self._follow_alerts()
            self._mend(now)
            time.sleep(self.random.uniform(0.05, 0.35))

    def settle(self):
        """Ends the failures, waits for the bot to catch up, and notes what it then holds."""
        self._mend(float("inf"))
        self.slack.faults.clear()
        give_up = time.monotonic() + SETTLE_SECONDS
        while self._unfinished() and time.monotonic() < give_up:
            self._click()
            time.sleep(0.2)
        process = psutil.Process(self.lab.process.pid)
        samples = []
        for _ in range(20):  # the least of them is between two sweeps
            samples.append((process.num_threads(), process.num_fds(), process.memory_info().rss))
            time.sleep(0.06)
        self.resources.append(tuple(map(min, zip(*samples, strict=True))))

    def faults(self):
        found = self._unfinished()
        for job, (question, how) in self.jobs.items():
            runs = self.lab.runs(job)
            if runs > (how not in ("deny", "not an approver")):
                found.append(f"{job} ran {runs} times after: {how}")
            if not runs and self.slack.posts(f"rotated {job}", thread=question):
                found.append(f"{job} was reported as done, but never ran")
        # Only a kill between Slack taking a message and its reply may repeat one.
        repeated = len(self.alerts()) - self.counts["outages"]
        if repeated > self.counts["kill"]:
            found.append(f"{repeated} alerts were repeated")
        return found

    def growth(self):
        """What grew between the last two calls of `settle`."""
        slack = {"threads": 6, "descriptors": 12, "bytes of memory": 8 * 2**20}
        pairs = zip(slack.items(), *self.resources[-2:], strict=True)
        return [f"{name}: {old} to {new}" for (name, room), old, new in pairs if new > old + room]

    def _unfinished(self):
        found = [
            f"no answer to {question}"
            for question in self.questions
            if any(envelope.acked_at for envelope in question.envelopes)
            and not self._answered(question)
        ]
        self.questions = [question for question in self.questions if not self._answered(question)]
        found += [f"still open: {card}" for card in self._open_cards()]
        return found if self._alerts_caught_up() else [*found, "an alert or recovery is missing"]

    def _answered(self, question):
        """A health card alone is no answer to a question for the model."""
        ending = MODELS_ENDING if re.search("how is|please", question.text) else ""
        posts = self.slack.posts(ending, thread=question)
        return any(not UNFINISHED.search(post.text) for post in posts)

    def _ask(self):
        self.counts["questions"] += 1
        job = f"job{self.counts['questions']}"
        host = self.random.choice(["nas", "nas", "web", "pi0"])
        text = self.random.choice(
            [
                "status",
                f"status {host}",
                f"@labhand how is {host}?",
                f"please rotate {job} on {host}",
                f"ssh {host} {self.lab.rotate} {job}",
            ]
        )
        question = self.slack.say(text, user=MEMBER)
        self.questions.append(question)
        if job in text:
            self.jobs[job] = (question, self.random.choice(list(CLICKS)))

    def _model_turn(self, request):
        last = request["messages"][-1]
        wanted = re.match(r"please rotate (\w+) on (\w+)", last["content"])
        luck = random.Random(last["content"]).random()
        if luck < 0.1:
            return Turn("Too late.", hold=threading.Event()) if luck < 0.05 else refuse(500)
        if wanted and last["role"] == "user":
            return call("run_command", host=wanted[2], command=f"{self.lab.rotate} {wanted[1]}")
        return Turn("That is all there is to say.", pace=0.02)

    def _open_cards(self):
        return [post for post in self.slack.posts(button="Approve") if post.ts not in self._spent]

    @property
    def _spent(self):
        """Cards that Slack took just before a kill. Their repeats were decided on."""
        return {ts for ts, at in self._clicked_at.items() if at is None}

    def _click(self):
        """A click is lost if the bot dies, so a card that stays open is clicked again."""
        for card in self._open_cards():
            if time.monotonic() - self._clicked_at.get(card.ts, 0) < 3:
                continue
            if len(self.slack.posts("Asked by", thread=card, after=card)) > 0:
                self._clicked_at[card.ts] = None
            elif self.slack.sockets.connections:
                self._clicked_at[card.ts] = time.monotonic()
                for label, user in CLICKS[self.jobs[re.search(r"job\d+", card.text)[0]][1]]:
                    self.counts["clicks"] += 1
                    self._press(label, card, user)

    def _press(self, label, card, user):
        envelope = self.slack.click(label, card, user=user, stale=True)
        if self.random.random() < 0.2:
            self.slack.redeliver(envelope)

    def alerts(self, channel="alerts"):
        posts = self.slack.posts(channel=channel)
        return [p for p in posts if not p.thread_ts and str(self._port) in p.history[0].text]

    def _alerts_caught_up(self):
        alerts = self.alerts()
        if not self._service:
            return len(alerts) > self._alerts_before
        return not alerts or any(
            p.thread_ts for p in self.slack.posts("Resolved", thread=alerts[-1])
        )

    def _follow_alerts(self):
        """The checked service stays as it is until Slack says so, so a lost alert stops it."""
        if self._alerts_caught_up():
            self._toggle_service()

    def _toggle_service(self):
        if self._service:
            self._alerts_before = len(self.alerts())
            self.counts["outages"] += 1
            self._service = self._service.close()
        else:
            self._service = socket.create_server(("127.0.0.1", self._port), backlog=4096)

    def _for_a_while(self, begin, end, most_seconds):
        if end not in [undo for _, undo in self._undo]:
            begin()
            self._undo.append((time.monotonic() + self.random.uniform(1, most_seconds), end))

    def _mend(self, now):
        for at, undo in self._undo[:]:
            if at <= now:
                self._undo.remove((at, undo))
                undo()

    def _drop_socket(self):
        self.slack.sockets.drop()

    def _refuse_calls(self):
        for status in (429, 500):
            self.slack.fail("*", status, times=self.random.randint(1, 2))

    def _end_model(self):
        self._for_a_while(self.model.stop, self.model.start, 5)

    def _stall_hosts(self):
        self._for_a_while(self.shaky.freeze, self.shaky.thaw, 25)

    def _archive_channel(self):
        self._for_a_while(lambda: self._set_archived(True), self._unarchive, 15)

    def _unarchive(self):
        self._set_archived(False)

    def _set_archived(self, archived):
        self.slack.workspace.channel("alerts").archived = archived

    def _revoke_token(self):
        self._for_a_while(
            lambda: self.slack.fail("*", "token_revoked", math.inf), self._restore_token, 10
        )

    def _restore_token(self):
        with self.slack.workspace.lock:
            self.slack.faults[:] = [
                each for each in self.slack.faults if each.how != "token_revoked"
            ]

    def _poison_a_message(self):
        """Slack never takes this answer, so a word of it must come, and all behind it."""
        word = f"poison{self.counts['poison a message']}x"
        self.slack.poison[word] = "internal_error"
        self.questions.append(self.slack.say(f"ssh nas echo {word}", user=MEMBER))

    def _kill(self):
        self._restore_token()  # labhand does not start with a bad one
        self._ask()
        self._click()
        time.sleep(self.random.uniform(0, 0.1))
        self.lab.restart()


def main(minutes=20, seed=1):
    seconds = 60 * float(minutes)
    with tempfile.TemporaryDirectory() as folder, Soak(Path(folder), int(seed)) as soak:
        soak.run(seconds / 2, kills=True)
        soak.run(seconds / 8, kills=False)
        soak.settle()
        soak.run(seconds * 3 / 8, kills=False)
        soak.settle()
        faults = soak.faults() + soak.growth()
        soak.counts["alerts by direct message"] = len(soak.alerts(OWNER))
        soak.counts["approved runs"] = sum(map(soak.lab.runs, soak.jobs))
        print(", ".join(f"{name}: {count}" for name, count in soak.counts.items()))
        for threads, descriptors, memory in soak.resources:
            print(f"{threads} threads, {descriptors} descriptors, {memory / 2**20:.1f} MB")
        print(*faults or ["No faults."], sep="\n")
        soak.lab.check()
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
