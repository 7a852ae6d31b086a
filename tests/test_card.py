"""The visitors' card."""

from codebreaker_host.builders import card


def test_the_card_is_up_to_date():
    assert card.CARD.read_bytes() == card.card(), "run python -m codebreaker_host.builders.card"


def test_the_card_is_one_page_that_fits_a4_and_letter_and_lists_the_levels():
    pdf = card.card()
    assert b"/Count 1\n" in pdf and b"/MediaBox [0 0 595 792]" in pdf
    assert b"(Extreme) Tj" in pdf and b"(3 times at most) Tj" in pdf
