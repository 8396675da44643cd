"""Every screen, for every reader and every size."""

import pytest

from tests.support.browsing import (
    AXE,
    DESKTOP,
    PHONE,
    SIDEWAYS,
    TABLET,
    axe_faults,
    expect,
    fits_the_screen,
    sit,
    wait_for_race,
)
from tests.support.cards import cover

PAGES = {
    "/": ".felt .piece",
    "/players": "#my-face .face",
    "/treasures": ".sticker",
    "/trap/play": "#computers .face",
    "/trap/journey": "#journey li",
    "/ubongo/play": "#sitters li",
    "/ubongo/journey": "#journey li",
    "/trap/rules": ".diagram",
    "/trap/learn": ".ball",
    "/trap/puzzles": ".ball",
    "/trap/rush": ".ball",
    "/trap/mistakes": ".ball",
    "/trap/progress": ".belt",
    "/trap/analysis#moves=c1c3+a9a8+e1e3+d9d3&review=1": "#moments li",
    "/ubongo/rules": ".piece",
    "/ubongo/learn": ".card",
    "/ubongo/learn?lesson=lone": ".middle button",
    "/ubongo/learn?lesson=ways-3-easy": ".way",
    "/ubongo/learn?lesson=sand-2-easy": "#turn-over",
    "/ubongo/solver": "#grid button",
    "/ubongo/box": "#seated button",
    "/trap/box": "#levels .face",
    "/ubongo/print": "form",
    "/trap/worksheet": "form",
    "/ubongo/worksheet": "form",
    "/trap/link": "#pasted-link:visible",
    "/ubongo/link#cutshort": "#pasted-link:visible",
    "/r/WRONG": "#wrong-code",
    "/t/none": "h1",
}
AFTER = {
    "#start": "#invite",
    "#waiting a": "main[data-status]",
    ".home": "#waiting a",
    "#remove-player": "#removed li",
}
ZOOMED = {"viewport": {"width": 640, "height": 400}, "device_scale_factor": 2}


def game_screens(server, page):
    table = server.table(seats=("human", "computer:1"), clock={"seconds": 300})
    sit(page, table, 0)
    yield "trap"
    table.act(0, "resign")
    page.wait_for_selector("#finale")
    yield "trap, over"
    for seats in ([0], [0, 1], [0, 1, 2], [0, 1, 2, 3]):
        table = server.table("ubongo", ["human"] * 4, level="advanced")
        sit(page, table, *seats)
        yield f"ubongo, draw, {seats}"
        table.act(3, "lay", tiles=cover(table.start_race()["cards"][3]))
        wait_for_race(page)
        yield f"ubongo, count, {seats}"
    table = server.table("ubongo", ["human"], cards=1)
    wait_for_race(sit(page, table, 0))
    yield "ubongo, solo"
    table.act(0, "give_up")
    page.wait_for_selector("[data-status=over]")
    yield "ubongo, over"


def other_screens(server, page):
    for path, ready in PAGES.items():
        page.goto(server.url + path)
        page.wait_for_selector(ready)
        yield path
    page.goto(server.table(join=False).link)
    page.wait_for_selector("#join")
    yield "joining"
    for path, buttons in {
        "/trap/play": [
            "summary",
            "[name=giver][value=me]",
            "[name=rival][value=link]",
            "#start",
            "#add-computer",
            ".icon[data-opens=menu]",
            "#menu [data-closes]",
            "[data-opens=rules]",
        ],
        "/": [
            "#waiting a",
            ".home",
            "#today",
            "#daily [data-closes]",
            "#language",
            "#languages [data-closes]",
            "#add-player",
        ],
        "/ubongo/box": ["#to-glass", "#measured", "#deal"],
        "/trap/box": [
            "#start-clock",
            "#dispute-too",
            "#dispute [data-closes]",
            "#game-over",
            "#winners button",
        ],
        "/trap/puzzles": ["#choose:has(svg)"],
        "/players": [
            "#add-device",
            "#adding [data-closes]",
            "#have-code",
            "#joining [data-closes]",
            "#show-code",
            "#moving [data-closes]",
            "#remove-player",
        ],
        "/ubongo/play": ["summary", "#candidates [data-key=guest]", "#candidates [data-key='3']"],
        "/trap/analysis": ["#open-records", "#records [data-closes]", "#edit"],
    }.items():
        page.goto(server.url + path)
        for button in buttons:
            page.click(button)
            page.wait_for_selector(AFTER.get(button, "main"))
            yield button


@pytest.mark.parametrize(("device", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")])
@pytest.mark.parametrize("screens", [game_screens, other_screens])
def test_axe_finds_nothing_and_there_is_no_drop_down_list(server, visitor, screens, device, scheme):
    if not AXE.exists():
        pytest.skip("accessibility tests need axe-core: run `npm install`")
    page, found = visitor(device, color_scheme=scheme, reduced_motion="reduce"), {}
    page.add_init_script(path=AXE)
    for name in screens(server, page):
        found |= {(name, rule): nodes for rule, nodes in axe_faults(page).items()}
        assert page.locator("select:visible").count() == 0, name
    assert found == {}


@pytest.mark.parametrize(
    ("device", "locale"), [(PHONE, "de"), (SIDEWAYS, "fr"), (TABLET, "nl"), (ZOOMED, "de")]
)
def test_games_fit_the_screen_and_every_tile_can_be_picked_up(server, visitor, device, locale):
    page = visitor(device, locale=locale, reduced_motion="reduce")
    for name in game_screens(server, page):
        assert fits_the_screen(page), name
        if "count" in name or "solo" in name:
            assert page.locator(".tile:visible").evaluate_all(
                """(tiles) => tiles.length >= 25 && tiles.every((tile) => {
                  const box = tile.getBoundingClientRect();
                  const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
                  return tile.dataset.place === 'laid' || (box.width >= 30 && hit === tile);
                })"""
            ), name
    assert page.locator("html").get_attribute("lang") == locale


def test_no_page_is_heavy_or_wider_than_a_phone(server, visitor):
    """Art, type and sound have a limit of their own."""
    tables = {f"/t/{server.table(game).id}": "[data-status]" for game in ("trap", "ubongo")}
    for path, ready in (PAGES | tables).items():
        page = visitor(PHONE, locale="de")
        page.goto(server.url + path)
        page.wait_for_selector(ready)
        weight = page.evaluate(
            """performance.getEntries().filter(({name}) => !name.includes("/art/"))
              .reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"""
        )
        assert 5_000 < weight < 200_000, path
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
        page.close()


@pytest.mark.parametrize("width", [320, 375])
def test_the_logo_is_whole_or_absent(server, visitor, width):
    page = sit(visitor(PHONE | {"viewport": {"width": width, "height": 640}}, locale="de"), server.table(), 0)
    assert page.locator(".home").evaluate(
        """(home) => [...home.children].every((part) => getComputedStyle(part).clipPath !== 'none'
          || part.getBoundingClientRect().right <= home.getBoundingClientRect().right + 0.5)"""
    )


def test_a_browser_that_lacks_a_style_is_told_that_it_is_too_old(server, visitor):
    page = visitor()
    page.goto(server.url)
    expect(page.locator(".too-old")).to_be_hidden()

    def with_an_unknown_unit(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace("cqw", "unknown"))

    page.route("**/*.css", with_an_unknown_unit)
    page.reload()
    expect(page.locator(".too-old")).to_be_visible()
