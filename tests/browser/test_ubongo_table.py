"""A table of Ubongo."""

import pytest

from tests.support.browsing import (
    PHONE,
    STILL,
    TABLET,
    TALL_PHONE,
    WORDLESS,
    Fingers,
    Mouse,
    centre,
    choose,
    described_cells,
    drop_point,
    expect,
    lay,
    mat_of,
    sit,
    solve_card,
    spoken,
    table_of,
    tap_picture,
    tile_of,
    turn_to_fit,
    wait_for_race,
)
from tests.support.cards import cover
from tests.support.server import until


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
    choose(host, "#computer-level", "1")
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


@pytest.mark.animated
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


@pytest.mark.animated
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


@pytest.mark.animated
def test_a_new_child_wins_ubongo_cards_and_stars_by_picture_alone(server, visitor):
    page = visitor(TALL_PHONE)
    page.add_init_script(WORDLESS)
    page.goto(server.url)
    page.locator("[data-icon=map]").last.tap()
    page.locator("#journey .side").first.tap()
    table, fingers = table_of(page, server), Fingers(page)
    wait_for_race(page)
    for step, shown in enumerate([".tile.beckoning", ".hinted[d^=M]", ".hand"]):
        assert step != 1 or not page.locator(shown).count()
        tap_picture(page, "hint")
        expect(page.locator(shown)).to_be_attached()
    for number in (1, 2, 3):
        expect(page.locator("#round")).to_have_text(f"Card {number} of 3")
        solve_card(fingers, table, 0)
        expect(page.locator(".shout")).to_be_visible()
    expect(page.locator("#results .earned")).to_have_count(2)
    expect(page.locator(".winner .winnings span")).to_have_count(3)


def test_the_count_lies_on_nobodys_card(server, visitor):
    table = server.table("ubongo", ["human"] * 4, level="advanced")
    cards, page = table.start_race()["cards"], sit(visitor(TABLET), table, 0, 1, 2, 3)
    wait_for_race(page)
    table.act(0, "lay", tiles=cover(cards[0]))
    for seat in range(1, 4):
        mat = mat_of(page, seat)[0]
        expect(mat.locator(".count")).not_to_be_empty()
        badge, area = (mat.locator(part).bounding_box() for part in (".count", ".card > .shape"))
        assert any(
            one[start] + one[size] <= other[start]
            for start, size in (("x", "width"), ("y", "height"))
            for one, other in ((badge, area), (area, badge))
        )


@pytest.mark.parametrize("size", [(320, 568), (640, 360)])
def test_a_call_by_a_long_name_does_not_move_the_tiles(server, visitor, size):
    table = server.table("ubongo", join=False)
    for name in ("Maximiliane Friederike von Hohenstein", "Konstantin"):
        table.join(name)
    table.start_race()
    page = sit(visitor(PHONE | {"viewport": {"width": size[0], "height": size[1]}}, locale="de"), table, 1)
    before = page.locator("#stage").bounding_box()
    table.finish_card(0)
    expect(page.locator("#count")).not_to_be_empty()
    assert page.locator("#stage").bounding_box() == before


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


def test_choices_take_a_tap_while_another_finger_rests_and_two_piles_draw_one_card(server, visitor):
    table = server.table("ubongo")
    page = sit(visitor(TABLET), table, 0)
    fingers = Fingers(page)
    fingers.press(centre(page.locator("#headline")), 0)
    for choice in ("[name=side][value=advanced]", "[name=starter][value='1']", "[name=starter][value='0']"):
        before = table.view()["version"]
        fingers.press(centre(page.locator(choice)), 1)
        fingers.release(1)
        until(lambda before=before: table.view()["version"] > before)
    assert table.state()["levels"][0] == "advanced"
    page.wait_for_selector(".pile:enabled")
    page.evaluate("[...document.querySelectorAll('.pile')].slice(0, 2).forEach((pile) => pile.click())")
    expect(page.locator("#headline")).to_have_text("Player 1 takes a card.")
    table.act(1, "draw", pile=table.state()["open_piles"][0])
    page.wait_for_selector(".call")
    expect(page.locator(".toast")).to_have_count(0)


def test_another_players_tap_leaves_a_chosen_tile_chosen(server, visitor):
    table = server.table("ubongo")
    cards, page = table.start_race()["cards"], visitor(TABLET)
    wait_for_race(sit(page, table, 0, 1))
    mouse, laid = Mouse(page), cover(cards[0])[0]
    mouse.tap(centre(tile := tile_of(page, laid)))
    turn_to_fit(tile, laid["cells"], lambda: mouse.tap(centre(tile)), mat_of(page, 0)[1])
    nobodys = ({"blue", "green", "red"} - {card["colour"] for card in cards}).pop()
    mouse.tap(centre(page.locator(f"[data-tile={nobodys}-A]")))
    mouse.tap(drop_point(page, 0, cards[0], laid["cells"], False))
    until(lambda: table.state()["progress"][0]["laid"] == [laid])
