"""The players' page: several children on one device, and one child on several."""

import datetime
import json

import pytest

from benchmarks.histories import old_keys
from tests.support.browsing import (
    TABLET,
    TALL_PHONE,
    Fingers,
    add_player,
    expect,
    local_storage,
    next_page,
    records,
    set_name,
    set_up_trap,
    slide,
    started,
    switch_to,
    table_of,
)
from tests.support.playing import beat_the_computer
from tests.support.server import until

MARKUP = "<img src=x onerror=alert(1)>"


def file_of(page, server):
    page.goto(f"{server.url}/players")
    with page.expect_download() as download:
        page.click("#save-player")
    return download.value.path()


@pytest.mark.parametrize("name", ["", "Emma"])
def test_a_namesakes_file_is_a_new_player_first_and_a_join_can_be_undone(server, visitor, name):
    pages = visitor(), visitor()
    for each in pages:
        set_name(each, server.url, name)
        set_up_trap(each, server.url, "guest")
    page, other = pages[0], file_of(pages[1], server)
    page.goto(f"{server.url}/players")
    page.set_input_files("#player-file", other)
    choices = ["Add this player", *["Join with Emma"] * bool(name)]
    expect(page.locator("#arrival-choices button")).to_have_text(choices)
    if name:
        before = records(page).keys()
        page.click("#join-copy")
        expect(page.locator("#playing-tables a")).to_have_count(2)
        with next_page(page):
            page.click("#undo-join")
        assert records(page).keys() - {("first", "settings", "setting.language")} == before


@pytest.mark.parametrize(("games", "name"), [(0, "Grandpa"), (1, "Panda")])
def test_a_name_in_an_invitation_is_kept_only_by_a_device_that_nobody_has_played_on(
    server, visitor, games, name
):
    keys = {key: value for key, value in old_keys(games).items() if key != "parlour.name"}
    page, table = visitor(storage_state=local_storage(server.url, keys)), server.table(join=False)
    page.goto(table.link)
    page.fill("#join-name", "Grandpa")
    page.click("#take-seat")
    until(lambda: table.view()["seats"][0]["name"] == "Grandpa")
    expect(page.locator("#invite")).to_be_visible()
    page.goto(server.url)
    expect(page.locator("#me")).to_have_text(name)


def test_what_is_typed_or_chosen_before_the_scripts_arrive_stays(server, visitor):
    page = visitor(storage_state=local_storage(server.url, {"parlour.setting.solver-set": '"red"'}))
    held = []
    page.route("**/boot.js", lambda route: held.append(route))
    for path, field, value, enter in (
        ("/players", "#name", "Ann", lambda: page.fill("#name", "Ann")),
        ("/ubongo/solver", "#solver-set :checked", "duel", lambda: page.check("[value=duel]")),
    ):
        page.goto(server.url + path, wait_until="commit")
        enter()
        until(lambda: page.evaluate("1") and held).pop().continue_()
        expect(started(page).locator(field)).to_have_value(value)
        until(lambda value=value: value in str(records(page)))


def remove_player(page, server):
    page.goto(f"{server.url}/players")
    with next_page(page):
        page.click("#remove-player")


def test_a_wrong_date_deletes_nobody(server, visitor):
    page = visitor()
    set_name(page, server.url, "Ann")
    remove_player(page, server)
    page.clock.set_fixed_time(datetime.datetime.now() + datetime.timedelta(days=400))
    page.reload()
    expect(page.locator("#removed li bdi")).to_have_text("Ann")


@pytest.mark.parametrize("is_copied", [False, True])
def test_deleting_a_player_deletes_their_games_unless_a_copy_plays_on(server, visitor, is_copied):
    page, questions = visitor(), []

    def answer(question):
        questions.append(question)
        question.dismiss() if "copy" in question.message else question.accept()

    page.on("dialog", answer)
    set_name(page, server.url, "Ann")
    set_up_trap(page, server.url, "guest")
    table = table_of(page, server)
    if is_copied:
        file_of(page, server)
    remove_player(page, server)
    page.click("#removed [data-key=delete]")
    expect(page.locator("#removed")).to_be_hidden()
    until(lambda: "Ann" not in str(records(page)))
    until(lambda: ("error" in table.view()) != is_copied)
    assert len(questions) == 1 + is_copied


def test_a_game_is_deleted_after_a_chance_to_undo(server, visitor):
    page = visitor()
    set_up_trap(page, server.url, "1")
    table = table_of(page, server)
    copy = file_of(page, server)
    page.click("#playing-tables button")
    expect(page.locator("#playing")).to_be_hidden()
    page.click(".undo")
    expect(page.locator("#playing-tables a")).to_have_count(1)
    assert table.view()["status"] == "playing"
    page.click("#playing-tables button")
    page.click("#done")
    page.wait_for_selector("#trap-rival .face")
    until(lambda: "error" in table.view())
    expect(page.locator("#waiting")).to_be_hidden()
    page.goto(f"{server.url}/players")
    page.set_input_files("#player-file", copy)
    page.click("#join-copy")
    expect(page.locator("#player-news")).to_have_text("Panda is here, with 0 games.")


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


def offer(page, url, content):
    page.goto(f"{url}/players")
    page.set_input_files("#player-file", {"name": "copy.json", "mimeType": "text/plain", "buffer": content})


def bring_in(page, button):
    with next_page(page):
        page.tap(button)
    expect(page.locator("#player-news")).to_contain_text("is here, with")
    with next_page(page):
        page.tap("#done")


def test_a_player_moves_by_qr_code_both_play_on_and_a_merge_loses_nothing(server, visitor):
    home, away = visitor(TALL_PHONE), visitor(TALL_PHONE)
    set_name(home, server.url, "Zoë")
    win_a_game(home, server)
    home.goto(f"{server.url}/players")
    home.tap("#show-code")
    home.wait_for_selector("#player-code svg")
    away.goto(home.input_value("#player-link"))
    away.wait_for_selector("#add-copy")  # the page first takes the copy out of its address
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
    with next_page(page):
        page.tap("#remove-player")
    expect(page.locator("#playing")).to_be_hidden()
    with next_page(page):
        page.tap("#removed [data-key=back]")
    with next_page(page):
        page.tap("#remove-player")
    expect(page.locator("#undo-removal")).to_be_in_viewport()
    with next_page(page):
        page.tap("#undo-removal")
    expect(page.locator("#faces")).to_have_text("Ann")
    expect(page.locator("#playing-tables a")).to_have_count(1)
