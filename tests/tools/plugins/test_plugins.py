import os
import re
import textwrap

import pytest

from policies.yamlfile import SettingsError
from tests.support.context import make_context, preview_of, result_of
from tests.support.pages import example
from tools import extension, gate
from tools.errors import ToolError
from tools.extension import CallPlan
from tools.plugins import plugin as plugin_module
from tools.plugins.plugin import Plugin

HEADER = "from tools.plugins import CommandFailed, Lab, tool\n"
RUNNER = '''
@tool
def runner(lab: Lab, words: list[str], where: str = "nas") -> str:
    """Run it."""
    return lab.run(where, words)
'''


@pytest.fixture
def load(tmp_path):
    def load(source, header=HEADER):
        (tmp_path / "mine.py").write_text(header + textwrap.dedent(source))
        return Plugin(tmp_path / "mine.py")

    return load


@pytest.fixture
def context_for(sshd):
    made = []

    def context_for(plugin, policy=None, **fields):
        hosts = {name: sshd.host_config() for name in ("nas", "web")}
        made.append(make_context(hosts, policy, providers={plugin.label: plugin}, **fields))
        return made[-1]

    yield context_for
    for context in made:
        context.fleet.close()


def call(plugin, context, **arguments):
    """The verdict, and the result once the plan has been stored and read back."""
    plan, verdict = gate.judge(plugin.tools[0].call(context, arguments), context)
    context.audit.reset_mock()
    stored = CallPlan.model_validate_json(plan.model_dump_json())
    return verdict.decision, stored.run(context, stored.judge(context))


def test_the_example_in_the_docs_is_short_and_works(load, context_for, tmp_path):
    source = example("extending.md", "# backups.py")
    folder = tmp_path / "my backups; $(x)"
    folder.mkdir()
    for age, name in enumerate(["friday.tar", "monday.tar"]):
        (folder / name).touch()
        os.utime(folder / name, (0, 1000 - age))
    plugin = load(source, header="")
    decision, result = call(plugin, context_for(plugin), host="ALL", folder=str(folder))
    assert len(source.splitlines()) < 15
    assert list(plugin.tools[0].parameters["properties"]) == ["host", "folder"]
    assert (decision, result.summary) == ("approve", "nas: friday.tar\nweb: friday.tar")


def test_the_body_waits_for_the_run_and_the_card_shows_the_arguments(load, context_for, tmp_path):
    plugin = load('''
        import pathlib
        @tool
        def write(file: pathlib.Path, text: str):
            """Write."""
            file.write_text(text)
    ''')
    context = context_for(plugin)
    plan = plugin.tools[0].call(context, {"file": str(tmp_path / "out"), "text": "a\u202eb"})
    assert 'text: "a\\u202eb"' in preview_of(plan, context).code[0].text
    assert not (tmp_path / "out").exists()
    assert result_of(plan, context).ok
    assert (tmp_path / "out").read_text() == "a\u202eb"


@pytest.mark.parametrize(
    ("policy", "runs"),
    [
        ({"approve": ["touch PATH"]}, True),
        ({"allow": ["runner", "touch PATH"]}, True),
        ({"allow": ["runner"], "approve": ["touch PATH"]}, False),
        ({"approve": ["touch PATH"], "deny": ["touch"]}, False),
        ({"approve": ["touch PATH"], "deny": [{"rule": "runner", "hosts": "nas"}]}, False),
        ({"extends": "none"}, False),
    ],
)
def test_its_commands_are_judged_and_audited(load, context_for, tmp_path, policy, runs):
    plugin = load(RUNNER)
    context = context_for(plugin, policy)
    _, result = call(plugin, context, words=["touch", str(tmp_path / "made")])
    assert result.ok == (tmp_path / "made").exists() == runs
    events = [each.args[0] for each in context.audit.mock_calls]
    assert events == (["verdict", "start", "result"] if runs else ["verdict"])


def test_what_its_commands_print_is_not_audited(load, context_for):
    plugin = load(RUNNER)
    context = context_for(plugin)
    assert "Linux" in call(plugin, context, words=["uname"])[1].summary
    assert "exit status 0" in str(context.audit.mock_calls)
    assert "Linux" not in str(context.audit.mock_calls)


def test_a_command_does_not_run_unrecorded(load, context_for, tmp_path):
    plugin = load(RUNNER)
    context = context_for(plugin, {"approve": ["touch PATH"]})
    context.audit.record.side_effect = [None, None, OSError("disk full")]
    assert not call(plugin, context, words=["touch", str(tmp_path / "made")])[1].ok
    assert not (tmp_path / "made").exists()


