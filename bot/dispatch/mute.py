"""`mute` and `unmute`, typed or pressed: what they are about, and for how long."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches

from bot.alerts.cards import mute_end, scopes_title
from bot.alerts.incident import Incident, hosts_of, still_open
from bot.alerts.incident_store import IncidentStore
from bot.alerts.mute_store import OTHERS, UNTIL_WORSE, Mute, MuteStore, Scope
from bot.alerts.threads import AlertThreads
from bot.dispatch.shortcut_syntax import Values
from bot.gate.audit import Audit
from bot.request import Click, Front, Place, Reply, Request
from bot.store import Store
from bot.timing.clock import DAY, Clock
from bot.timing.typed_times import moment_ahead
from tools.card import Button, Card, Row
from tools.errors import ToolError
from tools.health.checks import check_names
from tools.health.monitor import Monitor
from tools.hosts.fleet import Fleet, UnknownTarget
from tools.words import duration, listing, shorten

MAX_MUTE_SECONDS = 30 * DAY
_DEFAULT_TIME = "1h"
_OFFERS = {"1 hour": "1h", "1 day": "1d", "1 week": "1w", "Until it gets worse": "until worse"}
_WORSE = ("until worse", "until it gets worse", "until it is worse", "until it's worse")
_THIS_ONE = ("it", "this", "that")


@dataclass
class MuteCommands:
    store: Store
    clock: Clock
    fleet: Fleet
    monitor: Monitor
    front: Front
    audit: Audit
    incidents: IncidentStore
    mutes: MuteStore
    threads: AlertThreads
    _changing: threading.Lock = field(default_factory=threading.Lock)
    """An unmute must wait for the silences that a mute is still making."""

    def mute(self, reply: Reply, values: Values) -> Card:
        place = reply.request.place
        scopes, time = self._parse(values, place)
        if scopes:
            return self._start(reply, scopes, time)
        if incidents := self.threads.incidents_at(place):
            return self._mute_problems(reply, still_open(incidents) or incidents, time)
        example = self.fleet.hosts[0].name
        raise ToolError(f"Say what to mute: a host, a tag or all, as in `mute {example} 2h`.")

    def unmute(self, reply: Reply, values: Values) -> Card:
        place = reply.request.place
        scopes, time = self._parse(values, place, any_subject=True)
        if not scopes and (incidents := self.threads.incidents_at(place)):
            return self._unmute_problems(reply, incidents)
        if time and not scopes:
            raise ToolError("Say what to unmute: a host, a tag or all. It ends at once.")
        current = [mute.scope for mute in self.mutes.current()]
        if not scopes or Scope(OTHERS) in scopes:
            return self._end(reply, current)
        within = [m for m in current if any(s.host == m.host and s.includes(m) for s in scopes)]
        return self._end(reply, within, silenced=scopes)

    def press(self, click: Click, reply: Reply) -> None:
        key, _, time = click.text.partition(" ")
        if not (incidents := still_open(self.incidents.of_alert(key))):
            reply.whisper("That alert is over.")
        elif click.action == "unmute":
            reply.show(self._unmute_problems(reply, incidents))
        elif time and click.key:  # one of the offers, whose card then says what holds
            self.front.show(click.place, self._mute_problems(reply, incidents, time), click.key)
        else:
            reply.show(self._mute_problems(reply, incidents, time))

    def _mute_problems(self, reply: Reply, incidents: Sequence[Incident], time: str) -> Card:
        card = self._start(reply, [Scope.of(incident) for incident in incidents], time)
        if still_open(incidents):
            card.buttons = [
                Button(label=label, action="mute", value=f"{incidents[0].alert} {offered}")
                for label, offered in _OFFERS.items()
            ]
        return card

    def _unmute_problems(self, reply: Reply, incidents: Sequence[Incident]) -> Card:
        holding = {
            mute.scope: None
            for mute in self.mutes.current()
            if any(self.mutes.covers(mute.scope, each) for each in incidents)
        }
        return self._end(reply, list(holding), silenced=[Scope.of(each) for each in incidents])

    def _start(self, reply: Reply, scopes: Sequence[Scope], time: str) -> Card:
        request, now = reply.request, self.clock.now()
        until, name = self._until(time or _DEFAULT_TIME), request.person.name
        covered = [i for i in self.incidents.open() if any(self.mutes.covers(s, i) for s in scopes)]
        mutes = [Mute(scope, until, name) for scope in scopes]
        span = "" if until == UNTIL_WORSE else f" for {duration(round(until - now))},"
        text = "Whatever is still wrong by then is announced. `unmute` ends this sooner."
        if until == UNTIL_WORSE:
            if not covered:
                raise ToolError("Nothing is wrong there that could get worse. Give a time instead.")
            mutes = [Mute(Scope.of(i), until, name, i.severity, i.value) for i in covered]
            text = "The mute also ends when the problem does. `unmute` ends it sooner."
        scopes = [mute.scope for mute in mutes]
        title = f"Muted {scopes_title(scopes)}{span} {mute_end(until, self.clock)}"
        with self._changing:
            with self.store.transaction(urgent=True):
                self.mutes.mute(mutes)
                self._record(request, "muted", title, scopes)
            rows = _warnings(self.mutes.silence(covered, until, request.person))
        if scopes[0].subject and not self._is_known(scopes):
            rows += _warnings([f"labhand knows nothing called {scopes[0].subject} there so far."])
        people = {"Muted by": request.person} if isinstance(request, Click) else {}
        return Card(title=title, text=text, rows=rows, people=people)

    def _end(self, reply: Reply, scopes: Sequence[Scope], silenced: Sequence[Scope] = ()) -> Card:
        with self._changing:
            rows = _warnings(self.mutes.unsilence([*scopes, *silenced]))
        request = reply.request
        if not scopes:
            muted = self.mutes.current()
            text = "There is no such mute. `alerts` lists them." if muted else "Nothing is muted."
            return Card(text=text, rows=rows)
        title = f"Unmuted {scopes_title(scopes)}"
        with self.store.transaction(urgent=True):
            self.mutes.unmute(scopes)
            self._record(request, "unmuted", title, scopes)
        people = {"Unmuted by": request.person} if isinstance(request, Click) else {}
        return Card(title=title, rows=rows, people=people)

    def _record(self, request: Request, event: str, title: str, scopes: Sequence[Scope]) -> None:
        self.audit.record(request, event, title, sorted({scope.host for scope in scopes}))
        # A terminal would print every alert that this edits, so there the next sweep does it.
        if not request.place.is_terminal:
            self.threads.follow_up()

    def _parse(
        self, values: Values, place: Place, *, any_subject: bool = False
    ) -> tuple[list[Scope], str]:
        """What `[NAME [SUBJECT]] [TIME]` names, and its time. No scope means the thread's alert."""
        name, rest = values.get("target", "").rstrip(".!?"), values.get("time", "").rstrip(".!? ")
        whole = f"{name} {rest}".strip()
        if name.lower() in ("", "for", "until") or (
            self._is_time(whole) and not self._is_host(name)
        ):
            return [], whole
        if name.lower() in _THIS_ONE and self.threads.incidents_at(place):
            return [], rest
        hosts = self._hosts(name)
        subject, _, time = rest.partition(" ")
        if subject.lower() in ("", "for", "until") or self._is_time(rest):
            return [Scope(host) for host in hosts], rest
        scopes = [Scope(host, "", subject.rstrip("/") or "/") for host in hosts]
        if not (any_subject or self._is_known(scopes)):
            self._refuse_likely_typo(scopes, has_time=bool(time))
        return scopes, time

    def _refuse_likely_typo(self, scopes: Sequence[Scope], *, has_time: bool) -> None:
        """Refuses an unknown subject that looks like a slip. Any other can be muted ahead."""
        subject = scopes[0].subject
        known = {name for each in self._known(scopes) for name in (each.check, each.subject)}
        close = get_close_matches(subject, known, n=3, cutoff=0.7)
        if close or not (has_time or subject.startswith("/")):
            hosts = listing([scope.host for scope in scopes])
            step = f"Did you mean {' or '.join(close)}?"
            advice = "Write a time with its unit, such as 2h, or as in `until monday`."
            raise ToolError(
                f"'{shorten(subject, 40)}' is not a time, nor known on {hosts}. "
                + (step if close else advice)
            )

    def _is_known(self, scopes: Sequence[Scope]) -> bool:
        return bool(scopes[0].check) or any(map(scopes[0].includes, self._known(scopes)))

    def _known(self, scopes: Sequence[Scope]) -> list[Scope]:
        hosts, latest = {scope.host for scope in scopes}, self.monitor.latest
        findings = (each for host in hosts & latest.keys() for each in latest[host].findings)
        return [
            *(Scope("", check) for check in check_names()),
            *(Scope("", each.check, each.subject) for each in findings),
            *(Scope.of(each) for each in self.incidents.live() if each.host in hosts),
        ]

    def _hosts(self, target: str) -> list[str]:
        """Hosts, or whatever else an alert or a mute goes by."""
        try:
            hosts = [host.name for host in self.fleet.select(target)]
        except UnknownTarget:
            known = {
                *hosts_of(self.incidents.open()),
                *(m.scope.host for m in self.mutes.current()),
            }
            if others := [name for name in known if name.lower() == target.lower()]:
                return others
            raise
        return [*hosts, OTHERS] if target.lower() == "all" else hosts

    def _is_host(self, name: str) -> bool:
        """Whether it is a name or a tag. One may also read as a time, such as `mon`."""
        return any(name.lower() in host.labels for host in self.fleet.hosts)

    def _is_time(self, text: str) -> bool:
        with suppress(ValueError):
            return bool(moment_ahead(text, self.clock))
        return False

    def _until(self, time: str) -> float:
        if time.lower() in _WORSE:
            return UNTIL_WORSE
        try:
            until = moment_ahead(time, self.clock)
        except ValueError as error:
            raise ToolError(f"'{shorten(time, 40)}' is not a time to mute for: {error}.") from None
        if until - self.clock.now() > MAX_MUTE_SECONDS:
            raise ToolError(f"That is over the limit of {duration(MAX_MUTE_SECONDS)}.")
        return until


def _warnings(texts: Sequence[str]) -> list[Row]:
    return [Row(state="warning", text=text) for text in texts]
