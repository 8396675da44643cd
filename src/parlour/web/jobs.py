"""Work for a thinking process that needs a language. It imports little, so the process starts quickly."""

from parlour.paper import Paper
from parlour.printing import everything
from parlour.ubongo.cards.deck import Difficulty
from parlour.web.language import translator


def printed(
    seed: int, difficulty: Difficulty, paper: Paper, square_mm: float, language: str, _share: float
) -> bytes:
    return everything(seed, difficulty, paper, square_mm, translator(language))
