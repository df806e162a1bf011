"""A real bot, store and checks on a fake clock, with made-up readings and a front that records."""

from dataclasses import dataclass, field
from datetime import datetime
from unittest.mock import patch
from zoneinfo import ZoneInfo

from ruamel.yaml import YAML

from bot.app import Bot
from bot.config import Config
from bot.config.environment import Environment
from bot.gate.gate import Gate
from bot.request import Click, Place, Request
from bot.store import Store
from tests.support.waiting import free_port
from tools.card import Card, Person
from tools.facts.readings import Cpu, Disk, Memory, Mount, Reading
from tools.facts.service import Service
from tools.health.monitor import Source
from tools.hosts.host import HostError
from tools.plan import Result
from tools.subject import Subject

BERLIN = ZoneInfo("Europe/Berlin")
OWNER = Person(id="U0OWNER1", name="owner")
MINUTE, HOUR, DAY = 60, 3600, 86400
GIGABYTE = 1024**3


def moment(text):
    return datetime.fromisoformat(text).replace(tzinfo=BERLIN).timestamp()


@dataclass
class Machine:
    cpu: float = 5
    memory: float = 30
    disks: dict = field(default_factory=lambda: {"/": 40})
    """A percentage by mount point, or None for a mount that hangs."""
    details: dict = field(default_factory=dict)
    up: bool = True

    def read(self):
        if not self.up:
            return HostError("timeout", "Timed out.")
        return Reading(
            Cpu(self.cpu),
            Memory(100 * GIGABYTE, round((100 - self.memory) * GIGABYTE)),
            [
                Disk(mount, round(percent * GIGABYTE), round((100 - percent) * GIGABYTE))
                for mount, percent in self.disks.items()
                if percent is not None
            ],
            [
                Mount(mount, "ext4", trouble="not responding" if percent is None else "")
                for mount, percent in self.disks.items()
            ],
            details=dict(self.details),
        )


@dataclass
class Post:
    key: str
    at: float
    under: str
    versions: list[Card]

    @property
    def card(self):
        return self.versions[-1]

    @property
    def title(self):
        return self.versions[0].title

    @property
    def buttons(self):
        return {button.label: button for button in self.card.buttons}


class World:
    is_terminal = False

    def __init__(self, folder, hosts=("nas",), start="2027-01-04 09:00", policy=None, **config):
        self.now = moment(start)
        self.machines = {name: Machine() for name in hosts}
        self.slack_is_up = True
        self.whispers = []
        self.sources = []
        self._posts = {}
        self._folder = folder
        self._address = {"address": "127.0.0.1", "port": free_port()}
        self.config = {"timezone": "Europe/Berlin", "slack": {"alerts": "alerts"}, **config}
        self.bot = None
        YAML().dump({"approvers": [OWNER.id], **(policy or {})}, folder / "policy.yaml")
        self.restart()

    def __getitem__(self, name):
        return self.machines[name]

    def restart(self):
        """Keeps nothing but the store. A host called box is this machine."""
        self.close()
        hosts = {
            name: {"local": True} if name == "box" else {**self._address, "tags": [name[:3] + "s"]}
            for name in self.machines
        }
        files = {"policy": self._folder / "policy.yaml", "data_dir": self._folder / "data"}
        config = Config.model_validate({**self.config, "hosts": hosts, **files})
        tokens = {"slack_bot_token": "xoxb-test", "slack_app_token": "xapp-test"}
        environment = Environment(**tokens, ollama_host=f"127.0.0.1:{self._address['port']}")
        self.bot = Bot(
            config,
            environment,
            Store(config.data_dir),
            lambda *_: self,
            slack_is_up=lambda: self.slack_is_up,
            more_sources=self.sources,
            now=lambda: self.now,
        )
        self.bot.monitor.sources.append(
            Source(
                lambda host: True,
                lambda hosts: {host.name: self[host.name].read() for host in hosts},
            )
        )

    def close(self):
        if self.bot:
            self.bot.close()
            self.bot.store.close()

    def sweep(self, times=1):
        for _ in range(times):
            self.bot.sweeps.run_to_the_end()
            self.bot.schedules.tick()
            self.bot.jobs.finish()
            self.now += self.bot.config.sweep.every

    def run_until(self, text):
        while self.now < moment(text):
            self.sweep()

    def say(self, text, under=""):
        """The card that answers. It is not counted among the posts."""
        return self._posts.pop(self.post(text, under).key).card

    def post(self, text, under=""):
        """The post that answers."""
        request = Request(person=OWNER, place=Place(channel="ops", under=under), text=text)
        self.bot.dispatcher.handle(request)
        return self._posts[f"{request.id}/0"]

    def click(self, label, post):
        button = post.buttons[label]
        place = Place(channel="alerts", under=post.key)
        click = Click(person=OWNER, place=place, text=button.value, action=button.action)
        self.bot.dispatcher.handle(click)

    def call_behind(self, label, post):
        """The call that a click takes to the gate. It does not run."""
        with patch.object(Gate, "submit", return_value=Result(summary="Not run.")) as submit:
            self.click(label, post)
        self._posts.popitem()
        return submit.call_args.args[0]

    @property
    def posts(self):
        return list(self._posts.values())

    @property
    def titles(self):
        return [post.title for post in self.posts]

    def audited(self, event):
        return self.bot.audit.entries(limit=100, events=[event])

    def show(self, place, card, key):
        if not card.draft:
            post = self._posts.setdefault(key, Post(key, self.now, place.under, []))
            post.versions.append(card.model_copy(deep=True))

    def whisper(self, place, person, text):
        self.whispers.append(text)


def service(kind, name, phase, status, **fields):
    return Service(Subject(kind, name), phase, status, **fields)
