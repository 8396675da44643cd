"""Bring the translation catalogues up to date with the source: `uv run python -m tools.catalogues`."""

from collections.abc import Iterable
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from parlour.core.files import PACKAGE_DIR
from parlour.core.language import LANGUAGES, catalogue_path
from parlour.games import GAMES

FOLDERS = [PACKAGE_DIR, *(game.folder for game in GAMES)]
"""Each has catalogues of its own."""
_METHODS = [("**.py", "python"), ("**.html", "jinja2"), ("**.js", "javascript")]
_OPTIONS: dict[str, dict[str, object]] = {
    "**.js": {"parse_template_string": True},
    "**.html": {"silent": "false"},
}


def messages_in_source(folder: Path) -> dict[str, list[str]]:
    """By message, the files that use it."""
    found: dict[str, set[str]] = {}
    for path, _, message, *_ in extract_from_dir(
        folder,
        _METHODS,
        _OPTIONS,
        {**dict.fromkeys(("N_", "_", "t")), "counted": (1, 2)},
        directory_filter=lambda inner: Path(inner) not in FOLDERS,
    ):
        for form in [message] if isinstance(message, str) else message:
            found.setdefault(str(form), set()).add(Path(path).as_posix())
    return {message: sorted(paths) for message, paths in found.items()}


def read_catalogue(folder: Path, language: str) -> Catalog:
    if not (path := catalogue_path(folder, language)).exists():
        return Catalog(language)
    with path.open("rb") as file:
        return read_po(file)


def update(language: str, folders: Iterable[Path]) -> None:
    """A message that moves to another folder takes its translation along."""
    old = {folder: read_catalogue(folder, language) for folder in folders}
    known = {each.id: each.string for catalogue in old.values() for each in catalogue if each.string}
    for folder, before in old.items():
        new = Catalog(
            language, header_comment="# These translations are model-made.", project="Parlour", fuzzy=False
        )
        new.creation_date = new.revision_date = before.creation_date
        new.version, new.last_translator, new.language_team, new.msgid_bugs_address = "", "", language, ""
        for message, paths in messages_in_source(folder).items():
            new.add(message, known.get(message, ""), [(path, 0) for path in paths])
        catalogue_path(folder, language).parent.mkdir(exist_ok=True)
        with catalogue_path(folder, language).open("wb") as file:
            write_po(file, new, width=110, include_lineno=False)


if __name__ == "__main__":
    for code in LANGUAGES.keys() - {"en"}:
        update(code, FOLDERS)
