"""The toy in each language. tests/core/ui/test_catalogue.py reads back every message."""

import re

import pytest
from babel.messages import Catalog

from codebreaker_core import words
from codebreaker_core.config import parse_config
from codebreaker_core.languages import CODES
from codebreaker_core.messages import TEXTS
from codebreaker_core.rules import LEVELS
from codebreaker_host import translations
from codebreaker_host.boards.micropython import MicroPythonBoard
from codebreaker_host.boards.parts import settings_for
from codebreaker_host.builders import proofs
from codebreaker_host.builders.catalogue import template
from codebreaker_host.builders.catalogue.declared import declared
from codebreaker_host.deploy import plan
from codebreaker_host.drive import firmware
from codebreaker_host.driving.player import Player
from codebreaker_host.solve import read_history
from codebreaker_host.wires.lines import TO_LATIN, in_their_alphabets

WANTED = template.template()
each_translation = pytest.mark.parametrize("code", CODES[1:])


def test_saved_languages_keep_their_places():
    assert CODES[:4] == ("en", "bg", "ru", "hi")
    assert list(CODES[1:]) == translations.translated()


@each_translation
def test_every_message_is_translated_with_its_placeholders(code):
    assert list(template.faults(code, WANTED)) == []


@each_translation
def test_the_po_file_is_up_to_date(code):
    def messages(catalogue):
        return {(each.context, each.id) for each in catalogue}

    stale = messages(translations.read(code)) ^ messages(WANTED)
    assert not stale, "run python -m codebreaker_host.builders.catalogue"


@pytest.mark.parametrize("wrong", ["Ряд", "Ряд {1}", "Ряд {0} {0}", "Ряд {0", "PLACE {0}", ""])
def test_a_wrong_placeholder_or_a_missing_message_is_a_fault(monkeypatch, wrong):
    wanted, russian = Catalog(), Catalog("ru")
    wanted.add("Row {0}")
    russian.add("Row {0}", wrong)
    monkeypatch.setattr(translations, "read", lambda code: russian)
    assert len(list(template.faults("ru", wanted))) == 1


@each_translation
def test_no_two_colours_share_a_name_or_a_label(code):
    for names in (("_SIX", "COLOURS"), ("_SIX_LABELS", "LABELS")):
        uses = [use for use in declared() if use.name in names and use.place[:5] == "words"]
        said = {use.text: translations.translate(code, use.text, use.context) for use in uses}
        assert len(set(said.values())) == len(said) > 10


def test_every_screen_is_whole_in_every_language():
    for caption, boards in proofs.screens():
        english = boards.pop("en").wires.oled.text()
        for code, board in boards.items():
            lines = board.wires.oled.text()
            assert "\ufffd" not in "".join(lines), (code, caption, lines)
            in_step = ("▶" in "".join(lines)) == ("▶" in "".join(english))
            assert in_step, (code, caption, lines)


@pytest.mark.parametrize(
    "code, names",
    [
        ("en", ['"English"', "EN", "en-GB", '""']),
        ("bg", ["bg", '"Bulgarian"', '"български"', "„Български“", "БЪЛГАРСКИ"]),
        ("ru", ["'RU'", "russian", '"Русский"', "«русский»", "ru_RU.UTF-8"]),
        ("hi", ["hi", "Hindi", '"हिन्दी"', "हिंदी"]),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_language_by_its_code_or_either_name(code, names, encoding):
    for name in names:
        config = parse_config(f"CODEBREAKER_LANGUAGE = {name}\r\n".encode(encoding))
        assert (CODES[config.language], config.problems) == (code, [])


@pytest.mark.parametrize(
    "name, cure", [(b"klingon", "en, bg, ru, hi"), ("русский".encode("cp1251"), "as UTF-8")]
)
def test_an_unknown_language_gets_a_message_and_english(toy, name, cure):
    player = toy(text=b"CODEBREAKER_LANGUAGE = " + name)
    assert cure in player.board.wires.serial and player.glass.says("LANGUAGE")
    player.press("check")
    assert player.glass.chosen() == "Learn to play"


@pytest.mark.parametrize(
    "code, header, note",
    [
        ("bg", "1/10 ↻ червен", "Познай 4 пионки!"),
        ("ru", "1/10 ↻ красный", "Угадай 4 фишки!"),
        ("hi", "1/10 ↻ लाल", "मेरी 4 गोटियाँ बूझो!"),
    ],
)
def test_the_wire_decodes_to_unicode(toy, code, header, note):
    player = toy(language=code, start="easy")
    player.board.wait(4000)
    assert (player.lines[0], player.lines[2], player.lines[7][:7]) == (header, note, "↻+PLACE")
    player.press("place", "place", "place", "place")
    assert "CHECK" in player.lines[7]


@each_translation
def test_letters_that_look_alike_read_in_their_own_alphabet(code):
    others = ["Жё", "Starting a new save", "CAA (4)"]
    for use in declared():
        for form in translations.forms(code, use.text, use.context):
            lines = [re.sub(r"\{\w+\}", "1", form), *others]
            assert in_their_alphabets([line.translate(TO_LATIN) for line in lines]) == lines


def test_the_language_is_chosen_in_its_own_script_and_saved(toy):
    player = toy()
    player.choose("Settings")
    player.turn(-1)
    seen = []
    for button in ("right", "right", "right", "right", "left", "left"):
        player.press(button)
        seen.append(player.glass.chosen())
    assert seen == [
        "Език  Български",
        "Язык  Русский",
        "भाषा  हिन्दी",
        "Language  English",
        "भाषा  हिन्दी",
        "Язык  Русский",
    ]
    player.press("history")
    assert toy(player.board.saved(), language="hi").glass.chosen() == "Научиться играть"


def test_choosing_the_language_of_the_file_leaves_the_file_in_charge(toy):
    player = toy(language="ru")
    player.choose("Настройки")
    player.turn(-1)
    player.press("right", "left", "history")
    assert toy(player.board.saved(), language="hi").glass.chosen() == "खेलना सीखो"


def test_a_visitor_switches_for_the_visit(toy):
    player = toy(kiosk="yes", kiosk_seconds="20", language="bg")
    player.press("place", "history")
    player.turn(-1)
    player.press("right", "history")
    assert player.lines[0].endswith("красный")
    player.wait_for("Натисни", 60_000)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda content: None,
        lambda content: b"",
        lambda content: content[:-1],
        lambda content: content[:20_000] + bytes([content[20_000] ^ 1]) + content[20_001:],
    ],
)
def test_a_missing_or_damaged_catalogue_gets_a_message_and_english(toy, spoil):
    player = toy(language="hi")
    name = "codebreaker_core/data/hi.bin"
    if (content := spoil(player.board.drive.pop(name))) is not None:
        player.board.drive[name] = content
    player.board.power_cycle()
    player.settle()
    assert player.glass.says("Bad language file")
    player.choose("Play", "Easy")
    assert player.lines[0].endswith("red")


