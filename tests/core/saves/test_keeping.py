"""What must outlast a menu, a sleep, a crash or a power cut, and what must not."""

import pytest

from codebreaker_core.saves.progress import Progress
from codebreaker_core.saves.save import Save
from codebreaker_host.driving import tour
from codebreaker_host.virtual.memory import PlainStore
from tests.core.features.test_coach import friends_game
from tests.core.features.test_duel import BLACK, WHITE, take_turns, tally
from tests.core.features.test_kiosk import leave_alone
from tests.core.saves.test_family import fill
from tests.core.saves.test_saves import CHIP
from tests.core.shell.test_faults import break_the_piezo_driver
from tests.reading import EASY, SECRETS, current_row, inks, played_rows, record_of, set_options


def sleep_until_the_battery_dies(player):
    leave_alone(player, 65)
    assert player.glass.blank()
    player.board.power_cycle()
    player.settle()


@pytest.mark.parametrize("menus", [1, 2], ids=["paused", "give up?"])
def test_a_count_that_ends_under_a_menu_is_shown(toy, menus):
    player, undisturbed = (toy(start="medium", secret=SECRETS["medium"]) for _ in range(2))
    undisturbed.play("11223")
    undisturbed.wait_for_coach()
    player.play("11223")
    assert player.glass.counting()
    player.board.hold("check", 610)  # with no pause, in which the count would begin
    if menus == 2:
        player.board.turn(6)
        player.board.press("place")
    player.board.wait(5000)
    assert player.glass.chosen() == ("Back to the game", "No")[menus - 1]
    player.press(*["history"] * menus)
    assert player.glass.codes_left() == undisturbed.glass.codes_left() > 0


@pytest.mark.parametrize("path", [(), ("Give up",)], ids=["paused", "give up?"])
def test_a_half_made_row_under_a_menu_outlasts_sleep(toy, path):
    player = toy(sleep_minutes=1, **EASY)
    player.place("56")
    player.hold("check")
    player.choose(*path)
    sleep_until_the_battery_dies(player)
    assert current_row(player) == "56.."


def test_half_an_answer_to_a_puzzle_outlasts_sleep(toy):
    player = toy(sleep_minutes=1)
    player.choose("Puzzles")
    player.press("place")
    player.place("21")
    sleep_until_the_battery_dies(player)
    assert current_row(player).rstrip(".") == "21"


def test_half_a_guess_in_a_duel_outlasts_sleep_and_half_a_code_is_never_saved(toy):
    player = toy(start="duel", sleep_minutes=1)
    player.press("place")
    player.place("87")
    before = player.board.saved()
    sleep_until_the_battery_dies(player)
    assert player.board.saved() == before
    take_turns(player, WHITE, BLACK)
    player.press("place")
    player.place("43")
    sleep_until_the_battery_dies(player)
    player.press("place")
    assert current_row(player) == "43..."


def test_a_half_made_row_outlasts_the_restart_for_a_loose_oled(toy):
    player = toy(**EASY)
    player.board.bus.oled_address = None
    player.press("place", "place")
    player.board.bus.oled_address = 0x3C
    player.board.wait(6000)
    assert player.board.wires.serial.count("is ready") == 2 and current_row(player) == "11.."


def test_a_setting_is_kept_if_the_toy_falls_asleep_in_its_menu(toy):
    player = toy(sleep_minutes=1)
    player.choose("Settings")
    player.dial("Theme", "Vivid")
    sleep_until_the_battery_dies(player)
    player.choose("Settings")
    assert player.point_at("Theme").endswith("Vivid")


def test_a_setting_changed_in_the_pause_menu_is_kept(toy):
    player = toy(**EASY)
    player.hold("check")
    player.dial("Sound", "off")
    player.press("history")
    player.board.power_cycle()
    player.hold("check")
    assert player.point_at("Sound").endswith("off")


def test_house_rules_are_offered_as_they_were_last_played(toy):
    player = toy()
    player.choose("More", "House rules")
    player.dial("Pegs", "6")
    player.choose("Start")
    player.give_up()
    player.choose("Main menu", "More", "House rules")
    assert player.point_at("Pegs").endswith(" 6")


def test_a_new_game_that_finds_no_room_says_so_at_once(toy):
    save = Save(store := PlainStore(toy().board.saved()))
    fill(save, 0)
    player = toy(bytes(store.data))
    player.choose("Play", "Easy")
    assert "Save full" in player.screen


