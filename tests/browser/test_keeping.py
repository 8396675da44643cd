"""Nothing that a player made is lost, and looking at an old game changes nothing."""

import datetime

import pytest

from tests.support.browsing import Mouse, expect, slide, solve_card, table_of, wait_for_race
from tests.support.playing import beat_the_computer
from tests.support.server import until

pytestmark = pytest.mark.still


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
