import io

import pytest

from parlour.text import decoded_lines, lines_of
from parlour.ubongo import SETS
from parlour.ubongo.typed import choose_tiles, read_area, read_tiles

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


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_areas_as_people_save_them(encoding):
    saved = "Zoë’s card\r\n.##\r\n###\r\n#..\r\n".encode(encoding)
    assert read_area(decoded_lines(io.BytesIO(saved))) == AREA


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
        ("x,x,my note\nx,x,", "Line 1, column 5"),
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
