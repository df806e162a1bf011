"""What alerts say."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta

from bot.alerts.incident import SWEEPS_IN_A_ROW, Incident, hosts_of, still_open, worst
from bot.alerts.mute_store import OTHERS, UNTIL_WORSE, Mute, Scope
from bot.cards import as_text
from bot.timing.clock import Clock
from tools.card import Button, Card, Row
from tools.health.alerts import joined_fixes, topic_of, topic_of_many
from tools.words import duration, listing, plural, shorten

MAX_ROWS = 20
MAX_FIXES = 6

_NOT_SEEN_TO_RECOVER = (
    "It is stopped, or gone from its host or from the configuration. It was not seen to recover."
)


def title_of(incidents: Sequence[Incident]) -> str:
    """A title that stays true as the figures change, and is clear outside its thread."""
    return _title([Scope(i.host, i.check, "" if i.source else i.subject) for i in incidents])


def scopes_title(scopes: Sequence[Scope]) -> str:
    """What some mutes are about."""
    hosts: dict[Scope, list[str]] = defaultdict(list)
    for scope in scopes:
        hosts[
            scope._replace(host="", subject="" if scope.check == "host" else scope.subject)
        ].append(scope.host)
    titles = []
    for kind, names in hosts.items():
        where = "everything" if OTHERS in names else listing(names)
        if kind.check:
            titles.append(_title([kind._replace(host=name) for name in names]))
        else:
            titles.append(f"{where}: {kind.subject}" if kind.subject else where)
    return listing(titles, 4)


def mute_end(until: float, clock: Clock) -> str:
    return "until it gets worse" if until == UNTIL_WORSE else f"until {clock.shown(until)}"


def daily_hours(mute: Mute) -> str:
    minute, hour = map(int, mute.cron.split()[:2])
    start = datetime.min.replace(hour=hour, minute=minute)
    return f"each day from {start:%H:%M} to {start + timedelta(seconds=mute.lasts):%H:%M}"


def _title(problems: Sequence[Scope]) -> str:
    first, hosts = problems[0], {problem.host for problem in problems}
    where = first.host if len(hosts) == 1 else plural(len(hosts), "host")
    if first.check == "host":
        return f"{where} unreachable"
    if len(problems) > 1:
        return f"{where}: {topic_of_many(first.check, len(problems))}"
    return f"{where}: {topic_of(first.check, shorten(first.subject, 100))}"


def condition(incident: Incident, clock: Clock) -> str:
    """The problem as it stands, in a sentence."""
    if incident.is_unread:
        since = clock.shown(incident.streak_since)
        return f"No reading since {since}. Before that: {incident.latest}"
    if incident.observed == "easing" and incident.value is None:
        return f"{incident.latest}. Before that: {incident.message}"
    if incident.observed == "easing":
        return f"{incident.latest} (under the limit, but still close to it)"
    if incident.observed == "clear" and incident.clears_after > SWEEPS_IN_A_ROW:
        return f"{incident.latest} (for now)"
    return incident.message


def alert_card(incidents: Sequence[Incident], clock: Clock) -> Card:
    """The first message, as it should read now."""
    remaining = still_open(incidents)
    since = _start(incidents)
    card = Card(title=title_of(incidents), footer=f"Since {clock.shown(since)}")
    if remaining:
        card.state = worst(remaining)
    elif any(each.observed == "meant" for each in incidents):
        card.title = f"On purpose: {card.title}"
        card.footer = clock.span(since, _end(incidents))
    else:
        is_resolved = any(each.is_resolved for each in incidents)
        card.title = f"{'Over' if is_resolved else 'No longer watched'}: {card.title}"
        card.state = "ok" if is_resolved else None
        card.footer = clock.span(since, _end(incidents))
        card.footer += "" if is_resolved else f" · {_NOT_SEEN_TO_RECOVER}"
    if len(incidents) > 1:
        card.rows = _rows(incidents, clock)
        card.buttons = _first_fixes(remaining)
        return card
    [incident] = incidents
    card.text = condition(incident, clock) if remaining else f"Was: {incident.message}"
    if incident.evidence:
        card.rows, card.code = incident.evidence.rows, incident.evidence.code
    if remaining:
        card.buttons = list(incident.fixes)
    if remaining and incident.clears_after > SWEEPS_IN_A_ROW:
        card.footer += " · It keeps coming back, so this stays open until it has settled"
    return card


def follow_up_card(heading: str, incidents: Sequence[Incident], clock: Clock) -> Card:
    """A later message in the alert's thread."""
    card = Card(title=f"{heading}: {title_of(incidents)}", state=worst(still_open(incidents)))
    if len(incidents) == 1:
        card.text = condition(incidents[0], clock)
    else:
        card.rows = _rows(still_open(incidents), clock)
    return card


def reminder_card(incidents: Sequence[Incident], clock: Clock) -> Card:
    lasted = duration(clock.now() - _start(incidents))
    card = follow_up_card(f"Still critical after {lasted}", incidents, clock)
    card.footer = "Acknowledge the alert above to stop these daily reminders."
    return card


