import pytest

from tests.support.context import make_context
from tools.facts.fact import Command, Fact, Unreadable, output_of
from tools.facts.read import read, read_one
from tools.hosts import host as host_module


@pytest.fixture
def host(sshd):
    context = make_context({"nas": sshd.host_config()}, {"deny": ["uname"]})
    yield context.fleet.get("nas")
    context.fleet.close()


def printing(script):
    return Fact([], script, lambda output: (output.status, output.text, output.error_text))


def values(answers):
    return [str(value) if isinstance(value, Unreadable) else value for value, _ in answers]


def test_each_fact_gets_its_own_streams_and_status_in_one_round_trip(host, monkeypatch):
    trips, probe = [], host.probe
    monkeypatch.setattr(
        host, "probe", lambda *given, **rest: trips.append(1) or probe(*given, **rest)
    )
    facts = [printing("printf a"), printing("echo b >&2; (exit 3)"), printing("echo; echo c")]
    assert values(read(host, facts, 30)) == [(0, "a", ""), (3, "", "b\n"), (0, "\nc\n", "")]
    assert len(trips) == 1


@pytest.mark.parametrize(
    ("failing", "cause"),
    [
        (Fact([], ":", lambda _: 1 / 0), "could not make sense of it (ZeroDivisionError)"),
        (output_of(Command("ls /no/such"), str), "ls failed (ls: cannot access"),
        (output_of(Command("uname -r"), str), "Not read, because of `deny: uname`"),
        (printing("sleep 60"), "no answer in 2 seconds"),
        (printing("yes | head -c 9000"), "printed more than labhand reads"),
    ],
)
def test_a_failure_stays_with_its_fact(host, monkeypatch, failing, cause):
    monkeypatch.setattr(host_module, "PROBE_BYTES", 2000)
    before, failed, after = values(
        read(host, [printing("printf a"), failing, printing("printf b")], 2)
    )
    assert (before, after) == ((0, "a", ""), (0, "b", ""))
    assert cause in failed


def test_a_script_that_asks_first_leaves_out_what_is_denied_and_says_so(host):
    uname, pwd = Command("uname"), Command("pwd")
    fact = Fact([uname, pwd], f"{uname.part('a')}; {pwd.part('b')}", lambda output: output.text)
    [(text, skipped)] = read(host, [fact], 30)
    assert "Linux" not in text and "/" in text
    assert skipped == {"uname": "deny: uname"}


def test_the_policys_own_guards_read_despite_a_deny(host):
    fact = output_of(Command("uname"), lambda output: output.text)
    assert read_one(host, fact, despite_deny=True) == "Linux\n"
    with pytest.raises(Unreadable):
        read_one(host, fact)


def test_a_fact_is_not_blamed_for_the_time_that_others_took(host, tmp_path):
    is_second_try = f"[ -e {tmp_path}/tried ] || {{ : >{tmp_path}/tried; sleep 60; }}"
    assert values(read(host, [printing(":"), printing(is_second_try)], 2)) == [(0, "", "")] * 2


def test_an_answer_can_lead_to_a_further_question(host):
    first = Fact([], "echo 6", lambda output: printing(f"printf $((7 * {output.text.strip()}))"))
    assert read_one(host, first) == (0, "42", "")
