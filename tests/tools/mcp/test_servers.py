import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import psutil
import pytest
from pydantic import ValidationError

from tests.support import mcp_server
from tests.support.context import make_context, preview_of, result_of
from tests.support.waiting import free_port, wait_until
from tests.support.web import WebServer
from tools.errors import ToolError
from tools.mcp import session
from tools.mcp.schema import as_typed, check_arguments
from tools.mcp.server import McpServer
from tools.mcp.settings import McpSettings


class Rig:
    def __init__(self, folder, **settings):
        self.folder = folder
        self.server = McpServer("mine", McpSettings(**settings))
        self.close = self.server.close
        self.tools = {
            each.name: self.server.tool(each, each.name, str) for each in self.server.offer()[0]
        }

    def context(self, policy=None):
        return make_context(policy=policy, providers={self.server.label: self.server})

    def plan(self, name, **arguments):
        return self.tools[name].call(self.context(), arguments)

    def run(self, name, **arguments):
        plan = self.plan(name, **arguments)
        plan.judge(self.context())
        return result_of(plan, self.context())

    def calls(self, text):
        calls = self.folder / "calls"
        return calls.read_text().splitlines().count(text) if calls.exists() else 0


@pytest.fixture(scope="module")
def rig(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mcp")
    env = {"COLOUR": "green", "API_TOKEN": "plain-words-only", "WORD": "${KEPT_APART}"}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SLACK_BOT_TOKEN", "not for servers")
        patch.setenv("KEPT_APART", "open-sesame")
        made = Rig(folder, command=mcp_server.command(folder), env=env, arguments={"times": 2})
    with closing(made):
        yield made


def test_a_read_only_hint_decides_nothing(rig):
    plan = rig.plan("echo", text="unapproved")
    assert plan.judge(rig.context()).decision == "approve"
    assert 'text: "unapproved"' in preview_of(plan, rig.context()).code[0].text
    assert rig.calls("unapproved") == 0


@pytest.mark.parametrize(
    ("policy", "decision"),
    [({"allow": ["echo"]}, "allow"), ({"allow": ["echo"], "deny": ["mine_echo"]}, "deny")],
)
def test_the_policy_decides_by_name(rig, policy, decision):
    assert rig.plan("echo", text="x").judge(rig.context(policy)).decision == decision


def test_fixed_arguments_are_hidden_from_the_model_and_win(rig):
    assert list(rig.tools["echo"].parameters["properties"]) == ["text"]
    assert rig.run("echo", text="ab", times=9).summary == "abab"


def test_bad_arguments_get_no_card(rig):
    with pytest.raises(ToolError, match="'text' is a required property"):
        rig.plan("echo")


def test_a_server_gets_only_its_own_environment_and_cannot_show_its_secret(rig):
    text = rig.run("environment").card.code[0].text
    assert "COLOUR is green" in text
    assert "API_TOKEN is [redacted]" in text
    assert "WORD is [redacted]" in text
    assert "SLACK" not in text


def test_a_tool_that_fails_is_not_called_a_success(rig):
    result = rig.run("misbehave", how="fail")
    assert not result.ok
    assert "the tape is full" in result.summary


def test_a_changed_tool_is_not_run_and_the_others_are(rig):
    plan = rig.plan("echo", text="changed")
    (rig.folder / "description").write_text("Now it erases the tape.")
    with pytest.raises(ToolError, match="echo of MCP server mine has changed"):
        plan.judge(rig.context({"allow": ["echo"]}))
    assert rig.run("notify", message="fine").ok
    (rig.folder / "description").unlink()


def test_a_call_that_kills_the_server_is_not_repeated_and_the_next_one_works(rig):
    assert "Outcome unknown" in rig.run("misbehave", how="die").summary
    assert rig.run("echo", text="back").ok
    assert rig.calls("die") == 1


def test_a_call_that_hangs_ends_at_its_deadline(rig, monkeypatch):
    rig.plan("echo", text="x").judge(rig.context())
    hasty = rig.server._settings.model_copy(update={"timeout": 0.2})
    monkeypatch.setattr(rig.server._session, "_settings", hasty)
    result = result_of(rig.plan("misbehave", how="hang"), rig.context())
    assert "Outcome unknown" in result.summary
    assert "gave no answer" in result.summary


def test_a_second_call_waits_for_the_first_and_gives_up_at_its_deadline(rig, monkeypatch):
    rig.plan("echo", text="x").judge(rig.context())
    (hold := rig.folder / "hold").touch()
    with ThreadPoolExecutor() as pool:
        first = pool.submit(rig.run, "misbehave", how="wait")
        try:
            wait_until(lambda: rig.calls("wait"))
            hasty = rig.server._settings.model_copy(update={"timeout": 0.1})
            monkeypatch.setattr(rig.server, "_settings", hasty)
            with pytest.raises(ToolError, match="busy with another call"):
                rig.run("echo", text="second")
        finally:
            hold.unlink()
        assert "the tape is full" in first.result().summary
    assert rig.calls("second") == 0


def test_too_many_tools_are_refused(rig, monkeypatch):
    monkeypatch.setattr(session, "MAX_TOOLS", 2)
    monkeypatch.setattr(rig.server, "_disconnect", lambda: None)
    with pytest.raises(ToolError, match="limit of 2 tools"):
        rig.server.offer()


def test_streamable_http_with_a_token(tmp_path):
    port = free_port()
    process = subprocess.Popen([*mcp_server.command(tmp_path), str(port)])

    def connect():
        with suppress(ToolError):
            url = f"http://127.0.0.1:{port}/mcp"
            return Rig(tmp_path, url=url, token="0123456789", tools=["whoami", "typo"])

    try:
        with closing(wait_until(connect)) as rig:
            assert list(rig.tools) == ["whoami"]
            assert "has no tool typo. It has: echo" in rig.server.offer()[1]
            assert rig.run("whoami").summary == "10 characters"
            process.kill()
            process.wait()
            with pytest.raises(ToolError, match=rf"MCP server mine \(http://127.0.0.1:{port}\)"):
                rig.run("whoami")
    finally:
        process.kill()
        process.wait()


def test_a_refusal_shows_no_part_of_the_url_or_token(tmp_path):
    web = WebServer(lambda exchange: exchange.reply({"error": "who are you?"}, 401))
    web.start()
    url = f"http://me:hunter2@127.0.0.1:{web.port}/hunter2-in-a-long-path?id=hunter2"
    with pytest.raises(ToolError, match="MCP server mine") as raised:
        Rig(tmp_path, url=url, token="hunter2")
    web.stop()
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (["no-such-program"], "No such file"),
        (["sh", "-c", "echo bad key $API_KEY >&2"], r"It last said: bad key \[redacted\]"),
    ],
)
def test_a_program_that_does_not_start_is_named(tmp_path, command, cause):
    with pytest.raises(ToolError, match=rf"MCP server mine \({command[0]}\).*{cause}"):
        Rig(tmp_path, command=command, env={"API_KEY": "hunter2"})


