"""One short game of each kind, by mouse, in the engines that are not Chromium's."""

import itertools
import math

import pytest

from tests.support import other_browsers
from tests.support.browsing import cells_in_label, offset_in_area
from tests.support.cards import cover
from tests.support.referees import pushed
from tests.support.server import until


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def browser(request, tmp_path_factory):
    with getattr(other_browsers, request.param)(tmp_path_factory.mktemp(request.param)) as running:
        yield running


def test_a_short_game_of_trap(server, browser):
    table = server.table(fen="x7x/9/9/9/2ox5/9/9/9/4o3o o 0 1")
    browser.goto(f"{table.link}#seat={table.tokens[0]}")
    for move, reply in (("e1e5", "a9a5"), ("i1i2", "a5b5"), ("i2a2", "i9i8"), ("a2a5", None)):
        until(lambda: browser.ask("#headline") == "Your turn")
        played = len(table.state()["moves"]) + 1
        browser.drag(*(browser.centre(f"[data-square={name}]") for name in (move[:2], move[2:])))
        until(lambda played=played: len(table.state()["moves"]) == played)
        if reply:
            table.act(1, "move", move=reply)
            until(lambda played=played: browser.ask("#moves", "it.children.length") == played + 1)
    until(lambda: browser.ask("#headline") == "You win!")
    assert browser.ask("#near .goal", "it.querySelectorAll('.x').length") == 2


def test_a_map_is_drawn_along_its_road_in_our_type(server, browser):
    browser.goto(f"{server.url}/trap/journey")
    until(
        lambda: browser.ask(
            ".walker",
            "[...document.querySelectorAll('.land use, .walker use')].every((each) => each.getBBox().width)",
        )
    )
    until(lambda: browser.ask("body", "[...document.fonts].some(({status}) => status === 'loaded')"))
    places = {browser.centre(f"[data-step='{step}'] .pad") for step in range(9)}
    assert min(math.dist(*pair) for pair in itertools.combinations(places, 2)) > 100


def lay(browser, card, laid):
    tile = f"[data-tile={laid['colour']}-{laid['tile']}]"
    while pushed(cells_in_label(label := browser.ask(tile, "it.ariaLabel"))) != pushed(laid["cells"]):
        browser.click(tile)
        until(lambda label=label: browser.ask(tile, "it.ariaLabel") != label)
    side = browser.ask(".mat", "parseFloat(it.style.getPropertyValue('--square'))")
    (x, y), (down, right) = browser.centre(".card > .shape"), offset_in_area(card, laid["cells"])
    browser.drag(browser.centre(tile), (x + side * right, y + side * down))


def test_a_short_game_of_ubongo(server, browser):
    table = server.table("ubongo", ["human"], cards=1, level="advanced")
    browser.goto(f"{table.link}#seat={table.tokens[0]}")
    until(lambda: browser.ask(".stage.racing", "it.getAnimations({subtree: true}).length === 0"))
    (card,) = table.state()["cards"]
    for laid in cover(card):
        lay(browser, card, laid)
    until(lambda: "personal best" in browser.ask("#results"))
    assert table.state()["scores"] == [1]
