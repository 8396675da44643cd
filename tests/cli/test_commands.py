import json
import os
import subprocess
import sys

import pytest

from parlour.ubongo import deck
from tests.support.cards import cover
from tests.support.processes import PARLOUR, run, run_afresh
from tests.support.server import until

AREA = "###\n##.\n"
SOLVE = ["ubongo", "solve", "-", "--set", "blue"]


def test_perft_and_replay():
    assert run("trap", "perft", 2).stdout == "3717\n"
    done = run("trap", "replay", "-", "--json", stdin="1. a1-a5 0-1")
    assert json.loads(done.stdout) == {
        "moves": ["a1a5"],
        "fen": "xxxxxxxxx/9/9/9/o8/9/9/9/1oooooooo x 1 1",
        "result": "0-1",
    }


def test_solutions_as_a_picture_a_count_json_and_svg():
    def solve(*flags):
        return run(*SOLVE, "--tiles", "AD", *flags, stdin=AREA).stdout

    assert sorted(solve("--all").strip().split("\n\n")) == ["ADD\nAD.", "DAA\nDD."]
    assert solve("--count") == "2\n"
    assert [set(json.loads(line)) for line in solve("--all", "--json").splitlines()] == [{"A", "D"}] * 2
    assert solve("--svg", "-").startswith("<svg")


def test_flipping_can_be_allowed_and_tiles_can_be_ones_own(tmp_path):
    (tiles := tmp_path / "mine.txt").write_text("S:\n#.\n##\n.#\n")
    stuck, flipped = (run(*SOLVE[:-1], tiles, *flags, stdin=".#\n##\n#.") for flags in ([], ["--flip"]))
    assert (stuck.returncode, stuck.stdout, flipped.stdout) == (1, "", ".S\nSS\nS.\n")
    assert "only with a tile flipped" in stuck.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_placed_tiles_come_from_a_file_as_json_prints_them(tmp_path, encoding):
    first = json.loads(run(*SOLVE, "--spare", "--json", stdin=AREA).stdout)
    (placed := tmp_path / "placed.json").write_text(json.dumps({"A": first["A"]}, indent=2), encoding)
    done = run(*SOLVE, "--spare", "--placed", placed, "--all", "--json", stdin=AREA)
    assert {str(json.loads(line)["A"]) for line in done.stdout.splitlines()} == {str(first["A"])}
    assert run(*SOLVE, "--tiles", "A", "--gaps", 3, "--placed", placed, stdin=AREA).stdout.count("#") == 3


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "Line 1"),
        ("[" * 100_000, "as --json prints"),
        ('{"A": [[0, 0], [0, 1]]}\n{"A": [[0, 1], [0, 2]]}', "Line 2"),
        ('{"A": [[0, 0], [0, 1]], "A": [[0, 1], [0, 2]]}', "placed twice"),
        ('{"A": [[0, 0], [0, 9]]}', "sticks out"),
        ('{"A": "a1 a2"}', "a row and a column"),
    ],
    ids=range(6),
)
def test_bad_placed_tiles_are_refused(tmp_path, text, words):
    (placed := tmp_path / "placed.json").write_text(text)
    done = run(*SOLVE, "--spare", "--placed", placed, stdin=AREA)
    assert (done.returncode, done.stdout, words in done.stderr) == (2, "", True)


def test_fits_and_deck():
    assert json.loads(
        run("ubongo", "fits", "-", "--set", "blue", "--size", 2, "--json", stdin=AREA).stdout
    ) == {"AD": 2, "AF": 1}
    assert json.loads(run("ubongo", "deck", "--seed", 5, "--json").stdout) == {"cards": deck(5)}


def test_a_time_limit_exits_with_3():
    area = "\n".join(["#" * 12] * 10)
    done = run(
        *SOLVE[:-1], "pentomino", "--tiles", "FILNPTUVWXYZ" * 2, "--count", "--timeout", 0.2, stdin=area
    )
    assert (done.returncode, done.stdout) == (3, "")


