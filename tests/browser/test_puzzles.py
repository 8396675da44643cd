"""Trap's puzzles page."""

import pytest

from parlour.trap.study.journey import STEPS
from parlour.trap.study.puzzles import load_puzzles
from tests.support.browsing import TALL_PHONE, Fingers, Mouse, centre, expect, hints_kept, slide, square
from tests.support.server import until


@pytest.mark.animated
def test_a_wrong_puzzle_move_is_answered_on_the_board_and_a_set_leads_on(server, visitor):
    page, by_id = visitor(TALL_PHONE, reduced_motion="reduce"), {each.id: each for each in load_puzzles()}
    page.goto(f"{server.url}/trap/journey")
    page.locator("#journey button").nth(3).tap()
    fingers = Fingers(page)
    for number, puzzle in enumerate(map(by_id.get, STEPS[3]["puzzles"])):
        page.wait_for_url(f"**#{puzzle.id}")
        legal = server.http.post("/api/trap/position", json={"fen": puzzle.fen}).json()["legal"]
        page.wait_for_selector(f"[data-square={puzzle.moves[0][:2]}].movable")
        if not number:
            slide(fingers, wrong := next(move for move in legal if move != puzzle.moves[0]))
            expect(page.locator(".arrows .bad")).to_have_count(1)
            expect(page.locator("#detail")).to_contain_text("Then Dark")
            page.wait_for_selector(f"[data-square={wrong[:2]}].movable")
        slide(fingers, puzzle.moves[0])
        expect(page.locator("#reward .earned")).to_have_count(number + 1)
        page.tap("#next")
    expect(page.locator("#far .name")).to_have_text("Hop")


def test_a_puzzle_of_the_journey_cannot_be_skipped_and_remembers_its_hints(server, visitor):
    page, ids = visitor(), STEPS[3]["puzzles"]
    move = next(each for each in load_puzzles() if each.id == ids[0]).moves[0]
    page.goto(f"{server.url}/trap/puzzles?set={'-'.join(ids)}")
    page.wait_for_selector(".movable")
    expect(page.locator("#next")).to_be_hidden()
    for count in (1, 2, 3):
        page.click("#hint")
        until(lambda count=count: hints_kept(page) == count)
    page.reload()
    page.wait_for_selector(".movable")
    slide(Mouse(page), move)
    expect(page.locator("#detail")).to_contain_text("Solve it without help")
    expect(page.locator("#next")).to_be_visible()
    expect(page.locator("#reward .earned")).to_have_count(0)


def test_a_puzzle_and_a_review_outlast_a_failed_request(server, visitor):
    page, puzzle = visitor(), next(each for each in load_puzzles() if len(each.moves) == 3)
    page.goto(f"{server.url}/trap/puzzles#{puzzle.id}")
    page.wait_for_selector(".ball")
    task = page.text_content("#detail")
    page.route("**/position", lambda route: route.abort(), times=1)
    slide(Mouse(page), puzzle.moves[0])
    page.wait_for_selector(f"[data-square={puzzle.moves[1][:2]}].last")
    expect(page.locator("#detail")).to_contain_text(task)

    page.route("**/review", lambda route: route.abort(), times=1)
    page.goto(f"{server.url}/trap/analysis#moves=c1c3+a9a8+e1e3+d9d3&review=1")
    expect(page.locator("#review-note")).to_have_text("These moves mattered most.")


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


def test_a_puzzle_is_solved_and_remembered(server, hand):
    page, puzzle = hand.page, next(each for each in load_puzzles() if len(each.moves) == 3)
    page.goto(f"{server.url}/trap/puzzles#{puzzle.id}")
    page.wait_for_selector(".ball")
    slide(hand, puzzle.moves[0])
    page.wait_for_selector(f"[data-square={puzzle.moves[1][:2]}].last")
    slide(hand, puzzle.moves[2])
    expect(page.locator("#detail")).to_have_text("Solved!")
    page.goto(f"{server.url}/trap/puzzles")
    expect(page.locator("#progress")).to_contain_text("Solved: 1 of")
