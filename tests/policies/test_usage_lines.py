import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from policies.file import PolicyFile
from policies.policy import Policy
from policies.rules.usage_line import compile_usage


def permits(rule, command):
    return Policy(PolicyFile(extends="none", allow=[rule])).judge(command).decision == "allow"


@pytest.mark.parametrize(
    ("rule", "accepted", "refused"),
    [
        ("/opt/x", ["/opt/x", "sudo /opt/x"], ["/opt/x -a", "/opt/x a", "x"]),
        ("x a|b NAME...", ["x a 1", "/usr/bin/x b 1 2"], ["x a", "x c 1", "x a -1", "x a -- -1"]),
        ("x [-n|--lines=INT]", ["x -n5", "x -n 5", "x --lines=5", "x --lines 5"], ["x --lin=5"]),
        ("x [-n INT] [-q]", ["x -qn5", "x -n 5 -q -q"], ["x -n", "x -n a", "x -qz", "x 5"]),
        ("x --now go", ["x go --now"], ["x go", "x --now=no go"]),
        ("x [--color[=NAME]]", ["x --color", "x --color=no"], ["x --color no"]),
        ("x [INT INT]", ["x", "x 1 2"], ["x 1", "x 1 2 3"]),
        ("x [a [b]] [NAME]...", ["x a b", "x c d"], ["x -a"]),
        ("x --mode=fast|slow", ["x --mode slow"], ["x --mode=other", "x"]),
        ("x go ...", ["x go", "x go -z --any=thing a"], ["x", "x stop", "x -z go"]),
        ("x media-*", ["x media-1"], ["x db", "x media-1/a", "x media-?"]),
        ("x /srv/*/log", ["x /srv/a/log"], ["x /srv/../log", "x /srv/a/b/log", "x /srv/.?/log"]),
        ("x 'INPUT' 'a b'", ["x INPUT 'a b'"], ["x OUTPUT 'a b'"]),
        ("x IP DEVICE", ["x ::1 /dev/sda"], ["x nas /dev/sda", "x ::1 /dev/../etc"]),
        ("x PATH", ["x /a"], ["x a", "x /a/*"]),
        ("x 1 -- ls -l", ["x 1 -- ls -l"], ["x 1 ls -l", "x 1 -- ls"]),
        ("sort -k 2 READABLE", ["sort -k2 /var/log/a"], ["sort 2 -k /var/log/a"]),
    ],
)
def test_a_rule_permits_what_its_usage_line_says(rule, accepted, refused):
    assert [command for command in accepted + refused if permits(rule, command)] == accepted


def test_a_placeholder_for_all_arguments_is_no_flags_value():
    assert not permits("x [-a[=PS_OPTIONS]]", "x -a b")


def test_many_optional_repeats_do_not_backtrack():
    assert not permits("x " + "[NAME...] " * 30 + "INT", "x " + "a " * 60)


@settings(max_examples=400)
@given(
    st.lists(
        st.sampled_from(
            [*"[]|='\" -*\\", "...", "--", "-a", "-w", "NAME", "PS_OPTIONS", "[=", "b", " "]
        ),
        max_size=8,
    ).map("".join)
)
def test_any_rule_is_refused_with_a_message_or_can_be_used(text):
    try:
        compile_usage(f"ls {text}")
    except ValueError as error:
        assert str(error)
        return
    for key in ("allow", "deny"):
        policy = Policy(PolicyFile.model_validate({key: [f"ls {text}"]}))
        assert policy.judge("ls -a b").decision in ("allow", "deny")


def test_a_rule_past_the_limit_is_refused():
    with pytest.raises(ValueError, match="4,000 characters"):
        compile_usage("x " + "a" * 4000)
