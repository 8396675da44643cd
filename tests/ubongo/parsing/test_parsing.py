import io

import pytest

from parlour.core.text import decoded_lines, lines_of
from parlour.ubongo import SETS
from parlour.ubongo.parsing import choose_tiles, read_area, read_tiles

AREA = [".##", "###", "#.."]


@pytest.mark.parametrize(
    "text",
    [
        ".##\n###\n#..\n",
        " XX\nxxx\nX",
        "011\n111\n100",
        "-OO\nOOO\nO__",
        "\n\n    .##\n    ###\n    #\n\n\n",
        "\t.##\n\t###\n\t#..",
        "Card 12, blue\n\n.##\n###\n#..",
        "# Box 1\n-----\n.##\n###\n#..",
        "; a comment\n.##\n; another, with ##\n###\n#..",
        "```\n.##\n###\n#..\n```",
        ". # #\n# # #\n# . .",
        ",x,x\nx,x,x\nx,,\n,,\n",
        ";1;1\n1;1;1\n1;;",
        "\t#\t#\n#\t#\t#\n#\t\t",
        'sep=;\nMy card;;\n"";"#";"#"\n"#";"#";"#"\n"#";"";""',
        '".##",\n"###",\n"#..",',
    ],
)
def test_areas_as_people_type_them(text):
    assert read_area(lines_of(text)) == AREA


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_areas_as_people_save_them(encoding):
    saved = "Zoë’s card\r\n.##\r\n###\r\n#..\r\n".encode(encoding)
    assert read_area(decoded_lines(io.BytesIO(saved))) == AREA


def test_three_dots_that_became_one_mark_are_three_gaps():
    assert read_area(["#…#"]) == ["#...#"]


def test_gaps_that_were_drawn_keep_the_area_in_its_place():
    assert read_area(["...", ".##", "", ".#."]) == ["...", ".##", "...", ".#."]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("###\n#?#", "Line 2, column 2: “\\?”"),
        ("#?#\n###", "Line 1, column 2"),
        ("XXO\nXXX", "Line 1, column 3: O stands beside"),
        ("##\n\t##", "Line 2, column 1: A tab"),
        ("#,##,#\n#,#,#", "Line 1, column 2: A spreadsheet’s cell"),
        ("x,x,my note\nx,x,", "Line 1, column 3: A spreadsheet’s cell"),
        ("Only a title", "no squares"),
        ("#" * 5000, "too large"),
    ],
)
def test_what_is_ambiguous_is_pointed_at(text, words):
    with pytest.raises(ValueError, match=words):
        read_area(lines_of(text))


@pytest.mark.parametrize("text", ["ABD", "a,b,d", "A B D", " a, B;d "])
def test_tiles_by_letter(text):
    assert list(choose_tiles(text, SETS["blue"].tiles)) == ["A", "B", "D"]


def test_a_letter_twice_is_two_tiles_and_an_unknown_one_is_named():
    assert list(choose_tiles("AA", SETS["blue"].tiles)) == ["A", "A2"]
    with pytest.raises(ValueError, match="no tile “Z”"):
        choose_tiles("AZ", SETS["blue"].tiles)


def test_a_file_of_tiles():
    tiles, flip = read_tiles(lines_of("My own tiles\nflip: yes\n\nL x2:\n#.\n##\n\nX:\nXXX\n\n##\n\nA\n#"))
    assert tiles == {"L": ["#.", "##"], "L2": ["#.", "##"], "X": ["###"], "B": ["##"], "A": ["#"]}
    assert flip


@pytest.mark.parametrize(
    "text",
    [
        "·##\n###\n#··",
        "–XX\nXXX\nX––",
        ".XX ; the top\nXXX; the middle\nX // the foot",
        "⬜️🟦🟦\n🟦🟦🟦\n🟦⬜⬜",
        " ██\n███\n█",
        "□■■\n■■■\n■□□",
        " □□\n□□□\n□",
        ".**\n***\n*",
        ".AA\nDDA\nD..",
        ".aa\ndda\nd",
        "BLUE\n\n.AA\nDDA\nD..",
        ".ab\ncde\nf",
        ".11\n221\n2..",
        "YELLOW\n.##\n###\n#..\nSolved on Sunday",
        "24.12.2026\n12\n.##\n###\n#..",
        "1 .##\n2 ###\n3 #..",
        "3. .##\n2. ###\n1. #..",
        "  a b c\n1 . # #\n2 # # #\n3 # . .",
        "  123\nA .##\nB ###\nC #..",
        "1 011\n2 111\n3 100",
        ",A,B,C\n1,,x,x\n2,x,x,x\n3,x,,",
        "+---+\n|.##|\n|###|\n|#..|\n+---+",
        "┌───┐\n│ ██│\n│███│\n│█  │\n└───┘",
        "+-+-+-+\n| |X|X|\n+-+-+-+\n|X|X|X|\n+-+-+-+\n|X| | |\n+-+-+-+",
        "|   | X | X |\n|---|---|---|\n| X | X | X |\n| X |   |   |",
        "X = square, O = empty\nOXX\nXXX\nXOO",
        "#..\n...\n.##\n\nLegend: # = wall, . = white square",
        ".##\n\n###\n\n#..",
        "## My card\n\n.##\n###\n#..",
    ],
)
def test_other_marks_labels_frames_and_legends(text):
    assert read_area(lines_of(text)) == AREA


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("—#\n###", "Line 1, column 1: “—”"),
        ("DAA\n##.", "Line 1, column 1: “D”"),
        ("CARD\nDAA\nDD.", "Line 1, .* part of a title"),
        ("YYN\nYYY", "Line 1, column 3"),
        ("11\n###", "Line 1, column 1"),
        ("🟩🟩⬛\n🟩🟩🟩", "Line 1, column 3"),
        ("Area: ###\n##.", "Line 1, column 7: This line has both"),
        ("### top row\n##.", "Line 1, column 1: This line has both"),
        ("###\n##. the foot", "Line 2, column 1: This line has both"),
        ("###\nSecond card\n##", "Line 2: Words stand in the middle"),
        ("# = mine\n###", "Line 1, column 1: Is “#” a square"),
        ("1 ###\n3 ##.", "Line 1, column 1"),
    ],
)
def test_what_might_be_a_row_is_never_left_out(text, words):
    with pytest.raises(ValueError, match=words):
        read_area(lines_of(text))


