"""settings.toml as people type it."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker_core.config import parse_config
from codebreaker_host.boards.parts import settings_for
from tests import ROOT

PLAIN = settings_for(grid="16x16", pin_leds="GP22", oled_address="0x3C", oled_flipped="true")
AS_TYPED = (
    '\ufeffcodebreaker_grid = 16 x 16  # big\r\nCIRCUITPY_WIFI_SSID="a#b"\r\n\r\n'
    "Codebreaker_Pin_Leds=gp22\r\n# CODEBREAKER_KIOSK = 1\r\n"
    "CODEBREAKER_OLED_ADDRESS = 60\r\n\tCODEBREAKER_OLED_FLIPPED = YES"
)


def meaning(text):
    config = parse_config(text)
    assert not config.problems
    values = {name: getattr(config, name) for name in dir(config) if not name.startswith("_")}
    return {name: value for name, value in values.items() if not callable(value)}


@pytest.mark.parametrize(
    "text",
    [
        AS_TYPED.encode(),
        AS_TYPED.encode("utf-16-le"),
        AS_TYPED.replace("\r\n", "\r").encode(),
        PLAIN.replace(b'"', b"'").replace(b"GP22", b"22").replace(b"true", b"1"),
        re.sub('"(.*)"', "“\\1”", PLAIN.decode()).replace("x16", "×16").encode(),
    ],
)
def test_spellings_mean_the_same(text):
    assert meaning(text) == meaning(PLAIN) != meaning(b"")


def test_the_shipped_file_holds_the_defaults_and_the_manual_has_its_keys():
    text = (ROOT / "settings.toml").read_text()
    assert meaning(text.encode()) == meaning(b"")
    manual = (ROOT / "docs" / "settings.md").read_text()
    keys = re.findall(r"CODEBREAKER_(\w+) =", text)
    assert len(keys) > 25 and all(f"`{key}`" in manual for key in keys)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (settings_for(gird="8x8"), "(?i)CODEBREAKER_GIRD.*did you mean CODEBREAKER_GRID"),
        (settings_for(pin_leds="GP99"), "CODEBREAKER_PIN_LEDS.*GP0"),
        (settings_for(pin_leds=22, pin_left=22), "CODEBREAKER_PIN_LE.*PIN_LE"),
        (settings_for(pin_knob_a=20, pin_knob_b=22), "CODEBREAKER_PIN_KNOB.*(next|adjacent)"),
        (settings_for(grid="4x4"), "CODEBREAKER_GRID.*8"),
        (settings_for(start="easy", secret="1123"), "CODEBREAKER_SECRET.*used too often"),
        (b"# padding\n" * 900, "8,?192"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_mistake_is_named_on_the_oled_and_the_console_and_the_toy_plays_on(toy, text, words):
    player = toy(text=text)
    assert re.search(words, player.board.wires.serial)
    assert "settings.toml 1/" in player.lines[0] and player.lines[2]
    assert any(any(led) for row in player.board.wires.panel.colours() for led in row)
    for _ in range(3):
        if "play anyway" in player.screen:
            player.press("check")
    assert player.lines[0].startswith("1/10 ") or "CODEBREAKER" in player.lines[0]


@pytest.mark.parametrize(
    "text",
    [
        'GRID = "16x16"',
        'export CODEBREAKER_GRID = "16x16"',
        "set CODEBREAKER_GRID=16x16",
        '[codebreaker]\ngrid = "16x16"\n[wifi]\nstart = "auto"\ngrid = 1',
        'codebreaker.grid = "16x16"\nSECRET = "another program\'s"',
        '[wifi]\n"CODEBREAKER-GRID" = "16x16"',
        'LANGUAGE = "de"\nSTART = "now"\nBATTERY = "lipo"\nPANEL = "solar"\n'
        'OLED_WIDTH = 128\nCODEBREAKER_GRID = "16x16"',
        'CIRCUITPY_WIFI_SSID = "a#b"\nNOTE = """a # b"""\nGRID = "16x16"',
        '[settings]\nGRID = "16x16"',
        '[mastermind]\ngrid = "16x16"',
        'CODEBREAKER_GRID = "16x16 # a quote gone astray"',
        'NOTE = """\nstart = "hard"\n[wifi]\n"""\nGRID = "16x16"',
        'NOTE = """never closed\nCODEBREAKER_GRID = "16x16"',
    ],
)
def test_a_line_that_is_meant_for_us_works(text):
    assert meaning(text.encode()) == meaning(settings_for(grid="16x16"))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("GRID: 16x16", "CODEBREAKER_GRID ="),
        ("[codebreaker]\nstart = 'now'", "CODEBREAKER_START is wrong"),
        ('SECRET = "613x"\nKIOSK = "yes"', "CODEBREAKER_SECRET is wrong"),
        ('start = "eazy"\nlanguage = "ru"', "CODEBREAKER_START is wrong"),
        ('CODEBREAKER_SECRET = "#1234"', "CODEBREAKER_SECRET is wrong"),
        ('GRID = "8x8"\nCOLOUR_ORDR = "RGB"', "Did you mean CODEBREAKER_COLOUR_ORDER?"),
        ('PIN_LED = "GP2"\nGRID = "8x8"', "Did you mean CODEBREAKER_PIN_LEDS?"),
        ("GRID = big", "CODEBREAKER_GRID is wrong"),
        ("[codebreaker]\nstrat = 'easy'", "Did you mean CODEBREAKER_START?"),
        ("[codebreaker.pins]\nleds = 2", "Did you mean CODEBREAKER_PIN_LEDS?"),
        ("export CODEBREAKER_STRAT = 'easy'", "Did you mean CODEBREAKER_START?"),
        ("export CODEBRAKER_START = 'easy'", "Did you mean CODEBREAKER_START?"),
        ("$env:CODEBREAKER_START = 'easy'", "Did you mean CODEBREAKER_START?"),
        ("codebreaker = { grid = '16x16' }", "Did you mean CODEBREAKER_"),
        ("CODEBREAKER_PANEL = 16x16", "cannot fill a grid of 8x8"),
        ("CODEBREAKER_PANEL_ORDER = top right rows zigzag", "needs a size of panel"),
    ],
)
def test_or_else_it_gets_the_right_spelling(text, words):
    (problem,) = parse_config(text.encode()).problems
    assert words in problem


