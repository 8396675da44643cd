"""The pages that set a game up."""

import pytest

from tests.support.browsing import (
    TABLET,
    TALL_PHONE,
    Fingers,
    add_player,
    expect,
    next_page,
    set_up_trap,
    sit,
    slide,
    switch_to,
    table_of,
)
from tests.support.server import Server, until


def test_odds_are_chosen_by_picture_follow_the_player_and_grow_after_a_one_sided_run(server, visitor):
    page = visitor(TALL_PHONE)
    set_up_trap(page, server.url, "guest", giver="rival", gift=1)
    for game in range(3):
        expect(page.locator("#near .goal .place")).to_have_count(3)
        if game % 2:
            slide(Fingers(page), "e1e3")
            expect(page.locator("#headline")).to_have_text("Panda to move")
        for button in ("#resign", "#really-resign"):
            page.tap(button)
        expect(page.locator("#headline")).to_have_text("Guest wins!")
        expect(page.locator("#fairer")).to_have_count(int(game == 2))
        with next_page(page):
            page.tap("#fairer" if game == 2 else "#rematch")
    expect(page.locator("#near .goal .place")).to_have_count(2)

    set_up_trap(page, server.url, "guest", giver="me", gift="time")
    assert table_of(page, server).state()["clock"]["left"] == [120_000, 600_000]


def test_an_ubongo_table_is_seated_by_faces_and_each_child_keeps_their_side(server, visitor):
    page = visitor(TABLET)
    add_player(page, server.url, "Ben", "dog")
    for is_first in (True, False):
        page.goto(f"{server.url}/ubongo/play")
        for head in ("panda", "level-2"):
            page.tap(f"#candidates [data-head={head}]")
        if is_first:
            page.locator("#sitters [value=advanced]").nth(1).tap()
        page.tap("#start")
        view = table_of(page, server).view()
        assert [seat["name"] for seat in view["seats"][:2]] == ["Ben", "Panda"]
        assert (view["seats"][2]["kind"], view["state"]["levels"]) == (
            "computer:2",
            ["simple", "advanced", "simple"],
        )
    switch_to(page, server.url, "panda")
    expect(page.locator("#waiting a")).to_have_count(2)


def test_the_family_password_is_asked_for_once(tmp_path, visitor):
    with Server(tmp_path / "db", "--password", "süß") as server:
        page = visitor(TALL_PHONE)
        page.goto(server.url)
        page.tap("#trap-computer")
        for password, why in (("sauer", "needs the family password"), ("süß", "not the family password")):
            expect(page.locator("#password-why")).to_contain_text(why)
            page.fill("#password", password)
            page.press("#password", "Enter")
        table_of(page, server)
        set_up_trap(page, server.url, "guest")

        page = visitor()
        page.goto(f"{server.url}/trap/analysis")
        page.fill("#password", "süß")
        page.press("#password", "Enter")
        page.wait_for_selector("#lines button")

        page = visitor()
        page.goto(f"{server.url}/trap/worksheet")
        page.click("form button")
        page.fill("#password", "süß")
        with page.expect_response("**/worksheet.pdf*") as answer:
            page.press("#password", "Enter")
        assert answer.value.ok


def test_a_double_click_starts_joins_and_rematches_once(server, visitor):
    page, made = visitor(), []
    page.on("request", lambda request: request.url.endswith("/api/tables") and made.append(request))
    page.goto(server.url)
    page.dblclick("#ubongo-computer")
    table_of(page, server)
    assert len(made) == 1

    table = server.table("ubongo", ["human"] * 3, join=False)
    page.goto(table.link)
    page.dblclick("#join .primary")
    expect(page.locator("#invite")).to_be_visible()
    assert table.view()["version"] == 2

    table = server.table()
    table.act(0, "resign")
    sit(page, table, 0).dblclick("#rematch")
    page.wait_for_url(f"**/t/{until(lambda: table.view()['rematch'])}")
    assert table.view()["version"] == 5


def test_a_quick_tap_on_the_next_button_is_no_double_click(server, visitor):
    page = visitor()
    page.goto(f"{server.url}/ubongo/solver")
    for button in ("#grid button", "#by-hand summary", "#choices [value=A]", "#solve"):
        page.click(button)
    expect(page.locator("#answer")).to_contain_text("No solution")
    page.hover("#fits")
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect(page.locator("#fitting")).to_contain_text("No choice of up to five")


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


def test_a_seat_may_get_only_its_own_colour(server, visitor):
    table = server.table("ubongo", own_tiles=[True, False])
    table.start_race()
    for seat, count in enumerate((7, 28)):
        expect(sit(visitor(), table, seat).locator(".tile:visible")).to_have_count(count)


@pytest.mark.parametrize(
    ("choices", "rules"),
    [
        ({"goal": "7"}, (7, None)),
        ({"goal": "1"}, (1, 2)),
        ({"goal": "printed"}, (1, None)),
        ({"goal": "1", "giver": "rival", "gift": "2"}, (1, 4)),
    ],
)
def test_the_whole_game_has_a_winning_lead_and_the_printed_one_is_a_tap_away(server, visitor, choices, rules):
    page = visitor()
    set_up_trap(page, server.url, "1", **choices)
    page.wait_for_selector(".movable")
    options = table_of(page, server).view()["options"]
    assert (options["lose_at"], options["winning_lead"]) == rules
