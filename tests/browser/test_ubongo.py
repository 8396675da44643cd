import pytest

from tests.support.browsing import (
    PHONE,
    STILL,
    TABLET,
    Fingers,
    Mouse,
    centre,
    described_cells,
    drop_point,
    expect,
    lay,
    mat_of,
    sit,
    solve_card,
    spoken,
    table_of,
    tile_of,
    turn_to_fit,
    wait_for_race,
)
from tests.support.cards import cover
from tests.support.server import until

DOUBLE_TAP_MS = 600


def test_a_whole_game_between_two_browsers_and_a_computer(server, visitor):
    host, guest = visitor(**STILL), visitor(PHONE)
    host.goto(f"{server.url}/ubongo/play")
    host.click("summary")
    host.fill("#ubongo-count", "2")
    for _ in range(2):
        host.click("#candidates [data-key=link]")
    host.click("#start")
    guest.goto(host.input_value("#invitation"))
    guest.click("#join .primary")
    expect(host.locator("#lobby-seats .ready")).to_have_count(2)
    host.select_option("#computer-level", "1")
    host.click("#add-computer")
    table, hands = table_of(host, server), (Mouse(host), Fingers(guest))
    while (view := table.view())["status"] != "over":
        state = view["state"]
        seat = state["starter"] if state["phase"] == "call" else state["to_draw"]
        if state["phase"] == "race":
            solve_card(hands[state["round"] % 2], table, state["round"] % 2)
        elif seat in (0, 1):
            page = hands[seat].page
            page.click(
                ".call" if state["phase"] == "call" else f".pile[data-colour={state['open_piles'][0]}]"
            )
        until(lambda view=view: table.view()["version"] > view["version"])
    assert table.state()["scores"] == [15, 15, 0]
    expect(guest.locator("#headline")).to_contain_text("share the win")
    expect(guest.locator("#results tbody tr")).to_have_count(10)
    expect(guest.locator("#results td .answer")).to_have_count(20)


def test_a_solo_game_by_touch_sets_a_personal_best(server, visitor):
    page = visitor(PHONE)
    page.goto(f"{server.url}/ubongo/play")
    page.click("summary")
    page.check("#sitters [value=advanced]")
    page.fill("#ubongo-cards", "2")
    page.click("#ubongo-solo")
    table, fingers = table_of(page, server), Fingers(page)
    for number in (1, 2):
        expect(page.locator("#round")).to_have_text(f"Card {number} of 2")
        solve_card(fingers, table, 0)
    expect(page.locator("#results")).to_contain_text("That is your personal best!")
    page.goto(f"{server.url}/ubongo/play")
    expect(page.locator("#ubongo-records")).to_contain_text("Your best: 2 of 2")


def lay_by_keys(page, laid):
    tile, press = tile_of(page, laid), page.keyboard.press
    page.wait_for_selector(".tile:focus")
    for _ in range(28):
        if not tile.evaluate("tile => tile === document.activeElement"):
            press("ArrowRight")
    press("Enter")
    turn_to_fit(tile, laid["cells"], lambda: press("r"))
    (row, column), (to_row, to_column) = min(described_cells(tile)), min(laid["cells"])
    for key, count in {
        "Down": to_row - row,
        "Up": row - to_row,
        "Right": to_column - column,
        "Left": column - to_column,
    }.items():
        for _ in range(count):
            press(f"Arrow{key}")
    press("Enter")


@pytest.mark.still
def test_a_whole_game_by_keyboard_alone(server, visitor):
    table = server.table("ubongo")
    page = sit(visitor(), table, 0)
    page.keyboard.press("Shift")
    for _ in range(12):
        if not page.locator(".pile:focus").count():
            page.keyboard.press("Tab")
    while (view := table.view())["status"] != "over":
        state = view["state"]
        if state["phase"] == "race":
            table.act(1, "give_up")
            wait_for_race(page)
            for laid in cover(state["cards"][0]):
                lay_by_keys(page, laid)
            until(lambda state=state: table.state()["scores"] != state["scores"])
        elif (state["starter"] if state["phase"] == "call" else state["to_draw"]) == 1:
            table.act(
                1, state["phase"], **({"pile": state["open_piles"][0]} if state["phase"] == "draw" else {})
            )
        else:
            page.wait_for_selector(".call:focus" if state["phase"] == "call" else ".pile:focus")
            page.keyboard.press("Enter")
            until(lambda view=view: table.view()["version"] > view["version"])
    expect(page.locator("#headline")).to_have_text("You win!")
    assert spoken(page).count("The card asks for: Tile") == 10


