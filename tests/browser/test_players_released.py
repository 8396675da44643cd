"""What a browser kept with a release is all there in this one."""

import json
import lzma

import pytest

from tests.released.files import RELEASED
from tests.support.browsing import choose, expect, local_storage, next_page
from tests.support.processes import run
from tests.support.server import Server


@pytest.mark.parametrize("is_moved", [False, True])
def test_the_storage_of_format_0001_opens_whole_here_and_on_another_device(tmp_path, visitor, is_moved):
    kept = json.loads((RELEASED / "0001/browser.json").read_text("utf-8"))
    run(
        "import",
        "--db",
        tmp_path / "db",
        stdin=lzma.decompress((RELEASED / "0001/browser.jsonl.xz").read_bytes()),
    )
    with Server(tmp_path / "db") as server:
        page = visitor(storage_state=local_storage(server.url, kept))
        page.clock.set_fixed_time("2026-12-26T12:00:00")
        page.goto(server.url)
        if is_moved:
            page.goto(f"{server.url}/players")
            with page.expect_download() as download:
                page.click("#save-player")
            page = visitor()
            page.clock.set_fixed_time("2026-12-26T12:00:00")
            page.goto(f"{server.url}/players")
            page.set_input_files("#player-file", download.value.path())
            with next_page(page):
                page.click("#add-copy")
            page.click("#done")
        expect(page.locator("#me")).to_have_text("Zoë")
        expect(page.locator("#mute")).to_have_attribute("aria-pressed", "true")
        expect(page.locator("#trap-other")).to_have_text("First to take 4")
        page.goto(f"{server.url}/trap/play")
        expect(page.locator("[name=rival][value=adapts]:checked, #trap-endless:checked")).to_have_count(2)
        page.goto(f"{server.url}/trap/journey")
        expect(page.locator("#journey li").first.locator(".earned")).to_have_count(3)
        page.goto(f"{server.url}/ubongo/play")
        expect(page.locator("#sitters [value=advanced]")).to_be_checked()
        expect(page.locator("#ubongo-records")).to_have_text("Your best: 2 of 2 in 0:02 · Days in a row: 1")
        page.goto(f"{server.url}/players")
        expect(page.locator("#finished-tables a")).to_have_count(3)
        expect(page.locator("#playing-tables a")).to_have_count(3)

        for table_id, table in json.loads(kept["parlour.tables"]).items():
            page.goto(f"{server.url}/t/{table_id}")
            page.wait_for_selector(f"main[data-status={table['status']}]")
            assert page.input_value("#seat-link").endswith(
                "&".join(f"seat={each}" for each in table["tokens"])
            )
        page.goto(f"{server.url}/trap/puzzles")
        expect(page.locator("#puzzle-theme :checked")).to_have_value("enter")
        page.click("#choose:has(svg)")
        choose(page, "#puzzle-theme", "")
        expect(page.locator("#progress")).to_contain_text("Solved: 1 of")
        page.goto(f"{server.url}/ubongo/print")
        expect(page.locator("#print-square")).to_have_value("14.5")
        for button, opened in {"trap-computer": '"computer:1"', "ubongo-practice": '"practice":2'}.items():
            page.goto(server.url + ("/ubongo/play" if "practice" in button else ""))
            with page.expect_request("**/api/tables") as request:
                page.click(f"#{button}")
            assert opened in request.value.post_data
            page.wait_for_url("**/t/*")


@pytest.mark.parametrize("is_moved", [False, True])
def test_the_storage_and_the_players_file_of_format_0004_open_whole(tmp_path, visitor, is_moved):
    kept = json.loads((RELEASED / "0004/browser.json").read_text("utf-8"))
    tables = lzma.decompress((RELEASED / "0004/browser.jsonl.xz").read_bytes())
    run("import", "--db", tmp_path / "db", stdin=tables)
    released = json.loads((RELEASED / "0004/player.json").read_text("utf-8"))["player"]
    with Server(tmp_path / "db") as server:
        page = visitor(storage_state=local_storage(server.url, {} if is_moved else kept))
        page.route("**/api/tables/*", lambda route: route.abort())
        page.goto(f"{server.url}/players")
        if is_moved:
            page.set_input_files("#player-file", RELEASED / "0004/player.json")
            with next_page(page):
                page.click("#add-copy")
        with page.expect_download() as download:
            page.click("#save-player")
        now = json.loads(download.value.path().read_text("utf-8"))["player"]
        assert {key: each[1] for key, each in now["settings"].items()} == {
            key: each[1] for key, each in released["settings"].items()
        }
        # The server may have given the player an id in the family by now.
        now["facts"]["ids"] = {
            key: each for key, each in now["facts"]["ids"].items() if "isFamilys" not in each
        }
        assert (now["facts"], now["tables"]) == (released["facts"], released["tables"])
        page.unroute("**/api/tables/*")
        if is_moved:
            return
        expect(page.locator("#faces bdi, #removed bdi")).to_have_text(["Zoë", "Ben", "Old Tom"])
        page.goto(f"{server.url}/rooms")
        page.click("#my-rooms a")
        page.wait_for_selector("#start-round")
        page.goto(server.url)
        page.click("#faces [data-head=dog]")
        expect(page.locator("html")).to_have_attribute("lang", "nl")
        page.click("#waiting a")
        expect(page.locator("#moves li")).to_have_count(1)
