"""What stars open, who sees it, and the sticker album."""

from parlour.core.faces import OUTFITS
from parlour.trap.study.journey import STEPS
from parlour.ubongo.study.journey import STEPS as UBONGO_STEPS
from tests.support.browsing import (
    TALL_PHONE,
    Mouse,
    add_player,
    choose,
    earn,
    expect,
    in_model,
    next_page,
    sit,
    slide,
    started,
    table_of,
    wait_for_race,
)

PUZZLES = [name for step in STEPS for name in step.get("puzzles", ())]


def wearing(page, server, **outfit):
    page.goto(f"{server.url}/treasures")
    earn(page, "trap.puzzles", {name: {} for name in PUZZLES})
    earn(
        page,
        "lessons",
        {f"ubongo.{step['lesson']}": {"version": 3} for step in UBONGO_STEPS if "lesson" in step},
    )
    page.reload()
    for slot, name in outfit.items():
        choose(page, f"#shelf-{slot}", name)
    in_model(page, "store", "(store) => store.flushed()")
    return page


def join(page, table):
    page.goto(table.link)
    page.click("#take-seat")
    expect(page.locator("#join")).to_be_hidden()


def test_a_gift_opens_with_its_star_is_told_once_and_belongs_to_one_child(server, visitor):
    page = visitor(TALL_PHONE)
    page.goto(f"{server.url}/treasures")
    expect(page.locator("#shelves a.locked")).to_have_count(sum(map(len, OUTFITS.values())))
    earn(page, "trap.puzzles", {name: {} for name in PUZZLES[:2]})
    page.goto(f"{server.url}/trap/journey")
    expect(page.locator("#to-treasures")).to_have_attribute("title", "1 more star for: Straw hat")
    earn(page, "trap.puzzles", {PUZZLES[2]: {}})
    page.reload()
    expect(page.locator(".treasure-news")).to_contain_text("Straw hat")
    page.tap(".treasure-news button")
    expect(page.locator(".walker .figure")).to_have_attribute("data-hat", "straw")
    earn(page, "stickers", {"trap.three": {}})
    page.reload()
    expect(page.locator(".treasure-news")).to_contain_text("Three balls at once")
    page.tap("#to-treasures")
    expect(page.locator("#shelf-hat input")).to_have_count(2)
    expect(page.locator("#shelf-hat :checked")).to_have_value("straw")
    add_player(page, server.url, "Ben", "dog")
    page.goto(f"{server.url}/treasures")
    expect(page.locator("#shelf-hat input")).to_have_count(1)
    expect(
        page.locator(".album li:not(.locked), [data-hat=straw][data-head=dog]:not(.locked *)")
    ).to_have_count(0)


def test_an_opponent_sees_hat_board_and_balls_and_at_a_rematch_the_new_ones(server, visitor):
    ann, ben = (
        wearing(visitor(), server, hat="sailor", board="sea", balls="heart"),
        wearing(visitor(), server, board="berry"),
    )
    table = server.table(join=False)
    for page in (ann, ben):
        join(page, table)
    expect(ben.locator("#far .figure")).to_have_attribute("data-hat", "sailor")
    expect(ben.locator(".half.far[data-board=sea], .half.near[data-board=berry]")).to_have_count(2)
    expect(ben.locator(".ball.o[data-balls=heart], .ball.x[data-balls='']")).to_have_count(18)
    table.tokens[0] = ann.input_value("#seat-link").rpartition("=")[2]
    table.act(0, "resign")
    wearing(ann, server, hat="alpine").goto(table.link)
    for page in (ben, ann):
        with next_page(page):
            page.click("#rematch")
    expect(ben.locator("[data-status=playing] #far .figure")).to_have_attribute("data-hat", "alpine")


def test_a_pattern_is_on_ones_own_tiles_beside_their_marks_and_on_the_card_that_others_see(server, visitor):
    ann, table = wearing(visitor(), server, tiles="waves"), server.table("ubongo", join=False)
    join(ann, table)
    table.tokens[0] = ann.input_value("#seat-link").rpartition("=")[2]
    table.join("Ben")
    ben = sit(visitor(), table, 1)
    table.start_race()
    wait_for_race(ann)
    expect(ann.locator(".tile .piece:has([data-pattern=waves]):has(.marks)")).to_have_count(28)
    table.finish_card(0)
    expect(ben.locator("#seat-0 [data-pattern=waves]")).to_have_count(2)
    expect(ben.locator(".tile [data-pattern]")).to_have_count(0)


def test_what_a_later_parlour_opened_is_not_sent_to_this_one(server, visitor):
    page = visitor()
    page.goto(server.url)
    in_model(started(page), "player_data", "(data) => data.setSetting('setting.outfit-hat', 'halo')")
    page.click("#trap-computer")
    assert "outfit" not in table_of(page, server).view()["seats"][0]


def test_at_one_screen_a_sticker_goes_to_the_child_who_made_the_move(server, visitor):
    page = visitor(TALL_PHONE)
    add_player(page, server.url, "Ben", "dog")
    page.goto(f"{server.url}/trap/play")
    page.check("[name=rival][value^='@']")
    page.click("#start")
    for move in ("a1a5", "d9d5", "b1b2", "f9f5", "e1e5"):
        page.wait_for_selector(f"[data-square={move[:2]}].movable")
        slide(Mouse(page), move)
    expect(page.locator(".treasure-news")).to_contain_text("First entering")
    page.goto(f"{server.url}/treasures")
    expect(page.locator(".album li:not(.locked)")).to_have_text(["First entering", "Two balls at once"])
    page.goto(server.url)
    with next_page(page):
        page.tap("#faces [data-head=panda]")
    page.goto(f"{server.url}/treasures")
    expect(page.locator(".album .locked")).to_have_count(24)
