"""What the samples show: charts, and disks that are filling."""

from bot.alerts.incident import Incident
from bot.reports import forecast
from bot.reports.samples import CPU, MEMORY, Points, Samples
from bot.timing.clock import DAY, HOUR, Clock
from tools.card import Card, Chart, Row
from tools.health.findings import Finding, HostHealth
from tools.words import duration, plural, size

MAX_DISKS = 6
MAX_POINTS = 300


class Graphs:
    def __init__(self, samples: Samples, clock: Clock) -> None:
        self._samples = samples
        self._clock = clock

    def record(self, health: HostHealth) -> bool:
        """Stores a sample. True once an hour, which is how often a forecast is renewed."""
        reading = health.reading
        disks = reading.disks or ()
        # Finer than `percent`, in which a large disk's growth would be lost.
        percents = {disk.mount: 100 * disk.used / (disk.used + disk.free or 1) for disk in disks}
        percents |= {CPU: reading.cpu.percent} if reading.cpu else {}
        percents |= {MEMORY: reading.memory.percent} if reading.memory else {}
        return (
            bool(percents) and self._samples.add(health.name, self._clock.now(), percents) >= HOUR
        )

    def card(self, host: str, seconds: float) -> Card:
        now = self._clock.now()
        found = self._samples.series(host, now - seconds, now)
        span = duration(seconds).removeprefix("1 ")
        if not found:
            return Card(
                text=f"There are no samples of {host} from the last {span}. "
                "Each sweep of `labhand serve` or `labhand sweep` records one."
            )
        disks = sorted(found.keys() - {CPU, MEMORY}, key=lambda mount: -found[mount][-1][1])
        labels = [*(label for label in (CPU, MEMORY) if label in found), *disks[:MAX_DISKS]]
        series = {label: found[label] for label in labels}
        last = max(points[-1][0] for points in series.values())
        footer = f"Last sample at {self._clock.shown(last)}"
        if left_out := len(disks[MAX_DISKS:]):
            footer += f" · {plural(left_out, 'emptier disk')} left out"
        return Card(
            title=f"{host}, last {span}",
            rows=[_range_row(label, points) for label, points in series.items()],
            footer=footer,
            chart=self._chart(host, series),
        )

    def of_incident(self, incident: Incident) -> Chart | None:
        if incident.check not in ("disk", "forecast") or incident.source:
            return None
        now = self._clock.now()
        points = self._samples.series(incident.host, now - 7 * DAY, now).get(incident.subject, [])
        if len(points) < 2:
            return None
        return self._chart(f"{incident.host} {incident.subject}", {incident.subject: points})

    def history(self, host: str) -> dict[str, Points]:
        """Each disk's hourly levels."""
        now = self._clock.now()
        found = self._samples.series(host, now - forecast.HISTORY, now, HOUR)
        return {label: points for label, points in found.items() if label not in (CPU, MEMORY)}

    def levels(self, host: str) -> dict[str, float]:
        """Each disk's latest level, if that is from the last hour."""
        now = self._clock.now()
        found = self._samples.series(host, now - HOUR, now)
        return {label: points[-1][1] for label, points in found.items()}

    def outlook(self, health: HostHealth) -> HostHealth:
        """The `forecast` findings of a host's disks."""
        now, history = self._clock.now(), self.history(health.name)
        severities = {
            each.subject: each.severity for each in health.findings if each.check == "disk"
        }
        findings = []
        for disk in health.reading.disks or ():
            points = history.get(disk.mount, [])
            if disk.mount not in severities or not forecast.can_tell(points, now):
                continue
            ahead = forecast.forecast(points, now)
            level = f"{disk.mount} is at {disk.percent:g}%, with {size(disk.free)} free"
            if not ahead or ahead.days_at_most > forecast.CLEAR_DAYS:
                message = f"{level}, and is no longer filling fast"
                findings.append(Finding("forecast", disk.mount, "ok", message))
                continue
            growth = size(ahead.percent_a_day / 100 * (disk.used + disk.free))
            message = f"{level}. It grows by {growth} a day: {ahead.words}"
            is_soon = ahead.days_at_most <= forecast.WARN_DAYS
            findings.append(
                Finding(
                    "forecast",
                    disk.mount,
                    "warning" if is_soon else "ok",
                    message,
                    ahead.days,
                    cleared=False,
                    digest_only=severities[disk.mount] != "ok",  # it has an alert of its own
                )
            )
        unknown = severities.keys() - {finding.subject for finding in findings}
        findings += [Finding("forecast", mount, "unknown", "") for mount in unknown]
        checked = frozenset({"forecast"} if "disk" in health.checked else ())
        return HostHealth(health.name, health.reading, findings, now, checked)

    def _chart(self, title: str, series: dict[str, Points]) -> Chart:
        times = [at for points in series.values() for at, _ in (points[0], points[-1])]
        return Chart(
            title=f"{title}: percent used over {duration(max(times) - min(times))}",
            series={label: _thinned(points) for label, points in series.items()},
            timezone=self._clock.zone_name,
        )


def _range_row(label: str, points: Points) -> Row:
    percents = [percent for _, percent in points]
    text = f"low {min(percents):.0f}%, high {max(percents):.0f}%"
    return Row(label=label, percent=round(percents[-1], 1), text=text)


def _thinned(points: Points) -> Points:
    """Keeps the peaks, and the last point."""
    width = (points[-1][0] - points[0][0]) / MAX_POINTS or 1
    peaks: dict[float, tuple[float, float]] = {}
    for point in points[:-1]:
        cell = point[0] // width
        if cell not in peaks or point[1] > peaks[cell][1]:
            peaks[cell] = point
    return [*peaks.values(), points[-1]]
