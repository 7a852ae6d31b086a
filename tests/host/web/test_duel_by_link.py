"""A duel between two browser profiles, with nothing between them but links."""

from codebreaker_core.direct.letters import as_link, message_in
from codebreaker_core.remote.seat import Seat
from codebreaker_core.saves.save import Save
from codebreaker_host.virtual.memory import PlainStore
from tests.host.web.browsing import PHONE
from tests.host.web.test_sharing import COPIER, follow
from tests.host.web.test_views import pegs


def choose(tab, *labels):
    for label in labels:
        tab.wait(500)
        tab.page.locator("#page").get_by_role("button", name=label).first.dispatch_event("click")
    tab.wait(500)


def letter(tab):
    """The link that the page offers, as it is copied."""
    tab.page.wait_for_selector("#letter[open]")
    tab.page.evaluate("window.copied = null")
    tab.page.click("#copy-letter")
    tab.page.wait_for_selector("#letter-status:not(:empty)")
    tab.page.click("#close-letter")
    return tab.page.evaluate("window.copied")


def receive(tab, link):
    follow(tab, link)
    tab.page.wait_for_function("() => !location.hash")
    tab.wait(500)


def test_two_profiles_play_a_fair_duel_and_a_rematch_by_link(visit):
    host = visit(before=COPIER)
    choose(host, "Duel", "Duel by link", "Starter")
    invitation = letter(host)
    assert len(invitation) < 42
    guest = visit(size=PHONE, link=invitation.upper() + ").", before=COPIER)
    assert guest.page.text_content("#status") == "Duel by linkYou will crack:"
    choose(guest, "5 pegs")
    guest.play([4, 2, 1], [1, 1, 2, 2, 3])
    first = letter(guest)

    follow(host, "puzzle=17")  # the duel waits while something else is played
    host.wait(500)
    host.reload()
    receive(host, first)
    host.play([8, 8, 7, 7, 1], [1, 2, 3])
    reply = letter(host)
    host.reload()

    choose(guest, "Send the link")
    guest.page.fill("#incoming", f"Your turn! <https://example.org/toy/{reply}> 😀")
    guest.page.click("#open-letter")
    guest.wait(500)
    assert "right place 0 wrong place 1" in guest.spoken()
    choose(guest, "Go on")
    guest.play([8, 8, 7, 7, 2])
    receive(host, letter(guest))

    save = host.export()
    for link, reason in (
        (first, "is old"),
        (reply, "your own"),
        (first[:-1], "cut short"),
        (first[:-1] + "01"[first[-1] == "0"], "altered"),
    ):
        receive(host, link)
        host.expect_notice(reason)
    assert host.export() == save

    choose(host, "Go on")
    host.play([4, 2, 1])
    receive(guest, last := letter(host))
    assert "You: 0 They: 1" in " ".join(guest.spoken().split())
    assert "You: 0\N{EM SPACE}They: 1" in guest.page.text_content("#status")
    receive(guest, last)
    guest.expect_notice("opened that link already")
    choose(guest, "Send the link")
    receive(host, letter(guest))
    assert "You: 1 They: 0" in " ".join(host.spoken().split())
    choose(host, "Rematch")
    receive(guest, letter(host))
    choose(guest, "Rematch")
    guest.play([1, 2, 3], [1, 1, 1, 1, 1])
    receive(host, letter(guest))
    assert "set a code" in host.spoken()

    stranger = visit(link=first, before=COPIER)
    stranger.expect_notice("another duel")
    choose(stranger, "Duel", "Duel by link", "Easy")
    receive(host, letter(stranger))
    host.expect_notice("already have a duel")
    receive(stranger, invitation)
    assert "Your invitation" in stranger.asked()


def test_a_reply_goes_to_the_player_whose_duel_it_is(visit):
    tab = visit(before=COPIER)
    choose(tab, "Duel", "Duel by link", "Starter")
    friend = Seat(2)
    friend.hear(message_in(letter(tab)))
    choose(tab, "Main menu", "Players", "Add a player", "Heart")
    tab.reload()
    choose(tab, "Heart")
    receive(tab, as_link(friend.message()))
    assert "set a code" in tab.spoken()
    assert Save(PlainStore(tab.export())).player == 0


def test_a_waiting_page_shows_the_guess_and_sets_the_own_code_apart(visit):
    tab = visit(size=PHONE, link="#" + as_link(Seat(1).message()), before=COPIER)
    choose(tab, "Easy")
    tab.play([4, 2, 1])
    assert tab.page.locator(".board").last.locator("h3").all_text_contents() == ["My code"]
    tab.play([1, 2, 3, 6])
    letter(tab)
    assert pegs(tab, ".unscored") == "1236" and pegs(tab, ".code") == "421"
    assert tab.page.locator(".board").last.locator("h3").all_text_contents() == ["My code"]
    assert "Row 1: red, yellow, blue, green. It has no clue yet." in tab.spoken()
    assert "My code: orange, yellow, red" in tab.spoken()


def test_the_loser_is_asked_for_the_last_link_and_cannot_drop_it_unawares(visit):
    tab = visit(before=COPIER)
    choose(tab, "Duel", "Duel by link", "Starter")
    friend = Seat(1)
    friend.hear(message_in(letter(tab)))
    friend.set_code(bytes([1, 2, 3]))
    receive(tab, as_link(friend.message()))
    tab.play([4, 2, 1], [3, 2, 1])
    friend.hear(message_in(letter(tab)))
    friend.play(bytes([4, 2, 1]))
    receive(tab, as_link(friend.message()))
    assert "Send one last link" in tab.spoken() and not friend.result()
    choose(tab, "New duel")
    assert "Last link sent?" in tab.spoken()
    choose(tab, "No", "Send the link")
    friend.hear(message_in(letter(tab)))
    assert friend.wins() == [1, 0] and friend.settled()


def test_a_resignation_offers_its_link(visit):
    friend = Seat(1)
    tab = visit(link="#" + as_link(friend.message()), before=COPIER)
    choose(tab, "Easy")
    tab.play([4, 2, 1], [1, 2, 3, 6])
    letter(tab)
    choose(tab, "Resign", "Yes")
    friend.hear(message_in(letter(tab)))
    assert friend.wins() == [1, 0]
