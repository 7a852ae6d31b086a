"""The visitors' card."""

from codebreaker_host.builders import card


def test_the_card_is_up_to_date():
    assert card.CARD.read_bytes() == card.card(), "run python -m codebreaker_host.builders.card"