def test_a_failed_command_is_a_failed_call(load, context_for):
    plugin = load(RUNNER)
    _, result = call(plugin, context_for(plugin), words=["ls", "/no/such/folder"])
    assert not result.ok
    assert "No such file" in result.summary


def test_it_reads_its_thread_and_may_return_data(load, context_for):
    plugin = load('''
        @tool
        def recap(lab: Lab):
            """Recap."""
            return {lab.asker: lab.thread}
    ''')
    context = context_for(plugin, conversation=lambda: [("user", "hello")])
    assert call(plugin, context)[1].summary == '{"owner":[["user","hello"]]}'


@pytest.mark.parametrize("body", ["1 / 0", "raise SystemExit(3)"])
def test_an_exception_is_reported_with_its_line(load, context_for, body):
    plugin = load(f'@tool\ndef broken():\n    "Break."\n    {body}\n')
    _, result = call(plugin, context_for(plugin))
    assert not result.ok
    assert "(mine.py, line 5)" in result.summary


def test_past_its_deadline_it_can_start_no_command(load, context_for, monkeypatch, tmp_path):
    monkeypatch.setattr(plugin_module, "CALL_SECONDS", 0.01)
    plugin = load(f'''
        import time
        @tool
        def slow(lab: Lab):
            """Dawdle."""
            while not lab._closed:
                time.sleep(0.01)
            lab.run("nas", "touch {tmp_path}/made")
    ''')
    _, result = call(plugin, context_for(plugin, {"approve": ["touch PATH"]}))
    assert not result.ok
    assert not (tmp_path / "made").exists()


def test_it_may_import_a_file_beside_it_and_return_a_dataclass(load, context_for, tmp_path):
    source = "import dataclasses\n@dataclasses.dataclass\nclass Tape:\n    free: int"
    (tmp_path / "tapes_beside.py").write_text(source)
    plugin = load("import tapes_beside\n@tool\ndef f(): 'Doc.'; return tapes_beside.Tape(3)")
    assert call(plugin, context_for(plugin))[1].summary == '{"free":3}'


@pytest.mark.parametrize(
    ("text", "decision"),
    [
        ("password=hunter2", "approve"),
        ("user: me\npassword: hunter2\nport: 22", "approve"),
        ("password='x; rm -rf /srv'", "deny"),
        ("-----BEGIN PRIVATE KEY-----\nrm -rf /srv\n-----END PRIVATE KEY-----", "deny"),
    ],
)
def test_a_card_may_mask_a_secret_and_nothing_more(load, context_for, text, decision):
    plugin = load("@tool\ndef write(text: str): 'Write.'")
    context = context_for(plugin)
    assert plugin.tools[0].call(context, {"text": text}).judge(context).decision == decision


def test_a_card_does_not_outlive_an_edit_or_a_removal(load, context_for):
    plugin = load(RUNNER)
    plan = plugin.tools[0].call(context_for(plugin), {"words": ["uptime"]})
    with pytest.raises(ToolError, match="has changed"):
        plan.judge(context_for(load(RUNNER + "# edited")))
    with pytest.raises(ToolError, match="no longer set up"):
        plan.judge(make_context())


def test_arguments_and_results_have_limits(load, context_for):
    plugin = load('@tool\ndef big(text: str):\n    "Big."\n    return text * 2_000_000\n')
    context = context_for(plugin)
    with pytest.raises(ToolError, match="over 20,000"):
        call(plugin, context, text="x" * 20_001)
    _, result = call(plugin, context, text="x")
    assert len(result.card.code[0].text) == extension.MAX_RESULT_CHARACTERS
    assert len(result.summary) <= 1000


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import no_such_module", "No module named 'no_such_module' (mine.py, line 2)"),
        ("code = 'hunter2' (", "(mine.py, line 2)"),
        ("raise SystemExit", "SystemExit"),
        ("x = 1", "has no tools"),
        ("@tool\ndef f(x: int): pass", "needs a docstring"),
        ("@tool\ndef f(x): 'Doc.'", "`x: str`"),
        ("@tool\ndef f(*x: int): 'Doc.'", "`x: str`"),
        ("@tool\nasync def f(): 'Doc.'", "without `async`"),
    ],
)
def test_a_plugin_that_cannot_load_is_named(load, source, cause):
    with pytest.raises(SettingsError, match=rf"mine\.py.*{re.escape(cause)}") as raised:
        load(source)
    assert "hunter2" not in str(raised.value)
