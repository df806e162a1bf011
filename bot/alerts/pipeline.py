"""From a finding to a message: confirm, mute, group, send.

Every reason why a bad finding raises no alert is in this file. What `ignore` leaves out is never a
finding, and a message that was sent waits in the outbox until it is delivered.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from bot.alerts.cards import network_card
from bot.alerts.incident import (
    SWEEPS_IN_A_ROW,
    Incident,
    advance,
    hosts_of,
    observation_of,
    still_open,
    storable,
    suspect,
)
from bot.alerts.incident_store import IncidentStore
from bot.alerts.mute_store import MuteStore
from bot.alerts.sources import Problem
from bot.alerts.threads import AlertThreads, try_each
from bot.cards import scrubbed
from bot.request import new_id
from bot.store import Store
from bot.timing.clock import DAY, Clock
from bot.timing.jobs import Jobs, wait_for
from policies.live import LivePolicy
from tools.card import RANK, Chart, Evidence
from tools.health.alerts import evidence_for, fixes_for, go_together
from tools.health.checks.unread import unread_findings
from tools.health.findings import Finding, HostHealth
from tools.hosts.fleet import Fleet, UnknownTarget
from tools.hosts.host import Host

# A problem that came and went this often within so many sweeps must stay away for longer.
FLAPS, FLAP_SWEEPS, CALM_SWEEPS = 3, 60, 15
OVER_THE_NETWORK = ("host", "http", "tcp", "source", "unread")
MANY_HOSTS = 3
MANY_PROBLEMS = 6
JOINING_SWEEPS = 3
"""A host that fails this soon after many others is added to their message."""
EVIDENCE_WAIT = 1.0
"""Evidence that takes longer is added to its alert afterwards."""


def is_muted(mutes: MuteStore, incident: Incident) -> bool:
    """Whether its alert, its reminders and its self-repair all have to wait."""
    return (
        incident.silenced  # in the outside source that reported it
        or bool(mutes.of(incident))
        or mutes.is_rebooting(incident.host)
        or mutes.is_in_window(incident.host)
    )


@dataclass
class Pipeline:
    """A sweep gives each host's findings to `confirm`, and then calls `run`."""

    store: Store
    clock: Clock
    fleet: Fleet
    policy: LivePolicy
    jobs: Jobs
    incidents: IncidentStore
    mutes: MuteStore
    threads: AlertThreads
    slack_is_up: Callable[[], bool]
    chart_of: Callable[[Incident], Chart | None]
    model_has_worked_on: Callable[[Host, float], bool]

    def run(self) -> bool:
        """Sends what is due. False if an alert could not be written."""
        self._gather_evidence(self._due())
        with self.store.transaction():
            for incident in self.mutes.end_worsened(self.incidents.live()):
                self.threads.say_worse(incident)
            all_sent = try_each(self._send, self._due())
            return self.threads.follow_up() and all_sent

    def _due(self) -> list[list[Incident]]:
        with self.store.transaction():
            if self._is_cut_off():
                self._hold_network_alerts()
            else:
                self._sum_up_own_outage()
        return list(self._group(self._mute(_unannounced(self.incidents.live()))))

    # 1. Confirm

    def confirm(self, origin: str, health: HostHealth) -> bool:
        """Counts one sweep's findings. True if an alert may now be due.

        A problem is confirmed by SWEEPS_IN_A_ROW bad findings, once it has also lasted as long as
        its check demands. An `unknown` finding ends nothing. If it has lapsed, it becomes a
        problem of its own.
        """
        if self.mutes.is_rebooting(health.name):
            return False
        now = self.clock.now()
        worst_last = sorted(self._without_model_load(health), key=lambda each: RANK[each.severity])
        confirmed = []
        with self.store.transaction():
            known = self.incidents.live_from(origin)
            unread = unread_findings(health, [name for check, name in known if check == "unread"])
            findings = {(each.check, each.subject): each for each in (*worst_last, *unread)}
            checked = {*health.checked, "unread"}
            for name, finding in findings.items():
                if name not in known and observation_of(finding) == "bad":
                    known[name] = suspect(health.name, finding, now)
            for name, before in known.items():
                after = advance(before, findings.get(name), now, gone=name[0] in checked)
                if after is None:
                    self.incidents.delete(before)
                    continue
                if after.check == "host" and after.observed == "bad" and health.error:
                    after.cause = storable(health.error.message)
                is_new = after.confirmed and not before.confirmed
                if is_new or (after.confirmed and after.message != before.message):
                    after.fixes = fixes_for(after.about, health, self.policy.current())
                if is_new:
                    recently = self.clock.sweeps_ago(FLAP_SWEEPS)
                    if self.incidents.times_ended(origin, after, recently) >= FLAPS:
                        after.clears_after = CALM_SWEEPS
                self.incidents.put(origin, after)
                confirmed += [after] if after.confirmed else []
            return bool(self._mute(_unannounced(confirmed)))

    def follow_source(self, source: str, problems: Sequence[Problem] | None) -> None:
        """Takes over the alerts that an outside source has confirmed. None: it is unread."""
        origin, now = f"alerts of {source}", self.clock.now()
        with self.store.transaction():
            known = self.incidents.live_from(origin)
            for problem in problems or ():
                finding = Finding(problem.name, problem.id, problem.severity, problem.message)
                before = known.pop((problem.name, problem.id), None)
                before = before or suspect(problem.host or source, finding, min(problem.since, now))
                before.source, before.silenced = source, problem.silenced
                before.confirmed, before.clears_after = True, 1
                self.incidents.put(origin, advance(before, finding, now) or before)
            for before in known.values():
                over = Finding(before.check, before.subject, "ok", f"{source} no longer reports it")
                after = advance(before, None if problems is None else over, now)
                self.incidents.put(origin, after or before)

    def _without_model_load(self, health: HostHealth) -> Iterator[Finding]:
        """Makes a busy CPU `unknown` on the host where labhand's own model has just worked."""
        last_sweep = self.clock.sweeps_ago(1)
        for finding in health.findings:
            is_busy = finding.check == "cpu" and finding.severity != "ok" and health.is_host
            if is_busy and self.model_has_worked_on(self.fleet.get(health.name), last_sweep):
                finding = replace(finding, severity="unknown")
            yield finding

    # 2. Mute

    def _mute(self, incidents: Iterable[Incident]) -> list[Incident]:
        return [
            incident
            for incident in incidents
            if not incident.digest_only  # such as pending updates
            and not incident.held_sweeps  # labhand's own network was down
            and not is_muted(self.mutes, incident)
        ]

    def _is_cut_off(self) -> bool:
        """Whether labhand's own network is down: Slack and every remote host are out of reach."""
        if self.slack_is_up():
            return False
        live, hosts = self.incidents.live(), self.fleet.hosts
        down = {each.host for each in live if each.check == "host" and each.observed == "bad"}
        remote = [host.name for host in hosts if not (host.local or host.settings.sometimes_off)]
        return len(remote) > 1 and down.issuperset(remote)

    def _hold_network_alerts(self) -> None:
        """Holds them until Slack has been back for a few sweeps."""
        for incident in self.incidents.open():
            if incident.check in OVER_THE_NETWORK and not incident.alert:
                incident.held_sweeps = SWEEPS_IN_A_ROW + 1  # one may be under way already
                self.incidents.save(incident)

    def _sum_up_own_outage(self) -> None:
        """Sends one summary in place of the held alerts, if the hosts came back with Slack."""
        ended = self.incidents.ended_while_held(self.clock.now() - DAY)
        if any(incident.check == "host" and incident.is_resolved for incident in ended):
            held = ended + [incident for incident in self.incidents.open() if incident.held_sweeps]
            self.threads.say(network_card(held, self.clock), f"network:{new_id()}", held)
            for incident in held:
                incident.held_sweeps, incident.cut_off = 0, True
                self.incidents.save(incident)

    # 3. Group

    def _group(self, incidents: Iterable[Incident]) -> Iterator[list[Incident]]:
        """The confirmed ones, in the groups that share a message, the critical first."""
        by_check: dict[tuple[str, str], list[Incident]] = defaultdict(list)
        for incident in sorted(incidents, key=lambda each: each.severity != "critical"):
            by_check[incident.source, incident.check].append(incident)
        for alike in by_check.values():
            due = [incident for incident in alike if incident.confirmed]
            if go_together(alike[0].check) and len(hosts_of(due)) < MANY_HOSTS:
                yield from _by_host(alike)
            elif _are_many(due):
                yield due
            # An outage that began in the middle of a sweep shows on some hosts a sweep later.
            elif not (_are_many(alike) and all(each.streak == SWEEPS_IN_A_ROW for each in due)):
                yield from ([incident] for incident in due)

    def _alert_to_join(self, incident: Incident) -> str:
        """The key of a recent alert that it belongs to, or empty."""
        recently = self.clock.sweeps_ago(JOINING_SWEEPS)
        for alert in self.threads.open():
            if alert.raised_at >= recently and not alert.acknowledged_by:
                group = still_open(self.incidents.of_alert(alert.key))
                if group and _belongs_to(group, incident):
                    return alert.key
        return ""

    # 4. Send

    def _gather_evidence(self, groups: Iterable[list[Incident]]) -> None:
        searches = [
            self.jobs.start(f"evidence {incident.id}", partial(self._add_evidence, incident))
            for incident, *others in groups
            if not (others or incident.evidence or incident.source)
        ]
        wait_for(searches, EVIDENCE_WAIT)

    def _add_evidence(self, incident: Incident) -> None:
        evidence = None
        with suppress(UnknownTarget):
            evidence = evidence_for(self.fleet.get(incident.host), incident.about)
        with self.store.transaction():
            if evidence and (current := self.incidents.find(incident.id)):
                current.evidence = Evidence.model_validate(scrubbed(evidence.model_dump()))
                self.incidents.save(current)
                self.threads.follow_up()

    def _send(self, group: list[Incident]) -> None:
        if not (key := self._alert_to_join(group[0])):
            has_chart = len(group) == 1 and not self.store.damage  # it may be in the samples
            key = self.threads.start(group, self.chart_of(group[0]) if has_chart else None)
        for incident in group:
            incident.alert = key
            self.incidents.save(incident)


