import io
import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.trap.pgn import Record, read_games
from parlour.trap.pgn.reader import games_and_errors
from parlour.trap.pgn.tree import Tree, from_tree, to_tree

MOVES = ["a1a5", "b9b6", "c1c4", "b6h6"]
CLEAN = '[Event "Zoë"]\n\n1. a1a5 b9b6 2. c1c4 b6h6 *\n'


def moves_of(source):
    return [[str(step.move) for step in record.steps] for record in read_games(source)]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "a1a5 b9b6 c1c4 b6h6",
        "```pgn\na1a5 b9b6 c1c4 b6h6\n```",
        "1.a1-a5 b9-b6 2.c1xc4 b6×h6",
        "1. A1A5 1... B9B6 2. C1–C4 B6 - H6",
        "1) a1 a5, b9 b6\n2) c1 c4, b6 h6\n",
        "1 a1a5\tb9b6\n2 c1c4\tb6h6",
        "Game 1: Anna v. Ben, 25/12/2026\n=====\n\na1a5\nb9b6\n\nc1c4\nb6h6\n",
        "2026 club night\n\n1. a1a5 b9b6 2. c1c4 b6h6",
        "# Sunday\n1. a1a5! b9b6?! ; a remark\n2. c1c4 $1 {two\nlines} b6h6 1-0 dark resigns",
        "[event “Club”]\n1. a1a5 (1. b1b2 (1. c1c2) a9a8) b9b6 2. c1c4 b6h6 ½-½",
    ],
)
def test_games_as_people_type_them(text):
    assert moves_of(text) == [MOVES]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_games_as_people_save_them(encoding, line_end):
    (record,) = read_games(io.BytesIO(CLEAN.replace("\n", line_end).encode(encoding)))
    assert (record.headers, len(record.steps)) == ({"Event": "Zoë"}, 4)


@pytest.mark.parametrize("second", ['[Event "b"]\nb1b2', "1. b1b2", "\nSecond game\nb1b2", "1-0 b1b2"])
def test_a_second_game_is_told_from_the_first(second):
    assert moves_of(f"1. a1a5 a9a6\n{second}") == [["a1a5", "a9a6"], ["b1b2"]]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a1a5 *\n\n1. a1a5 a9a4", r"Game 2, line 3: move 1\.\.\. a9a4: The ball on a5 is in the way"),
        ("a1a5 a9a6 b1b22", "move 2. b1b22: .* is not a move"),
        ("1. a1a5 oops", "“oops” is not a move"),
        ("Moves: a1a5 a9a6", "“Moves:” is not a move"),
        ("a1a5 {open", "comment is never closed"),
        ("a1a5 (b1b2", "variation is never closed"),
        ('[FEN "9 o 0 1"]', "Game 1, line 1: A FEN has 9 ranks"),
        ("Only words", "no game here"),
        ("", "no game here"),
    ],
)
def test_a_fault_is_reported_with_its_place(text, words):
    with pytest.raises(ValueError, match=words):
        moves_of(text)


def test_a_forced_pass_need_not_be_written():
    assert moves_of('[FEN "xxo6/oo7/9/9/9/9/9/9/9 x 0 1"]\na8a1') == [["0000", "a8a1"]]


def test_the_boards_result_outranks_the_stated_one():
    won, stated = read_games('[FEN "x8/9/9/9/2ox5/9/9/9/4o4 o 0 1"] e1e5 0-1\n[Result "0-1"] a1a2')
    assert (won.result(), stated.result()) == ("1-0", "0-1")


