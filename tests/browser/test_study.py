import pytest

from parlour.trap.study.puzzles import load_puzzles
from tests.support.browsing import (
    PHONE,
    Fingers,
    Mouse,
    centre,
    expect,
    slide,
    square,
    table_of,
)


@pytest.fixture(params=["desktop", "phone"])
def hand(request, visitor):
    return Mouse(visitor()) if request.param == "desktop" else Fingers(visitor(PHONE))


def test_a_pasted_game_is_reviewed_and_tried_again(server, hand):
    page = hand.page
    page.goto(f"{server.url}/trap/analysis")
    page.click("#open-records")
    page.fill("#pgn", "Sunday\n1. c1-c3 a9-a8 2. E1E3 d9d1")
    page.click("#read-pgn")
    expect(page.locator(".toast")).to_contain_text("move 2... d9d1: The ball on d1 is in the way.")
    page.fill("#pgn", "Sunday\n1. c1-c3 a9-a8 2. E1E3 {<i>oops</i>} d9xd3")
    page.click("#read-pgn")
    expect(page.locator("#tree i")).to_have_text("<i>oops</i>")
    page.click("#start-review")
    moment = page.locator("#moments li", has_text="This lets dark step between c3 and e3.")
    moment.get_by_role("button").first.click()
    expect(page.locator(".arrows .bad")).to_have_count(1)
    moment.get_by_text("Try again from here").click()
    assert table_of(page, server).state()["fen"] == "1xxxxxxxx/x8/9/9/9/9/2o6/9/oo1oooooo o 2 2"


def test_branching_sharing_and_saving(server, hand):
    page = hand.page
    page.goto(f"{server.url}/trap/analysis#moves=a1a5+a9a6")
    expect(page.locator("#lines b")).to_have_count(3)
    page.click("#back")
    expect(page.locator("#headline")).to_have_text("Dark to move")
    slide(hand, "b9b5")
    expect(page.locator(".variation")).to_have_text("1… b9–b5")
    assert "moves=a1a5+b9b5" in page.url
    page.click("#open-records")
    with page.expect_download() as download:
        page.click("#save-pgn")
    assert "1. a1a5 a9a6 ( 1... b9b5 ) *" in download.value.path().read_text()
    saved = '[White "Zoë"]\r\n\r\n1. a1a2 *\r\n\r\n1. b1b2 *'.encode("utf-8-sig")
    page.set_input_files("#pgn-file", {"name": "games.txt", "mimeType": "text/plain", "buffer": saved})
    expect(page.locator("#games option")).to_have_text(["1. Zoë", "2. Game"])


def test_setting_up_an_ending_and_playing_on(server, hand):
    page = hand.page
    page.goto(f"{server.url}/trap/analysis")
    page.wait_for_selector(".ball")
    page.click("#edit")
    page.click("#clear")
    for colour, squares in {"o": ["a1", "i2"], "x": ["b1", "h1"]}.items():
        page.check(f"[name=ball][value={colour}]")
        for name in squares:
            hand.tap(centre(square(page, name)))
    page.click("#editor .primary")
    expect(page.locator("#lines b").first).to_have_text("Light wins in 6")
    page.click("#play-on")
    assert table_of(page, server).state()["fen"] == "9/9/9/9/9/9/9/8o/ox5x1 o 0 1"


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


def test_a_review_shows_its_first_look_at_once_and_follows_a_switch_of_language(server, visitor):
    page, link = visitor(), f"{server.url}/trap/analysis#moves=c1c3+a9a8+e1e3+d9d3&review=1"
    events = server.http.post("/api/trap/review", json={"moves": ["c1c3", "a9a8", "e1e3", "d9d3"]}).text
    held = []
    page.route("**/review", lambda route: held.append(route))
    page.route("**/review", lambda route: route.fulfill(body=events.split("\n\n")[0] + "\n\n"), times=1)
    page.goto(link)
    expect(page.locator("#moments")).to_contain_text("This lets dark step between c3 and e3.")
    expect(page.locator("#review-note")).to_contain_text("first look")
    page.unroute("**/review")
    expect(page.locator("#review-note")).to_have_text("These moves mattered most.")
    page.locator("#language").evaluate(
        "(list) => { list.value = 'de'; list.dispatchEvent(new Event('change')); }"
    )
    expect(page.locator("#moments")).to_contain_text("Jetzt kann Dunkel zwischen c3 und e3 ziehen.")
