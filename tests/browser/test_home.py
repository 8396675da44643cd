"""The first screen: its games, its faces, its language and its voice."""

import json
import re

import pytest

from benchmarks.histories import old_keys
from tests.support.browsing import (
    PHONE,
    TALL_PHONE,
    Fingers,
    choose_language,
    expect,
    local_storage,
    next_page,
    set_up_trap,
    sit,
    slide,
    started,
    table_of,
    wait_for_turn,
)
from tests.support.server import Server, until

IOS_SPEECH = """window.said = [];
  let isUnlocked = false;
  Object.defineProperty(window, "speechSynthesis", { value: Object.assign(new EventTarget(), {
    getVoices: () => [{lang: "en-US", localService: true, default: true}], cancel() {},
    speak(line) {
      isUnlocked ||= ["click", "touchend"].includes(window.event?.type);
      if (isUnlocked) { said.push(line.text); line.onstart?.(); setTimeout(() => line.onend?.({})); } } }) });
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };"""
VOICES = """window.said = [];
  Object.defineProperty(window, "speechSynthesis", { value: Object.assign(new EventTarget(), {
    getVoices: () => %s, cancel() {},
    speak(line) { said.push([line.lang, line.text]); setTimeout(() => line.onend()); } }) });
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };"""


def test_a_running_game_comes_before_an_invitation_and_the_rest_unfold_with_their_turns(server, visitor):
    page = visitor(TALL_PHONE)
    for rival in ("guest", "1", "link"):
        set_up_trap(page, server.url, rival)
    page.goto(server.url)
    expect(page.locator("#waiting li")).to_contain_text(["Guest", "2 more games"])
    page.tap("#more-games")
    expect(page.locator("#waiting a")).to_contain_text(["Guest", "Your turnPip", "Waiting for the others"])
    page.locator("#waiting a").last.tap()
    invitation = table_of(page, server)
    page.tap("#cancel-invitation")
    page.tap(".undo")
    with next_page(page):
        page.tap("#cancel-invitation")
    until(lambda: "error" in invitation.view())
    expect(page.locator("#waiting a")).to_have_count(2)


def test_a_row_names_the_opponent_of_a_rematch_and_tells_of_an_offer(server, visitor):
    table, page = server.table(), visitor()
    sit(page, table, 0)
    table.act(1, "offer_draw")
    page.goto(server.url)
    expect(page.locator("#waiting .lit")).to_contain_text("Your turnPlayer 1 · offers a draw")
    table.act(0, "resign")
    for _ in range(2):
        sit(page, table, 0).goto("about:blank")
        table.act(1, "rematch")
        page.goto(server.url)
        expect(page.locator("#waiting .lit bdi")).to_have_text("Player 1")


@pytest.mark.parametrize("count", [4, 5, 9])
def test_every_player_has_a_face(server, visitor, count):
    slots = ["first", *map(str, range(1, count))]
    page = visitor(PHONE, storage_state=local_storage(server.url, old_keys(0, slots)))
    page.goto(server.url)
    expect(page.locator(".who [data-head]:visible")).to_have_count(count)
    if count > 4:
        page.tap("#more-players")
    with next_page(page):
        page.tap(f"#faces [data-key='{count - 1}']")
    expect(page.locator("#me")).to_have_text(f"Player {count - 1}")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_players_language_outlasts_its_cookie(server, visitor):
    page = visitor()
    page.goto(server.url)
    with next_page(page):
        choose_language(started(page), "de")
    started(page).context.clear_cookies()  # a page that is still starting would set it again
    page.goto(f"{server.url}/trap/play", wait_until="commit")
    expect(page.locator("#start")).to_have_text("Spielen")


def test_on_ios_a_page_is_read_from_its_first_touch_with_whose_turn_it_is(server, visitor):
    state = local_storage(server.url, {"parlour.setting.aloud": json.dumps(True)})
    page = visitor(TALL_PHONE, storage_state=state)
    page.add_init_script(IOS_SPEECH)
    sit(page, server.table(), 0).goto(server.url)
    page.wait_for_selector("#waiting .lit")
    assert page.evaluate("said") == []
    page.tap("h1")
    until(lambda: "Your turn" in " ".join(page.evaluate("said")))


