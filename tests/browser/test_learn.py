"""The lessons."""

import pytest

from parlour.trap.study.lessons import LESSONS
from tests.support.browsing import (
    PHONE,
    TALL_PHONE,
    Fingers,
    Mouse,
    centre,
    expect,
    hints_kept,
    lay,
    shown_balls,
    slide,
    square,
    wait_for_race,
)
from tests.support.cards import cover
from tests.support.server import until


@pytest.mark.parametrize("name", [*LESSONS][1:])
def test_a_lesson_answers_a_wrong_move_and_gives_its_stars(server, visitor, name):
    page = visitor(TALL_PHONE, reduced_motion="reduce")
    page.goto(f"{server.url}/trap/learn?lesson={name}")
    fingers = Fingers(page)
    for number, task in enumerate(server.http.get("/api/trap/lesson", params={"name": name}).json()["tasks"]):
        expect(page.locator("#detail")).to_have_text(task["task"])
        if task["kind"] == "spot":
            for each in ["a9"] * (not number) + task["right"][:1]:
                fingers.tap(centre(square(page, each)))
        else:
            if not number:
                slide(fingers, wrong := next(move for move in task["legal"] if move not in task["right"]))
                if reply := task["replies"].get(wrong):
                    page.wait_for_selector(f"[data-square={reply[2:]}].last")
                page.wait_for_selector(f"[data-square={wrong[:2]}].movable")
            slide(fingers, task["right"][0])
        expect(page.locator("#detail")).to_have_text(task["praise"])
        page.locator("#next:visible, #to-journey").tap()
    expect(page.locator("#star-count")).to_have_text("2")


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


def test_the_trap_tutorial(server, visitor):
    page = visitor(PHONE)
    page.goto(server.url)
    page.click("#trap-journey")
    page.click("[aria-current=step]")
    for move, left in [("e1e5", 18), ("e1e5", 7), ("b6e6", 5), ("e1e5", 6), ("e1e5", 8)]:
        page.wait_for_selector(".arrows path", state="attached")
        slide(Fingers(page), move)
        assert len(shown_balls(page)) == left
        page.click(".lesson .primary:visible")
    expect(page.locator("#far .name")).to_have_text("Pip")
    page.goto(server.url)
    expect(page.locator("#trap-stars")).to_have_text("3")


def test_the_ubongo_tutorial(server, visitor):
    page = visitor(PHONE)
    page.goto(f"{server.url}/ubongo/learn")
    fingers = Fingers(page)
    for card in [
        {"colour": "blue", "tiles": "AD", "area": ["###", "#.#"]},
        {"colour": "yellow", "tiles": "CE", "area": ["###", "###"]},
        None,
        {"colour": "red", "tiles": "AB", "area": [".##", "###", "#.."]},
    ]:
        wait_for_race(page)
        for laid in cover(card) if card else ():
            lay(fingers, 0, card, laid)
        for _ in () if card else range(4):
            fingers.tap(centre(page.locator(".tile:visible")))
        page.click(".lesson .primary:visible")
    expect(page.locator("#round")).to_have_text("Card 1 of 3")
