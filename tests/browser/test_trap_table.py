"""A table of Trap."""

import pytest

from tests.support.browsing import (
    DESKTOP,
    PHONE,
    SIDEWAYS,
    TALL_PHONE,
    WORDLESS,
    Fingers,
    Mouse,
    centre,
    choose,
    expect,
    next_page,
    set_name,
    set_up_trap,
    sit,
    slide,
    spoken,
    square,
    table_of,
    tap_picture,
    wait_for_turn,
)
from tests.support.playing import beat_the_computer
from tests.support.server import until


@pytest.mark.animated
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


def by_keys(page, move):
    page.keyboard.type(move[:2])
    page.keyboard.press("Enter")
    page.keyboard.type(move[2:])
    page.keyboard.press("Enter")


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


@pytest.mark.animated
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
    expect(page.locator("#detail")).to_contain_text("unless a ball is taken: 10")
    page.click(".icon[data-opens=menu]")
    page.check("#trap-warning")
    page.keyboard.press("Escape")
    expect(square(page, "d5")).to_have_attribute("aria-label", "d5, light ball, can be taken")
    page.click("[data-opens=rules]")
    slide(Mouse(page), "d5d1")
    expect(page.locator("#moves")).to_contain_text("d5–d1")


def arrow_of(page):
    """The squares under the two ends of the arrow."""
    return page.locator(".arrows .good").evaluate(
        """(arrow) => [0.3, arrow.getBBox().width + 0.1].map((along) => {
          const { x, y } = new DOMPoint(along, 0).matrixTransform(arrow.getScreenCTM());
          return document.elementFromPoint(x, y).dataset.square;
        }).join("")"""
    )


@pytest.mark.animated
def test_a_new_child_wins_a_game_and_a_star_by_picture_alone(server, visitor):
    page = visitor(TALL_PHONE)
    page.add_init_script(WORDLESS)
    page.goto(server.url)
    tap_picture(page, "play")
    table, fingers = table_of(page, server), Fingers(page)
    assert (table.view()["options"]["lose_at"], table.view()["seats"][1]["kind"]) == (5, "computer:1")
    expect(page.locator("#near .goal .place")).to_have_count(4)
    expect(page.locator(".hand")).to_be_attached()
    page.wait_for_selector("#far [data-head=level-1]")

    def follow_the_hints(_move):
        """Only the light bulb, and then the arrow."""
        while not page.locator(".arrows .good").count():
            words = page.text_content("#detail")
            tap_picture(page, "hint")
            expect(page.locator("#detail")).not_to_have_text(words)
        slide(fingers, arrow_of(page))

    beat_the_computer(page, table, follow_the_hints)
    expect(page.locator("#near .goal .place")).to_have_count(0)
    expect(page.locator("#finale .crowned [data-head=panda]")).to_be_visible()
    expect(page.locator("#finale .earned")).to_have_count(1)
    with next_page(page):
        tap_picture(page, "again")
    page.wait_for_selector("#far [data-head=level-2]")
    tap_picture(page, "home")
    expect(page.locator("#trap-stars")).to_have_text("1")


@pytest.mark.animated
def test_a_hint_says_why_then_which_ball_then_where(server, visitor):
    page = sit(
        visitor(TALL_PHONE),
        server.table(seats=("human", "computer:1"), fen="x7x/9/9/2ox5/9/9/9/9/o3o3o o 0 1"),
        0,
    )
    page.tap(".icon[data-opens=menu]")
    page.uncheck("#trap-coach")  # or a newcomer is shown this move at once
    page.reload()
    for counts in ([1, 0, 0], [1, 1, 0], [1, 1, 1]):
        page.tap("#hint")
        expect(page.locator("#detail")).to_contain_text("You can take something. Look")
        for part, count in zip(("[data-square].marked", ".glowing", ".arrows .good"), counts, strict=True):
            expect(page.locator(part)).to_have_count(count)
    assert arrow_of(page) == "e1e6"


