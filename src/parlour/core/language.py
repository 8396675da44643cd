"""Translation with gettext catalogues, one shared and one for each game. The `.po` files are read as such."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from babel.messages.pofile import read_po

from parlour.core.files import PACKAGE_DIR
from parlour.core.manifest import Manifest

LANGUAGES = {"en": "English", "nl": "Nederlands", "fr": "Français", "de": "Deutsch"}


def catalogue_path(folder: Path, language: str) -> Path:
    return folder / "translations" / f"{language}.po"


@functools.cache
def _merged(language: str, folders: tuple[Path, ...]) -> tuple[dict[str, str], dict[str, str]]:
    """All the translations, and those that scripts use."""
    everything, for_scripts = {}, {}
    for path in filter(Path.exists, (catalogue_path(folder, language) for folder in folders)):
        with path.open("rb") as file:
            for message in read_po(file):
                if message.id and message.string:
                    everything[str(message.id)] = str(message.string)
                    if any(place.endswith(".js") for place, _ in message.locations):
                        for_scripts[str(message.id)] = str(message.string)
    return everything, for_scripts


@dataclass(frozen=True, slots=True)
class Translator:
    """Call it with a message. It is small, so that it can be pickled for a worker process."""

    language: str
    folders: tuple[Path, ...]

    def __call__(self, message: str) -> str:
        return _merged(self.language, self.folders)[0].get(message, message)

    def messages(self) -> dict[str, str]:
        return _merged(self.language, self.folders)[0]

    def script_messages(self) -> dict[str, str]:
        return _merged(self.language, self.folders)[1]


def translator(language: str, games: Iterable[Manifest]) -> Translator:
    return Translator(language, (PACKAGE_DIR, *(game.folder for game in games)))