HOOK = ["#.", "##"]


@pytest.mark.parametrize(
    ("text", "tiles"),
    [
        ("V\nVV\n\nIII", {"V": HOOK, "I": ["###"]}),
        ("T\nTT\nT\n\nA\nXX", {"T": [*HOOK, "#."], "A": ["##"]}),
        ("Small hook x2:\n#\n##", {"Small_hook": HOOK, "Small_hook2": HOOK}),
        *(
            (f"{heading}\n#\n##", {"V": HOOK, "V2": HOOK})
            for heading in ("V (x2):", "V (2)", "2x V", "V: ×2", "Vx2", "V, 2 copies", "Tile V x 2:")
        ),
        ("Bar: ###\nHook: #\n      ##", {"Bar": ["###"], "Hook": HOOK}),
        ("1\n##\n\n2\n###", {"1": ["##"], "2": ["###"]}),
        ("My tiles:\n\nV:\n#\n##\n\nMade by Anna", {"V": HOOK}),
    ],
)
def test_tiles_as_people_type_them(text, tiles):
    assert read_tiles(lines_of(text)).tiles == tiles


@pytest.mark.parametrize("said", ["Flip = TRUE ; either side up", "flip,yes,,", "flipping: allowed"])
def test_flipping_as_people_say_it(said):
    assert read_tiles(lines_of(f"{said}\n##")).flip


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("These may flip over\n\n##", "Line 1: Say “flip: yes”"),
        ("flip: yes\n##\nflip: no", "Line 3: Say “flip: yes”"),
        ("A:\n##\n\nB:", "Line 4: “B:” has no drawing"),
        ("A (twice)\n##", "Line 1: Give a tile’s number of copies"),
        ("##\n\nx2", "Line 3: “x2” has no drawing"),
        ("Hook, twice:\n##", "Line 1: Give a tile’s number"),
        ("A x0:\n##", "Line 1: Give a tile’s number"),
        ("##  ###\n#", "Line 1: This drawing is not one tile"),
        ("#\n\nAAB\nABB", "Line [34]"),
    ],
)
def test_no_line_of_a_file_of_tiles_is_lost(text, words):
    with pytest.raises(ValueError, match=words):
        read_tiles(lines_of(text))


@pytest.mark.parametrize(
    "text",
    [
        "[[0,1,1],[1,1,1],[1,0,0]]",
        "area = [\n  [0, 1, 1],\n  [1, 1, 1],\n  [1],\n]\n",
        '[".##", "###", "#.."]',
        "[['.', '#', '#'], ['#', '#', '#'], ['#', '.', '.']]",
    ],
)
def test_areas_as_programs_print_them(text):
    assert read_area(lines_of(text)) == AREA


def test_the_square_tetromino_is_a_tile_and_other_noughts_are_still_in_doubt():
    assert read_area(lines_of("OOI\nOOI\n..I\n..I")) == ["###", "###", "..#", "..#"]
    for text in ("OOXX\nOOXX", "OOI\nO.I\n..I\n..I"):
        with pytest.raises(ValueError, match="could be a square"):
            read_area(lines_of(text))


@pytest.mark.parametrize(
    "text", ["row,col\n0,0\n0,1\n1,0\n1,1", "x;y\n0;0\n0;1", "Zeile\tSpalte\n1\t1", "[[0,0],[0,1],[0,2]]"]
)
def test_coordinates_are_never_taken_for_a_drawing(text):
    with pytest.raises(ValueError, match="coordinates"):
        read_area(lines_of(text))


@pytest.mark.parametrize("read", [read_area, read_tiles])
def test_a_huge_drawing_is_refused_before_it_is_read(read):
    rows = iter(["#" * 1000] * 1000)
    with pytest.raises(ValueError, match="too large"):
        read(rows)
    assert len(list(rows)) > 800
