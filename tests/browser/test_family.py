"""A family's players, kept by the server: on the players' page, and wherever they show."""

import sqlite3
from contextlib import closing

import pytest

from parlour.trap.study.journey import STEPS
from tests.support.browsing import (
    PHONE,
    Mouse,
    add_player,
    earn_star,
    expect,
    in_model,
    is_synced,
    next_page,
    records,
    set_name,
    set_up_trap,
    slide,
    started,
    table_of,
)
from tests.support.processes import without_computers
from tests.support.rooms import Room
from tests.support.server import Server, until

PUZZLES = [name for step in STEPS for name in step.get("puzzles", ())]


@pytest.fixture
def home(tmp_path):
    with Server(tmp_path / "parlour.db", command=without_computers) as running:
        yield running


def zoe_with_a_star_and_a_game(page, server):
    set_name(page, server.url, "Zoë")
    earn_star(started(page), PUZZLES[0])
    set_up_trap(page, server.url, "guest")
    slide(Mouse(page), "e1e4")
    expect(page.locator("#moves li")).to_have_count(1)
    until(lambda: is_synced(page))
    return table_of(page, server)


def shown_code(page, server):
    started(page.goto(f"{server.url}/players") and page).click("#add-device")
    page.wait_for_selector("#adding[open]")
    return page.inner_text("#device-code")


def add_device(page, other, server):
    other.goto(f"{server.url}/players#join={shown_code(page, server)}")
    other.wait_for_url(f"{server.url}/")
    expect(page.locator("#devices li")).to_have_count(2)
    return started(other)


def stored_names(server):
    with closing(sqlite3.connect(server.db)) as database:
        return str(
            database.execute("SELECT body FROM family_records UNION SELECT body FROM entries").fetchall()
        )