def _unannounced(incidents: Iterable[Incident]) -> Iterator[Incident]:
    """Those that are bad and have no alert: confirmed, or seen once and likely to be next."""
    for each in incidents:
        if each.observed == "bad" and not each.alert and (each.confirmed or each.streak == 1):
            yield each


def _belongs_to(group: Sequence[Incident], incident: Incident) -> bool:
    if (group[0].source, group[0].check) != (incident.source, incident.check):
        return False
    if incident.check == "unread":  # one hang can cost several readings, each at its own deadline
        return incident.host in hosts_of(group) or len(hosts_of(group)) >= MANY_HOSTS
    return len(hosts_of(group) if go_together(incident.check) else group) >= MANY_HOSTS


def _by_host(incidents: Sequence[Incident]) -> Iterator[list[Incident]]:
    """Waits one sweep for those on the same host that began a sweep later."""
    for host in hosts_of(incidents):
        own = [each for each in incidents if each.host == host]
        due = [each for each in own if each.confirmed]
        if due and (due == own or any(each.streak > SWEEPS_IN_A_ROW for each in due)):
            yield due


def _are_many(incidents: Sequence[Incident]) -> bool:
    return len(hosts_of(incidents)) >= MANY_HOSTS or len(incidents) >= MANY_PROBLEMS
