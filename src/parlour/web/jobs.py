"""Work for a thinking process that needs a language. It imports little, so the process starts quickly."""

from typing import Literal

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
