"""The bench's instruments, tried on the virtual board."""

from codebreaker_host.bench.family import an_evening, full_save
from codebreaker_host.bench.scenes import extreme_game, guess_on_extreme, review_long_game
from codebreaker_host.bench.speed import guesses_that_cross, inputs_lost
from codebreaker_host.bench.timeline import Timeline, Write, _first_update
from tests.reading import EASY


def test_a_page_that_is_sent_again_is_no_part_of_a_gestures_update():
    text = [""] * 8
    screen = [Write(12 * page, text, {page}) for page in range(8)]
    next_mark = Write(100, text, {3})
    assert _first_update([*screen, next_mark], text) == screen
    overtaken = [*screen[:5], next_mark._replace(time=55), *screen[5:]]
    assert _first_update(overtaken, text) == screen


def test_a_notice_that_follows_a_whole_screen_is_no_answer_to_the_gesture():
    text = [""] * 8
    screen = [Write(3 * page, text, {page}) for page in range(8)]
    notice = Write(40, [*text[:7], "Loading…"], {7})
    assert _first_update([*screen, notice], text) == screen
    assert _first_update([notice], text) == [notice]


def test_the_timeline_tells_edits_screens_and_loads_apart(toy):
    player = toy(**EASY)
    player.board.wait(3200)
    timeline = Timeline(player.board)
    player.play("6123")
    player.board.wait(1000)
    timeline.finish()
    assert [len(timeline.delays[kind]) for kind in ("edit", "screen", "leds")] == [1, 1, 5]
    player.play("6132")
    player.choose("Main menu", "Puzzles")
    assert timeline.worst("notice") < timeline.worst("load")
    assert "Puzzles" in timeline.delays["load"][-1][1]


def test_a_count_that_arrives_after_a_press_is_not_timed_as_its_answer(toy):
    player = toy(start="extreme", secret="A3A1A77", grid="16x16")
    player.play("1234567")
    player.wait_for_coach()  # so that the solver has loaded
    player.place("7654321")
    player.board.press("check")
    player.board.wait_for(player.glass.counting, 1000, "count")
    timeline = Timeline(player.board)
    player.board.press("place")
    player.wait_for_coach()
    timeline.finish()
    assert player.glass.codes_left()
    assert [len(timeline.delays[kind]) for kind in ("edit", "screen", "leds")] == [0, 0, 1]


def test_lost_input_is_counted(toy):
    board = toy(extreme_game(3), grid="16x16").board
    assert inputs_lost(board) == 0
    board.set_button = lambda name, down: None
    assert inputs_lost(board) == 20 % 7


def test_the_heaps_longest_scenes_lead_back_to_the_main_menu(toy):
    player = toy(extreme_game(29), grid="16x16")
    assert "A long game's review" in list(review_long_game(player))
    assert len(list(guess_on_extreme(player))) > 4 and player.glass.at_main_menu()


def test_the_familys_evening_ends_with_another_player(toy):
    player = toy(full_save(), grid="16x16")
    assert "A duel's result" in list(an_evening(player))
    assert player.glass.at_main_menu() and player.glass.title() == "Heart"


def test_guesses_that_cross_each_make_a_round(toy):
    player = toy(link="yes")
    guesses_that_cross(player)
    assert player.glass.row_number() == 6
