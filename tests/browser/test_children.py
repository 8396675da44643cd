"""A child on a phone, by touch."""

import re

import pytest

from parlour.trap.study.journey import STEPS
from parlour.trap.study.lessons import LESSONS
from parlour.trap.study.puzzles import load_puzzles
from tests.support.browsing import (
    TALL_PHONE,
    Fingers,
    centre,
    expect,
    set_up_trap,
    sit,
    slide,
    solve_card,
    square,
    table_of,
    tap_picture,
    wait_for_race,
    wait_for_turn,
)
from tests.support.playing import beat_the_computer
from tests.support.server import until

WORDLESS = """addEventListener("DOMContentLoaded", () => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { -webkit-text-fill-color: transparent }");
  document.adoptedStyleSheets = [sheet];
})"""
VOICES = """window.said = [];
  Object.defineProperty(window, "speechSynthesis", { value: Object.assign(new EventTarget(), {
    getVoices: () => %s, cancel() {},
    speak(line) { said.push([line.lang, line.text]); setTimeout(() => line.onend()); } }) });
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };"""


def test_a_new_child_wins_a_game_and_a_star_by_picture_alone(server, visitor):
    page = visitor(TALL_PHONE)
    page.add_init_script(WORDLESS)
    page.goto(server.url)
    tap_picture(page, "play")
    table, fingers = table_of(page, server), Fingers(page)
    assert (table.view()["options"]["lose_at"], table.view()["seats"][1]["kind"]) == (5, "computer:1")
    expect(page.locator("#near .goal .place")).to_have_count(4)
    expect(page.locator(".hand")).to_be_attached()
    page.wait_for_selector("#far [data-head=level-1]")

    def follow_the_hints(_move):
        """Only the light bulb, and then the arrow."""
        while not page.locator(".arrows .good").count():
            words = page.text_content("#detail")
            tap_picture(page, "hint")
            expect(page.locator("#detail")).not_to_have_text(words)
        slide(fingers, arrow_of(page))

    beat_the_computer(page, table, follow_the_hints)
    expect(page.locator("#near .goal .place")).to_have_count(0)
    expect(page.locator("#finale .crowned [data-head=panda]")).to_be_visible()
    expect(page.locator("#finale .earned")).to_have_count(1)
    with page.expect_navigation():
        tap_picture(page, "again")
    page.wait_for_selector("#far [data-head=level-2]")
    tap_picture(page, "home")
    expect(page.locator("#trap-stars")).to_have_text("1")


def arrow_of(page):
    """The squares under the two ends of the arrow."""
    return page.locator(".arrows .good").evaluate(
        """(arrow) => [0.3, arrow.getBBox().width + 0.1].map((along) => {
          const { x, y } = new DOMPoint(along, 0).matrixTransform(arrow.getScreenCTM());
          return document.elementFromPoint(x, y).dataset.square;
        }).join("")"""
    )


def test_a_new_child_wins_ubongo_cards_and_stars_by_picture_alone(server, visitor):
    page = visitor(TALL_PHONE)
    page.add_init_script(WORDLESS)
    page.goto(server.url)
    page.locator("[data-icon=map]").last.tap()
    page.locator("#journey .side").first.tap()
    table, fingers = table_of(page, server), Fingers(page)
    wait_for_race(page)
    for step, shown in enumerate([".tile.beckoning", ".hinted[d^=M]", ".hand"]):
        assert step != 1 or not page.locator(shown).count()
        tap_picture(page, "hint")
        expect(page.locator(shown)).to_be_attached()
    for number in (1, 2, 3):
        expect(page.locator("#round")).to_have_text(f"Card {number} of 3")
        solve_card(fingers, table, 0)
        expect(page.locator(".shout")).to_be_visible()
    expect(page.locator("#results .earned")).to_have_count(2)
    expect(page.locator(".winner .winnings span")).to_have_count(3)


@pytest.mark.parametrize("locale", ["en", "nl", "fr", "de"])
def test_the_first_screen_is_small_even_for_a_big_family_with_many_games(server, visitor, locale):
    page = visitor(TALL_PHONE, locale=locale)
    page.add_init_script(VOICES % f'[{{lang: "{locale}", localService: true}}]')
    for name in ("Ann", "Ben", "Cleo", "Maximiliane Friederike"):
        page.goto(f"{server.url}/players")
        page.tap("#add-player")
        page.fill("#new-name", name)
        with page.expect_navigation():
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


