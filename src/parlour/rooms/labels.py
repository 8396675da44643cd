"""What a member is called on every screen and in every file. No two members share it."""

import itertools
import unicodedata
from collections.abc import Iterable

from parlour.core.names import MAX_NAME_LENGTH, display_name


def _comparison_key(name: str) -> str:
    """The same for names that a class would read out alike."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def label_for(name: str, others: Iterable[str]) -> str:
    """The second Emma is "Emma (2)". It is a name itself, so no table cuts its number off."""
    name, taken = display_name(name), {_comparison_key(each) for each in others}
    endings = (f" ({number})" for number in itertools.count(2))
    numbered = (name[: MAX_NAME_LENGTH - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in itertools.chain([name], numbered) if _comparison_key(each) not in taken)
