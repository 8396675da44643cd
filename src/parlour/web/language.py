"""Choosing a language, and translating into it. Catalogues are read as they are, with no compile step."""

import functools
import re
from collections.abc import Callable
from pathlib import Path

from babel.messages.pofile import read_po
from starlette.requests import HTTPConnection

LANGUAGES = {"en": "English", "nl": "Nederlands", "fr": "Français", "de": "Deutsch"}
CATALOGUES = Path(__file__).with_name("translations")


@functools.cache
def _catalogue(language: str) -> tuple[dict[str, str], dict[str, str]]:
    """All the translations, and those that scripts use."""
    if language == "en":
        return {}, {}
    with (CATALOGUES / f"{language}.po").open("rb") as file:
        messages = [message for message in read_po(file) if message.id and message.string]
    for_scripts = [each for each in messages if any(path.endswith(".js") for path, _ in each.locations)]
    return {str(m.id): str(m.string) for m in messages}, {str(m.id): str(m.string) for m in for_scripts}


def translator(language: str) -> Callable[[str], str]:
    return lambda text: _catalogue(language)[0].get(text, text)


def script_messages(language: str) -> dict[str, str]:
    return _catalogue(language)[1]


def language_of(connection: HTTPConnection) -> str:
    """The one that was picked on a page, or else the browser's favourite."""
    if (picked := connection.cookies.get("parlour_language")) in LANGUAGES:
        return picked
    wishes = re.findall(
        r"(?:^|,)\s*([a-z]+)[\w-]*\s*(?:;\s*q=([01](?:\.[0-9]*)?))?",
        connection.headers.get("accept-language", "").lower(),
    )
    ranked = sorted(((code, float(weight or 1)) for code, weight in wishes), key=lambda wish: -wish[1])
    return next((code for code, weight in ranked if weight and code in LANGUAGES), "en")
