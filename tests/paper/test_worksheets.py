import copy
import re

import pytest

from parlour.core.language import LANGUAGES, translator
from parlour.games import GAMES
from parlour.paper.sheets import Sheets
from parlour.trap.drawing import worksheet as trap
from parlour.trap.drawing.worksheet import trap_worksheet
from parlour.trap.fen import format_fen
from parlour.ubongo.drawing import worksheet as ubongo
from parlour.ubongo.drawing.printing import print_and_play
from parlour.ubongo.drawing.worksheet import ubongo_worksheet
from tests.support.cards import cover
from tests.support.processes import run
from tests.support.referees import TrapReferee


def page_count(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


def after(referee, move):
    other = copy.copy(referee)
    other.balls, other.history = dict(referee.balls), []
    other.play(move)
    return other


@pytest.mark.long
@pytest.mark.parametrize("difficulty", ["easy", "mixed", "hard"])
def test_each_trap_task_has_one_right_answer_by_another_referee(difficulty):
    def taken(referee):
        return {move: len(referee.balls) - len(after(referee, move).balls) for move in referee.moves()}

    for task in (task for seed in range(4) for task in trap.tasks(seed, difficulty)):
        gains = taken(referee := TrapReferee(format_fen(task.position)))
        is_right = {
            "take": lambda move, gains=gains: gains[move] > 0,
            "most": lambda move, gains=gains: gains[move] == max(gains.values()) > 1,
            "safe": lambda move, referee=referee: not any(taken(after(referee, move)).values()),
        }[task.aim]
        assert [*filter(is_right, gains)] == [task.move.uci()]


@pytest.mark.parametrize("difficulty", ["easy", "mixed", "hard"])
def test_ubongo_tasks_differ_get_harder_and_can_be_done(difficulty):
    for seed in range(10):
        tasks = ubongo.tasks(seed, difficulty)
        counts = [len(cover({"colour": task.colour, **task.side})) for task in tasks]
        assert counts == sorted(counts) == [len(task.side["tiles"]) for task in tasks]
        assert counts[0] < counts[-1]
        assert len({str(task.side) for task in tasks}) == 6


@pytest.fixture
def inks(monkeypatch):
    """Every colour that sheets use. No text may leave the page."""
    used, new_page, text, pdf = set(), Sheets.new_page, Sheets.text, Sheets.pdf

    def note(sheets):
        for code in sheets.canvas._code:
            used.update(re.findall(r"((?:[\d.]+ ){1,3})(?:rg|RG|g|G)\b", code))

    def checked(sheets, x, y, words, size, *, align=0, bold=False):
        width = sheets.canvas.stringWidth(words, "Helvetica-Bold" if bold else "Helvetica", size)
        assert 5 < x - align * width < x + (1 - align) * width < sheets.width - 5, words
        assert 5 < y < sheets.height - 5, words
        assert words.encode("cp1252")
        text(sheets, x, y, words, size, align=align, bold=bold)

    monkeypatch.setattr(Sheets, "new_page", lambda sheets: (note(sheets), new_page(sheets)))
    monkeypatch.setattr(Sheets, "pdf", lambda sheets: note(sheets) or pdf(sheets))
    monkeypatch.setattr(Sheets, "text", checked)
    return lambda: {float(part) for colour in used for part in colour.split()}


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("make", [trap.trap_worksheet, ubongo.ubongo_worksheet])
def test_two_pages_of_pure_black_and_white_in_every_language(inks, make, paper):
    sheets = {make(3, "mixed", paper, translator(language, GAMES)) for language in LANGUAGES}
    assert ([*map(page_count, sheets)], inks()) == ([2] * 4, {0, 1})


@pytest.mark.parametrize("is_monochrome", [False, True])
def test_print_and_play_in_black_and_white(inks, is_monochrome):
    print_and_play(1, sheet_makers=[game.add_sheets for game in GAMES], is_monochrome=is_monochrome)
    assert (inks() == {0, 1}) == is_monochrome


@pytest.mark.parametrize("game", ["trap", "ubongo"])
def test_the_command_and_the_page_give_the_same_sheet_for_a_number(server, tmp_path, game):
    assert run(game, "worksheet", tmp_path / "out.pdf", "--seed", 7, "--language", "nl").returncode == 0
    sheets = [
        server.http.get(f"/api/{game}/worksheet.pdf?seed={seed}", headers={"Accept-Language": "nl"}).content
        for seed in (7, 8)
    ]
    assert sheets[0] == (tmp_path / "out.pdf").read_bytes() != sheets[1]


def test_print_and_play_has_the_parts_that_were_chosen(server, tmp_path):
    out = tmp_path / "out.pdf"
    assert run("ubongo", "print", out, "--seed", 7, "--parts", "Answers").returncode == 0
    off = "seed=7&cards=false&tiles=false&rules=false&board=false&answers=false"
    assert server.http.get(f"/api/ubongo/deck.pdf?{off}&answers=true").content == out.read_bytes()
    assert page_count(out.read_bytes()) == 1
    assert "at least one part" in server.http.get(f"/api/ubongo/deck.pdf?{off}").json()["error"]["message"]
    refused = run("ubongo", "print", out, "--parts", "cards,dice")
    assert (refused.returncode, "no part “dice”" in refused.stderr) == (2, True)


@pytest.mark.parametrize("make", [print_and_play, trap_worksheet, ubongo_worksheet])
def test_every_page_names_the_number_and_the_difficulty_that_print_it_again(make, monkeypatch):
    written, pages = [], []
    monkeypatch.setattr(Sheets, "text", lambda _sheets, _x, _y, text, *_, **__: written.append(text))
    monkeypatch.setattr(Sheets, "pdf", lambda sheets: pages.append(sheets.count))
    make(7, "hard", "a4", translate=str)
    assert sum("7 · Hard" in text for text in written) == pages[0] > 1
