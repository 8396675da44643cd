"""Stars are those that were earned, however a step was interrupted."""

import pytest

from parlour.trap.study.journey import STEPS
from parlour.trap.study.puzzles import load_puzzles
from tests.support.browsing import Mouse, expect, records, slide, table_of, wait_for_race
from tests.support.server import until

pytestmark = pytest.mark.still


def finish_cards(page, server, count):
    """It returns during the last "Ubongo!"."""
    table = table_of(page, server)
    for _ in range(count):
        wait_for_race(page)
        table.tokens[0] = page.input_value("#seat-link").rpartition("=")[2]
        table.finish_card(0)
        page.wait_for_selector(".stage:not(.racing)")
    return table


def begin(page, server, button, path="/ubongo/play"):
    if page.url != "about:blank":
        with page.expect_navigation():
            page.click(".home")
    page.goto(server.url + path)
    page.click(button)


def test_an_old_practice_lowers_no_stage_when_it_is_opened_or_played_again(server, visitor):
    page = visitor()
    begin(page, server, "#ubongo-practice")
    old = finish_cards(page, server, 1)
    begin(page, server, "#ubongo-practice")
    assert finish_cards(page, server, 2).state()["stage"] == 3
    page.goto(old.link)
    wait_for_race(page)
    old.act(0, "stop")
    page.click("#rematch")
    page.wait_for_url(lambda url: url != old.link)
    assert table_of(page, server).state()["stage"] == 3
    begin(page, server, "#ubongo-practice")
    assert (empty := table_of(page, server)).state()["stage"] == 3
    page.click(".icon[data-opens=menu]")
    page.click("#stop")
    expect(page.locator("#headline")).to_have_text("No card was played.")
    expect(page.locator(".crowned")).to_have_count(0)
    assert empty.view()["status"] == "over"


def test_cards_count_as_they_are_solved_and_a_step_goes_on_where_it_was_left(server, visitor):
    page, step = visitor(), "#journey li:nth-child(2) button"
    begin(page, server, "#ubongo-daily")
    finish_cards(page, server, 1)
    begin(page, server, step, "/ubongo/journey")
    table = finish_cards(page, server, 2)
    with page.expect_navigation():
        page.click(".home")
    expect(page.locator("#ubongo-stars")).to_have_text("2")
    page.goto(f"{server.url}/ubongo/play")
    expect(page.locator("#ubongo-records")).to_have_text("Days in a row: 1")
    begin(page, server, step, "/ubongo/journey")
    page.wait_for_url(table.link)
    expect(page.locator("#round")).to_have_text("Card 3 of 3")


def test_a_second_try_at_todays_five_names_the_line_of_the_first(server, visitor):
    page = visitor()
    begin(page, server, "#ubongo-daily")
    for _ in range(2):
        table = table_of(page, server)
        wait_for_race(page)
        table.tokens[0] = page.input_value("#seat-link").rpartition("=")[2]
        page.goto("about:blank")
        table.act(0, "give_up")
        for _ in range(4):
            table.start_race()
            table.act(0, "give_up")
        page.goto(table.link)
        line = page.locator("#results > p").text_content()
        expect(page.locator(".crowned")).to_have_count(0)
        with page.expect_navigation():
            page.click("#rematch")
    assert line.startswith("Your first try counts: Ubongo Mini 20")


def hints_kept(page):
    return sum(
        value.get("slips", value.get("hints", 0))
        for key, value in records(page).items()
        if key[1] == "drafts"
    )


def test_hints_in_the_first_lessons_cost_stars_through_a_reload(server, visitor):
    page = visitor()
    page.goto(f"{server.url}/trap/learn")
    page.wait_for_selector(".arrows path", state="attached")
    page.click("#hint", click_count=3)
    until(lambda: hints_kept(page) == 3)
    page.reload()
    for number, move in enumerate(["e1e5", "e1e5", "b6e6", "e1e5", "e1e5"]):
        page.wait_for_selector(".arrows path", state="attached")
        slide(Mouse(page), move)
        if number < 4:
            page.click("#next")
    expect(page.locator("#reward .earned")).to_have_count(1)
    page.goto(f"{server.url}/ubongo/learn")
    wait_for_race(page)
    page.click("#hint")
    until(lambda: hints_kept(page) == 1)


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
