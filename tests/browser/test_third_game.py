from tests.support.browsing import expect


def test_a_third_game_is_played_from_the_home_page_to_a_rematch(three_games, visitor):
    page = visitor(locale="nl")
    page.goto(three_games.url)
    page.click("#nim-computer")
    for left, count in ((10, 2), (7, 3), (3, 3)):
        expect(page.locator("#headline")).to_have_text(f"Lucifers over: {left}")
        page.click(f"#takes [data-key='{count}']")
    page.click("#rematch")
    expect(page.locator("#headline")).to_have_text("Lucifers over: 10")
    page.goto(f"{three_games.url}/players")
    expect(page.locator("#finished-tables b")).to_have_text("Nim")
