"""Type, art and sound: when they come, that they work, and that Mute holds."""

import pytest

from tests.support.browsing import (
    HEARING,
    TALL_PHONE,
    Fingers,
    Mouse,
    choose_language,
    expect,
    sit,
    slide,
    solve_card,
    started,
    wait_for_race,
)
from tests.support.server import until

VOICE = """window.said = [];
  Object.defineProperty(window, "speechSynthesis", { value: Object.assign(new EventTarget(), {
    getVoices: () => [{lang: "%s", localService: true}], cancel() {},
    speak(line) { if (line.text) said.push(line.text); setTimeout(() => line.onend?.({})); } }) });
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };"""
UNDRAWN = """[...document.querySelectorAll("use")]
  .filter((each) => each.closest("svg").checkVisibility() && !each.getBBox().width)
  .map((each) => each.href.baseVal)"""


def listening(visitor, *device, **options):
    page = visitor(*device, **options)
    page.add_init_script(HEARING)
    return page


def wait_to_hear(page, name):
    page.wait_for_function("(name) => heard.includes(name)", arg=name)


def awake(page):
    """Touched once, with its sounds at hand, as a page is by the time that a child has thought."""
    page.click("#headline")
    page.wait_for_function("() => performance.getEntries().some(({name}) => name.endsWith('win.mp3'))")
    return page


def test_the_first_screen_asks_for_no_art_until_it_works_and_works_without_it(server, visitor):
    page, scripts, art = visitor(TALL_PHONE), [], []
    page.route("**/boot.js", lambda route: scripts.append(route), times=1)
    page.route("**/art/**", lambda route: art.append(route))
    page.goto(server.url, wait_until="commit")
    page.wait_for_selector("#trap-computer")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert art == []
    scripts[0].continue_()
    until(lambda: started(page) and any(route.request.url.endswith(".ttf") for route in art))
    with page.expect_request("**/api/tables"):
        page.tap("#trap-computer")


@pytest.mark.parametrize(
    ("path", "ready"),
    [
        ("/", "#today .leaf"),
        ("/treasures", ".sticker"),
        ("/trap/journey", ".walker .figure"),
        ("/ubongo/journey", ".walker .figure"),
        ("/trap/play", "#computers .figure"),
        ("/ubongo/play", "#candidates .figure"),
        ("/players", "#model .figure"),
    ],
)
def test_every_picture_is_drawn_and_the_words_are_in_our_type(server, visitor, path, ready):
    page = visitor()
    page.goto(server.url + path)
    page.wait_for_selector(ready)
    page.wait_for_function(f"() => !{UNDRAWN}.length")
    page.wait_for_function("() => [...document.fonts].some(({status}) => status === 'loaded')")
    assert page.locator("use").count() > 10


def test_balls_are_heard_and_felt_until_mute_which_outlasts_the_page(server, visitor):
    page = awake(sit(listening(visitor), server.table(fen="x7x/9/9/2ox5/9/9/9/9/o3o3o o 0 1"), 0, 1))
    for move, sound in (("a1a2", "slide"), ("a9a8", "slide"), ("e1e6", "capture")):
        page.wait_for_selector(f"[data-square={move[:2]}].movable")
        slide(Mouse(page), move)
        wait_to_hear(page, sound)
    assert len(page.evaluate("felt")) >= 3
    page.click("#mute")
    choose_language(page, "fr")
    page.click("#headline:has-text('Au tour de Player 1')")
    slide(Mouse(page), "a8a7")
    expect(page.locator("#moves li")).to_have_count(4)
    assert page.evaluate(
        "[heard, felt, performance.getEntries().filter(({name}) => name.endsWith('.mp3'))]"
    ) == [[], [], []]


@pytest.mark.parametrize(("voice", "is_muted"), [("en-GB", False), ("de-DE", False), ("en-GB", True)])
def test_the_first_to_finish_calls_and_counts_aloud_or_in_ticks(server, visitor, voice, is_muted):
    page, table = listening(visitor), server.table("ubongo", ["human"] * 2, count=4)
    page.add_init_script(VOICE % voice)
    table.start_race()
    wait_for_race(awake(sit(page, table, 0)))
    if is_muted:
        page.click("#mute")
    table.finish_card(1)
    expect(page.locator("#headline")).to_contain_text("+2")
    heard, said = page.evaluate("[heard, said]")
    if is_muted:
        assert (heard, said) == ([], [])
    elif voice == "en-GB":
        assert (heard, said) == (["call"], ["1", "2", "3", "4"])
    else:
        assert (heard, said) == (["call", *["count"] * 4], [])


def test_tiles_land_and_a_win_has_its_fanfare(server, visitor):
    page, table = listening(visitor, TALL_PHONE), server.table("ubongo", ["human"], cards=1)
    solve_card(Fingers(awake(sit(page, table, 0))), table, 0)
    wait_to_hear(page, "win")
    assert {"snap", "call"} <= set(page.evaluate("heard"))


def test_a_character_says_its_lines_aloud_and_loses_gracefully(server, visitor):
    page = visitor()
    page.add_init_script(VOICE % "en-GB")
    page.goto(server.url)
    started(page).click("#aloud")
    table = server.table(seats=("human", "computer:3"), fen="x8/9/9/2ox5/9/9/9/9/o3o3o o 0 1")
    sit(page, table, 0).wait_for_function("() => said.join().includes('I like to go sideways.')")
    slide(Mouse(page), "e1e6")
    page.wait_for_function("() => said.join().includes('You got past my claws.')")
    expect(page.locator("#cast [data-head=level-3]")).to_have_attribute("data-mood", "clap")
