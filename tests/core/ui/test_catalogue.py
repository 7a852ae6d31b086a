"""Each declared message, read back from a catalogue as the toy reads it. No font is needed."""

import gettext

import pytest

from codebreaker_core import words
from codebreaker_core.features.duel import words as duel_words
from codebreaker_core.features.play import words as play_words
from codebreaker_core.languages import CODES
from codebreaker_core.ui.canvas import WIDTH, Canvas
from codebreaker_core.ui.catalogue import (
    GRID_PICTURE,
    ICON,
    LONGEST,
    SMALL_ICON,
)
from codebreaker_host import translations
from codebreaker_host.builders.catalogue.declared import declared
from codebreaker_host.builders.catalogue.typesetting import fits
from codebreaker_host.wires.lines import TO_LATIN
from codebreaker_host.wires.shapes import find_shapes

STALE = "if its words have changed, run python -m codebreaker_host.builders.catalogue"
DECLARED = declared()
TEXTS = [use for use in DECLARED if use.kind != "picture"]
MARKS = {"exact": "●", "misplaced": "○", "absent": "✗"}


@pytest.fixture(params=CODES)
def language(request):
    return request.param


@pytest.fixture
def canvas(language):
    canvas = Canvas(bytearray(16))
    assert canvas.speak(CODES.index(language)), STALE
    with canvas.file, canvas.translation:
        yield canvas


def forms(use, language):
    """Each wording of a message, by a first value that calls for it."""
    found = translations.forms(language, use.text, use.context)
    if found and use.many:
        form_of = gettext.c2py(translations.read(language).plural_expr)
        return {count: found[form_of(count)] for count in (0, 1, 2, 5, 11, 21, 22, 88)}
    if found:
        return {88: found[0]}
    return {1: use.text, 88: use.many} if use.many else {88: use.text}


def spelt(canvas, use, first):
    canvas.small = use.kind == "small"
    canvas.spell((use.number, first, 2, 3, 4))
    return list(canvas.codes[: canvas.codes.index(0)])


def drawn(canvas, room):
    """What has been spelt, drawn against the right edge of its room and read from the pixels."""
    canvas.clear()
    canvas.wrap(room.width)
    canvas.put(WIDTH - room.width, 0)
    shapes = find_shapes([bytes(page) for page in canvas.pages])
    return "".join(shape.text for shape in sorted(shapes))


def test_each_message_reads_back_as_its_text(canvas, language):
    for use in TEXTS:
        for first, text in forms(use, language).items():
            spelt(canvas, use, first)
            wanted = "".join(text.format(first, 2, 3, 4, **MARKS).split())
            read = drawn(canvas, use.room)
            assert read.translate(TO_LATIN) == wanted.translate(TO_LATIN), f"{use.place}: {STALE}"


def test_each_message_fits_its_room(canvas, language):
    for use in TEXTS:
        for first in forms(use, language):
            codes, room = spelt(canvas, use, first), use.room
            assert 0 < len(codes) < LONGEST and fits(codes, room), use.place
            assert canvas.wrap(room.width) <= room.lines, use.place


def test_each_entry_has_its_icons_and_each_picture_is_there(canvas):
    def has(number):
        return canvas.read(number, bytearray(2))

    for use in DECLARED:
        if use.icon:
            assert has(use.number + ICON) and has(use.number + SMALL_ICON), use.place
        elif use.kind == "picture":
            assert any(has(use.number + at) for at in (0, ICON, GRID_PICTURE, ord("A"))), use.place


def test_the_last_rows_heading_leaves_room_for_every_colour(canvas):
    for pawn, row, colours in ((0, 30, 10), (canvas.spell(duel_words.PAWNS[0]) + 2, 10, 8)):
        for names in words.COLOURS:
            widest = max(map(canvas.spell, names[1 : colours + 1]))
            beside = pawn + canvas.spell(play_words.ROW_OF, row, row) + canvas.spell(words.KNOB) + 3
            assert beside + widest <= WIDTH


def test_text_that_passes_the_edge_reads_as_unreadable(canvas):
    canvas.left(WIDTH - 20, 0, b"too long")
    assert "\ufffd" in [shape.text for shape in find_shapes([bytes(page) for page in canvas.pages])]
