"""What the tables of both games share: seats, the lobby, stray taps and the focus."""

import datetime
import re

import pytest

from tests.support.browsing import (
    HOME_NAME,
    PHONE,
    SIDEWAYS,
    TABLET,
    Fingers,
    Mouse,
    expect,
    fits_the_screen,
    records,
    set_up_trap,
    sit,
    slide,
    spoken,
    table_of,
    wait_for_race,
    wait_for_turn,
)
from tests.support.playing import beat_the_computer
from tests.support.processes import run
from tests.support.server import Server, Table, until

SMALL_IPHONE = PHONE | {"viewport": {"width": 375, "height": 553}}
HOLD_THEIR_PARTS = """(buttons) => buttons.every((button) => {
  const box = button.getBoundingClientRect(), parts = document.createRange();
  parts.selectNodeContents(button);
  const inner = parts.getBoundingClientRect();
  return box.left <= inner.left && inner.right <= box.right && inner.bottom <= box.bottom;
})"""


def test_one_stray_tap_ends_no_game_and_gives_away_no_seat_or_card(server, visitor):
    table = server.table(seats=("human", "computer:1"))
    page = sit(visitor(), table, 0)
    page.click("#offer-draw")
    expect(page.locator("#drawing")).to_be_visible()
    assert table.view()["status"] == "playing"
    page.click("#really-offer-draw")
    expect(page.locator("#headline")).to_have_text("It’s a draw.")

    sit(page, table := server.table(), 0).clock.install()
    page.clock.pause_at(datetime.datetime.now() + datetime.timedelta(seconds=1))
    table.act(1, "offer_draw")
    expect(page.locator("#accept:disabled")).to_be_visible()
    page.clock.resume()
    expect(page.locator("#accept")).to_be_enabled()

    (table := server.table(join=False)).join("Ann")
    sit(page, table, 0).click("#add-computer")
    page.click(".undo")
    assert table.join("Ben").status_code == 201

    table = server.table("ubongo", ["human"], cards=2)
    wait_for_race(sit(page, table, 0))
    page.click("#give-up")
    page.click(".undo")
    table.finish_card(0)
    assert table.state()["scores"] == [1]


def test_a_won_game_shows_its_stars_after_a_reload(server, visitor):
    table = server.table(seats=("human", "computer:2"), lose_at=8)
    page = sit(visitor(), table, 0)
    beat_the_computer(page, table, lambda move: slide(Mouse(page), move))
    expect(page.locator("#finale .earned")).to_have_count(1)
    page.reload()
    expect(page.locator("#finale .earned")).to_have_count(1)


@pytest.mark.parametrize("is_away", [False, True])
def test_a_take_back_that_the_other_plays_past_is_told(server, visitor, is_away):
    table = server.table()
    table.act(0, "move", move="a1a2")
    page = sit(visitor(), table, 0)
    page.click("#take-back")
    until(lambda: any("offer" in key[2] for key in records(page)))
    if is_away:
        page.goto("about:blank")
    table.act(1, "move", move="a9a8")
    if is_away:
        page.goto(table.link)
    expect(page.locator(".toast")).to_contain_text("The offer is off")


def press(page, button):
    expect(page.locator(f"{button}:enabled")).to_be_visible()
    page.press(button, "Enter")


def has_focus(page):
    return page.wait_for_function("() => document.activeElement.matches('[data-square], #headline, h2')")


def test_the_focus_stays_in_the_game_and_a_question_goes_with_it(server, visitor):
    table, page = server.table(join=False), visitor()
    table.join("Ann")
    page.goto(table.link)
    press(page, "#take-seat")
    assert has_focus(page)
    for move in ("a1a2", "a2a3"):
        table.act(0, "move", move=move)
        wait_for_turn(page)
        if move == "a1a2":
            slide(Mouse(page), "a9a8")
            until(lambda: len(table.state()["moves"]) == 2)
    table.act(0, "ask_takeback")
    press(page, "#accept")
    assert has_focus(page)
    press(page, "#take-back")
    assert has_focus(page)
    press(page, "#resign")
    press(page, "#really-resign")
    assert has_focus(page)

    sit(page, server.table(clock={"seconds": 4}), 0).click("#resign")
    expect(page.locator("#detail")).to_contain_text("Time ran out")
    expect(page.locator("#resigning")).to_be_hidden()