def test_a_hint_says_why_then_which_ball_then_where(server, visitor):
    page = sit(
        visitor(TALL_PHONE),
        server.table(seats=("human", "computer:1"), fen="x7x/9/9/2ox5/9/9/9/9/o3o3o o 0 1"),
        0,
    )
    for counts in ([1, 0, 0], [1, 1, 0], [1, 1, 1]):
        page.tap("#hint")
        expect(page.locator("#detail")).to_contain_text("You can take something. Look")
        for part, count in zip(("[data-square].marked", ".glowing", ".arrows .good"), counts, strict=True):
            expect(page.locator(part)).to_have_count(count)
    assert arrow_of(page) == "e1e6"


def test_whoever_drifts_to_a_draw_is_shown_how_to_finish_unless_they_would_rather_not(server, visitor):
    fen = "9/3o3o1/3x2x2/9/9/6o2/9/2o6/9 o 40 60"
    page = sit(visitor(TALL_PHONE), server.table(seats=("human", "computer:8"), fen=fen), 0)
    expect(page.locator("#detail")).to_contain_text("You are ahead!")
    assert arrow_of(page) == "g4g6"
    page.tap(".icon[data-opens=menu]")
    page.uncheck("#trap-coach")
    page.reload()
    expect(page.locator("#detail")).to_have_text("Take 1 more ball to win.")


def test_a_loss_is_gentle_and_shows_what_went_well(server, visitor):
    table = server.table(fen="x7x/x8/9/2ox5/9/9/9/9/o3o3o o 0 1")
    page = sit(visitor(TALL_PHONE), table, 0)
    slide(Fingers(page), "e1e6")
    expect(page.locator("#far .face")).to_have_count(1)
    expect(page.locator("#near .goal .x")).to_have_count(1)
    table.act(0, "resign")
    expect(page.locator("#highlight")).to_have_text("Well played! This move took a ball.")
    page.tap("#close-finale")
    expect(page.locator("#finale")).to_be_hidden()


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_win_moves_only_for_those_who_want_motion(server, visitor, motion):
    page = visitor(TALL_PHONE, reduced_motion=motion)
    sit(page, server.table(seats=("human", "computer:3"), fen="x8/9/9/2ox5/9/9/9/9/o3o3o o 0 1"), 0)
    slide(Fingers(page), "e1e6")
    expect(page.locator("#far .face")).to_have_attribute("data-mood", "wince")
    page.wait_for_selector("#finale")
    assert (page.evaluate("document.getAnimations().length") > 0) == (motion != "reduce")


@pytest.mark.parametrize("name", [*LESSONS][1:])
def test_a_lesson_answers_a_wrong_move_and_gives_its_stars(server, visitor, name):
    page = visitor(TALL_PHONE, reduced_motion="reduce")
    page.goto(f"{server.url}/trap/learn?lesson={name}")
    fingers = Fingers(page)
    for number, task in enumerate(server.http.get("/api/trap/lesson", params={"name": name}).json()["tasks"]):
        expect(page.locator("#detail")).to_have_text(task["task"])
        if task["kind"] == "spot":
            for each in ["a9"] * (not number) + task["right"][:1]:
                fingers.tap(centre(square(page, each)))
        else:
            if not number:
                slide(fingers, wrong := next(move for move in task["legal"] if move not in task["right"]))
                if reply := task["replies"].get(wrong):
                    page.wait_for_selector(f"[data-square={reply[2:]}].last")
                page.wait_for_selector(f"[data-square={wrong[:2]}].movable")
            slide(fingers, task["right"][0])
        expect(page.locator("#detail")).to_have_text(task["praise"])
        page.locator("#next:visible, #to-journey").tap()
    expect(page.locator("#star-count")).to_have_text("2")


def test_a_wrong_puzzle_move_is_answered_on_the_board_and_a_set_leads_on(server, visitor):
    page, by_id = visitor(TALL_PHONE, reduced_motion="reduce"), {each.id: each for each in load_puzzles()}
    page.goto(f"{server.url}/trap/journey")
    page.locator("#journey button").nth(3).tap()
    fingers = Fingers(page)
    for number, puzzle in enumerate(map(by_id.get, STEPS[3]["puzzles"])):
        page.wait_for_url(f"**#{puzzle.id}")
        legal = server.http.post("/api/trap/position", json={"fen": puzzle.fen}).json()["legal"]
        page.wait_for_selector(f"[data-square={puzzle.moves[0][:2]}].movable")
        if not number:
            slide(fingers, wrong := next(move for move in legal if move != puzzle.moves[0]))
            expect(page.locator(".arrows .bad")).to_have_count(1)
            expect(page.locator("#detail")).to_contain_text("Then Dark")
            page.wait_for_selector(f"[data-square={wrong[:2]}].movable")
        slide(fingers, puzzle.moves[0])
        expect(page.locator("#reward .earned")).to_have_count(number + 1)
        page.tap("#next")
    expect(page.locator("#far .name")).to_have_text("Hop")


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
