"""The journeys, practice and Today's five: stars are those earned, however a step was interrupted."""

import datetime
import math

import pytest

from tests.support.browsing import (
    PHONE,
    SIDEWAYS,
    TABLET,
    Mouse,
    centre,
    earn,
    expect,
    next_page,
    records,
    slide,
    solve_card,
    step_button,
    table_of,
    wait_for_race,
)
from tests.support.playing import beat_the_computer
from tests.support.server import until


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
        with next_page(page):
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
    page, step = visitor(), "#journey [data-step='1'] button"
    begin(page, server, "#ubongo-daily")
    finish_cards(page, server, 1)
    begin(page, server, step, "/ubongo/journey")
    table = finish_cards(page, server, 2)
    with next_page(page):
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
        with next_page(page):
            page.click("#rematch")
    assert line.startswith("Your first try counts: Ubongo Mini 20")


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


def test_the_daily_set_gives_a_streak_and_a_result(server, visitor):
    page = visitor()
    page.goto(f"{server.url}/ubongo/play")
    page.click("#ubongo-daily")
    table = table_of(page, server)
    for number in range(1, 6):
        expect(page.locator("#round")).to_have_text(f"Card {number} of 5")
        solve_card(Mouse(page), table, 0)
    expect(page.locator("#results")).to_contain_text("✅✅✅✅✅")
    expect(page.locator("#results")).to_contain_text("Days in a row: 1")


@pytest.mark.parametrize(
    "device", [PHONE, SIDEWAYS, TABLET, PHONE | {"viewport": {"width": 320, "height": 568}}]
)
@pytest.mark.parametrize("game", ["trap", "ubongo"])
def test_every_step_is_on_the_screen_and_clear_of_the_others(server, visitor, game, device):
    page = visitor(device, locale="de")
    page.goto(f"{server.url}/{game}/journey")
    page.wait_for_selector(".walker .figure")
    page.evaluate("document.fonts.ready")
    assert page.locator("#journey li").count() >= 50
    faults = page.locator("#journey li button").evaluate_all(
        """(buttons) => buttons.flatMap((button, step) => {
          button.scrollIntoView({block: "center"});
          return [".pad", ".title"].flatMap((part) => {
            const {x, y, width, height} = button.querySelector(part).getBoundingClientRect();
            const hit = document.elementFromPoint(x + width / 2, y + height / 2)?.closest("button");
            return hit === button && x >= 0 && x + width <= innerWidth ? [] : `${step} ${part}`;
          });
        })"""
    )
    assert faults == []


@pytest.mark.animated
def test_stars_bring_a_region_to_life_and_the_animal_walks_on(server, visitor):
    page = visitor(PHONE)
    page.goto(f"{server.url}/ubongo/journey")
    page.wait_for_selector(".walker .figure")
    expect(page.locator(".scene[data-alive], .bloom, .walking")).to_have_count(0)
    earn(page, "lessons", {f"ubongo.{name}": {"version": 3} for name in ("basics", "mirror")})
    page.reload()
    page.wait_for_selector(".walker.walking", state="attached")
    expect(page.locator("[data-region=garden] .scene[data-alive]")).to_have_count(2)
    expect(page.locator(".bloom")).to_have_count(6)
    page.wait_for_selector(".walker:not(.walking)", state="attached")
    assert math.dist(centre(page.locator(".walker")), centre(page.locator("[aria-current=step] .pad"))) < 80


def test_a_rematch_counts_only_with_its_tiles_and_a_twist_opens_its_own_game(server, visitor):
    page = visitor()
    page.goto(f"{server.url}/ubongo/journey")
    step_button(page, 39).click()
    table = table_of(page, server)
    page.click(".pile:enabled")
    assert (table.state()["levels"], page.locator(".question").count()) == (["four", "four"], 0)
    until(lambda: any(key[1] == "facts.ubongo.sides" for key in records(page)))
    page.goto(f"{server.url}/ubongo/journey")
    win = {"game": "ubongo", "seat": 0, "result": "won", "against": [4], "options": {}}
    earn(page, "games", {table.id: win, "two-tiles": win})
    page.reload()
    for step, stars in ((30, 2), (39, 1)):
        expect(step_button(page, step).locator(".earned")).to_have_count(stars)
    for step, wanted in ((8, {"lose_at": 1, "odds": None}), (18, {"lose_at": 5})):
        page.goto(f"{server.url}/trap/journey")
        step_button(page, step).click()
        options = table_of(page, server).view()["options"]
        assert wanted.items() <= options.items()
    assert (options["odds"]["seat"], options["odds"]["balls"]) == (0, 1)


def test_the_first_screen_leads_to_both_tasks_of_the_day_and_ticks_them_off(server, visitor):
    page = visitor()
    for game in ("trap", "ubongo"):
        page.goto(server.url)
        page.click("#today")
        page.click(f"#today-{game}")
        if game == "trap":
            expect(page.locator("#headline")).to_contain_text("Today’s puzzle")
            earn(page, "trap.puzzles", {page.url.partition("#")[2]: {}})
    finish_cards(page, server, 2)
    with next_page(page):
        page.click(".home")
    expect(page.locator("#today")).to_contain_text("Today’s puzzle: done, Today’s five")
    expect(page.locator("#today .solved")).to_have_count(2)
