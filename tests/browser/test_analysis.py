"""Trap's analysis board, and its review."""

from tests.support.browsing import (
    Mouse,
    centre,
    choose_language,
    expect,
    next_page,
    sit,
    slide,
    square,
    started,
    table_of,
)
from tests.support.server import until

TWO_GAMES = '[White "Zoë"]\n[LoseAt "5"]\n\n1. c1c3 { bold } a9a8 ( 1... b9b5 ) *\n\n1. b1b2 *'
RECORD = '[White "Zoë"]\n\n{ Sunday } 1. c1c3 $1 { bold } 1... a9a8 ( 1... b9b5 ) 2. e1e3 d9d3 1-0'


def opened(page, server, text=TWO_GAMES):
    page.goto(f"{server.url}/trap/analysis")
    page.click("#open-records")
    page.fill("#pgn", text)
    page.click("#read-pgn")
    page.wait_for_selector("#tree [aria-current]")
    return page


def saved(page):
    page.click("#open-records")
    with page.expect_download() as download:
        page.click("#save-pgn")
    page.keyboard.press("Escape")
    return download.value.path().read_text("utf-8")


def test_a_set_position_keeps_the_rules_and_the_file_and_back_undoes_it(server, visitor):
    page = opened(visitor(), server)
    before = saved(page)
    page.click("#edit")
    page.click("[data-square=e5]")
    edited = page.input_value("#fen")
    page.reload()
    expect(page.locator("#fen")).to_have_value(edited)
    page.click("[data-square=a1]")
    page.click("#clear")
    page.click(".undo")
    page.click("#editor .primary")
    expect(page.locator("#games option")).to_have_count(3)
    page.wait_for_url(lambda url: "4o4" in url)
    assert '[LoseAt "5"]' in saved(page)
    page.go_back()
    expect(page.locator(".variation")).to_have_count(1)
    assert saved(page) == before


def test_moves_added_to_one_game_of_a_file_outlast_a_switch_and_a_reload(server, visitor):
    page = opened(visitor(), server)
    slide(Mouse(page), "e1e3")
    expect(page.locator("#tree")).to_contain_text("e1–e3")
    page.reload()
    expect(page.locator("#tree")).to_contain_text("e1–e3")
    page.select_option("#games", index=1)
    expect(page.locator("#tree")).to_contain_text("b1–b2")
    page.reload()
    expect(page.locator("#tree")).to_contain_text("b1–b2")
    page.select_option("#games", index=0)
    expect(page.locator("#tree")).to_contain_text("e1–e3")


def test_a_link_holds_comments_and_variations_and_one_cut_short_says_so(server, visitor):
    page = opened(visitor(permissions=["clipboard-read", "clipboard-write"]), server)
    page.click("#share")
    expect(page.locator(".toast")).to_have_text("Copied.")
    link, other = page.evaluate("navigator.clipboard.readText()"), visitor()
    other.goto(link)
    other.wait_for_selector("#tree [aria-current]")
    assert saved(other) == saved(page)
    other.goto(link[:-30])
    expect(other.locator(".toast")).to_have_text("That link is damaged or cut short.")


def test_a_file_that_is_not_utf8_is_refused_with_the_cure(server, visitor):
    page = visitor()
    page.goto(f"{server.url}/trap/analysis")
    started(page).click("#open-records")
    for encoding in ("cp1250", "utf-16", "utf-16-le", "utf-8-sig"):
        content = '[White "Łukasz"]\n1. a1a5 *'.encode(encoding)
        page.evaluate("document.querySelector('.toast')?.remove()")
        page.set_input_files("#pgn-file", {"name": "a.pgn", "mimeType": "text/plain", "buffer": content})
        place, words = ("#players", "Łukasz") if "8" in encoding else (".toast", "Save it as UTF-8")
        expect(page.locator(place)).to_contain_text(words)


def test_a_resigned_game_has_its_names_and_result_and_a_second_try_keeps_its_side(server, visitor):
    table = server.table(seats=("human", "computer:6"))
    table.act(0, "resign")
    page = sit(visitor(), table, 0)
    page.click("#review")
    expect(page.locator("#players")).to_have_text("Player 0 0–1 Bruno")
    expect(page.locator("#headline")).to_have_text("Bruno wins!")
    assert '[Black "Bruno"]' in saved(page)

    table = server.table(seats=("human", "computer:6"), fen="xxxx1xxxx/9/9/9/9/9/2o6/9/oo1oooooo o 0 5")
    table.act(0, "resign")
    with next_page(sit(page, table, 0)):
        page.click("#rematch")
    again = table_of(page, server).view()
    assert [seat["kind"] for seat in again["seats"]] == ["human", "computer:6"]
    assert again["options"] == table.view()["options"]


