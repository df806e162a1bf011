"""Puts a card for Slack, and its files, into the outbox."""

from bot.cards import as_text, redacted
from bot.delivery.outbox import Outbox
from bot.request import Place
from bot.slack.blocks import fit
from tools.card import Card

ROUTE = "slack"


def queue_card(outbox: Outbox, place: Place, card: Card, key: str) -> None:
    message, files = fit(redacted(card))
    beside = place
    if as_text(message):
        outbox.put(ROUTE, key, place, message)
        if not (place.thread or place.under):
            beside = Place(channel=place.channel, under=key, is_notice=place.is_notice)
    for file in files:
        name = file.attachment.name if file.attachment else "chart"
        outbox.put(ROUTE, f"{key}#{name}", beside, file, once=True)
