import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from policies.yamlfile import SettingsError
from tests.support.context import make_context, preview_of, result_of
from tests.support.pages import yaml_example
from tools.errors import ToolError
from tools.runbooks.runbook import Runbook
from tools.runbooks.settings import RunbookSettings
from tools.runbooks.template import fill

TOUCH = {"approve": ["touch PATH"]}


def runbook(commands, **settings):
    return Runbook("mine", RunbookSettings(description="Mine", commands=commands, **settings))


@pytest.fixture
def plan(sshd):
    contexts = []

    def plan(book, policy=TOUCH, **arguments):
        hosts = {name: sshd.host_config() for name in ("nas", "web")}
        contexts.append(make_context(hosts, policy, providers={book.label: book}))
        return book.tools[0].call(contexts[-1], arguments), contexts[-1]

    yield plan
    for context in contexts:
        context.fleet.close()


@given(st.text(st.sampled_from("ab '\"\\$`;|&*?{}()<>!#~=-\n") | st.characters(codec="utf-8")))
def test_a_value_stays_inside_one_argument(value):
    value = value.replace("\0", "")
    line = fill(r"""printf '%s\0' {v} a{v}b 'a {v}' "\"{v} b" {v}{v} '{{.V}}'""", {"v": value})
    printed = subprocess.run(["sh", "-c", line], capture_output=True, check=True).stdout.decode()
    expected = [value, f"a{value}b", f"a {value}", f'"{value} b', value * 2, "{{.V}}"]
    assert printed.split("\0")[:-1] == expected


@pytest.mark.parametrize("name", ["a b", "a; touch b", "$(touch b)", "it's *", "{host}"])
@pytest.mark.parametrize("quote", ["", "'", '"'])
def test_an_odd_value_reaches_the_host_as_typed(plan, tmp_path, name, quote):
    book = runbook(f"touch {quote}{tmp_path}/{{name}}{quote}", parameters={"name": "string"})
    made, context = plan(book, host="nas", name=name)
    assert result_of(made, context).ok
    assert [file.name for file in tmp_path.iterdir()] == [name]


def test_the_example_in_the_docs_is_one_card_with_all_its_commands(plan):
    settings = yaml_example("extending.md", "runbooks:")["runbooks"]["redeploy"]
    made, context = plan(Runbook("redeploy", RunbookSettings(**settings)), host="all", app="Plex")
    assert made.judge(context).decision == "approve"
    commands = preview_of(made, context).code[-1]
    assert commands.caption == "On nas, web"
    assert commands.text.splitlines() == [
        "docker compose -f /srv/plex/compose.yaml pull",
        "docker compose -f /srv/plex/compose.yaml up -d",
    ]


@pytest.mark.parametrize("failing", ["ls /no/such/folder", "pgrep no-such-process"])
def test_it_stops_at_the_first_failure(plan, tmp_path, failing):
    book = runbook([f"touch {tmp_path}/{{host}}1", failing, f"touch {tmp_path}/{{host}}2"])
    made, context = plan(book, host="all")
    result = result_of(made, context)
    assert (result.ok, result.changed) == (False, True)
    assert f"Stopped at {failing} on nas" in result.summary
    assert [file.name for file in tmp_path.iterdir()] == ["nas1"]


@pytest.mark.parametrize(
    ("last", "policy", "decision"),
    [
        ("df", {}, "approve"),
        ("df", {"allow": ["mine"]}, "allow"),
        ("df", {"allow": [{"rule": "mine", "hosts": "nas"}]}, "approve"),
        ("df", {"deny": ["mine"]}, "deny"),
        ("df", {"allow": ["mine"], "deny": ["df"]}, "deny"),
        ("touch /tmp/x", {"allow": ["mine"], **TOUCH}, "approve"),
        ("unlisted-program", {"allow": ["mine"]}, "deny"),
    ],
)
def test_the_strictest_of_its_name_and_its_commands_decides(plan, last, policy, decision):
    made, context = plan(runbook(["uptime", last], host="all"), policy)
    assert made.judge(context).decision == decision


@pytest.mark.parametrize(
    ("parameter", "value"),
    [("integer", "1; df"), ("number", "nan"), ("string", "--force"), (["a", "b"], "c")],
)
def test_a_value_of_the_wrong_kind_is_refused(plan, parameter, value):
    with pytest.raises(ToolError, match=r"Bad arguments \(json: .* takes: host, json\."):
        plan(runbook("ls {json}", parameters={"json": parameter}), host="nas", json=value)


def test_a_default_fills_in(plan):
    book = runbook("free -s {n}", parameters={"n": {"type": "int", "default": 5}})
    assert plan(book, host="nas")[0].steps[0].command == "free -s 5"


@pytest.mark.parametrize(
    ("command", "parameters", "cause"),
    [
        ("ls {folder}", {}, "{folder} is not one of its parameters"),
        ("ls", {"folder": "string"}, "No command uses {folder}"),
        ("{program} -h", {"program": "string"}, "cannot choose the program"),
        ("ls > /tmp/x", {}, "Command 1: The only redirections"),
        ("ls {n}", {"n": {"type": "integer", "default": "x"}}, "The default of n"),
    ],
)
def test_a_mistake_is_found_at_the_start(command, parameters, cause):
    with pytest.raises(SettingsError, match=f"runbook mine.*{cause}"):
        runbook(command, parameters=parameters)


def test_its_size_has_limits():
    with pytest.raises(ValidationError, match="at most 50"):
        runbook(["df"] * 51)
    context = make_context({f"host{number}": {} for number in range(41)})
    with pytest.raises(ToolError, match="over 2,000 commands"):
        runbook(["df"] * 50).tools[0].call(context, {"host": "all"})