def test_a_link_never_leads_to_the_browsers_error_page(tmp_path, visitor):
    with Server(tmp_path / "db") as server:
        page = sit(visitor(), table := server.table(), 0)
        server.kill()
        expect(page.locator("#trouble")).to_contain_text("The connection is lost")
        page.click(".home")
        expect(page.locator(".toast")).to_contain_text("no connection")
        assert page.url == table.link
        server.start()
        page.click(".home")
        page.wait_for_selector("#waiting a")


@pytest.mark.parametrize("locale", ["en", "nl", "fr", "de"])
def test_the_first_screen_is_small_even_for_a_big_family_with_many_games(server, visitor, locale):
    page = visitor(TALL_PHONE, locale=locale)
    page.add_init_script(VOICES % f'[{{lang: "{locale}", localService: true}}]')
    for name in ("Ann", "Ben", "Cleo", "Maximiliane Friederike"):
        page.goto(f"{server.url}/players")
        page.tap("#add-player")
        page.fill("#new-name", name)
        with next_page(page):
            page.tap("#make-player")
    for _ in range(2):
        set_up_trap(page, server.url, "link")
        (table := table_of(page, server)).join("Grandma Josephine")
        wait_for_turn(page)
        slide(Fingers(page), "e1e5")
        until(lambda table=table: table.state()["moves"])
        table.act(1, "move", move="a9a6")
    page.goto(server.url)
    expect(page.locator("#waiting .lit")).to_contain_text(["Grandma Josephine · a9–a6"] * 2)
    expect(page.locator("#me")).to_contain_text("Maximiliane")
    assert page.locator(":is(a, button, select, input, summary):visible").count() <= 16
    page.evaluate("document.querySelectorAll('option, .unseen').forEach((each) => each.remove())")
    assert len(re.findall(r"\S*\w\S*", page.inner_text("body"))) <= 50
    assert page.evaluate("document.documentElement.scrollHeight") <= 844


@pytest.mark.parametrize(
    ("locale", "voices", "heard"),
    [
        ("nl", '[{lang: "en-GB", localService: true}, {lang: "nl-BE", localService: true}]', "nl-BE"),
        ("de", '[{lang: "de-DE", localService: false}, {lang: "en-GB", localService: true}]', None),
    ],
)
def test_reading_aloud_uses_only_the_devices_own_voice_for_the_language(
    server, visitor, locale, voices, heard
):
    page = visitor(TALL_PHONE, locale=locale)
    page.add_init_script(VOICES % voices)
    page.goto(f"{server.url}/trap/learn")
    page.wait_for_selector(".ball")
    assert page.locator("#aloud").is_visible() == bool(heard)
    if heard:
        page.tap("#aloud")
        assert page.evaluate("said") == [[heard, page.text_content("#detail")]]
        page.tap("#mute")
        slide(Fingers(page), "e1e5")
        page.wait_for_selector("#next")
        assert len(page.evaluate("said")) == 1


@pytest.mark.animated
def test_a_slow_start_shows_that_it_is_working(server, visitor):
    page, held = visitor(TALL_PHONE), []
    page.goto(server.url)
    expect(page.locator("#working")).to_be_hidden()
    page.route("**/api/tables", lambda route: held.append(route))
    page.tap("#trap-computer")
    expect(page.locator("#working")).to_be_visible()
    held[0].continue_()
    page.wait_for_selector("main[data-status]")
    expect(page.locator("#working")).to_be_hidden()


def test_a_tap_before_the_scripts_arrive_still_starts_the_game(server, visitor):
    page, held = visitor(TALL_PHONE), []
    page.route("**/boot.js", lambda route: held.append(route), times=1)
    page.goto(server.url, wait_until="commit")
    page.tap("#trap-computer")
    expect(page.locator("#working")).to_be_visible()
    held[0].continue_()
    page.wait_for_selector("main[data-status]")
