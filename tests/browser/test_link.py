"""Games by link: the page at which one arrives, and the tables that it leads to."""

import pytest

from tests.support.browsing import (
    AXE,
    PHONE,
    Mouse,
    axe_faults,
    expect,
    fits_the_screen,
    sent_link,
    set_name,
    set_up_trap,
    sharing,
    slide,
    solve_card,
    table_of,
    wait_for_race,
)
from tests.support.processes import run, without_computers
from tests.support.server import Server, free_port


@pytest.fixture(scope="module")
def far(tmp_path_factory):
    """A server that is its own published site."""
    database, port = tmp_path_factory.mktemp("far") / "db", free_port()
    with Server(
        database, "--site-url", f"http://127.0.0.1:{port}", command=without_computers, port=port
    ) as running:
        yield running


def move_and_send(page, move):
    page.wait_for_selector("#headline:has-text('Your turn')")
    slide(Mouse(page), move)
    expect(page.locator("#headline")).to_have_text("Send your move")
    link = sent_link(page)
    expect(page.locator("#open-link")).to_be_visible()
    return link


def told(page, link):
    page.goto(link)
    page.wait_for_selector("#link-ways button, #link-paste:visible, #link-join:visible")
    return page.inner_text("#link-title")


def begun(visitor, far, **choices):
    """Zoë has moved, and Oma has taken her seat."""
    zoe, oma = sharing(visitor(PHONE | {"has_touch": False})), sharing(visitor())
    set_name(zoe, far.url, "<b>Zoë</b>")
    set_up_trap(zoe, far.url, "far", **choices)
    link = move_and_send(zoe, "e1e4")
    assert told(oma, link) == "<b>Zoë</b> invites you to Trap"
    oma.check("#my-animal [value=bear]")
    oma.fill("#join-name", "Oma")
    oma.click("#begin")
    return zoe, oma, link


def test_a_game_goes_to_and_fro_and_each_stray_link_is_named(far, visitor):
    zoe, oma, first = begun(visitor, far)
    expect(oma.locator("#spoken")).to_contain_text("<b>Zoë</b>")  # the move is played before her eyes
    oma.click("#react")
    oma.click("#reactions [data-key=heart]")
    expect(oma.locator("#near [data-reaction=heart]")).to_be_visible()
    second = move_and_send(oma, "d9d6")
    assert told(zoe, first) == "This is your own link"

    zoe.goto(second)
    expect(zoe.locator("#far [data-reaction=heart]")).to_be_visible()
    expect(zoe.locator("#far > [data-head=bear]")).to_be_visible()
    zoe.goto(far.url)
    expect(zoe.locator("#waiting a b")).to_have_text("Your turn")
    assert told(zoe, second) == "You have opened this link before"
    zoe.click("#to-game")
    zoe.wait_for_selector(".movable")
    slide(Mouse(zoe), "a1a2")
    zoe.click("#take-back")
    expect(zoe.locator("#moves li")).to_have_count(2)
    slide(Mouse(zoe), "b1b2")
    zoe.evaluate("window.cancelsSharing = true")
    zoe.click("#send-link")
    assert fits_the_screen(zoe)
    zoe.goto(far.url)
    expect(zoe.locator("#waiting a b")).to_have_text("Send your move")
    zoe.click("#waiting a")
    third = sent_link(zoe)
    expect(zoe.locator("#take-back")).to_be_hidden()
    assert told(zoe, second) == "This is an old link"
    assert told(oma, third[:-4]) == "This link does not open"
    assert "cut short" in oma.inner_text("#link-words")
    oma.fill("#pasted-link", f"Look! {third}.")
    oma.click("#open-pasted")
    expect(oma.locator("#moves li")).to_have_count(3)

    tags = f'[White "<b>Zoë</b>"]\n[LoseAt "5"]\n[LinkId "{oma.url[-12:]}"]\n'
    for moves, title in [
        ("e1e4 d9d5 b1b2", "This link does not match your game"),
        ("e1e4 d9d6 b1b2 a9a8 c1c2", "This link is further on"),
    ]:
        assert told(oma, run("trap", "link", "-", "--url", far.url, stdin=tags + moves).stdout) == title
    oma.evaluate(AXE.read_text("utf-8"))
    assert axe_faults(oma) == {}
    oma.click("#to-game")
    expect(oma.locator("#moves li")).to_have_count(3)

    chat_app = visitor()
    chat_app.goto(third)
    expect(chat_app.locator("#headline")).to_have_text("Your turn")
    expect(chat_app.locator("#near .name")).to_have_text("Oma")


