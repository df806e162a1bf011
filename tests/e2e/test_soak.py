from tests.bench.soak import Soak


def test_a_short_soak_loses_nothing_and_repeats_nothing(tmp_path):
    with Soak(tmp_path, seed=7) as soak:
        soak.run(20, kills=True, mishap_every=1.5)
        soak.settle()
        assert soak.faults() == []
        happened = ("kill", "clicks", "outages", "archive channel", "revoke token")
        assert all(soak.counts[each] for each in (*happened, "poison a message"))
        soak.lab.check()
