"""Ubongo's solver page."""

from tests.support.browsing import PHONE, choose, expect

DOUBLE_TAP_MS = 600


def test_the_solver_keeps_its_card_and_shows_no_answer_to_an_earlier_one(server, visitor):
    page, held = visitor(), []
    page.goto(f"{server.url}/ubongo/solver")
    page.click("#by-hand summary")
    for key in ("0,0", "0,1", "0,2", "1,0", "1,1", "A", "D"):
        page.click(f"[data-key='{key}']")
    page.click("#clear")
    page.click(".undo")
    page.reload()
    expect(page.locator(":is(#grid, #choices) [aria-pressed=true]")).to_have_count(7)
    page.route("**/solve", lambda route: held.append(route))
    with page.expect_request("**/solve"):
        page.click("#solve")
    page.click("[data-key='2,0']")
    expect(page.locator("#working")).to_be_visible()
    held[0].continue_()
    expect(page.locator("#working")).to_be_hidden()
    expect(page.locator("#answer")).to_be_empty()


def test_the_solver_shows_its_letters_and_keeps_an_area_when_the_set_changes(server, visitor):
    page = visitor()
    page.goto(f"{server.url}/ubongo/solver")
    expect(page.locator("#choices button")).to_have_text(list("ABCDEFG"))
    choose(page, "#solver-set", "classic")
    page.click("#grid [data-key='8,8']")
    choose(page, "#solver-set", "red")
    expect(page.locator("#grid [data-key='8,8']")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#sums")).to_contain_text("Squares in the area: 1.")


def tap_anew(page, selector):
    """An answer scrolls another button under the finger. A quick tap there is half a double tap."""
    page.wait_for_timeout(DOUBLE_TAP_MS)
    page.tap(selector)


def test_help_with_a_card_and_a_deck_to_print(server, visitor):
    page = visitor(PHONE)
    page.goto(f"{server.url}/ubongo/solver")
    for index in (0, 1, 2, 6, 7):
        page.locator("#grid button").nth(index).tap()
    page.tap("#by-hand summary")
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


def test_a_hint_goes_on_from_the_tiles_that_lie_well(server, visitor):
    page = visitor()
    page.goto(f"{server.url}/ubongo/solver")
    for key in ("0,0", "0,1", "0,2", "1,0", "1,1"):
        page.click(f"#grid [data-key='{key}']")
    page.click(".fitting [aria-label='A, D']")
    page.click("#laying summary")
    answers = set()
    for keys in (("0,1", "0,2"), ("0,0", "1,0")):
        for key in keys:
            page.click(f"#laid [data-key='{key}']")
        expect(page.locator("#verdict")).to_contain_text("Yes!")
        expect(page.locator("#answer")).to_be_empty()
        page.click("#hint")
        expect(page.locator("#answer")).to_contain_text("This is how it goes on.")
        expect(page.locator("#answer .piece")).to_have_count(2)
        answers.add(page.locator("#answer .answer").get_attribute("aria-label"))
        for key in keys:
            page.click(f"#laid [data-key='{key}']")
    assert len(answers) == 2


def test_the_solver_says_whether_one_can_still_finish_and_what_to_take_back(server, visitor):
    page = visitor(PHONE)
    page.goto(f"{server.url}/ubongo/solver")
    for key in ("0,0", "0,1", "0,2", "1,0", "1,1"):
        page.tap(f"#grid [data-key='{key}']")
    tap_anew(page, ".fitting [aria-label='A, D']")
    tap_anew(page, "#laying summary")
    for key, words in (
        ("0,0", "Draw the rest of tile A."),
        ("1,1", "Tile A has another shape."),
        ("1,1", "Draw the rest of tile A."),
        ("0,1", "Take back: A."),
        ("0,0", "Draw the rest of tile A."),
        ("0,2", "Yes! You can finish from here."),
    ):
        tap_anew(page, f"#laid [data-key='{key}']")
        expect(page.locator("#verdict")).to_contain_text(words)
    page.reload()
    expect(page.locator("#verdict")).to_contain_text("Yes!")