def test_a_card_sized_question_never_loads_the_compiler():
    done = run_afresh(*SOLVE, "--tiles", "AD", stdin=AREA, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert "parlour.ubongo.solver" in done.stderr
    assert "numba" not in done.stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["trap", "perft", 1, "--fen", "9"], "4 fields"),
        (["trap", "perft", "many"], "depth"),
        (["trap", "replay", "missing.pgn"], "missing.pgn"),
        (["trap", "match", "no-such-engine", "nor-this"], "no-such-engine"),
        (["trap", "endings", "missing/endings.npz"], "missing"),
        ([*SOLVE[:-1], "purple"], "purple"),
        ([*SOLVE, "--tiles", "Q"], "“Q”"),
        (["ubongo", "fits", "-", "--set", "blue", "--size", 8], "1 to 7"),
        (["ubongo", "print", "-", "--square", 99], "8 to 25"),
        (["serve", "--db", "mysql://x"], "postgresql://"),
        (["serve", "--db", __file__], "not a database"),
        (["export", "--db", "missing.db"], "no database"),
        (["--port", 1, "serve"], "after serve"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(arguments, words):
    done = run(*arguments, stdin=AREA)
    assert (done.returncode, done.stdout) == (2, "")
    assert words.lower() in done.stderr.lower()  # Typer's releases differ in an argument's case
    assert "Traceback" not in done.stderr


def test_trap_in_the_terminal():
    done = run(
        "trap",
        "play",
        "--side",
        "both",
        "--fen",
        "x8/9/9/9/2ox5/9/9/9/4o4 o 0 1",
        stdin="e1f2\ne1e2\nundo\nE1-E5\n",
    )
    assert "A ball slides along" in done.stdout
    assert "Light (o) plays e1e5, taking d5." in done.stdout
    assert done.stdout.strip().endswith("1. e1e5 1-0")


def test_ubongo_in_the_terminal():
    tiles = cover({"colour": "blue", **deck(3)[0]["simple"]})
    lines = [
        f"{tile['tile']} {' '.join('abcde'[c] + str(r + 1) for r, c in tile['cells'])}" for tile in tiles
    ]
    done = run("ubongo", "play", "--seed", 3, "--cards", 2, stdin="\n".join(["hint", *lines, "skip", ""]))
    assert "Try: " in done.stdout
    assert "You solved 1 of 2" in done.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in browser is a shell command")
def test_parlour_alone_opens_a_browser_and_keeps_games_in_the_data_folder(tmp_path):
    opened = tmp_path / "opened"
    home = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path), "BROWSER": f"sh -c 'echo %s > {opened}'"}
    with subprocess.Popen(PARLOUR, env=os.environ | home, stdout=subprocess.DEVNULL) as process:
        try:
            assert until(lambda: opened.exists() and opened.read_text()).startswith("http://127.0.0.1:")
        finally:
            process.terminate()
    assert list(tmp_path.rglob("parlour/parlour.db"))


def test_skip_bad_prints_the_good_games_and_names_the_others():
    games = "1. a1a2 *\n\n1. a1a9 *\n\n1. b1b2 *"
    done = run("trap", "replay", "-", "--json", "--skip-bad", stdin=games)
    assert [json.loads(line)["moves"] for line in done.stdout.splitlines()] == [["a1a2"], ["b1b2"]]
    assert (done.returncode, done.stderr.startswith("Game 2, line 3")) == (2, True)
    assert run("trap", "replay", "-", "--skip-bad", stdin="a1a2").returncode == 0


def test_a_record_cannot_command_the_terminal():
    done = run("trap", "review", "-", stdin='[White "\x1b]0;x\x07"] a1a2 {\x9b2J \x1b[31m} *')
    assert '[White "?]0;x?"]' in done.stdout
    assert done.stdout.replace("\n", "").isprintable()


def test_a_time_limit_is_not_spent_on_compiling(tmp_path):
    question = [*SOLVE[:-1], "pentomino", "--timeout", 1.5]
    assert (
        run_afresh(*question, stdin="##########\n" * 6, env={"PARLOUR_CACHE": str(tmp_path)}).returncode == 0
    )


def test_a_blank_line_inside_an_area_is_pointed_out():
    done = run(*SOLVE, "--tiles", "AD", "--count", stdin="###\n\n##.\n")
    assert done.stderr.startswith("Row 2 of the area has no squares")
