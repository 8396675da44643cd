"""Trap's puzzles page."""

import pytest

from parlour.trap import Board, Move
from parlour.trap.study.answers import judge
from parlour.trap.study.journey import STEPS
from parlour.trap.study.puzzles import load_puzzles
from tests.support.browsing import (
    TALL_PHONE,
    Fingers,
    Mouse,
    centre,
    choose,
    expect,
    hints_kept,
    in_model,
    slide,
    square,
)
from tests.support.server import until


def wrong_move(puzzle):
    board, solution = Board(puzzle.fen), [*map(Move.from_uci, puzzle.moves)]
    return str(next(move for move in board.legal_moves if judge(board, move, solution).verdict == "worse"))


def on_a_known_day(page):
    """The date picks the daily puzzle, and in some of the easiest every move wins in the end."""
    page.clock.install(time="2027-01-05")
    return page


def on_the_board(page):
    page.wait_for_selector(".movable")
    return next(each for each in load_puzzles() if each.id == page.url.split("#")[1])


def solve(page, puzzle):
    for move in puzzle.moves[::2]:
        until(lambda move=move: is_offered(page, move))
        Mouse(page).tap(centre(square(page, move[2:])))


@pytest.mark.animated
def test_a_wrong_puzzle_move_is_answered_on_the_board_and_a_set_leads_on(server, visitor):
    page, by_id = visitor(TALL_PHONE, reduced_motion="reduce"), {each.id: each for each in load_puzzles()}
    page.goto(f"{server.url}/trap/journey")
    page.locator("#journey button").nth(3).tap()
    fingers = Fingers(page)
    for number, puzzle in enumerate(map(by_id.get, STEPS[3]["puzzles"])):
        page.wait_for_url(f"**#{puzzle.id}")
        page.wait_for_selector(f"[data-square={puzzle.moves[0][:2]}].movable")
        if not number:
            slide(fingers, wrong := wrong_move(puzzle))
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
    page.wait_for_selector(".movable")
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
    page.click("#choose")
    for theme in {puzzle["theme"] for puzzle in puzzles}:
        choose(page, "#puzzle-theme", theme)
        grades = sorted({str(puzzle["grade"]) for puzzle in puzzles if puzzle["theme"] == theme})
        expect(page.locator("#puzzle-grade label:has(:enabled)")).to_have_text(["Fits me", *grades])


def is_offered(page, move):
    """Picks the ball up, and says whether the board now lets it go there."""
    if "selected" not in square(page, move[:2]).get_attribute("class"):
        square(page, move[:2]).click()
    return "target" in square(page, move[2:]).get_attribute("class")


def test_a_wrong_move_keeps_the_task_and_a_solved_daily_puzzle_is_marked(server, visitor):
    page = on_a_known_day(visitor())
    page.goto(f"{server.url}/trap/puzzles")
    puzzle, task = on_the_board(page), page.inner_text("#detail")
    assert puzzle.grade == 1
    slide(Mouse(page), wrong_move(puzzle))
    expect(page.locator("#detail")).to_have_text(f"There is a better move. Try again. {task}")
    solve(page, puzzle)
    expect(page.locator("#daily")).to_contain_text("✓")


def test_a_puzzle_is_solved_and_remembered(server, hand):
    page, puzzle = hand.page, next(each for each in load_puzzles() if len(each.moves) == 3)
    page.goto(f"{server.url}/trap/puzzles#{puzzle.id}")
    page.wait_for_selector(".movable")
    slide(hand, puzzle.moves[0])
    page.wait_for_selector(f"[data-square={puzzle.moves[1][:2]}].last")
    slide(hand, puzzle.moves[2])
    expect(page.locator("#detail")).to_have_text("Solved!")
    page.goto(f"{server.url}/trap/puzzles")
    expect(page.locator("#progress")).to_contain_text("Solved: 1 of")


def test_solving_at_the_first_try_brings_harder_puzzles_and_a_belt_that_a_miss_does_not_take(server, visitor):
    page, ratings = on_a_known_day(visitor()), []
    page.goto(f"{server.url}/trap/puzzles")
    daily = on_the_board(page)
    for _ in range(8):
        solve(page, puzzle := on_the_board(page))
        ratings.append(puzzle.rating)
        with page.expect_response("**/api/trap/position"):
            expect(page.locator("#detail")).to_have_text("Solved!")
            until(lambda: len(rating_kept(page)["ratings"]) == len(ratings))
            page.click("#next")
    assert ratings[-1] > ratings[0] + 200
    belt = page.inner_text("#to-progress .unseen")
    assert belt != "White belt"
    slide(Mouse(page), wrong_move(on_the_board(page)))
    until(lambda: len(rating_kept(page)["ratings"]) == 9)
    page.reload()
    page.click("#daily")
    page.wait_for_url(f"**#{daily.id}")
    page.click("#to-progress")
    expect(page.locator("#puzzles-rank")).to_have_text(belt)
    expect(page.locator(".rating-graph")).to_be_hidden()
    page.locator("summary").nth(1).press("Enter")
    *_, before, last = rating_kept(page)["ratings"]
    expect(page.locator("#puzzles-numbers")).to_contain_text(f"Rating: {last}. Results counted: 9.")
    assert last < before


def rating_kept(page):
    script = "(data) => data.mine().draft('trap rating puzzles') ?? {ratings: []}"
    return in_model(page, "player_data", script)


def test_a_move_that_is_as_good_as_the_stored_one_solves_the_puzzle(server, visitor):
    def other_ways(puzzle):
        board = Board(puzzle.fen)
        for move in puzzle.moves[:-1]:
            board.push_uci(move)
        others = [str(move) for move in board.legal_moves if str(move)[2:] == puzzle.moves[-1][2:]]
        return [move for move in others if move != puzzle.moves[-1]]

    puzzle = next(each for each in load_puzzles() if each.theme == "finish" and other_ways(each))
    page = visitor()
    page.goto(f"{server.url}/trap/puzzles#{puzzle.id}")
    solve(page, on_the_board(page)._replace(moves=(*puzzle.moves[:-1], other_ways(puzzle)[0])))
    expect(page.locator("#detail")).to_have_text("Solved! Your move is just as good.")
    expect(page.locator("#progress")).to_contain_text("Solved: 1 of")


def in_rush(page):
    page.wait_for_selector(".movable")
    seen = in_model(page, "player_data", "(data) => data.mine().draft('trap rush').seen")
    return next(each for each in load_puzzles() if each.id == seen[-1])


def test_a_rush_runs_three_minutes_through_a_reload_and_keeps_the_best(server, visitor):
    page = visitor()
    page.clock.install()
    page.goto(f"{server.url}/trap/rush")
    expect(page.locator("#time")).to_have_text("3:00")
    page.click("#start")
    solve(page, first := in_rush(page))
    expect(page.locator("#score")).to_have_text("1")
    second = until(lambda: (puzzle := in_rush(page)) != first and puzzle)
    in_model(page, "store", "(store) => store.flushed()")
    page.reload()
    assert in_rush(page) == second
    slide(Mouse(page), wrong_move(second))
    expect(page.locator("#detail")).to_have_text("This was the move.")
    until(lambda: in_rush(page) != second)
    page.clock.fast_forward("03:00")
    expect(page.locator("#detail")).to_have_text("Time is up. Puzzles solved: 1. That is your best yet!")
    expect(page.locator(".movable")).to_have_count(0)
    page.click("#start")
    page.clock.fast_forward("03:00")
    expect(page.locator("#detail")).to_have_text("Time is up. Puzzles solved: 0.")
    expect(page.locator("#best")).to_have_text("1")
