import re
from html.parser import HTMLParser

import pytest
from starlette.requests import HTTPConnection

from parlour.web.language import LANGUAGES, language_of
from tools.catalogues import SOURCE, messages_in_source, read_catalogue

NAMES = {"Parlour", "Trap", "Ubongo", "Mini", "FEN"}


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
def test_every_message_is_translated_with_the_same_blanks(language):
    messages = [message for message in read_catalogue(language) if message.id]
    assert {m.id: sorted(path for path, _ in m.locations) for m in messages} == messages_in_source()
    for message in messages:
        assert message.string, message.id
        assert not message.fuzzy, message.id
        assert set(re.findall("{.*?}", message.string)) == set(re.findall("{.*?}", message.id)), message.id


def test_no_template_has_words_outside_the_catalogues():
    class Words(HTMLParser):
        def handle_data(self, data):
            found.update(re.findall(r"[A-Za-z]{3,}", data))

        def handle_starttag(self, tag, attrs):
            for name in ("aria-label", "title", "alt", "placeholder"):
                self.handle_data(dict(attrs).get(name) or "")

    found = set()
    for template in (SOURCE / "web/templates").rglob("*.html"):
        text = re.sub(
            r"{% block kind %}.*?{% endblock %}|{%.*?%}|{{.*?}}", "", template.read_text("utf-8"), flags=re.S
        )
        Words().feed(text)
    assert found == NAMES


def test_no_script_has_a_sentence_outside_the_catalogues():
    known = messages_in_source()
    for script in (SOURCE / "web/static").rglob("*.js"):
        code = re.sub(r"/\*.*?\*/|(?<!:)// [^\n]*", "", script.read_text("utf-8"), flags=re.S)
        sentences = re.findall(r'"([A-Z][a-z]+ [^"\n]*)"', code)
        assert [each for each in sentences if each not in known and each != "Ubongo Mini"] == [], script.name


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
