import pytest

from tests.support.browsing import (
    DESKTOP,
    PHONE,
    Fingers,
    Mouse,
    centre,
    expect,
    set_name,
    set_up_trap,
    shown_balls,
    sit,
    slide,
    spoken,
    square,
    table_of,
    wait_for_turn,
)
from tests.support.playing import beat_the_computer


def by_keys(page, move):
    page.keyboard.type(move[:2])
    page.keyboard.press("Enter")
    page.keyboard.type(move[2:])
    page.keyboard.press("Enter")


def test_one_click_to_a_whole_game_against_the_computer_and_its_review(server, visitor):
    page = visitor()
    set_name(page, server.url, "<b>Zoë</b>")
    page.click("#trap-other")
    table = table_of(page, server)
    expect(page.locator("#near .name")).to_have_text("<b>Zoë</b>")
    expect(page.locator("#near .place")).to_have_count(8)
    beat_the_computer(page, table, lambda move: slide(Mouse(page), move))
    page.click("#review")
    expect(page.locator("#moments li").first).to_contain_text("Your best move")
    expect(page.locator("#moments li").last).to_contain_text("Better was")
    page.goto(f"{server.url}/trap/play")
    page.click("#finished-tables a:has-text('Won by <b>Zoë</b>')")
    page.click("#rematch")
    expect(page.locator("#far .name")).to_have_text("Hop")


@pytest.mark.parametrize("means", ["touch", "keyboard"])
def test_a_game_on_a_phone_and_by_keyboard_alone(server, visitor, means):
    table = server.table(seats=("human", "computer:1"), fen="x2x1x2x/9/9/9/9/9/9/9/ooooooooo o 0 1")
    page = sit(visitor(PHONE if means == "touch" else DESKTOP), table, 0)
    while means == "keyboard" and not page.locator("[data-square]:focus").count():
        page.keyboard.press("Tab")
    fingers = Fingers(page)
    beat_the_computer(
        page, table, lambda move: slide(fingers, move) if means == "touch" else by_keys(page, move)
    )
    assert "Taken:" in spoken(page)


def test_a_game_between_two_browsers_with_a_spectator_and_a_rematch(server, visitor):
    host, guest, late = visitor(), visitor(PHONE), visitor()
    set_up_trap(host, server.url, "link", goal=1)
    guest.goto(host.input_value("#invitation"))
    guest.fill("#join-name", "Ben")
    guest.click("#join .primary")
    expect(host.locator("#far .name")).to_have_text("Ben")
    late.goto(guest.url)
    expect(late.locator("#watching")).to_be_visible()
    assert centre(square(guest, "a9"))[1] > centre(square(guest, "a1"))[1]
    expect(host.locator("#hint")).to_be_hidden()

    hands = Mouse(host), Fingers(guest)
    slide(hands[0], "i1i2")
    host.click("#take-back")
    guest.click("#accept")
    # Dark lines its balls up, and light takes them four at a time.
    moves = "e1e2 a9a5 a1a4 b9b5 e2e3 c9c5 e3e2 d9d5 i1i2 f9f5 i2i1 g9g5 i1i2 h9h5 i2i1 i9i5 e2e5"
    for ply, move in enumerate(moves.split()):
        hand = hands[ply % 2]
        assert wait_for_turn(hand.page)
        hand.tap(centre(square(hand.page, move[:2])))
        if move == "e2e5":
            expect(host.locator(".doomed")).to_have_count(8)
        hand.tap(centre(square(hand.page, move[2:])))
        expect(hand.page.locator("#moves li")).to_have_count(ply + 1)
    expect(late.locator("#headline")).to_have_text("Panda wins!")
    expect(host.locator("#near .goal .x")).to_have_count(8)
    guest.click("#rematch")
    host.click("#rematch:has-text('Go to the rematch')")
    expect(guest.locator("#headline")).to_have_text("Your turn")


def test_two_people_at_one_screen(server, visitor):
    page = visitor()
    set_up_trap(page, server.url, "guest")
    for move, then in [("a1a5", "Guest"), ("b9b5", "Panda")]:
        wait_for_turn(page)
        slide(Mouse(page), move)
        expect(page.locator("#headline")).to_have_text(f"{then} to move")
    page.click("#take-back")
    expect(page.locator("#moves li")).to_have_count(1)
    page.click("#offer-draw")
    page.click("#accept")
    expect(page.locator("#detail")).to_have_text("The players agreed on it.")


def test_warnings_and_rules_beside_the_game(server, visitor):
    page = sit(visitor(), server.table(fen="4x4/9/9/9/2xo5/9/9/9/oo7 o 80 1"), 0)
    expect(page.locator("#detail")).to_contain_text("unless a ball is taken: 20")
    page.click(".icon[data-opens=menu]")
    page.check("#trap-warning")
    page.keyboard.press("Escape")
    expect(square(page, "d5")).to_have_attribute("aria-label", "d5, light ball, can be taken")
    page.click("[data-opens=rules]")
    slide(Mouse(page), "d5d1")
    expect(page.locator("#moves")).to_contain_text("d5–d1")


def test_the_tutorial(server, visitor):
    page = visitor(PHONE)
    page.goto(server.url)
    page.click("#trap-journey")
    page.click("[aria-current=step]")
    for move, left in [("e1e5", 18), ("e1e5", 7), ("b6e6", 5), ("e1e5", 6), ("e1e5", 8)]:
        page.wait_for_selector(".arrows path", state="attached")
        slide(Fingers(page), move)
        assert len(shown_balls(page)) == left
        page.click(".lesson .primary:visible")
    expect(page.locator("#far .name")).to_have_text("Pip")
    page.goto(server.url)
    expect(page.locator("#trap-stars")).to_have_text("3")