def resolved_card(incidents: Sequence[Incident]) -> Card | None:
    """The last message of the thread, or None if none of them was seen to recover."""
    resolved = [incident for incident in incidents if incident.is_resolved]
    dropped = [incident for incident in incidents if not incident.is_resolved]
    if not resolved or any(each.observed == "meant" for each in dropped):
        return None
    lasted = duration(_end(resolved) - _start(resolved))
    text = (
        resolved[0].latest if len(resolved) == 1 else f"Well again: {listing(hosts_of(resolved))}"
    )
    footer = f"No longer watched: {listing(hosts_of(dropped))}" if dropped else ""
    title = f"Resolved after {lasted}: {title_of(incidents)}"
    return Card(title=title, state="ok", text=text, footer=footer)


def network_card(incidents: Sequence[Incident], clock: Clock) -> Card:
    hosts = hosts_of([incident for incident in incidents if incident.check == "host"])
    start, end = _start(incidents), _end(incidents)
    return Card(
        title=f"labhand's own network was down for {duration(end - start)}",
        state="warning",
        text=(
            f"{clock.span(start, end)} it could reach neither Slack nor "
            f"any of its remote hosts ({listing(hosts)}), so nothing there was watched. "
            "The connection is back."
        ),
    )


def incident_row(incident: Incident, clock: Clock, note: str = "") -> Row:
    host = incident.host
    if incident.ended_at is None:
        is_down = incident.cause and not incident.is_unread
        text = f"unreachable. {incident.cause}" if is_down else condition(incident, clock)
        return Row(state=incident.severity, label=host, text=shorten(text, 200) + note)
    was = shorten(incident.message, 120)
    if not incident.is_resolved:
        return Row(label=host, text=f"{_unresolved_end(incident)}. Was: {was}")
    lasted = duration(incident.ended_at - incident.since)
    text = (
        f"back after {lasted}" if incident.check == "host" else f"over after {lasted}. Was: {was}"
    )
    return Row(state="ok", label=host, text=text)


def ended_rows(incidents: Sequence[Incident], clock: Clock) -> list[Row]:
    """One row for a problem, however often it came back and however many hosts shared it."""
    outage = [each for each in incidents if each.cut_off and not each.alert]
    alerts: dict[str, list[Incident]] = defaultdict(list)
    for incident in incidents:
        if incident.alert or not incident.cut_off:
            alerts[incident.alert or incident.id].append(incident)
    episodes: dict[str, list[list[Incident]]] = defaultdict(list)
    for episode in alerts.values():
        episodes[title_of(episode)].append(episode)
    rows = [_ended_row(title, alike, clock) for title, alike in episodes.items()]
    if outage:
        text = f"labhand's own network was down · over at {clock.shown(_end(outage))}"
        rows.append(Row(state="ok", text=text))
    return rows


def for_the_model(incidents: Sequence[Incident], clock: Clock) -> str:
    state = "still open" if still_open(incidents) else "over"
    card = alert_card(incidents, clock)
    facts = as_text(card.model_copy(update={"code": [], "rows": card.rows[:8]}))
    logs = "".join(f"\n{code.caption}:\n{code.text[-600:]}" for code in card.code)
    return f"This thread is about an alert, which is {state}:\n{shorten(facts, 1200)}{logs}"


def first_rows(rows: Sequence[Row], limit: int = MAX_ROWS) -> list[Row]:
    more = [Row(text=f"And {len(rows) - limit:,} more")] if len(rows) > limit else []
    return [*rows[:limit], *more]


def _ended_row(title: str, episodes: Sequence[Sequence[Incident]], clock: Clock) -> Row:
    last = episodes[-1]
    if not any(each.is_resolved for each in last):
        return Row(text=f"{title} · {_unresolved_end(last[0])}")
    lasted = duration(sum(_end(episode) - _start(episode) for episode in episodes))
    if len(episodes) > 1:
        lasted = f"{len(episodes)} times, {lasted} in all"
    return Row(state="ok", text=f"{title} · {lasted} · over at {clock.shown(_end(last))}")


def _unresolved_end(incident: Incident) -> str:
    return "on purpose" if incident.observed == "meant" else "no longer watched"


def _rows(incidents: Sequence[Incident], clock: Clock) -> list[Row]:
    def urgency(each: Incident) -> tuple[bool, bool, str]:
        return each.ended_at is not None, each.severity != "critical", each.host

    ordered = sorted(incidents, key=urgency)
    rows = [incident_row(incident, clock) for incident in ordered[:MAX_ROWS]]
    if rest := ordered[MAX_ROWS:]:
        rows.append(Row(text=f"And {len(rest):,} more: {listing(hosts_of(rest), 30)}"))
    return rows


def _first_fixes(incidents: Sequence[Incident]) -> list[Button]:
    """The main fix of each problem, under a label that says which it is for."""
    fixes = [fix for incident in incidents for fix in incident.fixes if fix.style]
    if fixes and (joined := joined_fixes(incidents[0].check, fixes)):
        return joined[:MAX_FIXES]
    buttons: dict[str, Button] = {}
    for fix in fixes:
        # A fix that release 0.1 stored has a shortcut, and no long label.
        label = fix.long_label or fix.value[:1].upper() + fix.value[1:] or fix.label
        buttons[str(fix.call or label)] = fix.model_copy(update={"label": label, "style": None})
    return list(buttons.values())[:MAX_FIXES]


def _start(incidents: Sequence[Incident]) -> float:
    return min(incident.since for incident in incidents)


def _end(incidents: Sequence[Incident]) -> float:
    return max(incident.ended_at or 0 for incident in incidents)
