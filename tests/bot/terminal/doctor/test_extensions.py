import re

from bot.config import Config
from bot.terminal.doctor.extensions import check_extensions
from tests.support import mcp_server
from tests.support.waiting import free_port


def test_nothing_configured_gives_no_rows():
    assert check_extensions(Config()) == []


def test_what_could_never_run_or_match_is_a_warning():
    runbooks = {
        "lost": {"host": "nsa", "commands": "uptime"},
        "denied": {"parameters": {"app": ["plex"]}, "commands": ["uptime", "/srv/redeploy {app}"]},
        "free": {"parameters": {"unit": "string"}, "commands": "systemctl restart {unit}"},
    }
    config = Config(
        hosts={"nas": {"tags": "storage"}},
        runbooks={name: each | {"description": name} for name, each in runbooks.items()},
        notify=[{"url": "json://127.0.0.1", "tags": tag} for tag in ("Storage", "storgae")],
    )
    warnings = {row.label: row.text for row in check_extensions(config) if row.state != "ok"}
    assert list(warnings) == ["runbook lost", "runbook denied", "notify json 2"]
    assert "Did you mean nas?" in warnings["runbook lost"]
    assert "labhand policy check '/srv/redeploy plex'" in warnings["runbook denied"]


def test_each_extension_is_reported_whatever_the_others_do(tmp_path):
    nowhere = f"http://127.0.0.1:{free_port()}"
    runbook = {"description": "Show the load", "commands": "uptime"}
    config = Config(
        plugins=[tmp_path / "missing.py"],
        runbooks={"load": runbook, "notify": runbook},
        mcp={"mine": {"command": mcp_server.command(tmp_path)}, "far": {"url": nowhere}},
        notify=["json://127.0.0.1", "nope://x"],
        prometheus=nowhere,
        alertmanager=nowhere,
    )
    expected = [
        r"critical .*missing\.py cannot be read",
        r"ok runbook load 1 tool, about \d+ tokens",
        r"critical .*named notify, and so has labhand itself",
        r"ok MCP server mine 5 tools, .* echo \d+, .* mine_notify \d+",
        r"critical MCP server far",
        r"ok notify json",
        r"critical notify nope",
        r"critical Prometheus .*cannot be reached",
        r"critical Alertmanager .*cannot be reached",
    ]
    for row, pattern in zip(check_extensions(config), expected, strict=True):
        assert re.match(pattern, f"{row.state} {row.label} {row.text}")
