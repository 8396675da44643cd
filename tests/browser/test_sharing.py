"""Several people at one screen, and at one table."""

import pytest

from tests.support.browsing import (
    DESKTOP,
    PHONE,
    SIDEWAYS,
    TABLET,
    Fingers,
    Mouse,
    centre,
    drop_point,
    expect,
    lay,
    mat_of,
    set_up_trap,
    sit,
    slide,
    table_of,
    tile_of,
    turn_to_fit,
    wait_for_race,
)
from tests.support.cards import cover
from tests.support.server import until


def tall_race(server):
    """The first round with a card that is five rows high."""
    table = server.table("ubongo", ["human"] * 4, level="advanced", difficulty="hard")
    while (state := table.start_race())["round"] < 8:
        if max(len(card["area"]) for card in state["cards"]) == 5:
            return table, state["cards"]
        for seat in range(4):
            table.act(seat, "give_up")
    raise AssertionError("this seed deals no tall card")


def test_four_drag_and_press_at_once_on_the_tallest_cards(server, visitor):
    table, cards = tall_race(server)
    page, quitter = (
        sit(visitor(TABLET), table, 0, 1, 2, 3),
        min(range(4), key=lambda n: len(cards[n]["area"])),
    )
    fingers, racers = Fingers(page), [seat for seat in range(4) if seat != quitter]
    wait_for_race(page)
    for number in range(3):
        tiles = {seat: cover(cards[seat])[number] for seat in racers}
        for seat, laid in tiles.items():
            tile = tile_of(page, laid)
            turn_to_fit(
                tile, laid["cells"], lambda tile=tile: fingers.tap(centre(tile)), mat_of(page, seat)[1]
            )
        for seat, laid in tiles.items():
            fingers.press(centre(tile_of(page, laid)), seat)
        fingers.slide(
            {seat: drop_point(page, seat, cards[seat], tiles[seat]["cells"], True) for seat in racers}
        )
        if number == 0:
            fingers.press(centre(mat_of(page, quitter)[0].locator("button")), quitter)
            fingers.release(quitter)
            until(lambda: table.state()["progress"][quitter]["gave_up"])
        for seat in racers:
            fingers.release(seat)
    assert [
        until(lambda: sum(scores := table.state()["scores"]) and scores)[seat] > 0 for seat in range(4)
    ] == [seat != quitter for seat in range(4)]


def test_a_tile_finds_its_owner_from_a_neighbours_mat_and_by_a_tap_between_anothers(server, visitor):
    table = server.table("ubongo", level="advanced")
    cards, page = table.start_race()["cards"], visitor(TABLET, reduced_motion="reduce")
    wait_for_race(sit(page, table, 0, 1))
    mouse, (first, second, _) = Mouse(page), cover(cards[0])
    turn_to_fit(
        tile := tile_of(page, first), first["cells"], lambda: mouse.tap(centre(tile)), mat_of(page, 0)[1]
    )
    mouse.drag(centre(tile), centre(mat_of(page, 1)[0]))
    expect(tile).to_have_attribute("data-place", "loose")
    body = tile.evaluate(
        """(tile) => { const box = tile.querySelector('.body').getBoundingClientRect();
        for (let y = box.top + 8; y < box.bottom; y += 8) for (let x = box.left + 8; x < box.right; x += 8)
          if (tile.contains(document.elementFromPoint(x, y))) return [x, y]; }"""
    )
    target = drop_point(page, 0, cards[0], first["cells"], False)
    mouse.drag(body, [to + at - middle for to, at, middle in zip(target, body, centre(tile), strict=True)])
    until(lambda: table.state()["progress"][0]["laid"] == [first])

    mouse.tap(centre(tile := tile_of(page, second)))
    turn_to_fit(tile, second["cells"], lambda: mouse.tap(centre(tile)), mat_of(page, 0)[1])
    mouse.tap(centre(tile_of(page, cover(cards[1])[0])))
    mouse.tap(drop_point(page, 0, cards[0], second["cells"], False))
    until(lambda: len(table.state()["progress"][0]["laid"]) == 2)


def test_r_turns_the_tile_under_the_mouse_and_giving_up_changes_the_headline(server, visitor):
    table = server.table("ubongo")
    card, page = table.start_race()["cards"][0], visitor(reduced_motion="reduce")
    wait_for_race(sit(page, table, 0))
    page.click("[data-tile=green-G]")
    before = (pointed := page.locator("[data-tile=red-D]")).get_attribute("aria-label")
    pointed.hover()
    page.keyboard.press("r")
    expect(pointed).not_to_have_attribute("aria-label", before)
    lay(Mouse(page), 0, card, cover(card)[0])
    page.click("#give-up")
    expect(page.locator("#headline")).to_contain_text("You gave up")


def test_options_are_named_while_folded_checked_and_carried_to_the_seats(server, visitor):
    page = visitor()
    page.goto(f"{server.url}/ubongo/play")
    page.click("summary")
    page.check("#own-tiles input")
    page.fill("#ubongo-cards", "40")
    page.click("summary")
    page.reload()
    expect(page.locator("summary")).to_contain_text("Cards in a solo game: 40 · Panda: only tiles")
    page.click("#ubongo-solo")
    expect(page.locator(".toast")).to_have_text("Cards in a solo game: choose a number from 1 to 32.")
    page.click("#candidates [data-key=guest]")
    page.click("#start")
    assert table_of(page, server).view()["options"]["own_tiles"] == [True, False]


def test_at_one_screen_a_rematch_swaps_the_colours_and_giving_up_says_who(server, visitor):
    page = visitor()
    set_up_trap(page, server.url, "guest")
    for loser, winner in (("Panda", "Guest"), ("Guest", "Panda")):
        page.click("#resign")
        expect(page.locator("#resigning-title")).to_have_text(f"Does {loser} give up?")
        page.click("#really-resign")
        expect(page.locator("#headline")).to_have_text(f"{winner} wins!")
        expect(page.locator("#near .name")).to_have_text("Panda")
        with page.expect_navigation():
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


def test_a_guest_sees_the_terms_reaches_the_bar_and_may_sit_after_watching(server, visitor):
    table, page = server.table(join=False, clock={"seconds": 300, "increment": 3}), visitor(PHONE)
    table.join("Panda")
    page.goto(table.link)
    expect(page.locator("#terms")).to_have_text("Whole game · 5:00 each, and 3 s more a move")
    expect(page.locator("#lobby .second-device")).to_be_visible()
    for button in ("#mute", "#watch", "#rejoin", "#join .primary"):
        page.click(button)
    expect(page.locator(".player .name")).to_have_text(["Panda (1)", "Panda (2)"])


def test_a_rematch_that_was_asked_after_one_left_is_listed_and_has_ones_seat(server, visitor):
    table = server.table()
    table.act(0, "resign")
    by_link, from_home = sit(visitor(), table, 0), sit(visitor(), table, 0)
    for page in (by_link, from_home):
        page.goto(f"{server.url}/trap/rules")
    rematch = table.act(1, "rematch")["rematch"]
    from_home.goto(server.url)
    expect(from_home.locator("#waiting a")).to_have_attribute("href", f"/t/{rematch}")
    by_link.goto(f"{server.url}/t/{rematch}")
    expect(by_link.locator("main")).to_have_attribute("data-status", "playing")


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
    page.select_option("#turn", "x")
    page.click("#reset")
    expect(page.locator("#turn")).to_have_value("o")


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
