import re
from html.parser import HTMLParser

import pytest
from starlette.requests import HTTPConnection

from parlour.core.files import PACKAGE_DIR
from parlour.core.language import LANGUAGES, translator
from parlour.games import GAMES
from parlour.server.caller import language_of
from tools.catalogues import FOLDERS, messages_in_source, read_catalogue

NAMES = {"Parlour", "Trap", "Ubongo", "Mini", "FEN"}


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_every_message_is_translated_with_the_same_blanks(folder, language):
    messages = [message for message in read_catalogue(folder, language) if message.id]
    assert {m.id: sorted(path for path, _ in m.locations) for m in messages} == messages_in_source(folder)
    for message in messages:
        assert message.string, message.id
        assert not message.fuzzy, message.id
        assert set(re.findall("{.*?}", message.string)) == set(re.findall("{.*?}", message.id)), message.id


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
def test_catalogues_that_share_a_message_agree_on_it(language):
    said = {}
    for message in (each for folder in FOLDERS for each in read_catalogue(folder, language) if each.id):
        assert said.setdefault(message.id, message.string) == message.string


def test_no_template_has_words_outside_the_catalogues():
    class Words(HTMLParser):
        def handle_data(self, data):
            found.update(re.findall(r"[A-Za-z]{3,}", data))

        def handle_starttag(self, tag, attrs):
            for name in ("aria-label", "title", "alt", "placeholder"):
                self.handle_data(dict(attrs).get(name) or "")

    found = set()
    for template in PACKAGE_DIR.rglob("*.html"):
        text = re.sub(
            r"{% block kind %}.*?{% endblock %}|{#.*?#}|{%.*?%}|{{.*?}}",
            "",
            template.read_text("utf-8"),
            flags=re.S,
        )
        Words().feed(text)
    assert found == NAMES


def test_no_script_has_a_sentence_outside_the_catalogues():
    known = {message for folder in FOLDERS for message in messages_in_source(folder)}
    for script in PACKAGE_DIR.rglob("*.js"):
        code = re.sub(r"/\*.*?\*/|(?<!:)// [^\n]*", "", script.read_text("utf-8"), flags=re.S)
        sentences = re.findall(r'"([A-Z][a-z]+ [^"\n]*)"', code)
        assert [each for each in sentences if each not in known] == [], script.name


@pytest.mark.parametrize(
    ("header", "value", "language"),
    [
        ("accept-language", "es, nl-BE;q=0.8, fr;q=0.9", "fr"),
        ("accept-language", "de;q=0, *", "en"),
        ("cookie", "parlour_language=nl", "nl"),
        ("cookie", "parlour_language=../x", "en"),
    ],
)
def test_choosing_a_language(header, value, language):
    assert (
        language_of(HTTPConnection({"type": "http", "headers": [(header.encode(), value.encode())]}))
        == language
    )


def test_german_that_once_misled():
    german = "".join((folder / "translations/de.po").read_text("utf-8") for folder in FOLDERS)
    german = german.replace('"\n"', "")
    assert "Grundreihe" in german
    assert [wrong for wrong in ("Der Teile:", "vorderste", "behält nur eine Karte") if wrong in german] == []


def test_a_word_agrees_with_what_it_describes_and_says_what_its_button_does():
    french, german = (translator(code, GAMES) for code in ("fr", "de"))
    assert [french("Mixed tasks"), french("Mixed"), german("Take back")] == [
        "Variés",
        "Variées",
        "Zug zurück",
    ]
