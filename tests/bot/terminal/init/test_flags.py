import pytest

from bot.config import Config
from bot.terminal.init.files import config_text
from bot.terminal.init.hosts import choose_hosts
from bot.terminal.init.questions import Questions
from policies.policy import load_policy
from policies.yamlfile import load_file, read_yaml
from tests.schemas import complaints
from tests.support.slack import BOT_TOKEN, OWNER, PARTNER
from tools.errors import ToolError


def hosts_from(*typed):
    return choose_hosts(Questions(interactive=False), typed, None, None, None)


def test_a_script_sets_everything_up_and_connects_to_no_host(newcomer):
    (newcomer.home / "hosts.ini").write_text("[web]\nweb[1:2] ansible_host=127.0.0.1\n")
    flags = "--channel general --approver partner --inventory hosts.ini --local --sudo --model m:1b"
    done = newcomer.run("init", *flags.split(), env=newcomer.tokens)
    assert done.returncode == 0, done.output
    assert "/invite @labhand" in done.output
    assert "labhand trust" in done.output
    config = newcomer.load()
    assert (config.model, config.slack.channels, len(config.hosts)) == ("m:1b", ["general"], 3)
    assert (config.hosts["web2"].tags, config.hosts["web2"].sudo) == (["web"], True)
    assert load_policy(config.policy).approvers == [PARTNER]
    assert not complaints(Config, read_yaml(newcomer.written / "labhand.yaml"))


def test_only_force_replaces_and_the_policy_and_other_secrets_stay(newcomer):
    earlier = {
        "labhand.yaml": "model: mine\n",
        "policy.yaml": "deny: [reboot]\n",
        "secrets.env": "OTHER=kept\nexport SLACK_BOT_TOKEN=xoxb-old\n",
    }
    newcomer.written.mkdir(parents=True)
    for name, text in earlier.items():
        (newcomer.written / name).write_text(text)

    def files():
        return {path.name: path.read_text() for path in newcomer.written.iterdir()}

    assert newcomer.run("init", "--yes", env=newcomer.tokens).returncode == 1
    assert files() == earlier
    done = newcomer.run("init", "--force", "--approver", "owner", env=newcomer.tokens)
    assert f"Add {OWNER} to its `approvers`" in done.output
    now = files()
    assert now["labhand.yaml.old"] == earlier["labhand.yaml"]
    assert now["policy.yaml"] == earlier["policy.yaml"]
    assert "OTHER=kept" in now["secrets.env"]
    assert BOT_TOKEN in now["secrets.env"]
    assert "xoxb-old" not in now["secrets.env"]
    assert (newcomer.written / "secrets.env.old").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("flags", "changes", "message"),
    [
        ([], {"SLACK_APP_TOKEN": "xapp-wrong"}, "does not accept SLACK_APP_TOKEN"),
        ([], {"SLACK_APP_TOKEN": None}, "Set SLACK_APP_TOKEN"),
        (["--approver", "own"], {}, "Did you mean owner?"),
    ],
)
def test_a_bad_answer_ends_a_script_with_nothing_written(newcomer, flags, changes, message):
    done = newcomer.run("init", *flags, env=newcomer.tokens | changes)
    assert done.returncode == 2
    assert message in done.stderr
    assert not newcomer.written.exists()


def test_with_slack_down_it_fails_and_writes_nothing(newcomer):
    newcomer.slack.go_down()
    done = newcomer.run("init", env=newcomer.tokens)
    assert done.returncode == 1
    assert "cannot be reached" in done.output
    assert not newcomer.written.exists()


@pytest.mark.parametrize(
    ("typed", "entries"),
    [
        ("nas, pi", {"nas": {}, "pi": {}}),
        ("me@nas.example:22", {"nas": {"address": "nas.example", "user": "me", "port": "22"}}),
        ("pi=ssh://192.0.2.7", {"pi": {"address": "192.0.2.7"}}),
        ("192.0.2.7", {"192.0.2.7": {}}),
        ("six=[2001:db8::7]:22", {"six": {"address": "2001:db8::7", "port": "22"}}),
        ("2001:db8::7", {"2001-db8--7": {"address": "2001:db8::7"}}),
    ],
)
def test_a_host_is_typed_as_for_ssh(typed, entries):
    assert hosts_from(typed) == entries


@pytest.mark.parametrize("typed", ["nas:99999", "all", "me:hunter2@nas", "a.one a.two", "-oProxy"])
def test_a_bad_host_is_refused(typed):
    with pytest.raises(ToolError) as error:
        hosts_from(typed)
    assert "hunter2" not in str(error.value)


@pytest.mark.parametrize("name", ["null", "true", "007", "1e3", "2027-01-02", "1.10", "büro", "a:"])
def test_names_that_yaml_would_misread_come_back_the_same(tmp_path, name):
    path = tmp_path / "labhand.yaml"
    path.write_text(config_text(name, name, {name: {"tags": [name], "user": name}}), "utf-8")
    config = load_file(path, Config)
    assert [config.model, *config.slack.channels, *config.hosts[name].tags] == [name] * 3