def test_a_warning_counts_as_help_even_after_a_power_cut(toy):
    player = toy()
    set_options(player, Warnings="on")
    friends_game(player, "easy")
    player.play("5555", "5123")
    player.board.power_cycle()
    player.play(SECRETS["easy"])
    player.choose("Main menu")
    assert record_of(player, "Other")["With help"] == "1"


@pytest.mark.parametrize("hinted", [False, True])
def test_a_duel_won_with_a_hint_is_not_in_the_tally(toy, hinted):
    player = toy()
    player.choose("Duel", "Computer: beginner", "White")
    player.play(WHITE)
    player.wait_until(player.glass.in_game)
    if hinted:
        player.hold("check")
        player.choose("Hint")
        player.wait_until(player.glass.hint)
    player.board.power_cycle()
    code = Progress(Save(PlainStore(player.board.saved()))).code(1, 5)
    player.play("".join(map(str, code)))
    player.wait_until(player.glass.duel_result)
    assert player.glass.duel_result() == "white"
    player.choose("Main menu")
    assert tally(player)[0][:2] == ["White", "0" if hinted else "1"]


def test_crashes_with_a_row_played_between_them_do_not_set_the_game_aside(toy):
    player = toy(**EASY)
    for played, row in enumerate(("1234", "2345", "3456", "4561"), 1):
        sound = player.board.drive["hardware/device.py"]
        player.play(row)
        break_the_piezo_driver(player, "1 / 0")
        player.press("place")
        assert player.glass.says("ZeroDivisionError")
        player.board.drive["hardware/device.py"] = sound
        player.board.wait(6000)
        assert player.glass.row_number() == played + 1


def test_a_flipped_bit_gives_one_notice_and_no_stale_row_comes_back(toy):
    player, saves = toy(**EASY), []
    for row in ("1234", "2345", "3456", "4561"):
        player.play(row)
        saves.append(player.board.saved())
    second_row = [at for at in range(4096) if saves[0][at] != saves[1][at]]
    player.board.nvm.data[second_row[len(second_row) // 2]] ^= 4
    for first_start in (True, False):
        player.board.power_cycle()
        player.settle()
        assert player.glass.row_number() == 2 and player.glass.says("damaged") == first_start
    player.play("5612")
    player.board.power_cycle()
    player.settle()
    assert [row for row, _ in played_rows(player)] == ["1234", "5612"]
    assert player.glass.row_number() == 3 and not player.glass.says("damaged")


def test_a_saved_game_that_is_not_legal_is_set_aside_once(toy):
    store = PlainStore(b"\xff" * 4096)
    Progress(Save(store)).begin("solo", 10, secret=bytes((1, 1, 1, 1)))
    player = toy(bytes(store.data))
    for first_start in (True, False):
        assert player.glass.says("set aside") == first_start
        player.turn(1)
        assert player.glass.at_main_menu()
        player.board.power_cycle()


def test_a_banks_header_is_the_last_thing_written_to_a_memory_chip(toy):
    """Until then a cut must find the bank without a header, or with its old one."""
    player = toy(**CHIP)
    chip, headers = player.board.bus.eeprom, []
    chip.data[:] = b"\xff" * len(chip.data)

    class Watched(bytearray):
        def __setitem__(self, where, value):
            super().__setitem__(where, value)
            headers.append(b"CBRK" in (self[:4], self[4096:4100]))

    chip.data = Watched(chip.data)
    player.board.power_cycle()
    assert headers[-1] and 0 < headers.count(True) <= len(headers) // 128


@pytest.mark.parametrize(("rows", "allowed"), [([], 20), (["1234"], 10)])
def test_a_new_start_level_replaces_only_a_game_without_a_row(toy, rows, allowed):
    player = toy(**EASY)
    player.play(*rows)
    assert toy(player.board.saved(), start="hard").glass.rows_allowed() == allowed


def test_a_puzzle_that_was_left_is_not_resumed(toy):
    player = toy()
    player.choose("Puzzles")
    player.press("place")
    player.give_up("Leave")
    player.board.power_cycle()
    assert player.glass.at_main_menu()


def test_the_guides_answers_give_way_to_a_changed_settings_file(toy):
    player = toy()
    list(tour.self_test(player))
    rewired = toy(player.board.saved(), wiring="bottom-right columns zigzag", **EASY)
    assert inks(rewired) == inks(toy(**EASY))
