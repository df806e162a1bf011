from bot.delivery.outbox import Outgoing, Posted
from bot.request import Place, Request
from tools.card import Card, Person


def test_stop_in_a_schedules_thread_ends_its_request(make_world):
    bot = make_world(["box"]).bot
    place = Place(channel=bot.notices.channel or "", under="heading")
    bot.outbox.put("slack", "heading", place, Card(title="Scheduled"))
    bot.outbox.record_delivery(Outgoing("heading", place), Posted("C1", "1.0"))
    thread = Place(channel="C1", thread="1.0")
    with bot.switches.switch(place.conversation) as stop:
        bot.dispatcher.handle(
            Request(person=Person(id="U1", name="owner"), place=thread, text="stop")
        )
        assert stop.is_set()
