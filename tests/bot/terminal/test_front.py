import threading

from bot.request import TERMINAL, Place
from bot.terminal import front as front_module
from bot.terminal.front import TerminalFront
from tools.card import Card


def test_a_notice_that_waits_for_the_store_holds_up_no_card_in_a_transaction(
    store, outbox, monkeypatch, capsys
):
    front, queueing, queue_card = TerminalFront(outbox), threading.Event(), front_module.queue_card
    monkeypatch.setattr(
        front_module, "queue_card", lambda *card: queueing.set() or queue_card(*card)
    )
    notice = [Place(channel="alerts"), Card(text="a notice"), "notice"]
    answer = [Place(channel=TERMINAL), Card(text="an answer"), "answer"]
    waiting, showing = (threading.Thread(target=front.show, args=each) for each in (notice, answer))
    with store.transaction():
        waiting.start()
        assert queueing.wait(30)
        showing.start()
        showing.join(10)
        assert not showing.is_alive()
    waiting.join()
    assert capsys.readouterr().out == "an answer\na notice\n"
    assert outbox.find("notice")
