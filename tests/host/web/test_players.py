"""Players and games put down, on the page."""

from tests.host.web.test_duel_by_link import choose
from tests.host.web.test_sharing import follow


def put_down(tab):
    tab.run("hold check 700")
    choose(tab, "Finish later")


def test_a_link_waits_until_it_is_known_who_is_playing(visit):
    tab = visit()
    choose(tab, "Players", "Add a player", "Tree")
    tab.reload()
    follow(tab, "puzzle=17")
    tab.wait(1000)
    assert "Who is playing?" in tab.spoken()
    choose(tab, "Rocket")
    assert "#17" in tab.spoken()
    tab.reload()
    choose(tab, "Tree")
    assert "#17" not in tab.spoken() and not tab.errors


def test_a_link_spares_a_game_that_was_put_down_or_asks_first(visit):
    tab = visit(link="#game=easy-0042")
    tab.play("1111")
    put_down(tab)
    follow(tab, "puzzle=17")
    tab.wait(500)
    assert "#17" in tab.spoken()
    follow(tab, "game=hard-7")
    assert tab.asked().startswith("Give up “Easy, game 0042”")
    tab.answer("No")
    tab.reload()
    assert "#17" in tab.spoken()
    follow(tab, "game=easy-42")
    tab.wait(500)
    assert "2/10" in tab.spoken().replace(" of ", "/")
    put_down(tab)
    choose(tab, "Continue", "Puzzles")
    assert "#17" in tab.spoken()
