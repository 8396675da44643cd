"""Nothing that a player made is lost, and looking at an old game changes nothing."""

import datetime

import pytest

from tests.support.browsing import Mouse, expect, sit, slide, solve_card, table_of, wait_for_race
from tests.support.playing import beat_the_computer
from tests.support.server import until

pytestmark = pytest.mark.still

RECORD = '[White "Zoë"]\n\n{ Sunday } 1. c1c3 $1 { bold } 1... a9a8 ( 1... b9b5 ) 2. e1e3 d9d3 1-0'


def opened(page, server, text):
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


def test_a_record_outlasts_a_reload_and_a_change_of_language_and_a_bad_game_hides_no_other(server, visitor):
    page = opened(visitor(), server, f"{RECORD}\n\n1. a1a9 *\n\n1. b1b2 *")
    whole = saved(page)
    assert RECORD.partition("\n\n")[2] in whole
    page.click(".variation button")
    page.wait_for_url("**b9b5**")
    with page.expect_navigation():
        page.select_option("#language", "nl")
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
    expect(first).to_contain_text("Light: 5. e1–e3?")
    better = first.locator("p").text_content().rpartition("Better was ")[2].rstrip(".")
    expect(page.locator("#lines")).to_contain_text(f"Better{better}")
    moments = page.text_content("#moments")
    first.get_by_text("Try again from here").click()
    assert [seat["kind"] for seat in table_of(page, server).view()["seats"]] == ["human", "computer:7"]
    page.go_back()
    page.reload()
    expect(page.locator("#moments")).to_have_text(moments)


def practice_opened_by(page, server):
    page.goto(f"{server.url}/ubongo/play")
    page.click("#ubongo-practice")
    return table_of(page, server)


def test_practice_goes_on_from_its_stage_whatever_is_looked_at(server, visitor):
    page, tables = visitor(), []
    for _ in range(2):
        tables.append(practice_opened_by(page, server))
        for _ in range(2):
            wait_for_race(page)
            tables[-1].tokens[0] = page.input_value("#seat-link").rpartition("=")[2]
            tables[-1].finish_card(0)
            page.wait_for_selector(".stage:not(.racing)")
        tables[-1].act(0, "stop")
        page.wait_for_selector("[data-status=over]")
        expect(page.locator("#give-up")).to_be_hidden()
    page.click("#rematch")
    page.wait_for_url(f"**/{until(lambda: tables[1].view()['rematch'])}")
    assert table_of(page, server).state()["stage"] == 4
    page.goto(tables[0].link)
    page.wait_for_selector("[data-status=over]")
    assert practice_opened_by(page, server).state()["stage"] == 4


def test_todays_five_has_one_first_try_which_counts_at_once_and_tomorrow_has_its_own(server, visitor):
    page = visitor()
    page.clock.set_fixed_time(datetime.datetime(2027, 3, 1, 12))
    for _ in range(2):
        page.goto(f"{server.url}/ubongo/play")
        page.click("#ubongo-daily")
        table = table_of(page, server)
        wait_for_race(page)
        number = table.state()["round"]
        solve_card(Mouse(page), table, 0)
    assert number == 2
    table.tokens[0] = page.input_value("#seat-link").rpartition("=")[2]
    for number in (3, 4, 5):
        expect(page.locator("#round")).to_have_text(f"Card {number} of 5")
        wait_for_race(page)
        table.finish_card(0)
    expect(page.locator("#headline")).to_have_text("Ubongo!")
    page.goto(f"{server.url}/ubongo/play")
    expect(page.locator("#ubongo-records")).to_have_text("Days in a row: 1")
    page.clock.set_fixed_time(datetime.datetime(2027, 3, 2, 12))
    page.goto(table.link)
    page.click("#rematch")
    page.wait_for_url(lambda url: url != table.link)
    assert table_of(page, server).view()["options"]["daily"] == "2027-03-02"
    page.goto(f"{server.url}/players")
    expect(page.locator("#finished-tables small")).to_have_text("Mar 1")


def test_a_seat_takes_its_adapting_level_along_and_a_lesson_keeps_its_step(server, visitor):
    page, other = visitor(), visitor()
    page.goto(server.url)
    page.click("#trap-computer")
    page.wait_for_selector("main[data-status]")
    other.goto(page.input_value("#seat-link"))
    beat_the_computer(other, table_of(other, server), lambda move: slide(Mouse(other), move))
    other.click("#rematch")
    expect(other.locator("#far .name")).to_have_text("Hop")

    page.goto(f"{server.url}/trap/learn")
    page.wait_for_selector(".arrows path", state="attached")
    for name in ("e1", "e5"):
        page.click(f"[data-square={name}]")
    page.click("#next")
    expect(page.locator("#detail")).to_be_focused()
    page.reload()
    expect(page.locator("#headline")).to_have_text("Step 2 of 5")
