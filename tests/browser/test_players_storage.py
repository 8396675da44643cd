"""The browser's records: several tabs, much data, and a browser that fails."""

import json

import pytest

from benchmarks.histories import old_keys
from tests.support.browsing import (
    TALL_PHONE,
    Fingers,
    expect,
    in_model,
    local_storage,
    records,
    set_name,
    slide,
    started,
    table_of,
    wait_for_turn,
)
from tests.support.server import until

NOTING = """({recordFact}, tab) => {
  for (let n = 0; n < 50; n++) recordFact("t", tab + n, {version: 1, at: n});
}"""
SETTLED = "({flushed}) => flushed()"
DENIED = """for (const name of ["indexedDB", "localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });"""
FULL = 'IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };'


def two_tabs(server, visitor):
    one = visitor()
    tabs = one, one.context.new_page()
    for tab in tabs:
        # As if each wrote before it had heard of the other.
        tab.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
        tab.goto(f"{server.url}/trap/rules")
        started(tab)
    return tabs


def test_two_tabs_that_write_at_once_lose_nothing(server, visitor):
    tabs = two_tabs(server, visitor)
    for name, tab, version in zip("ab", tabs, (3, 2), strict=True):
        in_model(tab, "facts", NOTING, name)
        in_model(
            tab, "facts", "({recordFact}, version) => recordFact('t', 'same', {version, at: 0})", version
        )
        in_model(tab, "tables", "({saveTokens}, token) => saveTokens('table', [token])", name)
    for tab in tabs:
        in_model(tab, "store", SETTLED)
    stored = records(tabs[0])
    assert len([key for key in stored if key[1] == "facts.t"]) == 101
    assert stored["first", "facts.t", "same"]["version"] == 3
    assert sorted(stored["first", "tables", "table"]["tokens"]) == ["a", "b"]


def test_a_tab_hears_what_another_has_stored(server, visitor):
    page = visitor()
    page.goto(f"{server.url}/trap/rules")
    started(page)
    set_name(page.context.new_page(), server.url, "Ann")
    until(lambda: in_model(page, "player_data", "({getSetting}) => getSetting('name', '')") == "Ann")


def test_a_failed_write_is_told_and_made_again_with_the_next(server, visitor):
    page = visitor()
    page.goto(f"{server.url}/players")
    started(page).evaluate(
        "() => { window.put = IDBObjectStore.prototype.put; delete IDBObjectStore.prototype.put }"
    )
    page.fill("#name", "Ann")
    expect(page.locator("#forgetful")).to_be_visible()
    assert records(page) == {}
    page.evaluate("() => { IDBObjectStore.prototype.put = put }")
    page.click("#mute")
    until(lambda: {key[2] for key in records(page)} == {"name", "muted"})


def test_a_copy_that_does_not_fit_changes_nothing_and_an_unread_store_makes_no_copy(server, visitor):
    giver, page = visitor(storage_state=local_storage(server.url, old_keys(5))), visitor()
    giver.goto(f"{server.url}/players")
    with giver.expect_download() as download:
        giver.click("#save-player")
    page.goto(f"{server.url}/players")
    started(page).evaluate(
        """() => { const put = IDBObjectStore.prototype.put; let room = 4;
        IDBObjectStore.prototype.put = function (record) {
          if (room-- <= 0) throw new DOMException("", "QuotaExceededError");
          return put.call(this, record); } }"""
    )
    page.set_input_files("#player-file", download.value.path())
    page.click("#add-copy")
    expect(page.locator("#copy-news")).to_contain_text("no room")
    assert records(page) == {}

    giver.add_init_script("delete IDBObjectStore.prototype.getAll")
    giver.reload()
    giver.click("#save-player")
    expect(giver.locator(".toast")).to_contain_text("no copy was made")


def test_a_full_local_storage_moves_in_whole_with_what_a_tab_had_kept_beside_it(server, visitor):
    values = old_keys(2160, slots=("first", "b", "c", "d")) | {"parlour.trap.adapted": "{", "other": "kept"}
    page = visitor(storage_state=local_storage(server.url, values))
    stopgap = json.dumps({"late": {"tokens": ["t"], "seen": 1}})
    page.add_init_script(f"if (!sessionStorage.seeded) sessionStorage['parlour.tables'] = '{stopgap}'")
    page.add_init_script("sessionStorage.seeded = 1")
    page.goto(f"{server.url}/trap/rules")
    stored = records(started(page))
    for slot in ("first", "b", "c", "d"):
        kinds = [kind for holder, kind, _ in stored if holder == slot]
        assert (kinds.count("facts.games"), kinds.count("tables")) == (2160, 2160 + (slot == "first"))
    assert page.evaluate("[Object.keys(localStorage), Object.keys(sessionStorage).sort()]") == [
        ["other"],
        ["parlour dressed", "seeded"],
    ]


def test_old_keys_stay_until_their_records_are_stored(server, visitor):
    values = old_keys(3)
    page = visitor(storage_state=local_storage(server.url, values))
    page.add_init_script("if (location.hash) delete IDBObjectStore.prototype.put")
    page.goto(f"{server.url}/#full")
    expect(page.locator("#me")).to_have_text("Player first")
    assert page.evaluate("({...localStorage})") == values
    page.goto(f"{server.url}/players")
    expect(page.locator("#name")).to_have_value("Player first")
    assert page.evaluate("localStorage.length") == 0


def test_a_player_of_7000_games_is_drawn_a_page_at_a_time_and_moves_by_file(server, visitor):
    page = visitor(storage_state=local_storage(server.url, old_keys(7000)))
    page.route("**/api/tables/*", lambda route: route.abort())
    page.goto(f"{server.url}/players")
    expect(page.locator("#finished-tables a")).to_have_count(20)
    assert page.locator("*").count() < 1000
    page.click("text=Show older games")
    expect(page.locator("#finished-tables a")).to_have_count(40)
    with page.expect_download() as download:
        page.click("#save-player")
    assert download.value.path().stat().st_size > 4_000_000
    other = visitor()
    other.goto(f"{server.url}/players")
    other.set_input_files("#player-file", download.value.path())
    other.click("#add-copy")
    expect(other.locator("#player-news")).to_contain_text("Player first is here, with 7000 games")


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
