from urllib.parse import urlsplit

THIS_MACHINE = "10.0.2.2"
"""Without its restriction, QEMU would lead this address to our loopback."""


def test_the_guest_reaches_only_what_it_is_let_reach(guest, slack):
    port = urlsplit(slack.url).port
    guest.let_reach(port)
    ask = f"curl --silent --max-time 5 http://{{}}:{port}/api/auth.test"
    assert '"ok"' in guest.run(ask.format("127.0.0.1"))
    assert guest.run(ask.format(THIS_MACHINE), check=False) == ""
