import os
import socket
import threading
from types import SimpleNamespace

import psutil
import pytest

from tests.support.prometheus import GB, NodeExporter, SimulatedHosts
from tests.support.prometheus import Prometheus as Server
from tests.support.waiting import free_port, wait_until
from tests.support.web import WebServer
from tools.health.monitor import Monitor
from tools.health.settings import HealthSettings
from tools.hosts.fleet import Fleet
from tools.hosts.settings import HostSettings, SshSettings
from tools.prometheus import api, discovery
from tools.prometheus.readings import QUERIES
from tools.prometheus.settings import PrometheusSettings
from tools.prometheus.source import Prometheus

UNWELL = [
    ("node_hwmon_temp_celsius", 97, ',chip="coretemp",sensor="temp1"'),
    ("node_hwmon_temp_celsius", 127, ',chip="board",sensor="temp2"'),
    ("node_systemd_unit_state", 1, ',name="backup.service",state="failed"'),
    ("node_filesystem_device_error", 1, ',device="nas:/x",fstype="nfs4",mountpoint="/mnt/x"'),
]
HOSTS = {
    "nas.example:9100": {"disk": 92, "busy": 0.25, "rack": "left"},
    "192.0.2.7:9100": {"nodename": "Pi", "extra": UNWELL},
    "old.example:9100": {"age": 240},
    "dead.example:9100": {"up": 0},
} | {f"web{number}.example:9100": {} for number in range(120)}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prometheus")
    with NodeExporter(folder) as exporter, SimulatedHosts(HOSTS) as simulated:
        jobs = {"real": exporter.address, "simulated": simulated.address}
        with Server(folder, jobs, every="500ms") as server:
            server.wait_for("count(count by (job) (count_over_time(node_load1[1m]) >= 2)) == 2")
            yield server


def attach(url, hosts=None, **settings):
    listed = {name: HostSettings(**entry) for name, entry in (hosts or {"unused": {}}).items()}
    fleet = Fleet(listed, SshSettings())
    monitor = Monitor(fleet, HealthSettings())
    source = Prometheus(PrometheusSettings(url=url, **settings), fleet)
    source.attach(monitor)
    return SimpleNamespace(
        monitor=monitor,
        fleet=fleet,
        source=source,
        status=lambda target: monitor.status(fleet.select(target)),
    )


def test_a_real_node_exporter_agrees_with_psutil(server):
    [health] = attach(server.url).status("real")
    root = next(disk for disk in health.reading.disks if disk.mount == "/")
    assert health.name == socket.gethostname().partition(".")[0].lower()
    assert root.percent == pytest.approx(psutil.disk_usage("/").percent, abs=1)
    assert health.reading.memory.total == psutil.virtual_memory().total
    assert health.reading.cpu.cores == os.cpu_count()


def test_series_fill_the_same_readings_and_checks(server):
    [health] = attach(server.url, tags_from=["rack"]).status("left")
    reading = health.reading
    assert (health.name, health.state) == ("nas", "warning")
    assert [(each.check, each.subject) for each in health.problems] == [("disk", "/srv")]
    disk = reading.disks[-1]
    assert (disk.percent, disk.free, disk.inode_percent) == (92, 8 * GB, 3)
    assert (reading.cpu.percent, reading.memory.percent, reading.memory.swap_percent) == (25,) * 3


def test_heat_failed_units_and_dead_mounts_are_problems(server):
    [health] = attach(server.url).status("pi")
    assert {(each.check, each.subject) for each in health.problems} == {
        ("temperature", "coretemp"),
        ("unit", "backup.service"),
        ("mount", "/mnt/x"),
    }


def test_stale_data_is_unknown_and_a_failed_scrape_is_unreachable(server):
    dead, old = attach(server.url).status("dead, old")
    assert (dead.state, dead.error.kind, dead.reading.disks) == ("critical", "unreachable", None)
    assert (old.state, old.reading.disks) == ("unknown", None)
    assert "ok" not in {finding.severity for finding in old.findings}


@pytest.mark.parametrize("target", ["nas", "simulated"])
def test_the_number_of_queries_is_fixed(server, target):
    lab = attach(server.url)
    before = server.queries_answered()
    lab.status(target)
    assert server.queries_answered() - before == len(QUERIES) == 21


def test_a_listed_host_is_not_doubled_and_stays_on_ssh_unless_asked(server):
    hosts = {"NAS": {"sudo": True}, "tiny": {"address": "192.0.2.7"}}
    lab = attach(server.url, hosts, labels={"job": "simulated"})
    assert len(lab.fleet.hosts) == len(HOSTS)
    assert not any(map(lab.source.covers, lab.fleet.select("nas, tiny")))
    lab = attach(server.url, hosts, read_listed_hosts=True)
    assert set(lab.source.read(lab.fleet.select("nas, tiny"))) == {"NAS", "tiny"}


def test_when_prometheus_fails_its_hosts_are_unknown_and_it_is_a_problem(server, monkeypatch):
    lab = attach(server.url)
    monkeypatch.setattr(api, "MAX_ANSWER_BYTES", 10)
    assert [health.state for health in lab.status("web1")] == ["unknown"]
    assert "sent over 10 bytes" in lab.source.finding().message


@pytest.fixture
def hung():
    """A server that answers nothing but the paths in `answers`, until `release` is set."""

    def respond(exchange):
        web.asked.append(exchange.path)
        if exchange.path in web.answers:
            exchange.reply({})
        else:
            web.release.wait()

    web = WebServer(respond)
    web.asked, web.answers, web.release = [], [], threading.Event()
    web.start()
    yield web
    web.release.set()
    web.stop()


def test_a_hung_server_gets_one_short_request_at_start(hung, monkeypatch):
    monkeypatch.setattr(api, "PING_SECONDS", 0.1)
    monkeypatch.setattr(api, "ANSWER_SECONDS", 3600)
    assert "gave no answer in time" in attach(hung.url).source.finding().message


def test_a_query_has_a_deadline(hung, monkeypatch):
    monkeypatch.setattr(api, "ANSWER_SECONDS", 0.1)
    hung.answers.append("/-/healthy")
    assert "gave no answer in time" in attach(hung.url).source.finding().message
    wait_until(lambda: len(hung.asked) == 2)


def test_a_server_that_hangs_holds_up_no_host_on_ssh(server, hung, monkeypatch):
    monkeypatch.setattr(api, "ANSWER_SECONDS", 3600)
    lab = attach(server.url, {"closed": {"address": "127.0.0.2", "port": free_port()}})
    hung.answers.append("/-/healthy")
    lab.source._api._url = hung.url
    sweep = lab.monitor.sweep(lab.fleet.select("web1, closed"))
    assert next(sweep).name == "closed"
    hung.release.set()
    assert [(health.name, health.state) for health in sweep] == [("web1", "unknown")]


def test_too_many_hosts_are_refused(server, monkeypatch):
    monkeypatch.setattr(discovery, "MAX_HOSTS", 100)
    assert "over 100 hosts" in attach(server.url).source.finding().message


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (None, "cannot be reached"),
        (({"error": "who is hunter2?"}, 401), "HTTP 401"),
        (([1], 200), "of another kind"),
    ],
)
def test_a_bad_server_is_named_without_its_password(answer, cause):
    web = WebServer(lambda exchange: exchange.reply(*answer))
    web.start()
    port = web.port if answer else free_port()
    message = attach(f"http://me:hunter2@127.0.0.1:{port}/hunter2").source.finding().message
    web.stop()
    assert message.startswith(f"Prometheus at http://127.0.0.1:{port} ")
    assert cause in message
    assert "hunter2" not in message
