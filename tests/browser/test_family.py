"""Several children on one device, and one child on several."""

import json

import pytest

from tests.support.browsing import (
    TABLET,
    TALL_PHONE,
    Fingers,
    expect,
    records,
    set_name,
    set_up_trap,
    slide,
    table_of,
    wait_for_turn,
)
from tests.support.playing import beat_the_computer
from tests.support.server import Server, until

pytestmark = pytest.mark.still

MARKUP = "<img src=x onerror=alert(1)>"
DENIED = """for (const name of ["indexedDB", "localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });"""
FULL = 'IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };'


def add_player(page, url, name, animal):
    page.goto(url)
    page.tap("#add-player")
    page.check(f"#new-face [value={animal}]")
    page.fill("#new-name", name)
    with page.expect_navigation():
        page.tap("#make-player")


def switch_to(page, url, animal):
    page.goto(url)
    with page.expect_navigation():
        page.tap(f"#faces [data-head={animal}]")


def win_a_game(page, server):
    page.goto(server.url)
    page.tap("#trap-computer")
    fingers = Fingers(page)
    beat_the_computer(page, table_of(page, server), lambda move: slide(fingers, move))


def saved(page, url):
    page.goto(f"{url}/players")
    with page.expect_download() as download:
        page.tap("#save-player")
    return download.value.path().read_bytes()


def offer(page, url, content):
    page.goto(f"{url}/players")
    page.set_input_files("#player-file", {"name": "copy.json", "mimeType": "text/plain", "buffer": content})


def bring_in(page, button):
    with page.expect_navigation():
        page.tap(button)
    expect(page.locator("#player-news")).to_contain_text("is here, with")
    with page.expect_navigation():
        page.tap("#done")


def test_two_children_take_turns_on_one_tablet_and_keep_separate_records(server, visitor):
    page = visitor(TABLET)
    set_name(page, server.url, "Ann")
    win_a_game(page, server)
    page.tap("#mute")
    add_player(page, server.url, MARKUP, "lion")
    expect(page.locator("#me")).to_have_text(MARKUP)
    expect(page.locator("#trap-stars")).to_have_text("0")
    expect(page.locator("#mute[aria-pressed=false], #trap-rival [data-head=level-1]")).to_have_count(2)
    set_up_trap(page, server.url, "@first")
    expect(page.locator("#far [data-head=panda], #near [data-head=lion]")).to_have_count(2)
    for button in ("#resign", "#really-resign"):
        page.tap(button)
    expect(page.locator("#headline")).to_have_text("Ann wins!")
    page.goto(f"{server.url}/players")
    expect(page.locator("#finished-tables a")).to_have_count(1)

    switch_to(page, server.url, "panda")
    expect(page.locator("#trap-stars")).to_have_text("1")
    expect(page.locator("#mute[aria-pressed=true], #trap-rival [data-head=level-2]")).to_have_count(2)
    games = json.loads(saved(page, server.url))["player"]["facts"]["games"].values()
    games = sorted(games, key=lambda game: game["at"])
    assert [(game["against"], game["result"]) for game in games] == [([1], "won"), ([MARKUP], "won")]


def test_a_player_moves_by_qr_code_both_play_on_and_a_merge_loses_nothing(server, visitor):
    home, away = visitor(TALL_PHONE), visitor(TALL_PHONE)
    set_name(home, server.url, "Zoë")
    win_a_game(home, server)
    home.goto(f"{server.url}/players")
    home.tap("#show-code")
    home.wait_for_selector("#player-code svg")
    away.goto(home.input_value("#player-link"))
    bring_in(away, "#add-copy")
    expect(away.locator("#faces")).to_have_text("Zoë")

    win_a_game(away, server)
    set_up_trap(home, server.url, "1")
    fingers = Fingers(home)
    beat_the_computer(home, table_of(home, server), lambda move: slide(fingers, move))
    copies = saved(away, server.url), saved(home, server.url)
    for page, copy in zip((home, away), copies, strict=True):
        states = []
        for _ in range(2):
            offer(page, server.url, copy)
            bring_in(page, "#join-copy")
            expect(page.locator("#trap-stars")).to_have_text("3")
            states.append(records(page))
        assert states[0] == states[1]
        page.goto(f"{server.url}/players")
        expect(page.locator("#finished-tables a")).to_have_count(3)


