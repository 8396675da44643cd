"""The companions for the real boxes, on one phone."""

import json

import pytest

from tests.support.browsing import (
    PHONE,
    TABLET,
    TALL_PHONE,
    Fingers,
    add_player,
    centre,
    choose,
    expect,
    in_model,
    slide,
    started,
    table_of,
    wait_for_turn,
)  # fmt: skip
from tests.support.server import until

DEVICE = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: Object.assign(new EventTarget(), {
  getVoices: () => [{ lang: "en-GB", name: "Test", localService: true }],
  speak(utterance) { said.push(utterance.text); queueMicrotask(() => utterance.onend?.()); },
  cancel() {},
}) });
Object.defineProperty(navigator, "wakeLock", { value: { request: async () => (window.isAwake = {}) } });
"""
HAND_MS = 750


def family(server, visitor, game, device=TALL_PHONE):
    """Panda and then Mila sit down."""
    page = visitor(device)
    page.add_init_script(DEVICE)
    add_player(page, server.url, "Mila", "cat")
    page.goto(f"{server.url}/{game}/play")
    page.tap("#to-box")
    for name in ("Mila", "Panda", "Mila"):
        page.tap(f"#candidates button:has-text('{name}')")
    return page


def results(page, game):
    """Mila's."""
    return in_model(
        page, "results", "(results, game) => results.gamesOf(game).map((each) => each.result)", game
    )


def tap_anew(page, selector):
    page.wait_for_timeout(HAND_MS)
    page.tap(selector)


def test_the_pad_calls_counts_and_gives_out_the_cards_and_each_step_can_be_undone(server, visitor):
    page = family(server, visitor, "ubongo")
    page.tap("#candidates [data-key=guest]")
    choose(page, "#youngest", "1")
    page.fill("#ubongo-count", "3")
    page.tap("#start")
    expect(page.locator("#headline")).to_contain_text("Make four piles of 8 cards. Mila starts.")
    page.tap("#call")
    page.tap(".end [data-key='1']")
    expect(page.locator("#headline")).to_have_text("Who finished in time?")
    assert page.evaluate("[said.filter((each) => /^[23]$/.test(each)), Boolean(isAwake)]") == [
        ["2", "3"],
        True,
    ]
    page.reload()
    page.tap(".end [data-key='2']")
    page.tap("#settle")
    expect(page.locator("#headline")).to_have_text(
        "Keep your card: Mila and Guest. Give your card to Mila: Panda."
    )
    expect(page.locator("#detail")).to_contain_text("Guest starts.")
    tap_anew(page, "#end-game")
    expect(page.locator("#headline")).to_have_text("Mila wins!")
    assert results(page, "ubongo") == ["won"]
    for phase in ("draw", "ask", "ask", "race"):
        page.tap("#undo")
        expect(page.locator("#lying")).to_have_attribute("data-phase", phase)
        expect(page.locator("#between")).not_to_have_attribute("inert", "")
    assert results(page, "ubongo") == []
    page.tap(".end [data-key='0']")
    for button in ("#settle", "#end-game"):
        tap_anew(page, button)
    expect(page.locator("#headline")).to_have_text("Panda wins!")
    assert results(page, "ubongo") == ["lost"]


def test_experts_play_until_the_piles_are_used_up(server, visitor):
    page = family(server, visitor, "ubongo", PHONE)
    page.check("#ubongo-expert")
    page.tap("#start")
    for number in range(10):
        expect(page.locator("#round")).to_have_text(f"Round {number + 1} of 10")
        page.press("#call", "Enter")
        if number:
            page.press("#give-up", "Enter")
            continue
        for seat in "10":
            page.tap(f".end [data-key='{seat}']")
        tap_anew(page, "#settle")
        expect(page.locator("#headline")).to_have_text(
            "Keep your card: Mila. Put your card back in the box: Panda."
        )
    expect(page.locator(".podium bdi")).to_have_text(["Mila: 1", "Panda: 0"])


