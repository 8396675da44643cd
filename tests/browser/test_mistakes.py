"""From a player's own review to the page of their mistakes."""

import re

from tests.support.browsing import (
    PHONE,
    Mouse,
    add_player,
    expect,
    in_model,
    shown_balls,
    sit,
    slide,
    switch_to,
    table_of,
)
from tests.support.playing import beat_the_computer
from tests.support.server import until

GAME = "moves=c1c3+a9a8+e1e3+d9d3"


def test_a_review_coaches_without_notation_and_its_slip_comes_back_until_it_is_learnt(server, visitor):
    page = visitor()
    page.clock.install()
    page.goto(f"{server.url}/trap/analysis#{GAME}&side=0&own=1&review=1")
    expect(page.locator("#to-theme")).to_have_text("Practise: Defending")
    assert not re.search("[a-i][1-9]", page.inner_text("#study"))
    page.click("#moments .moment:has-text('lets dark step into a gap')")
    expect(page.locator("#headline")).to_have_text("What was played")
    page.wait_for_selector("[data-square=d3].last")
    assert "c3" not in str(shown_balls(page))
    expect(page.locator("#headline")).to_have_text("The better move")
    expect(page.locator(".arrows path")).to_have_count(2)
    page.check("#trap-notation")
    expect(page.locator("#moments")).to_contain_text("2. e1–e3? Better was", use_inner_text=True)

    page.click("#to-mistakes")
    for days in (1, 7, 30):
        page.wait_for_selector(".movable")
        slide(Mouse(page), "a1a2")
        expect(page.locator("#detail")).to_contain_text("Solved!")
        page.click("#next")
        expect(page.locator("#hint")).to_be_hidden()
        in_model(page, "store", "(store) => store.flushed()")
        page.clock.fast_forward(days * 86_400_000 // 2)
        page.clock.fast_forward(days * 86_400_000 // 2)
        page.reload()
    expect(page.locator("#detail")).to_contain_text("Review one of your games")


def test_another_persons_game_leaves_no_mistakes_and_leads_to_its_theme(server, visitor):
    page = visitor()
    page.goto(f"{server.url}/trap/analysis#{GAME}&review=1")
    page.click("#to-theme")
    expect(page.locator("#detail")).to_contain_text("Find the one good defence")
    expect(page.locator("#due")).to_have_text("")


def test_slips_go_to_the_child_who_made_them_and_play_again_shows_who_is_next(server, visitor):
    page = visitor(PHONE)
    page.goto(server.url)
    page.click("#trap-computer")
    beat_the_computer(page, table_of(page, server), lambda move: slide(Mouse(page), move))
    expect(page.locator("#rematch .face")).to_have_attribute("data-head", "level-2")
    table = server.table(seats=("human", "computer:8"), fen="xxxx1xxxx/9/9/9/9/9/2o6/9/oo1oooooo o 0 5")
    slide(Mouse(sit(page, table, 0)), "e1e3")
    until(lambda: len(table.state()["moves"]) == 2)
    table.act(0, "resign")
    review = page.wait_for_selector("#review").get_attribute("href")
    add_player(page, server.url, "Cat", "cat")
    page.goto(server.url + review)
    page.wait_for_selector("#to-theme")
    expect(page.locator("#to-mistakes")).to_have_count(0)
    in_model(page, "store", "(store) => store.flushed()")
    switch_to(page, server.url, "panda")
    page.goto(f"{server.url}/trap/mistakes")
    expect(page.locator("#headline")).to_contain_text("Left today: 1")