def test_a_record_outlasts_a_reload_and_a_change_of_language_and_a_bad_game_hides_no_other(server, visitor):
    page = opened(visitor(), server, f"{RECORD}\n\n1. a1a9 *\n\n1. b1b2 *")
    whole = saved(page)
    assert RECORD.partition("\n\n")[2] in whole
    page.click(".variation button")
    page.wait_for_url("**b9b5**")
    with next_page(page):
        choose_language(page, "nl")
    expect(page.locator(".variation [aria-current]")).to_have_count(1)
    expect(page.locator("#games option")).to_have_count(2)
    expect(page.locator("#faults")).to_contain_text("1 partij kon niet worden gelezen:Partij 2, regel 5")
    assert saved(page) == whole


def test_a_long_record_is_saved(server, visitor):
    page = opened(visitor(), server, '[Variant "endless"]\n' + "a1a2 a9a8 a2a1 a8a9 " * 225)
    assert "450. a2a1 a8a9" in " ".join(saved(page).split())


def test_a_review_names_sides_retries_ones_own_at_the_same_level_and_outlasts_back(server, visitor):
    table = server.table(seats=("human", "computer:7"), fen="xxxx1xxxx/9/9/9/9/9/2o6/9/oo1oooooo o 0 5")
    table.act(0, "move", move="e1e3")
    until(lambda: len(table.state()["moves"]) == 2)
    table.act(0, "resign")
    page = sit(visitor(), table, 0)
    page.click("#review")
    first = page.locator("#moments li:not(#best-move)").first
    expect(first).to_contain_text("Your slip")
    page.check("#trap-notation")
    expect(first).to_contain_text("5. e1–e3?")
    better = first.locator("p").text_content().rpartition("Better was ")[2].rstrip(".")
    expect(page.locator("#lines")).to_contain_text(f"Better{better}")
    moments = page.text_content("#moments")
    first.get_by_text("Try again from here").click()
    assert [seat["kind"] for seat in table_of(page, server).view()["seats"]] == ["human", "computer:7"]
    page.go_back()
    page.reload()
    expect(page.locator("#moments")).to_have_text(moments)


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
    moment = page.locator(
        "#moments li", has_text="This move lets dark step into a gap, and the better move does not."
    )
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


def test_a_review_shows_its_first_look_at_once_and_follows_a_switch_of_language(server, visitor):
    page, link = visitor(), f"{server.url}/trap/analysis#moves=c1c3+a9a8+e1e3+d9d3&review=1"
    events = server.http.post("/api/trap/review", json={"moves": ["c1c3", "a9a8", "e1e3", "d9d3"]}).text
    held = []
    page.route("**/review", lambda route: held.append(route))
    page.route("**/review", lambda route: route.fulfill(body=events.split("\n\n")[0] + "\n\n"), times=1)
    page.goto(link)
    expect(page.locator("#moments")).to_contain_text(
        "This move lets dark step into a gap, and the better move does not."
    )
    expect(page.locator("#review-note")).to_contain_text("first look")
    page.unroute("**/review")
    expect(page.locator("#review-note")).to_have_text("These moves mattered most.")
    choose_language(page, "de")
    expect(page.locator("#moments")).to_contain_text("Nach diesem Zug kann Dunkel in eine Lücke ziehen")


def test_the_lines_deepen_until_they_are_stopped_and_then_go_on(server, visitor):
    page = visitor()
    page.goto(f"{server.url}/trap/analysis#fen=2x6/6x2/1o7/4x2o1/2o6/5o3/o2x3o1/4o4/7x1+o+0+30")

    def depth():
        return int(page.inner_text("#depth:visible #depth-words").split()[1])

    first = depth()
    until(lambda: depth() > first, 60)
    page.click("#stop")
    expect(page.locator("#stop")).to_have_text("Go deeper")
    stopped = depth()
    with page.expect_request("**/deepening"):
        page.click("#stop")
    until(lambda: depth() > stopped, 60)


def test_the_editor_offers_the_goals_that_a_position_leaves_open(server, visitor):
    page = visitor()
    page.goto(f"{server.url}/trap/analysis#fen=xxxxx4/9/9/9/9/9/9/9/ooooooo2+o+0+1")
    page.wait_for_selector(".movable")
    page.click("#edit")
    names = ["First to take 5", "First to take 6", "First to take 7", "Whole game", "As printed"]
    expect(page.locator("#goals .pick")).to_have_text(names)
    page.check("[name=goal][value='3']")
    page.click("#editor .primary")
    page.wait_for_url("**lose_at=3&winning_lead=2*")
    page.click("#play-on")
    page.wait_for_selector("#near .goal")
    options = table_of(page, server).view()["options"]
    assert (options["lose_at"], options["winning_lead"]) == (3, 2)
