"""Dragging by touch at a table, and what can interrupt it."""

import pytest

from tests.support.browsing import (
    PHONE,
    SIDEWAYS,
    Fingers,
    centre,
    drop_point,
    expect,
    fits_the_screen,
    sit,
    square,
    turn_to_fit,
    wait_for_race,
    wait_for_turn,
)
from tests.support.cards import cover
from tests.support.server import until


class TrapScene:
    piece, others = "[data-square=e1]", "[data-square=a1]"

    def __init__(self, server, page):
        self.table = server.table()
        self.table.act(0, "move", move="i1i2")
        self.page = sit(page, self.table, 0)

    def opponent_acts(self):
        self.table.act(1, "move", move="a9a8")
        wait_for_turn(self.page)

    def target(self):
        return centre(square(self.page, "e5"))

    def has_landed(self):
        return self.table.state()["moves"][-1] == "e1e5"


class UbongoScene:
    others = "[data-tile^=yellow]"

    def __init__(self, server, page):
        self.table = server.table("ubongo")
        self.cards = self.table.start_race()["cards"]
        self.page = sit(page, self.table, 0)
        wait_for_race(page)
        self.laid = cover(self.cards[0])[0]
        self.piece = f"[data-tile=blue-{self.laid['tile']}]"
        turn_to_fit(page.locator(self.piece), self.laid["cells"], lambda: page.tap(self.piece))

    def opponent_acts(self):
        self.table.act(1, "lay", tiles=cover(self.cards[1])[:1])
        expect(self.page.locator("#seat-1 .piece")).to_have_count(1)

    def target(self):
        return drop_point(self.page, 0, self.cards[0], self.laid["cells"], is_finger=True)

    def has_landed(self):
        return self.table.state()["progress"][0]["laid"] == [self.laid]


@pytest.fixture(params=[TrapScene, UbongoScene])
def dragging(request, server, visitor):
    """A piece in mid-drag on a phone."""
    scene = request.param(server, visitor(PHONE, reduced_motion="reduce"))
    scene.fingers = Fingers(scene.page)
    scene.fingers.press(centre(scene.page.locator(scene.piece)))
    scene.fingers.slide({0: (8, 250)})
    expect(scene.page.locator(".dragged")).to_have_count(1)
    return scene


@pytest.mark.animated
def test_a_cancelled_touch_leaves_no_ghost_and_a_live_board(dragging):
    dragging.fingers.cancel()
    expect(dragging.page.locator(".dragged")).to_have_count(0)
    dragging.opponent_acts()
    dragging.fingers.drag(centre(dragging.page.locator(dragging.piece)), dragging.target())
    until(dragging.has_landed)


@pytest.mark.animated
def test_a_second_finger_and_the_opponents_move_do_not_break_a_drag(dragging):
    # A touch on the dragged tile would turn it, so take the piece that is furthest from it.
    dragging.fingers.press(max(map(centre, dragging.page.locator(dragging.others).all())), finger=1)
    dragging.opponent_acts()
    dragging.fingers.release(finger=1)
    dragging.fingers.slide({0: dragging.target()})
    dragging.fingers.release()
    until(dragging.has_landed)


@pytest.mark.animated
def test_dragging_neither_scrolls_nor_zooms_and_shows_the_piece_above_the_finger(dragging):
    dragging.fingers.press((200, 300), finger=1)
    dragging.fingers.slide({0: (60, 400), 1: (340, 130)})
    assert dragging.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    assert min(centre(piece)[1] for piece in dragging.page.locator(".dragged").all()) < 400 - 30


@pytest.mark.animated
def test_a_drop_lands_right_after_the_phone_is_turned(dragging):
    dragging.opponent_acts()
    dragging.page.set_viewport_size(SIDEWAYS["viewport"])
    until(lambda: fits_the_screen(dragging.page))
    dragging.fingers.slide({0: dragging.target()})
    dragging.fingers.release()
    until(dragging.has_landed)
