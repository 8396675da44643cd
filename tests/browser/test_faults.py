"""What goes wrong with fingers, screens and home networks."""

import os
import signal
import sys

import pytest

from tests.support.browsing import (
    HOME_NAME,
    PHONE,
    SIDEWAYS,
    Fingers,
    Mouse,
    centre,
    drop_point,
    expect,
    fits_the_screen,
    set_up_trap,
    sit,
    slide,
    square,
    table_of,
    turn_to_fit,
    wait_for_race,
    wait_for_turn,
)
from tests.support.cards import cover
from tests.support.server import Server, until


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


def test_a_cancelled_touch_leaves_no_ghost_and_a_live_board(dragging):
    dragging.fingers.cancel()
    expect(dragging.page.locator(".dragged")).to_have_count(0)
    dragging.opponent_acts()
    dragging.fingers.drag(centre(dragging.page.locator(dragging.piece)), dragging.target())
    until(dragging.has_landed)


def test_a_second_finger_and_the_opponents_move_do_not_break_a_drag(dragging):
    # A touch on the dragged tile would turn it, so take the piece that is furthest from it.
    dragging.fingers.press(max(map(centre, dragging.page.locator(dragging.others).all())), finger=1)
    dragging.opponent_acts()
    dragging.fingers.release(finger=1)
    dragging.fingers.slide({0: dragging.target()})
    dragging.fingers.release()
    until(dragging.has_landed)


def test_dragging_neither_scrolls_nor_zooms_and_shows_the_piece_above_the_finger(dragging):
    dragging.fingers.press((200, 300), finger=1)
    dragging.fingers.slide({0: (60, 400), 1: (340, 130)})
    assert dragging.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    assert min(centre(piece)[1] for piece in dragging.page.locator(".dragged").all()) < 400 - 30


def test_a_drop_lands_right_after_the_phone_is_turned(dragging):
    dragging.opponent_acts()
    dragging.page.set_viewport_size(SIDEWAYS["viewport"])
    until(lambda: fits_the_screen(dragging.page))
    dragging.fingers.slide({0: dragging.target()})
    dragging.fingers.release()
    until(dragging.has_landed)


def test_plain_http_by_a_home_networks_name(tmp_path, visitor):
    with Server(tmp_path / "parlour.db", "--public-url", f"http://{HOME_NAME}") as server:
        page = visitor()
        page.goto(f"http://{HOME_NAME}:{server.port}")
        assert page.evaluate("[typeof crypto.randomUUID, typeof navigator.clipboard]") == ["undefined"] * 2
        set_up_trap(page, f"http://{HOME_NAME}:{server.port}", "link")
        page.click("#copy-invitation")
        expect(page.locator(".toast")).to_have_text("Copied.")
        table = table_of(page, server)
        table.join("Ben")
        wait_for_turn(page)
        slide(Mouse(page), "a1a5")
        until(lambda: table.state()["moves"])
        page.goto(f"http://{HOME_NAME}:{server.port}/trap/analysis")
        page.click("#open-records")
        page.press("#pgn", "ControlOrMeta+v")
        expect(page.locator("#pgn")).to_have_value(f"http://{HOME_NAME}/t/{table.id}")


def test_a_double_click_starts_joins_and_rematches_once(server, visitor):
    page, made = visitor(), []
    page.on("request", lambda request: request.url.endswith("/api/tables") and made.append(request))
    page.goto(server.url)
    page.dblclick("#ubongo-computer")
    table_of(page, server)
    assert len(made) == 1

    table = server.table("ubongo", ["human"] * 3, join=False)
    page.goto(table.link)
    page.dblclick("#join .primary")
    expect(page.locator("#invite")).to_be_visible()
    assert table.view()["version"] == 2

    table = server.table()
    table.act(0, "resign")
    sit(page, table, 0).dblclick("#rematch")
    page.wait_for_url(f"**/t/{until(lambda: table.view()['rematch'])}")
    assert table.view()["version"] == 5


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot freeze a process")
def test_a_silent_server_is_noticed_and_the_move_is_sent_again(tmp_path, visitor):
    with Server(tmp_path / "parlour.db") as server:
        table = server.table()
        page = sit(visitor(), table, 0)
        os.kill(server.process.pid, signal.SIGSTOP)
        slide(Mouse(page), "a1a5")
        expect(page.locator("#trouble")).to_contain_text("The connection is lost")
        server.kill()
        server.start()
        expect(page.locator("#moves li")).to_have_count(1)
        expect(page.locator("#trouble")).to_be_empty()
        assert table.state()["moves"] == ["a1a5"]


def test_a_seat_works_on_two_devices_and_its_absence_shows(server, visitor):
    table = server.table()
    first, opponent, second = sit(visitor(), table, 0), sit(visitor(), table, 1), visitor(PHONE)
    second.goto(first.input_value("#seat-link"))
    wait_for_turn(second)
    assert "#" not in second.url
    slide(Fingers(second), "a1a5")
    expect(first.locator("#moves li")).to_have_count(1)
    expect(opponent.locator(".away")).to_have_count(0)
    first.close()
    second.close()
    expect(opponent.locator("#far .away")).to_be_visible()


def test_a_quick_tap_on_the_next_button_is_no_double_click(server, visitor):
    page = visitor()
    page.goto(f"{server.url}/ubongo/solver")
    for button in ("#grid button", "#choices [value=A]", "#solve"):
        page.click(button)
    expect(page.locator("#answer")).to_contain_text("No solution")
    page.mouse.move(*centre(page.locator("#fits")))
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect(page.locator("#answer")).to_contain_text("No choice of up to five")
