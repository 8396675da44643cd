"""The players' page, and who a typed name belongs to."""

import datetime

import pytest

from benchmarks.histories import old_keys
from tests.support.browsing import expect, local_storage, records, set_name, set_up_trap, started, table_of
from tests.support.server import until

pytestmark = pytest.mark.still


def file_of(page, server):
    page.goto(f"{server.url}/players")
    with page.expect_download() as download:
        page.click("#save-player")
    return download.value.path()


def remove_player(page, server):
    page.goto(f"{server.url}/players")
    with page.expect_navigation():
        page.click("#remove-player")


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
        with page.expect_navigation():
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
        ("/players", "#name", "Ann", page.fill),
        ("/ubongo/solver", "#solver-set", "duel", page.select_option),
    ):
        page.goto(server.url + path, wait_until="commit")
        enter(field, value)
        until(lambda: page.evaluate("1") and held).pop().continue_()
        expect(started(page).locator(field)).to_have_value(value)
        until(lambda value=value: value in str(records(page)))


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