def test_a_bad_file_gets_a_clear_message_and_changes_nothing(server, visitor):
    page = visitor(TALL_PHONE)
    good = saved(page, server.url)
    before = records(page)
    for content, words in (
        (good[:-20], "damaged or cut short"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a copy of a Parlour player"),
        (good.decode().encode("utf-16"), "Save it as UTF-8"),
        (b'{"parlour_export":2}\n{"tables":0}\n', "parlour import"),
        (good.replace(b'"version":2', b'"version":3', 1), "newer Parlour"),
    ):
        offer(page, server.url, content)
        expect(page.locator("#copy-news")).to_contain_text(words)
        assert records(page) == before


def test_removing_a_player_can_be_undone(server, visitor):
    page = visitor(TALL_PHONE)
    set_name(page, server.url, "Ann")
    set_up_trap(page, server.url, "guest")
    page.goto(f"{server.url}/players")
    with page.expect_navigation():
        page.tap("#remove-player")
    expect(page.locator("#playing")).to_be_hidden()
    with page.expect_navigation():
        page.tap("#removed [data-key=back]")
    with page.expect_navigation():
        page.tap("#remove-player")
    expect(page.locator("#undo-removal")).to_be_in_viewport()
    with page.expect_navigation():
        page.tap("#undo-removal")
    expect(page.locator("#faces")).to_have_text("Ann")
    expect(page.locator("#playing-tables a")).to_have_count(1)


@pytest.mark.parametrize(
    "script",
    [FULL, DENIED],
    ids=["full", "denied"],
)
def test_play_goes_on_where_nothing_can_be_kept_and_the_page_says_so(server, visitor, script):
    page = visitor(TALL_PHONE)
    page.add_init_script(script)
    page.goto(server.url)
    expect(page.locator("#forgetful")).to_contain_text("cannot remember")
    expect(page.locator("#forgetful")).to_be_visible()
    page.tap("#trap-computer")
    table = table_of(page, server)
    wait_for_turn(page)
    page.reload()
    wait_for_turn(page)
    slide(Fingers(page), "e1e3")
    until(lambda: table.state()["moves"])
    for button in ("#resign", "#really-resign", "#rematch"):
        page.tap(button)
    page.wait_for_url(f"**/{until(lambda: table.view()['rematch'])}*")
    assert wait_for_turn(page)


def test_odds_are_chosen_by_picture_follow_the_player_and_grow_after_a_one_sided_run(server, visitor):
    page = visitor(TALL_PHONE)
    set_up_trap(page, server.url, "guest", giver="rival", gift=1)
    for game in range(3):
        expect(page.locator("#near .goal .place")).to_have_count(3)
        if game % 2:
            slide(Fingers(page), "e1e3")
            expect(page.locator("#headline")).to_have_text("Panda to move")
        for button in ("#resign", "#really-resign"):
            page.tap(button)
        expect(page.locator("#headline")).to_have_text("Guest wins!")
        expect(page.locator("#fairer")).to_have_count(int(game == 2))
        with page.expect_navigation():
            page.tap("#fairer" if game == 2 else "#rematch")
    expect(page.locator("#near .goal .place")).to_have_count(2)

    set_up_trap(page, server.url, "guest", giver="me", gift="time")
    assert table_of(page, server).state()["clock"]["left"] == [120_000, 600_000]


def test_an_ubongo_table_is_seated_by_faces_and_each_child_keeps_their_side(server, visitor):
    page = visitor(TABLET)
    add_player(page, server.url, "Ben", "dog")
    for is_first in (True, False):
        page.goto(f"{server.url}/ubongo/play")
        for head in ("panda", "level-2"):
            page.tap(f"#candidates [data-head={head}]")
        if is_first:
            page.locator("#sitters [value=advanced]").nth(1).tap()
        page.tap("#start")
        view = table_of(page, server).view()
        assert [seat["name"] for seat in view["seats"][:2]] == ["Ben", "Panda"]
        assert (view["seats"][2]["kind"], view["state"]["levels"]) == (
            "computer:2",
            ["simple", "advanced", "simple"],
        )
    switch_to(page, server.url, "panda")
    expect(page.locator("#waiting a")).to_have_count(2)


def test_the_family_password_is_asked_for_once(tmp_path, visitor):
    with Server(tmp_path / "db", "--password", "süß") as server:
        page = visitor(TALL_PHONE)
        page.goto(server.url)
        page.tap("#trap-computer")
        for password, why in (("sauer", "needs the family password"), ("süß", "not the family password")):
            expect(page.locator("#password-why")).to_contain_text(why)
            page.fill("#password", password)
            page.press("#password", "Enter")
        table_of(page, server)
        set_up_trap(page, server.url, "guest")

        page = visitor()
        page.goto(f"{server.url}/trap/analysis")
        page.fill("#password", "süß")
        page.press("#password", "Enter")
        page.wait_for_selector("#lines button")

        page = visitor()
        page.goto(f"{server.url}/trap/worksheet")
        page.click("form button")
        page.fill("#password", "süß")
        with page.expect_response("**/worksheet.pdf*") as answer:
            page.press("#password", "Enter")
        assert answer.value.ok