@pytest.mark.parametrize("number", ["1_000", "+1000", "0x3_E8", "0o1750", "0b1111101000"])
def test_every_whole_number_of_toml_is_read(number):
    assert meaning(f"CODEBREAKER_CURRENT_MA = {number}".encode())["current_ma"] == 1000


COMMENTED = "# č CODEBREAKER_KIOSK = yes Ċ CODEBREAKER_KNOB = no 🙂\nCODEBREAKER_GRID = “16×16”\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
def test_a_comment_stays_a_comment_in_any_language(encoding):
    assert meaning(("\ufeff" + COMMENTED).encode(encoding)) == meaning(settings_for(grid="16x16"))


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("end", [b"\r\n", b" \r\n"])
def test_a_plain_line_added_to_notepads_unicode_is_read(encoding, end):
    text = ("\ufeff" + COMMENTED).encode(encoding) + b'CODEBREAKER_START = "easy"' + end
    assert meaning(text) == meaning(settings_for(grid="16x16", start="easy"))


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-be", "cp1250"])
def test_a_file_that_cannot_be_read_is_to_be_saved_as_utf_8(encoding):
    config = parse_config(COMMENTED.encode(encoding, "replace"))
    assert ["Save it as UTF-8" in problem for problem in config.problems] == [True]
    assert not config.kiosk


KEYS = re.findall(r"CODEBREAKER_\w+", (ROOT / "settings.toml").read_text())


@given(
    st.lists(st.tuples(st.sampled_from(KEYS), st.binary(max_size=6) | st.from_regex(b"[0-9x]+")))
)
def test_any_value_is_taken_or_explained(pairs):
    config = parse_config(b"".join(key.encode() + b"=" + value + b"\n" for key, value in pairs))
    assert all(
        "CODEBREAKER_" in problem or "settings.toml" in problem for problem in config.problems
    )
    assert min(config.grid) >= 8
