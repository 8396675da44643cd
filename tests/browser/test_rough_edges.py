"""Small things that left a player stuck, or misled."""

import pytest

from tests.support.browsing import PHONE, TABLET, Mouse, centre, expect, mat_of, sit, square, wait_for_race
from tests.support.cards import cover
from tests.support.server import until


def test_the_solver_shows_its_letters_and_keeps_an_area_when_the_set_changes(server, visitor):
    page = visitor()
    page.goto(f"{server.url}/ubongo/solver")
    expect(page.locator("#choices button")).to_have_text(list("ABCDEFG"))
    page.select_option("#solver-set", "classic")
    page.click("#grid [data-key='8,8']")
    page.select_option("#solver-set", "red")
    expect(page.locator("#grid [data-key='8,8']")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#sums")).to_contain_text("Squares in the area: 1.")


def test_every_theme_and_grade_on_offer_has_a_puzzle(server, visitor):
    page = visitor()
    page.goto(f"{server.url}/trap/puzzles")
    expect(page.locator("#headline")).to_contain_text("Today’s puzzle")
    puzzles = server.http.get("/api/trap/puzzles").json()["puzzles"]
    for theme in {puzzle["theme"] for puzzle in puzzles}:
        page.select_option("#puzzle-theme", theme)
        grades = sorted({str(puzzle["grade"]) for puzzle in puzzles if puzzle["theme"] == theme})
        expect(page.locator("#puzzle-grade option:enabled")).to_have_text(["All", *grades])


def is_offered(page, move):
    """Picks the ball up, and says whether the board now lets it go there."""
    if "selected" not in square(page, move[:2]).get_attribute("class"):
        square(page, move[:2]).click()
    return "target" in square(page, move[2:]).get_attribute("class")


def test_a_wrong_move_keeps_the_task_and_a_solved_daily_puzzle_is_marked(server, visitor):
    page = visitor(reduced_motion="reduce")
    page.goto(f"{server.url}/trap/puzzles")
    page.wait_for_selector(".movable")
    task, name = page.inner_text("#detail"), page.url.split("#")[1]
    (puzzle,) = (
        each for each in server.http.get("/api/trap/puzzles").json()["puzzles"] if each["id"] == name
    )
    legal = server.http.post("/api/trap/position", json={"fen": puzzle["fen"]}).json()["legal"]
    for move in [next(move for move in legal if move != puzzle["moves"][0]), *puzzle["moves"][::2]]:
        expect(page.locator("#detail")).to_contain_text(task)
        until(lambda move=move: is_offered(page, move))
        Mouse(page).tap(centre(square(page, move[2:])))
    expect(page.locator("#daily")).to_contain_text("✓")


@pytest.mark.parametrize("width", [320, 375])
def test_the_logo_is_whole_or_absent(server, visitor, width):
    page = sit(visitor(PHONE | {"viewport": {"width": width, "height": 640}}, locale="de"), server.table(), 0)
    assert page.locator(".home").evaluate(
        """(home) => [...home.children].every((part) => getComputedStyle(part).clipPath !== 'none'
          || part.getBoundingClientRect().right <= home.getBoundingClientRect().right + 0.5)"""
    )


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


def test_a_browser_that_lacks_a_style_is_told_that_it_is_too_old(server, visitor):
    page = visitor()
    page.goto(server.url)
    expect(page.locator(".too-old")).to_be_hidden()

    def with_an_unknown_unit(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace("cqw", "unknown"))

    page.route("**/*.css", with_an_unknown_unit)
    page.reload()
    expect(page.locator(".too-old")).to_be_visible()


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