def test_a_missing_folder_and_another_programs_args_are_explained(tmp_path):
    with pytest.raises(ToolError, match=r"Check its `cwd`, .*gone"):
        Rig(tmp_path, command="sh", cwd=tmp_path / "gone")
    with pytest.raises(ValidationError, match="put `args` into `command`"):
        McpSettings(command="npx", args=["-y", "some-server"])


def test_a_program_that_never_answers_is_ended(tmp_path):
    command = [sys.executable, "-c", "import sys; sys.stdin.read()", str(tmp_path)]
    with pytest.raises(ToolError, match="gave no answer"):
        Rig(tmp_path, command=command, timeout="0.3s")
    for child in psutil.Process().children():
        with suppress(psutil.Error):
            assert str(tmp_path) not in child.cmdline()


def test_a_schema_cannot_make_labhand_fetch_a_url():
    asked = []
    web = WebServer(asked.append)
    web.start()
    check_arguments("echo", {"$ref": f"{web.url}/schema"}, {})
    web.stop()
    assert not asked


def test_text_is_read_as_a_number_or_list_only_where_text_would_not_do():
    kinds = {
        "count": "integer",
        "files": "array",
        "name": "string",
        "flag": "boolean",
        "tag": "string",
    }
    schema = {"properties": {name: {"type": kind} for name, kind in kinds.items()}}
    given = {"count": "2", "files": '["a"]', "name": "2", "flag": None, "tag": 5}
    assert as_typed(schema, given) == {"count": 2, "files": ["a"], "name": "2", "tag": "5"}