@given(st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\r\n\ufeff"), max_size=30))
def test_any_name_survives_the_round_trip(name):
    name = f'"Ace" [{name}] \\'
    assert next(read_games(str(Record({"White": name})))).headers["White"] == name


def test_comments_and_variations_survive_pgn_and_the_pages_tree():
    (record,) = read_games("{Start} 1. a1a5 $2 {Hm} ({Or} 1. b1b2 a9a8 (1... c9c8)) (1. c1c2) 1... b9b6 *")
    assert next(read_games(str(record))).steps == record.steps
    assert from_tree(Tree.model_validate_json(to_tree(record).model_dump_json())) == record


def test_games_are_read_as_they_come():
    class Endless(io.RawIOBase):
        def readable(self):
            return True

        def readinto(self, buffer):
            game = CLEAN.encode()
            buffer[: len(game)] = game
            return len(game)

    assert len(list(itertools.islice(read_games(io.BufferedReader(Endless())), 500))) == 500


@pytest.mark.parametrize(
    "text",
    [
        "a1a5; b9b6; c1c4; b6h6;",
        'No;Light;Dark\n1;a1a5;b9b6\n"2";"c1c4";"b6h6"\n;;',
        "25.12.2026\n1. a1 to a5 b9-b6 (what a move!)\nTime for cake\n\nAfterwards\n2. c1c4 b6h6\nThe end",
        "1. a1a5\n2. b9b6\n3. c1c4\n4. b6h6",
    ],
)
def test_separators_dates_and_stories(text):
    assert moves_of(text) == [MOVES]


ODDS = "xx7/9/9/9/9/9/9/9/ooooooooo o 0 1"


@pytest.mark.parametrize("start", ["FEN: {}", "[FEN '{}']", "[fen {}]", "{}", "We start from {}"])
def test_a_start_as_people_give_it_is_written_as_pgn_has_it(start):
    (record,) = read_games(f"{start.format(ODDS)}\n1. a1a5\nFinal: xx7/9/9/9/o8/9/9/9/1oooooooo x 1 1")
    assert f'[SetUp "1"]\n[FEN "{ODDS}"]' in str(record)


@pytest.mark.parametrize("text", ['[Result "0,5:0,5"] a1a5', "a1a5 0.5-0.5", "a1a5\nResult: draw"])
def test_a_draw_as_people_write_it(text):
    assert [record.result() for record in read_games(text)] == ["1/2-1/2"]


def test_all_words_are_kept_with_their_own_game():
    text = "Cup\nFinal\nAt home\nLight: Ann\n1. a1a5 ({alone})\nTea\na9a6 1-0 gave up {late}\n"
    text += "{later}\n\nReplay\nb1b2"
    first, second = read_games(text)
    assert first.headers == {"Event": "Cup", "White": "Ann", "Result": "1-0"}
    assert [first.comment, *(step.comment for step in first.steps)] == [
        "Final At home",
        "alone Tea",
        "gave up late later",
    ]
    assert (second.headers, second.comment) == ({"Event": "Replay"}, "")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('[Variant "Go"] a1a5', "line 1: There is no variant “Go”"),
        ('[Result "Anna"] a1a5', "line 1: A result is"),
        ('[Result "1-0"]\na1a5 0-1', "line 2: The result is given as both"),
        ("1. a1a5 a9a6\n3. b1b2", "line 2: Moves are missing before number 3"),
        ("a1a5 ; a9a6 b1b2", "line 1: Is “a9a6 b1b2” moves or a comment"),
        ("a1a5 a9a6\nbl-b2", "line 2: “bl-b2” is not a move"),
        ("a1a5 a9a6\nb1", "line 2: “b1” is not a move"),
        ("FEN: 9/9 o\na1a5", "line 1: A FEN has"),
    ],
)
def test_what_might_change_the_game_is_never_left_out(text, words):
    with pytest.raises(ValueError, match=words):
        moves_of(text)


@pytest.mark.parametrize(
    "bad",
    [
        '[FEN "9"]\n[White "A"]\n\n1. a1a5 *',
        "1. a1a9 a9a6 (1. b1b2) 2. b1b2",
        "1. a1a5 {open",
        "1. a1a5 (b1b2 *",
    ],
)
def test_a_bad_game_hides_no_other(bad):
    before, error, after = games_and_errors(f"{CLEAN}\n{bad}\n\n{CLEAN}")
    assert before == after == next(read_games(CLEAN))
    assert str(error).startswith("Game 2, line 5")


@pytest.mark.parametrize(
    "words", ["takes c3 and e3", "better was a1a5", "e3 is weak", "schlägt c3", "c3, e3", "d9d3 takes two"]
)
def test_words_in_brackets_are_a_comment_even_if_they_name_squares(words):
    (record,) = read_games(f"1. c1c3 a9a8 2. e1e3 d9d3 ({words})")
    assert (record.steps[-1].comment, record.steps[-1].variations) == (words, [])


def test_moves_in_brackets_are_a_variation_and_a_mistyped_one_is_refused():
    for moves in ("b1b2 b9b8", "1. b1-b2! b9 to b8", "1.b1xb2 1... b9b8"):
        (record,) = read_games(f"1. a1a2 ({moves})")
        assert [str(step.move) for step in record.steps[0].variations[0]] == ["b1b2", "b9b8"]
    with pytest.raises(ValueError, match="not a move"):
        list(read_games("1. a1a2 (b1b b9b8)"))


@pytest.mark.parametrize(
    "tags",
    [
        "Hell: Anna\nDunkel: Ben\nErgebnis: 0:1",
        "Weiß: Anna\nSchwarz: Ben\nErgebnis: Dunkel gewinnt!",
        "licht: Anna\ndonker: Ben\nUitslag: 0-1",
        "Clair\u00a0: Anna\nFoncé\u202f: Ben\nRésultat : Foncé gagne",
        '[Hell "Anna"]\n[Dunkel "Ben"]\n[Ergebnis "0-1"]',
    ],
)
def test_tags_are_read_in_the_pages_languages(tags):
    (record,) = read_games(f"{tags}\n1. a1a5 a9a8")
    assert record.headers == {"White": "Anna", "Black": "Ben", "Result": "0-1"}