def test_a_newcomer_is_shown_a_first_capture_only_if_it_is_a_good_move(server, visitor):
    page, seats = visitor(TALL_PHONE), ("human", "computer:1")
    sit(page, server.table(seats=seats, fen="x7x/9/9/2ox5/9/9/9/9/o3o3o o 0 1"), 0)
    expect(page.locator("#detail")).to_contain_text("Follow the arrow!")
    assert arrow_of(page) == "e1e6"

    # The only capture, e1e7, takes one ball and loses two.
    with page.expect_response("**/trap/hint") as asked:
        sit(page, server.table(seats=seats, fen="xxxxxxxx1/9/2ox5/9/9/9/9/9/oo1oooooo o 4 3"), 0)
    assert asked.value.json()["move"] != "e1e7"
    page.tap("#hint")
    page.wait_for_selector("[data-square].marked, .glowing")
    expect(page.locator(".arrows .good")).to_have_count(0)


def test_whoever_drifts_to_a_draw_is_shown_how_to_finish_unless_they_would_rather_not(server, visitor):
    fen = "9/3o3o1/3x2x2/9/9/6o2/9/2o6/9 o 40 60"
    page = sit(visitor(TALL_PHONE), server.table(seats=("human", "computer:8"), fen=fen), 0)
    expect(page.locator("#detail")).to_contain_text("You are ahead!")
    assert arrow_of(page) == "g4g6"
    page.tap(".icon[data-opens=menu]")
    page.uncheck("#trap-coach")
    page.reload()
    expect(page.locator("#detail")).to_have_text("Take 1 more ball to win.")


def test_a_loss_is_gentle_and_shows_what_went_well(server, visitor):
    table = server.table(fen="x7x/x8/9/2ox5/9/9/9/9/o3o3o o 0 1")
    page = sit(visitor(TALL_PHONE), table, 0)
    slide(Fingers(page), "e1e6")
    expect(page.locator("#far .face")).to_have_count(1)
    expect(page.locator("#near .goal .x")).to_have_count(1)
    table.act(0, "resign")
    expect(page.locator("#highlight")).to_have_text("Well played! This move took a ball.")
    page.tap("#close-finale")
    expect(page.locator("#finale")).to_be_hidden()


@pytest.mark.animated
@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_win_moves_only_for_those_who_want_motion(server, visitor, motion):
    page = visitor(TALL_PHONE, reduced_motion=motion)
    sit(page, server.table(seats=("human", "computer:3"), fen="x8/9/9/2ox5/9/9/9/9/o3o3o o 0 1"), 0)
    slide(Fingers(page), "e1e6")
    expect(page.locator("#far .face")).to_have_attribute("data-mood", "wince")
    page.wait_for_selector("#finale")
    assert (page.evaluate("document.getAnimations().length") > 0) == (motion != "reduce")


def test_at_one_screen_a_rematch_swaps_the_colours_and_giving_up_says_who(server, visitor):
    page = visitor()
    set_up_trap(page, server.url, "guest")
    for loser, winner in (("Panda", "Guest"), ("Guest", "Panda")):
        page.click("#resign")
        expect(page.locator("#resigning-title")).to_have_text(f"Does {loser} give up?")
        page.click("#really-resign")
        expect(page.locator("#headline")).to_have_text(f"{winner} wins!")
        expect(page.locator("#near .name")).to_have_text("Panda")
        with next_page(page):
            page.click("#rematch")


def test_at_one_screen_a_first_move_that_forces_a_pass_can_be_taken_back(server, visitor):
    page = sit(visitor(), server.table(fen="xx1o5/oo7/9/9/9/9/9/9/9 o 0 1"), 0, 1)
    slide(Mouse(page), "d9c9")
    expect(page.locator("#moves li")).to_have_count(2)
    page.click("#take-back")
    expect(page.locator("#moves li")).to_have_count(0)


def test_an_answer_goes_to_the_offer_that_was_read_and_a_declined_one_is_told(server, visitor):
    table = server.table()
    for seat, move in enumerate(["a1a2", "a9a8", "a2a1", "a8a9"]):
        table.act(seat % 2, "move", move=move)
    table.act(0, "ask_takeback")
    asker, page = sit(visitor(), table, 0), sit(visitor(), table, 1)
    expect(page.locator("#detail")).to_contain_text("take back a move. This position has come up twice")
    expect(page.locator("#accept")).to_be_enabled()
    page.mouse.move(*centre(page.locator("#accept")))
    page.mouse.down()
    asker.click("#withdraw")
    asker.click("#offer-draw")
    expect(page.locator("#detail")).to_contain_text("offers a draw")
    expect(page.locator("#accept")).to_be_enabled()  # each new offer holds it for a moment
    page.mouse.up()
    expect(page.locator(".toast")).to_have_text("That offer no longer stands.")
    asker.evaluate("document.querySelector('.toast')?.remove()")
    page.click("#decline")
    expect(asker.locator(".toast")).to_contain_text("The offer is off")