def test_cleared_storage_or_another_port_loses_nothing_and_needs_no_press(home, visitor):
    page = visitor()
    page.goto(home.url)
    assert started(page).context.cookies() == []
    zoe_with_a_star_and_a_game(page, home)
    assert "parlour_device" not in page.evaluate("document.cookie")
    page.goto("about:blank")
    clearing = {"origin": home.url, "storageTypes": "indexeddb,local_storage,cache_storage,service_workers"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", clearing)
    with Server(home.db, command=without_computers) as moved:
        for url in (home.url, moved.url):
            page.goto(url)
            assert (started(page).inner_text("#faces").strip(), page.inner_text("#trap-stars")) == (
                "Zoë",
                "1",
            )
            page.click("#waiting a")
            page.wait_for_selector(".movable")
            expect(page.locator("#moves li")).to_have_count(1)


def test_two_devices_see_each_others_stars_and_play_out_of_reach_merges_later(home, visitor):
    laptop, phone = visitor(), visitor(PHONE)
    zoe_with_a_star_and_a_game(laptop, home)
    add_device(laptop, phone, home)
    expect(phone.locator("#faces .pick")).to_have_text(["Zoë"])
    expect(phone.locator("#waiting a")).to_have_count(1)
    started(laptop.goto(home.url) and laptop)
    earn_star(laptop, PUZZLES[1])
    expect(phone.locator("#trap-stars")).to_have_text("2")

    home.kill()
    earn_star(laptop, PUZZLES[2])
    earn_star(phone, PUZZLES[3])
    home.start()
    for page in (laptop, phone):
        expect(page.locator("#trap-stars")).to_have_text("4")
        until(lambda page=page: is_synced(page))

    add_player(phone, home.url, "Ben", "lion")
    expect(laptop.locator("#faces .pick")).to_have_text(["Zoë", "Ben"])
    phone.click("#me")
    started(phone).on("dialog", lambda question: question.accept())
    with next_page(phone):
        phone.click("#remove-player")
    expect(laptop.locator("#faces .pick")).to_have_text(["Zoë"])
    phone.click("#removed [data-key=delete]")
    until(lambda: "Ben" not in str(records(laptop)))
    assert "Ben" not in stored_names(home)


def test_a_device_with_players_asks_first_brings_them_along_and_knows_a_copy_again(home, visitor):
    laptop, phone = visitor(), visitor(PHONE)
    zoe_with_a_star_and_a_game(laptop, home)
    laptop.goto(f"{home.url}/players")
    started(laptop).click("#show-code")
    phone.goto(until(lambda: laptop.input_value("#player-link")))
    phone.wait_for_selector("#add-copy")  # the page first takes the copy out of its address
    with next_page(phone):
        phone.click("#add-copy")
    earn_star(started(phone), PUZZLES[1])
    add_player(phone, home.url, "Ben", "lion")

    code = shown_code(laptop, home)
    phone.goto(f"{home.url}/players#join=CDFH-JKMN")
    phone.click("#really-join")
    expect(phone.locator("#joining-trouble")).to_contain_text("wrong, used or too old")
    phone.fill("#family-code", code.lower())
    phone.click("#really-join")
    phone.wait_for_url(f"{home.url}/")
    laptop.goto(home.url)
    for page in (laptop, phone):
        expect(page.locator("#faces .pick")).to_have_text(["Zoë", "Ben"])
    expect(laptop.locator("#trap-stars")).to_have_text("2")


def test_a_removed_device_forgets_and_a_deleted_family_takes_its_games_along(home, visitor):
    laptop, phone, stranger = visitor(), visitor(PHONE), visitor()
    table = zoe_with_a_star_and_a_game(laptop, home)
    set_name(stranger, home.url, "Somebody")
    laptop.on("dialog", lambda question: question.accept())
    add_device(laptop, phone, home)
    laptop.click("#devices button")
    expect(phone.locator("#faces .pick")).to_have_text(["Panda"])
    assert ("Zoë" in str(records(phone)), table.view()["status"]) == (False, "playing")

    add_device(laptop, phone, home)
    with next_page(laptop):
        laptop.click("#delete-family")
    for page in (laptop, phone):
        expect(page.locator("#faces .pick")).to_have_text(["Panda"])
    assert table.view()["error"]["code"] == "not_found"
    assert ("Zoë" in stored_names(home), "Somebody" in stored_names(home)) == (False, True)
    expect(stranger.locator("#faces .pick")).to_have_text(["Somebody"])


def test_a_server_that_lost_its_database_gets_thousands_of_facts_back_from_the_browser(
    home, visitor, tmp_path
):
    page = visitor()
    set_name(page, home.url, "Zoë")
    many = """(facts) => {
      for (let at = 0; at < 1500; at++) facts.recordFact("trap.puzzles", `p${at}`, {version: 1, at});
    }"""
    in_model(started(page), "facts", many)
    until(lambda: "1499" in stored_names(home) and is_synced(page))
    home.kill()
    for path in tmp_path.glob("parlour.db*"):
        path.unlink()
    home.start()
    page.reload()
    until(lambda: "1499" in stored_names(home) and is_synced(page))
    other = add_device(page, visitor(), home)
    assert sum(key[1] == "facts.trap.puzzles" for key in records(other)) == 1500


def test_a_rooms_names_do_not_outlast_it_in_a_pupils_family(home, visitor):
    room, page = Room.opened(home, names=["Benedikta"]), visitor()
    page.goto(room.link)
    page.check("#my-animal [value=lion]")
    page.fill("#join-name", "Cyprianus")
    page.click("#join-room")
    page.wait_for_selector("#waiting-room:visible")
    assert room.act("start_round")["members"][1]["animal"] == "lion"
    page.wait_for_selector("main[data-status=playing]")
    room.act("end_round")
    until(lambda: any(key[1] == "facts.games" for key in records(page)) and is_synced(page))
    assert (
        room.server.http.delete(room.path, headers={"Authorization": f"Bearer {room.host}"}).status_code
        == 204
    )
    assert [name in stored_names(home) for name in ("lion", "Benedikta", "Cyprianus")] == [True, False, False]


def test_a_page_that_is_closed_before_it_has_stored_a_players_id_makes_no_second_player(home, visitor):
    page = visitor()
    set_name(page, home.url, "Zoë")
    until(lambda: "Zoë" in stored_names(home) and is_synced(page))
    page.evaluate("""() => {
      const put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (record) {
        if (record.value?.isFamilys) throw new DOMException("", "QuotaExceededError");
        return put.call(this, record);
      };
      window.round = new Promise((done) => addEventListener("synced", () => forgetful.hidden || done()));
    }""")
    making = "(all) => { const ben = all.freshProfile(); ben.setSetting('name', 'Ben'); all.enrol(ben); }"
    in_model(started(page), "profiles", making)
    page.evaluate("window.round")
    page.reload()
    until(lambda: "Ben" in stored_names(home) and is_synced(page))
    expect(page.locator("#faces .pick")).to_have_text(["Zoë", "Ben"])
