import pytest

from tests.e2e.homelab import Homelab, new_name
from tests.e2e.watching import Watching


@pytest.fixture(scope="session")
def _shared_homelab(tmp_path_factory, sshd):
    with Homelab(tmp_path_factory.mktemp("homelab"), sshd) as homelab:
        yield homelab.start()


@pytest.fixture
def bot(_shared_homelab):
    """A running bot that tests share, because starting one takes a second or two."""
    homelab = _shared_homelab
    logged, posted = len(homelab.log), len(homelab.slack.workspace.messages)
    yield homelab
    print(homelab.log[logged:], *homelab.slack.workspace.messages[posted:], sep="\n")
    homelab.model.reset()
    homelab.slack.faults.clear()
    homelab.slack.poison.clear()
    homelab.configure(policy=homelab.policy)
    homelab.check()


@pytest.fixture
def own_bot(tmp_path_factory, sshd):
    """A bot for this test alone, configured but not started."""
    with Homelab(tmp_path_factory.mktemp("homelab"), sshd) as homelab:
        yield homelab
    print(homelab.log, *homelab.slack.workspace.messages, sep="\n")
    homelab.check()


@pytest.fixture
def job():
    return new_name()


@pytest.fixture
def watching(lab):
    with Watching(lab) as made:
        yield made
