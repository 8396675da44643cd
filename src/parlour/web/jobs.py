"""The pages' own work for a thinking process."""

from typing import Literal

import orjson

from parlour.trap.pgn import read_games
from parlour.trap.pgn.tree import to_tree
from parlour.ubongo.cards.deck import Difficulty
from parlour.web.language import translator


def printed(
    seed: int,
    difficulty: Difficulty,
    paper: Literal["a4", "letter"],
    square_mm: float,
    language: str,
    _share: float,
) -> bytes:
    from parlour.printing import everything  # the server itself need not load ReportLab

    return everything(seed, difficulty, paper, square_mm, translator(language))


def read_trees(text: str, _share: float) -> bytes:
    return orjson.dumps([to_tree(record) for record in read_games(text)])