def test_odds_a_draw_a_rematch_resigning_a_star_and_the_review(far, visitor):
    zoe, oma, _ = begun(visitor, far, giver="rival", gift="2")
    oma.wait_for_selector("#headline:has-text('Your turn')")
    assert oma.locator("[data-square][aria-label*='dark ball']").count() == 7
    oma.click("#offer-draw")
    oma.wait_for_selector("#withdraw:visible")
    zoe.goto(move_and_send(oma, "d9d6"))
    zoe.click("#accept")
    expect(zoe.locator("#headline")).to_have_text("It’s a draw.")
    oma.goto(sent_link(zoe))
    expect(oma.locator("#detail")).to_have_text("The players agreed on it.")
    assert "moves=e1e4+d9d6" in oma.get_attribute("#review", "href")

    for page, headline in ((zoe, "Send the invitation"), (oma, "Your turn")):
        page.click("#rematch")
        expect(page.locator("#headline")).to_have_text(headline)
    assert zoe.url == oma.url
    assert oma.locator("[data-square][aria-label*='light ball']").count() == 7
    zoe.goto(move_and_send(oma, "e1e3"))
    zoe.wait_for_selector("#headline:has-text('Your turn')")
    zoe.click("#resign")
    zoe.click("#really-resign")
    expect(zoe.locator("#headline")).to_have_text("Oma wins!")
    assert fits_the_screen(zoe)
    oma.goto(sent_link(zoe))
    expect(oma.locator("#headline")).to_have_text("You win!")
    expect(oma.locator("#finale .earned")).to_have_count(1)


def test_a_server_at_home_asks_a_parent_for_a_site_and_with_no_share_sheet_the_link_is_copied(
    server, visitor
):
    page = visitor()
    page.goto(f"{server.url}/trap/play")
    page.check("[name=rival][value=far]")
    page.click("#start")
    expect(page.locator("#needs-site")).to_contain_text("a parent can publish one for free")
    page.fill("#site-url", "http://192.168.1.5:8765")
    assert "in your home" in page.eval_on_selector("#site-url", "field => field.validationMessage")
    page.fill("#site-url", "example.org/parlour")
    page.press("#site-url", "Enter")
    page.wait_for_selector(".movable")
    slide(Mouse(page), "e1e4")
    page.click("#send-link")
    assert page.input_value("#game-link").startswith("https://example.org/parlour/#/trap/link/")
    page.click("#copy-game-link")
    expect(page.locator("#send-link")).to_have_text("Send again")


def test_a_tab_that_was_left_behind_does_not_send_its_old_link(far, visitor):
    first, friend = sharing(visitor()), sharing(visitor())
    first.goto(f"{far.url}/trap/play")
    first.check("[name=rival][value=far]")
    first.click("#start")
    friend.goto(move_and_send(first, "e1e4"))
    friend.click("#begin")
    second = sharing(first.context.new_page())
    second.goto(move_and_send(friend, "a9a7"))
    latest = move_and_send(second, "a1a2")
    assert friend.get_attribute("#near .face", "data-head") != friend.get_attribute("#far .face", "data-head")
    first.evaluate("document.getElementById('send-link').click()")
    first.wait_for_selector("[data-square=a2].last")
    assert sent_link(first) == latest


def test_a_browser_that_keeps_nothing_still_answers(far, visitor):
    page = sharing(visitor())
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }")
    page.goto(run("trap", "link", "-", "--url", far.url, stdin='[Black "Oma"]\ne1e4').stdout)
    link = move_and_send(page, "d9d6")
    page.reload()
    expect(page.locator("#moves li")).to_have_count(2)
    assert '"moves": ["e1e4", "d9d6"]' in run("trap", "replay", link, "--json").stdout


def race(page, server, solved):
    table = table_of(page, server)
    for number in range(5):
        expect(page.locator("#round")).to_have_text(f"Card {number + 1} of 5")
        if number < solved:
            solve_card(Mouse(page), table, 0)
        else:
            wait_for_race(page)
            page.click("#give-up")
    page.wait_for_selector("#send-link")


def test_an_ubongo_challenge_is_raced_against_its_replay_and_answered(far, visitor):
    zoe, oma = sharing(visitor()), sharing(visitor())
    set_name(zoe, far.url, "Zoë")
    zoe.goto(f"{far.url}/ubongo/play")
    zoe.click("#ubongo-challenge")
    race(zoe, far, 5)
    zoe.click("#challenge-reactions [data-key=hello]")
    link = sent_link(zoe)
    assert (told(zoe, link), told(oma, link)) == ("This is your own link", "Zoë challenges you to Ubongo!")
    expect(oma.locator("[data-reaction=hello]")).to_be_visible()
    oma.fill("#join-name", "Oma")
    oma.click("#begin")
    expect(oma.locator("#rival.lit .piece")).to_have_count(2)
    expect(oma.locator("#hint")).to_be_hidden()
    assert told(oma, link) == "You have opened this link before"
    oma.click("#to-game")
    race(oma, far, 4)
    expect(oma.locator("#verdict")).to_have_text("Zoë wins!")
    assert told(zoe, sent_link(oma)) == "Zoë wins!"
    expect(zoe.locator("#comparison tbody tr").last).to_contain_text("gave up")
    zoe.click("#new-challenge")
    expect(zoe.locator("#round")).to_have_text("Card 1 of 5")