@pytest.mark.parametrize("kept", [None, 0, 5000, -1])
def test_a_missing_or_cut_english_catalogue_says_to_deploy_again(toy, kept):
    board, name = toy().board, "codebreaker_core/data/en.bin"
    content = board.drive.pop(name)
    if kept is not None:
        board.drive[name] = content[:kept]
    board.fail_on_traceback = False
    board.switch_on()
    board.wait(2000)
    assert "en.bin is missing or damaged: deploy again" in " ".join(board.wires.oled.text())
    assert sum(led[0] > 0 for row in board.wires.panel.colours() for led in row) == 14


def test_a_catalogue_made_for_another_english_one_is_refused(toy):
    player = toy(language="ru")
    name = "codebreaker_core/data/en.bin"
    player.board.drive[name] = bytes(4) + player.board.drive[name][4:]
    player.board.power_cycle()
    player.settle()
    assert player.glass.says("Bad language file")


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("theme", [0, 1])
def test_solve_takes_the_toys_names_and_labels(code, theme):
    for colour in range(1, 11):
        name, label = words.COLOURS[theme][colour], words.LABELS[theme][colour]
        spellings = [translations.translate(code, TEXTS[label], "label")]
        if TEXTS[name] != "sky":  # which is two colours, and is refused as ambiguous
            spellings.append(translations.translate(code, TEXTS[name]))
        for typed in spellings:
            history = read_history(LEVELS["extreme"], [f"{typed},1,2,3,4,5,{typed.upper()}=1,1"])
            assert history[0][0] == bytes([colour, 1, 2, 3, 4, 5, colour]), typed


@pytest.mark.parametrize(
    "typed",
    ["черный,желтый,Красный,синий,зелёный", "черен,жълт,червен,син,зелен", "БиЖёКрСиЗе"]
    + ["काला,पीला,लाल,नीला,हरा", "फिरोजी,पी,ला,नी,ह", "AqYeReBuGn"],
)
def test_solve_takes_colours_as_people_type_them(typed):
    assert read_history(LEVELS["medium"], [typed + "=1,1"])[0][0] == bytes([8, 2, 1, 3, 6])


def test_all_four_fit_a_pico_w(compiler, tmp_path, monkeypatch):
    # CircuitPython formats its 508 KB as 980 clusters, and its own files take a few.
    monkeypatch.setattr(plan, "free_space", lambda _: (974 * 512, 512))
    files = firmware.files_for(10) | firmware.safemode_file()
    install = plan.Plan(tmp_path, files | {"settings.toml": firmware.sample_settings()})
    assert {f"codebreaker_core/data/{code}.bin" for code in CODES} <= set(install.changed)


@pytest.mark.parametrize("name, red", [("हिन्दी", "लाल"), ("РУССКИЙ", "красный")])
def test_drawing_a_translation_allocates_nothing_under_micropython(micropython, name, red):
    with MicroPythonBoard(settings_for(language=name, start="easy")) as board:
        board.power_cycle()
        player = Player(board)
        board.wait(4000)
        board.heap_locked = True
        player.turn(6)
        assert player.lines[0].endswith(red)
        player.press("place")
        board.wait(13_000)