@pytest.mark.parametrize("device", [PHONE, SMALL_IPHONE])
@pytest.mark.parametrize("players", [2, 4])
def test_a_guests_choices_are_on_a_small_screen(server, visitor, device, players):
    page = sit(visitor(device, locale="de"), server.table("ubongo", ["human"] * players), 1)
    for each in page.locator(".question .pick, .pile").all():
        expect(each).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("device", "locale"), [(TABLET, "en"), (TABLET, "de"), (PHONE, "fr"), (SIDEWAYS, "de")]
)
def test_a_fairer_game_fits_its_button(server, visitor, device, locale):
    page = visitor(device, locale=locale)
    for _ in range(3):
        table = server.table(seats=("human", "computer:1"))
        table.act(0, "resign")
        sit(page, table, 0)
        until(lambda table=table: ("first", "facts.games", table.id) in records(page))
    expect(page.locator(".actions :is(a, button):visible")).to_have_count(3)
    assert page.locator(".actions :is(a, button):visible").evaluate_all(HOLD_THEIR_PARTS)
    assert fits_the_screen(page)


def test_the_second_line_of_an_imported_game_has_its_players_seats(tmp_path, visitor):
    with Server(tmp_path / "db") as server:
        table = server.table()
        page = sit(visitor(), table, 0)
        until(lambda: records(page))
        table.act(0, "move", move="a1a2")
        elsewhere = run("export", "-", "--db", server.db).stdout.replace("a1a2", "b1b2")
        told = run("import", "--db", server.db, stdin=elsewhere).stderr
        page.goto(server.url + re.search(r"/t/[\w-]+", "".join(told.splitlines()))[0])
        expect(page.locator("#moves li")).to_contain_text(["b1–b2"])
        expect(page.locator("#resign")).to_be_visible()


def test_an_asker_waits_in_their_own_words_and_a_cancelled_rematch_says_so(server, visitor):
    table = server.table()
    table.act(0, "offer_draw")
    page = sit(visitor(), table, 0)
    expect(page.locator("#detail")).to_have_text("Waiting for Player 1 to answer.")
    table.act(1, "accept")
    rematch = Table(server, table.act(1, "rematch")["rematch"], {0: table.tokens[1]})
    rematch.leave(0)
    page.click("#rematch.beckoning")
    expect(page.locator("#lobby-title")).to_contain_text("called the rematch off")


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


def test_a_guest_sees_the_terms_reaches_the_bar_and_may_sit_after_watching(server, visitor):
    table, page = server.table(join=False, clock={"seconds": 300, "increment": 3}), visitor(PHONE)
    table.join("Panda")
    page.goto(table.link)
    expect(page.locator("#terms")).to_have_text("As printed · 5:00 each, and 3 s more a move")
    expect(page.locator("#lobby .second-device")).to_be_visible()
    for button in ("#mute", "#watch", "#rejoin", "#join .primary"):
        page.click(button)
    expect(page.locator(".player .name")).to_have_text(["Panda (1)", "Panda (2)"])


def test_a_rematch_that_was_asked_after_one_left_is_listed_and_has_ones_seat(server, visitor):
    table = server.table()
    table.act(0, "resign")
    by_link, from_home = sit(visitor(), table, 0), sit(visitor(), table, 0)
    for page in (by_link, from_home):
        page.goto(f"{server.url}/trap/rules")
    rematch = table.act(1, "rematch")["rematch"]
    from_home.goto(server.url)
    expect(from_home.locator("#waiting a")).to_have_attribute("href", f"/t/{rematch}")
    by_link.goto(f"{server.url}/t/{rematch}")
    expect(by_link.locator("main")).to_have_attribute("data-status", "playing")


@pytest.mark.parametrize("game", ["trap", "ubongo"])
def test_a_person_shows_as_their_animal_and_pictures_come_unless_they_are_muted(server, visitor, game):
    table, one, other = server.table(game, join=False), visitor(), visitor()
    for page, animal in ((one, "koala"), (other, "lion")):
        page.goto(table.link)
        page.check(f"#my-animal [value={animal}]")
        page.click("#take-seat")
        expect(page.locator("#join")).to_be_hidden()
    expect(one.locator("main [data-head=lion]").first).to_be_visible()
    one.click("#react")
    one.click("#reactions [data-key=bravo]")
    expect(other.locator("main [data-reaction=bravo]")).to_be_visible()
    other.click("#react")
    other.uncheck("#shows-reactions")
    one.click("#react")
    one.click("#reactions [data-key=oops]")
    expect(one.locator("main [data-reaction=oops]")).to_be_visible()
    other.click("#reactions [data-key=hello]")
    expect(other.locator("main [data-reaction=hello]")).to_be_visible()
    assert "Oops" not in spoken(other)
