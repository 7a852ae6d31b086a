"""An escape room, as its owner and its players meet it."""

import pytest

from codebreaker_host.boards.parts import settings_for
from tests.core.features.test_kiosk import keeper_chord, leave_alone
from tests.core.features.test_players import add, put_down
from tests.hardware.test_extras import pulses
from tests.hardware.test_parts import open_the_self_test
from tests.reading import current_row, entries

PIN = 22
LOCK = {"kiosk": "yes", "secret": "6132", "pin_solved": PIN}
HANDHELD = {"start": "easy", "secret": "6132", "pin_solved": PIN}
LINE = "Look under the clock"
EITHER = pytest.mark.parametrize("keys", [LOCK, HANDHELD], ids=["kiosk", "handheld"])


def begin(player, *rows):
    if not player.glass.in_game():
        player.press("place")
    player.play(*rows)


def restart(player, **keys):
    if keys:
        player.board.drive["settings.toml"] = settings_for(**keys)
    player.board.power_cycle()
    player.settle()


def type_code(player, digits):
    assert player.glass.says("Keeper's code")
    for digit in digits:
        player.turn(int(digit))
        player.press("place")


def without(key):
    return settings_for(**{name: LOCK[name] for name in LOCK if name != key})


MISTAKES = [
    *(
        settings_for(**LOCK | {key: value})
        for key, value in (
            ("secret", "1984"),
            ("secret", "61x2"),
            ("secret", ""),
            ("kiosk", "yess"),
            ("kiosk", "no"),
            ("kiosk_level", "eazy"),
            ("kiosk_level", "hard"),
            ("kiosk_seconds", 5),
            ("start", "soon"),
            ("solved_seconds", "lach"),
            ("solved_text", "Под часовника"),
            ("solved_text", "word " * 13),
            ("keeper_code", "12"),
            ("keeper_cod", "1234"),
            ("pin_solved", "GP99"),
            ("pin_solved", "GP25"),
            ("pin_piezo", PIN),
            ("pin_leds", PIN),
        )
    ),
    without("pin_solved") + b"CODEBREAKER_PIN_SLOVED = 22",
    settings_for(**LOCK) + b"CODEBREAKER_SECRET = 1234",
    settings_for(**LOCK) + b"KEPER = 1234",
    settings_for(**LOCK) + b"# padding\n" * 900,
    settings_for(**LOCK).decode().encode("utf-16-be"),
    *(
        without("secret") + line
        for line in (
            b"CODEBREAKER_SECERT = 6132",
            b"CODEBREAKER_CODE = 6132",
            b"CDBRKR_SECRET = 6132",
            b"secrte = 6132",
            b"SECRET = 61x2",
            b"CODEBREAKER_SECRET 6132",
            b"[room]\nsecret = 6132",
            b'WIFI = "x" CODEBREAKER_SECRET = 6132',
            b"CODEBREAKER_SECRET = \xff6132",
            b'CODEBREAKER_SOLVED_TEXT = "Well done"',
        )
    ),
]


@pytest.mark.parametrize("text", MISTAKES, ids=lambda text: repr(text.split(b"\n")[-2:])[:70])
def test_a_mistake_keeps_the_pin_low_and_its_message_up(toy, text):
    player = toy(text=text)
    log = player.board.wires.record()
    player.press(*["check", "place", "history"] * 2)
    keeper_chord(player)
    player.board.chip.shortest_nap = 1_000_000
    player.board.wait(100_000)
    player.board.chip.shortest_nap = 0
    open_the_self_test(player)
    assert player.glass.problem_page() and player.glass.says("The lock stays shut")
    assert not player.board.output(PIN) and not [wire for _, wire, _ in log if wire == "solved"]
    assert "6132" not in player.board.wires.serial


@pytest.mark.parametrize("part", ["pin_piezo", "pin_leds", "pin_left"])
def test_no_other_part_gets_the_locks_pin(toy, part):
    assert toy(**LOCK, **{part: PIN}).board.output(PIN) is False


def test_a_mistake_about_another_part_does_not_stop_the_room(toy):
    player = toy(text=b'API_SECRET = "abc"\n', sleep_minutes="soon", **LOCK)
    player.press("check")
    begin(player, "6132")
    assert player.board.output(PIN)


def test_a_latch_does_not_trust_a_save_whose_chip_is_missing(toy):
    player = toy(built={"eeprom": None}, eeprom="0x50", solved_seconds="latch", **LOCK)
    assert player.glass.says("The lock stays shut")


def test_a_fixed_code_is_no_high_score(toy):
    player = toy(**LOCK)
    begin(player, "6132")
    assert entries(player) == ["Play again", "Review", "Finish"]


def test_the_owners_line_stays_until_the_kiosks_time_is_up(toy):
    player = toy(solved_text=LINE, **LOCK)
    begin(player, "1234", "6132")
    player.press("place", "check", "history")
    assert player.glass.says(LINE) and player.board.output(PIN)
    restart(player)
    assert player.glass.says(LINE) and player.board.output(PIN) is False
    leave_alone(player, 95)
    restart(player)
    assert player.glass.says("Press a button")


@EITHER
def test_a_latch_and_the_line_last_until_the_keeper_resets_the_room(toy, keys):
    player = toy(solved_text=LINE, solved_seconds="latch", kiosk_seconds=0, **keys)
    begin(player, "6132")
    leave_alone(player, 120)
    restart(player)
    keeper_chord(player)
    player.choose("Reset the room", "No", "Back")
    assert player.glass.says(LINE) and player.board.output(PIN)
    keeper_chord(player)
    player.choose("Reset the room", "Yes")
    assert player.board.output(PIN) is False
    restart(player)
    begin(player, "1234")
    assert player.glass.row_number() == 2 and player.board.output(PIN) is False


