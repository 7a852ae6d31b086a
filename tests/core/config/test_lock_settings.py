"""An owner's line, and a kiosk's own rules, as people type them."""

import string

import pytest

from codebreaker_core.config import parse_config
from codebreaker_core.config.lock import LETTERS
from codebreaker_core.ui.canvas import WIDTH, Canvas
from codebreaker_host import cli
from codebreaker_host.boards.parts import settings_for

ROOM = settings_for(kiosk="yes", secret="6132")


def with_text(typed):
    return parse_config(ROOM + f"CODEBREAKER_SOLVED_TEXT = {typed}\r\n".encode())


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ('"Look under the clock"', "Look under the\nclock"),
        ("Look under the clock  # a hint", "Look under the\nclock"),
        ('"Box #3, A=1" # say "three"', "Box #3, A=1"),
        ("“It’s here – look…”", "It's here -\nlook..."),
        ("'It's C:\\new'", "It's C:\\new"),
        (r'"Say \"{0}\"\n%s \\"', 'Say "{0}"\n%s \\'),
        ('"""<b>042</b>"""', "<b>042</b>"),
    ],
)
def test_the_owners_line_is_kept_as_it_was_meant(typed, shown):
    config = with_text(typed)
    assert not config.problems and config.solved_text == shown.encode()


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ('"Café"', "lacks its letter U+00E9"),
        ('"' + "x" * 17 + '"', "does not fit"),
        (r'"a\nb\nc\nd\ne"', "does not fit"),
        ('"No end', "End it with a quote"),
        (r'"C:\box"', "backslash twice"),
    ],
)
def test_a_line_that_cannot_be_shown_is_refused_and_not_repeated(typed, words):
    (problem,) = with_text(typed).problems
    assert words in problem and typed[1:5] not in problem


def test_any_line_that_is_taken_fits_the_glass():
    canvas = Canvas(bytearray(16))
    assert max(canvas.spell(bytes([x]) * LETTERS) for x in string.printable[:95].encode()) <= WIDTH


def test_deploy_refuses_such_a_line(tmp_path, capsys):
    settings, drive = tmp_path / "room.toml", tmp_path / "drive"
    settings.write_bytes(ROOM + settings_for(solved_text="Café"))
    drive.mkdir()
    assert cli.main(["deploy", str(drive), "--settings", str(settings)]) == 2
    assert "SOLVED_TEXT" in capsys.readouterr().err and not list(drive.iterdir())


@pytest.mark.parametrize(
    ("typed", "rules"),
    [
        ("3 pegs of 10 colours", (3, 10, 10, 3)),
        ("10 Colors, 3pegs and 12 guesses, no repeats", (3, 10, 12, 1)),
        ("4 pegs, 6 colours", "classic"),
    ],
)
def test_a_kiosk_takes_rules_of_its_own(typed, rules):
    config = parse_config(settings_for(kiosk_level=typed))
    assert not config.problems and (config.kiosk_level or config.kiosk_rules) == rules


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("3x10", "rules such as"),
        ("3 pegs", "rules such as"),
        ("3 pegs, 4 pegs, 6 colours", "rules such as"),
        ("3 pegs, 6 colours, 2 repeats", "rules such as"),
        ("9 pegs, 6 colours", "pegs must be from 3 to 7"),
        ("5 pegs, 4 colours, no repeats", "more colours"),
    ],
)
def test_rules_that_are_unclear_or_impossible_get_a_message(typed, words):
    (problem,) = parse_config(settings_for(kiosk_level=typed)).problems
    assert words in problem
