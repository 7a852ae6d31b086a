"""The visitors' card."""

import pytest

from codebreaker_core.languages import CODES
from codebreaker_host.builders import card

STALE = "run python -m codebreaker_host.builders.card"


def test_the_card_is_up_to_date():
    assert card.CARD.read_bytes() == card.card(), STALE


def test_the_card_lists_the_levels_and_the_colours():
    pdf = card.card()
    assert all(b"(%s) Tj" % word in pdf for word in (b"Starter", b"Extreme", b"aqua", b"Aq"))


@pytest.mark.parametrize("code", CODES)
def test_each_card_is_one_page_that_fits_a4_and_letter(code):
    pdf = card.path_of(code).read_bytes()
    assert b"/Count 1\n" in pdf and b"/MediaBox [0 0 595 792]" in pdf


@pytest.mark.parametrize("code", CODES[1:])
def test_each_translated_card_is_up_to_date_and_has_its_fonts_licence(code):
    pdf = card.path_of(code).read_bytes()
    assert card.edition(code).encode() in pdf, STALE
    assert b"font-licence.txt" in pdf