@pytest.mark.parametrize(("device", "count"), [(TALL_PHONE, 1), (TABLET, 2)])
def test_new_cards_are_true_to_the_measured_size_and_ignore_all_but_the_slider(
    server, visitor, device, count
):
    page = family(server, visitor, "ubongo", device)
    page.tap("#to-glass")
    page.fill("#square-size", "70")
    page.tap("#larger")
    assert page.locator("#ruler svg").bounding_box()["height"] == 4 * 70.5
    page.tap("#measured")
    choose(page, "#glass-count", f"{count}")
    page.tap("#deal")
    expect(page.locator(".true-card")).to_have_count(count)
    before, fingers, size = page.inner_html("#true-cards"), Fingers(page), page.viewport_size
    x, y = centre(page.locator("#knob"))
    for start, end in (
        ((20, 20), (300, 400)),
        ((x + 90, y), (size["width"] - 1, y)),
        ((x, y), (x + 90, y)),
        ((x, y), (size["width"] - 1, 90)),
    ):
        fingers.tap(start)
        fingers.drag(start, end)
    assert (page.inner_html("#true-cards"), page.is_visible("#unlocked")) == (before, False)
    page.reload()
    area = page.locator(".true-card > svg").first
    box, columns = area.bounding_box(), int(area.get_attribute("viewBox").split()[2])
    assert (page.inner_html("#true-cards"), box["width"]) == (before, columns * 70.5)
    assert 0 <= box["x"] <= size["width"] - box["width"]
    fingers.press((60, 200), 1)  # a hand rests on the glass
    fingers.press((x, y))
    fingers.slide({0: (min(x + 330, size["width"] - 1), y)})
    fingers.cancel()
    page.tap("#show-answers")
    expect(page.locator(".true-card > svg .piece")).to_have_count(2 * count)
    page.tap("#leave-glass")
    page.tap("#to-glass")
    expect(page.locator("#deal")).to_be_visible()


def test_a_stuck_card_takes_two_strokes_and_two_taps(server, visitor):
    page = family(server, visitor, "ubongo")
    for button in ("#start", "#call", "#stuck"):
        page.tap(button)
    fingers = Fingers(started(page))
    for stroke in (("1,1", "1,3"), ("2,1", "2,3")):
        fingers.drag(*(centre(page.locator(f"#grid [data-key='{key}']")) for key in stroke))
    choose(page, "#solver-set", "yellow")
    expect(page.locator("#fitting button")).to_have_count(1)
    page.tap("#fitting [aria-label='C, E']")
    expect(page.locator("#answer .piece")).to_have_count(1)
    page.tap("#to-box")
    expect(page.locator("#lying")).to_have_attribute("data-phase", "race")


def test_the_clock_survives_a_reload_pauses_for_a_dispute_and_counts_the_result(server, visitor):
    page = family(server, visitor, "trap")
    page.clock.install()
    choose(page, "#trap-box-clock", "3+2")
    page.tap("#start-clock")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    page.tap("#press-1")
    page.clock.run_for(30_000)
    page.tap("#press-0")
    page.clock.run_for(10_000)
    page.reload()
    expect(page.locator("[role=timer]")).to_have_text(["2:50", "2:32"])
    page.tap("#dispute-too")
    for name in ("c5", "d5", "d5", "e1"):
        page.tap(f"[data-square={name}]")
    page.tap("#show-move")
    for name in ("e1", "e5"):
        page.tap(f"[data-square={name}]")
    expect(page.locator("#verdict")).to_have_text("It takes 1 ball.")
    page.clock.run_for(60_000)
    page.tap("#dispute [data-closes]")
    page.tap("#press-1")
    page.clock.run_for(169_000)
    expect(page.locator("#headline")).to_have_text("Mila to move")
    page.clock.run_for(2000)
    expect(page.locator("#headline")).to_have_text("Time ran out for Mila.")
    for winner, result in (("1", "won"), ("0", "lost")):
        page.tap("#game-over")
        page.tap(f"#winners [data-key='{winner}']")
        assert results(page, "trap") == [result]
        page.tap("#undo")
    assert results(page, "trap") == []


def test_a_record_says_what_to_lift_and_ends_in_a_review(server, visitor):
    page = family(server, visitor, "trap")
    page.tap("#start-record")
    for move in ("c1c5", "d9d5", "e1e5"):
        wait_for_turn(page)
        slide(Fingers(page), move)
    expect(page.locator("#detail")).to_have_text("Lift: d5.")
    assert table_of(page, server).view()["options"]["endless"]
    for button in ("#resign", "#really-resign"):
        page.tap(button)
    page.wait_for_selector("#finale")
    assert results(page, "trap") == ["lost"]
    page.tap("#review")
    page.wait_for_selector("#graph svg")


def test_the_computer_shows_and_says_its_move_and_still_shows_it_after_a_reload(server, visitor):
    page = family(server, visitor, "trap")
    page.tap("#start-computer")
    wait_for_turn(page)
    slide(Fingers(page), "e1e2")
    move = until(lambda: table_of(page, server).state()["moves"][1:])[0]
    words = f"Move Pip’s ball from {move[:2]} to {move[2:]}: "
    expect(page.locator("#detail")).to_contain_text(words)
    assert f"{9 - int(move[3])} hole" in page.inner_text("#detail")
    assert words in json.dumps(page.evaluate("said"), ensure_ascii=False)
    page.reload()
    expect(page.locator("#detail")).to_contain_text(words)
    expect(page.locator(".arrows path")).to_have_count(1)
    assert page.evaluate("Boolean(isAwake)")