def test_the_focus_is_never_dropped_and_the_moves_are_one_tab_stop(server, visitor):
    page = visitor(DESKTOP)
    page.goto(f"{server.url}/trap/analysis#moves=a1a5+a9a6+b1b2")
    expect(page.locator("#tree button[tabindex='0']")).to_have_count(1)
    for control, then in (
        ("#lines button", "#lines"),
        ("#edit", "#editor input"),
        ("#editor .primary", "#edit"),
    ):
        page.locator(control).first.press("Enter")
        expect(page.locator(then).first).to_be_focused()
    page.click("#edit")
    choose(page, "#turn", "x")
    page.click("#reset")
    expect(page.locator("#turn :checked")).to_have_value("o")


@pytest.mark.parametrize("size", [(320, 568), (640, 360)])
def test_long_names_stay_clear_of_the_buttons_and_a_review_opens_in_sight(server, visitor, size):
    page = visitor(SIDEWAYS | {"viewport": dict(zip(("width", "height"), size, strict=True))}, locale="de")
    for game, action in (("trap", "resign"), ("ubongo", "resume")):
        table = server.table(game, join=False)
        for name in ("Maximiliane Friederike von Hohenstein", "Konstantin Alexander Oberstaufenberger"):
            table.join(name)
        table.act(0, action)
        sit(page, table, 1)
        assert page.evaluate(
            """() => headline.parentNode.scrollHeight
              <= (headline.closest('.news') ?? headline.parentNode).clientHeight + 1"""
        )
    page.goto(f"{server.url}/trap/analysis#moves=c1c3+a9a8+e1e3+d9d3")
    page.click("#start-review")
    page.wait_for_selector("#moments li")
    expect(page.locator("#graph")).to_be_in_viewport()


def test_a_lead_is_counted_down_and_then_wins(server, visitor):
    table = server.table(fen="x7x/9/9/9/9/9/9/9/oo1o1o3 o 38 50", winning_lead=2)
    page = sit(visitor(), table, 0)
    expect(page.locator("#near #countdown")).to_have_text("1")
    expect(page.locator("#detail")).to_contain_text("wins, unless a ball is taken: 1")
    table.act(0, "move", move="a1a2")
    table.act(1, "move", move="a9a8")
    expect(page.locator("#headline")).to_have_text("You win!")
    expect(page.locator("#detail")).to_contain_text("was far enough ahead, and twenty moves each")


def test_with_a_clock_a_premove_is_played_if_it_is_legal_and_else_dropped(server, hand):
    table = server.table(clock={"seconds": 300})
    page = sit(hand.page, table, 1)
    page.wait_for_selector(".movable")
    slide(hand, "a9a5")
    expect(page.locator(".premove")).to_have_count(2)
    assert table.state()["moves"] == []
    table.act(0, "move", move="b1b6")
    until(lambda: table.state()["moves"] == ["b1b6", "a9a5"])
    expect(page.locator("#headline")).to_contain_text("to move")

    slide(hand, "c9c3")
    expect(page.locator(".premove")).to_have_count(2)
    table.act(0, "move", move="b6c6")
    expect(page.locator("#headline")).to_have_text("Your turn")
    expect(page.locator(".premove")).to_have_count(0)
    slide(hand, "i9i8")
    until(lambda: table.state()["moves"][3:] == ["i9i8"])
    expect(page.locator("#headline")).to_contain_text("to move")

    for name in ("h9", "h8"):
        square(page, name).press("Enter")
    expect(page.locator(".premove")).to_have_count(2)
    page.keyboard.press("Escape")
    expect(page.locator(".premove")).to_have_count(0)

    slide(hand, "h9h8")
    table.act(1, "ask_takeback")
    table.act(0, "accept")
    expect(page.locator("#headline")).to_have_text("Your turn")
    slide(hand, "g9g8")
    until(lambda: table.state()["moves"][3:] == ["g9g8"])


def test_with_no_clock_there_is_no_premove(server, visitor):
    page = sit(visitor(), server.table(), 1)
    page.click("[data-square=a9].movable")
    expect(page.locator(".selected")).to_have_count(1)
    expect(page.locator(".target")).to_have_count(0)