@pytest.mark.parametrize("change", [{"secret": "1234"}, {"solved_seconds": 5}, {"secret": "1984"}])
def test_a_latch_does_not_outlive_its_settings(toy, change):
    keys = LOCK | {"solved_seconds": "latch"}
    player = toy(**keys)
    begin(player, "6132")
    leave_alone(player, 95)
    assert player.glass.says("Press a button") and player.board.output(PIN)
    restart(player, **keys | change)
    assert player.board.output(PIN) is False


@EITHER
def test_a_game_begun_under_an_old_secret_does_not_open_the_lock(toy, keys):
    player = toy(**keys)
    begin(player, "1234")
    restart(player, **keys | {"secret": "5432"})
    begin(player, "6132")
    assert not player.board.output(PIN)
    player.play("5432")
    assert player.board.output(PIN)


@EITHER
def test_the_keeper_opens_the_lock_during_a_game_which_then_goes_on(toy, keys):
    player = toy(solved_seconds=3, **keys)
    log = player.board.wires.record()
    begin(player, "1234")
    player.place("56")
    keeper_chord(player)
    player.choose("Open the lock", "No", "Open the lock", "Yes", "Back")
    player.board.wait(4000)
    assert pulses(log) == [3.0]
    assert player.glass.row_number() == 2 and current_row(player) == "56.."


def test_the_self_test_asks_before_it_tries_the_pin(toy):
    player = open_the_self_test(toy(solved_seconds="latch", **LOCK))
    log = player.board.wires.record()
    player.choose("Lock", "No", "Lock", "Yes")
    player.board.wait(3000)
    assert pulses(log) == [2.0]
    assert "Lock" not in entries(open_the_self_test(toy()))


@pytest.mark.parametrize("code", ["0420", "90817263"])
def test_with_a_keepers_code_nothing_else_drives_the_pin(toy, code):
    player = toy(keeper_code=code, **LOCK)
    log = player.board.wires.record()
    keeper_chord(player)
    type_code(player, code[:-1] + "1")
    assert player.glass.says("Wrong code")
    open_the_self_test(player).choose("Lock", "Yes")
    type_code(player, "0" * len(code))
    assert pulses(log) == [] and not player.board.output(PIN)
    player.choose("Lock", "Yes")
    type_code(player, code)
    player.board.wait(2500)
    player.choose("Back")
    keeper_chord(player)
    type_code(player, code)
    player.choose("Open the lock", "Yes")
    player.board.wait(6000)
    assert pulses(log) == [2.0, 5.0]


@EITHER
@pytest.mark.parametrize("left_at", ["Open the lock", "Settings"])
def test_a_player_does_not_inherit_the_keepers_menu(toy, keys, left_at):
    player = toy(keeper_code="0420", kiosk_seconds=0, **keys)
    begin(player, "1234")
    keeper_chord(player)
    type_code(player, "0420")
    player.choose(left_at)
    leave_alone(player, 95)
    if left_at == "Settings":
        player.press("history")
        assert player.glass.says("Keeper's code")
    else:
        assert player.glass.row_number() == 2


def test_a_teams_rows_are_never_cleared(toy):
    player = toy(kiosk_seconds=0, **LOCK)
    begin(player, "1234")
    player.board.chip.shortest_nap = 5_000_000
    player.board.wait(7_200_000)
    player.board.chip.shortest_nap = 0
    player.turn(1)
    assert player.glass.row_number() == 2


def test_a_code_of_three_digits_may_start_with_zero(toy):
    player = toy(**LOCK | {"kiosk_level": "3 pegs of 10 colours", "secret": "042"})
    leave_alone(player, 25)  # the computer plays these rules too
    keeper_chord(player)
    player.choose("Levels for visitors")
    player.dial("Hard", "on")
    player.press("history", "history", "place")
    assert player.glass.says("3 pegs")
    player.press("place", "history")
    player.choose("Colour-blind")  # which names the pegs by their digits
    player.play("4A2")
    player.press("history")
    assert player.glass.says("4 0 2") and not player.board.output(PIN)
    restart(player)
    player.play("A42")
    assert player.board.output(PIN)


def test_resetting_the_room_clears_a_game_that_a_team_put_down(toy):
    player = toy(**HANDHELD)
    player.play("1234", "6135")
    put_down(player)
    keeper_chord(player)
    player.choose("Reset the room", "Yes")
    assert player.glass.row_number() == 1


def test_a_new_secret_ends_the_old_ones_games_whoever_has_them_and_no_others(toy):
    player = toy(**HANDHELD)
    player.play("1234")
    put_down(player)
    player.choose("Puzzles")
    player.press("place")
    player.place("2")
    put_down(player)
    add(player, "Heart")
    player.play("1235")
    put_down(player)
    restart(player)
    player.choose("Heart")
    assert player.glass.says("A game is waiting")
    restart(player, **HANDHELD | {"secret": "4321"})
    player.choose("Rocket")
    player.play("4321")
    assert player.glass.won_in() == 1 and player.board.output(PIN)
    player.choose("Main menu", "Continue")
    assert current_row(player) == "2.."
    restart(player)
    player.choose("Heart")
    assert player.glass.row_number() == 1
