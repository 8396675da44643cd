"""Ubongo's lessons and exercises, played by finger."""

import pytest

from tests.support.browsing import (
    TALL_PHONE,
    Fingers,
    expect,
    hints_kept,
    lay,
    step_button,
    tile_of,
    wait_for_race,
)
from tests.support.server import until


def opened(server, visitor, name):
    page = visitor(TALL_PHONE)
    page.goto(f"{server.url}/ubongo/learn?lesson={name}")
    return page, server.http.get("/api/ubongo/lesson", params={"name": name}).json()


def lay_all(page, task, tiles):
    wait_for_race(page)
    for laid in tiles:
        lay(Fingers(page), 0, task["card"], laid)


def take_off(page, task):
    """By keyboard, which needs no square of the tile to aim at."""
    for laid in task["laid"]:
        expect(tile_of(page, laid)).to_have_attribute("data-place", "laid")
        tile_of(page, laid).focus()
        for key in ("Enter", "Escape"):
            page.keyboard.press(key)


def solve(page, task):
    expect(page.locator("#detail")).to_have_text(task["task"])
    if task["goal"] == "pick":
        return (
            page.locator(".middle button")
            .nth([each["is_right"] for each in task["choices"]].index(True))
            .tap()
        )
    take_off(page, task)
    return lay_all(page, task, task["starts"][:1] or task["covers"][-1])


@pytest.mark.parametrize(
    "name", ["mirror", "lone", "counting", "corners", "awkward", "mend-3-easy", "fit-3-hard"]
)
def test_a_step_is_played_to_its_three_stars(server, visitor, name):
    page, lesson = opened(server, visitor, name)
    for task in lesson["tasks"]:
        solve(page, task)
        expect(page.locator("#detail")).to_have_text(task["praise"])
        page.locator("#next:visible, #to-journey").tap()
    expect(page.locator("#star-count")).to_have_text("3")


def test_a_wrong_answer_shows_its_count_and_is_one_slip_however_often_it_is_tapped(server, visitor):
    page, _ = opened(server, visitor, "awkward")
    for _ in range(2):
        page.locator(".middle button").first.dispatch_event("click")
    expect(page.locator(".middle .out")).to_have_text("12")
    until(lambda: hints_kept(page) == 1)


def test_a_wrong_start_is_told_why_and_a_lone_square_is_marked(server, visitor):
    page, lesson = opened(server, visitor, "corners")
    task = lesson["tasks"][0]
    lay_all(page, task, [{"colour": "yellow", "tile": "E", "cells": [[1, 3], [1, 4]]}])
    expect(page.locator("#detail")).to_contain_text("the other tiles have no room")
    page, lesson = opened(server, visitor, "lone")
    page.tap("#hint")
    expect(page.locator("#detail")).to_have_text(lesson["tasks"][0]["tip"])
    expect(page.locator(".middle .out .hinted")).not_to_have_attribute("d", "")


def test_the_map_goes_on_from_a_step_that_was_played_ahead(server, visitor):
    page, lesson = opened(server, visitor, "counting")
    page.tap("#back-to-journey")
    step_button(page, 11).tap()
    for task in lesson["tasks"]:
        solve(page, task)
        page.locator("#next:visible, #to-journey").tap()
    expect(page.locator("[data-step='12'] [aria-current]")).to_be_in_viewport()
    expect(page.locator(".treasure-news")).to_contain_text("First card")


def test_a_way_counts_once_and_a_hint_leads_to_a_new_one(server, visitor):
    page, lesson = opened(server, visitor, "ways-2-mixed")
    task = lesson["tasks"][0]
    for words in ("There is 1 more way", "You have that way already"):
        lay_all(page, task, task["covers"][0])
        expect(page.locator("#detail")).to_contain_text(words)
        expect(page.locator(".way.found")).to_have_count(1)
    page.reload()
    expect(page.locator(".way.found")).to_have_count(1)
    wait_for_race(page)
    page.tap("#hint")
    expect(page.locator(".tile.beckoning")).to_have_count(1)
    lay_all(page, task, task["covers"][1])
    expect(page.locator("#detail")).to_have_text(task["praise"])


def test_the_sand_waits_for_start_and_when_it_runs_out_there_is_a_new_card_with_more(server, visitor):
    page = visitor(TALL_PHONE)
    page.clock.install()
    page.goto(f"{server.url}/ubongo/learn?lesson=sand-2-easy")
    lesson = server.http.get("/api/ubongo/lesson", params={"name": "sand-2-easy"}).json()
    page.wait_for_selector("#turn-over")
    page.clock.run_for(50_000)
    expect(page.locator("#shelf b")).to_have_text("45 s")
    page.tap("#turn-over")
    page.clock.run_for(45_000)
    expect(page.locator("#detail")).to_contain_text("The sand ran out")
    page.reload()
    expect(page.locator("#shelf b")).to_have_text("56 s")
    page.tap("#turn-over")
    solve(page, lesson["spares"][0])
    expect(page.locator("#detail")).to_have_text("You beat the sand timer!")
    page.reload()
    expect(page.locator("#headline")).to_have_text("Step 2 of 3")
