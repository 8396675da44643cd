"""Bring the translation catalogues up to date with the source: `uv run python -m tools.catalogues`."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from parlour.web.language import CATALOGUES, LANGUAGES

SOURCE = CATALOGUES.parent.parent
_METHODS = [("**.py", "python"), ("**.html", "jinja2"), ("**.js", "javascript")]
_OPTIONS: dict[str, dict[str, object]] = {
    "**.js": {"parse_template_string": True},
    "**.html": {"silent": "false"},
}


def messages_in_source() -> dict[str, list[str]]:
    """By message, the files that use it."""
    found: dict[str, set[str]] = {}
    for path, _, message, *_ in extract_from_dir(SOURCE, _METHODS, _OPTIONS, dict.fromkeys(("N_", "_", "t"))):
        found.setdefault(str(message), set()).add(Path(path).as_posix())
    return {message: sorted(paths) for message, paths in found.items()}


def read_catalogue(language: str) -> Catalog:
    with (CATALOGUES / f"{language}.po").open("rb") as file:
        return read_po(file)


def update(language: str) -> None:
    old = read_catalogue(language)
    new = Catalog(
        language, header_comment="# These translations are model-made.", project="Parlour", fuzzy=False
    )
    new.creation_date = new.revision_date = old.creation_date
    new.version, new.last_translator, new.language_team, new.msgid_bugs_address = "", "", language, ""
    for message, paths in messages_in_source().items():
        known = old.get(message)
        new.add(message, known.string if known else "", [(path, 0) for path in paths])
    with (CATALOGUES / f"{language}.po").open("wb") as file:
        write_po(file, new, width=110, include_lineno=False)


if __name__ == "__main__":
    for code in LANGUAGES.keys() - {"en"}:
        update(code)