@pytest.mark.parametrize("players", [2, 4])
def test_everyone_drags_at_once_round_one_tablet(server, visitor, players):
    table = server.table("ubongo", ["human"] * players)
    cards = table.start_race()["cards"]
    page = sit(visitor(TABLET), table, *range(players))
    fingers = Fingers(page)
    wait_for_race(page)
    assert len({mat_of(page, seat)[1] for seat in range(players)}) == players
    for tiles in zip(*map(cover, cards), strict=True):
        for seat, laid in enumerate(tiles):
            tile = tile_of(page, laid)
            turn_to_fit(
                tile, laid["cells"], lambda tile=tile: fingers.tap(centre(tile)), mat_of(page, seat)[1]
            )
        for seat, laid in enumerate(tiles):
            fingers.press(centre(tile_of(page, laid)), seat)
        fingers.slide(
            {
                seat: drop_point(page, seat, cards[seat], laid["cells"], is_finger=True)
                for seat, laid in enumerate(tiles)
            }
        )
        expect(page.locator(".dragged")).to_have_count(players)
        for seat in range(players):
            fingers.release(seat)
    until(lambda: table.state()["scores"] == [1] * players)


def test_turning_a_wrong_tile_a_hint_and_a_reload(server, visitor):
    table = server.table("ubongo", ["human"], level="advanced")
    page = sit(visitor(), table, 0)
    wait_for_race(page)
    card, mouse = table.state()["cards"][0], Mouse(page)
    wrong, seen = page.locator("[data-tile=green-G]"), []
    page.mouse.move(*centre(wrong))
    for turn in (
        lambda: wrong.click(button="right"),
        lambda: page.keyboard.press("r"),
        lambda: page.mouse.wheel(0, 99),
    ):
        seen.append(wrong.get_attribute("aria-label"))
        turn()
        expect(wrong).not_to_have_attribute("aria-label", seen[-1])
    first = cover(card)[0]
    mouse.drag(centre(wrong), drop_point(page, 0, card, first["cells"], is_finger=False))
    expect(page.locator(".tile.wrong")).to_have_count(1)
    lay(mouse, 0, card, first)
    page.click("#hint")
    expect(page.locator(".tile.beckoning")).to_have_count(1)
    page.reload()
    expect(tile_of(page, first)).to_have_attribute("data-place", "laid")


def test_a_seat_may_get_only_its_own_colour(server, visitor):
    table = server.table("ubongo", own_tiles=[True, False])
    table.start_race()
    for seat, count in enumerate((7, 28)):
        expect(sit(visitor(), table, seat).locator(".tile:visible")).to_have_count(count)


@pytest.mark.still
def test_the_daily_set_gives_a_streak_and_a_result(server, visitor):
    page = visitor()
    page.goto(f"{server.url}/ubongo/play")
    page.click("#ubongo-daily")
    table = table_of(page, server)
    for number in range(1, 6):
        expect(page.locator("#round")).to_have_text(f"Card {number} of 5")
        solve_card(Mouse(page), table, 0)
    expect(page.locator("#results")).to_contain_text("✅✅✅✅✅")
    expect(page.locator("#results")).to_contain_text("Days in a row: 1")


def test_the_tutorial(server, visitor):
    page = visitor(PHONE)
    page.goto(f"{server.url}/ubongo/learn")
    fingers = Fingers(page)
    for card in [
        {"colour": "blue", "tiles": "AD", "area": ["###", "#.#"]},
        {"colour": "yellow", "tiles": "CE", "area": ["###", "###"]},
        None,
        {"colour": "red", "tiles": "AB", "area": [".##", "###", "#.."]},
    ]:
        wait_for_race(page)
        for laid in cover(card) if card else ():
            lay(fingers, 0, card, laid)
        for _ in () if card else range(4):
            fingers.tap(centre(page.locator(".tile:visible")))
        page.click(".lesson .primary:visible")
    expect(page.locator("#round")).to_have_text("Card 1 of 3")


def tap_anew(page, selector):
    """An answer scrolls another button under the finger. A quick tap there is half a double tap."""
    page.wait_for_timeout(DOUBLE_TAP_MS)
    page.tap(selector)


def test_help_with_a_card_and_a_deck_to_print(server, visitor):
    page = visitor(PHONE)
    page.goto(f"{server.url}/ubongo/solver")
    for index in (0, 1, 2, 6, 7):
        page.locator("#grid button").nth(index).tap()
    page.tap("#choices [value=A]")
    page.tap("#solve")
    expect(page.locator("#answer")).to_contain_text("the area has 5")
    tap_anew(page, "#fits")
    tap_anew(page, ".fitting [aria-label='A, D']")
    for button, count in (("#hint", 1), ("#solve", 2)):
        tap_anew(page, button)
        expect(page.locator("#answer .piece")).to_have_count(count)
    page.goto(f"{server.url}/ubongo/print")
    with page.expect_download() as download:
        page.tap("form button")
    assert download.value.path().read_bytes().startswith(b"%PDF")
