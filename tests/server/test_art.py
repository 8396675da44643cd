"""Art, type and sound, as they are served."""

import gzip
import re
from xml.etree import ElementTree

import pytest
from reportlab.pdfbase.ttfonts import TTFontFile

from parlour.core.faces import OUTFITS
from parlour.core.files import PACKAGE_DIR
from parlour.games import GAMES
from parlour.server.assets import static_files

FILES = static_files(GAMES)


def ids_in(address):
    return {each.get("id") for each in ElementTree.fromstring(FILES[address])}


def test_it_adds_at_most_600_kb_even_uncompressed():
    art = [content for address, content in FILES.items() if "/art/" in address]
    assert 100_000 < sum(len(gzip.compress(each)) for each in art) < sum(map(len, art)) <= 600_000


def test_the_type_has_every_letter_of_our_languages(tmp_path):
    (font := tmp_path / "font.ttf").write_bytes(FILES["web/static/art/font.ttf"])
    used = {letter for path in PACKAGE_DIR.rglob("*.po") for letter in path.read_text("utf-8")} - {"\n"}
    assert {letter for letter in used if ord(letter) not in TTFontFile(str(font)).charToGlyph} == set()


def test_every_sound_that_a_page_plays_has_its_file():
    listed = re.search(r"const SOUNDS = {(.*?)};", FILES["web/static/page/sound.js"].decode(), re.S)[1]
    files = {address.rpartition("/")[2] for address in FILES if address.endswith(".mp3")}
    assert {f"{name}.mp3" for name in re.findall(r"(\w+):", listed)} == files


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_region_has_its_scenery_and_every_computer_its_body(game):
    parts = ["tree", "rock", "bloom", *(f"{scene}{layer}" for scene in "1234" for layer in ("", "-life"))]
    regions = {step["region"] for step in game.script_values()["journey"]}
    assert 5 <= len(regions) <= 6
    assert ids_in(f"{game.name}/web/static/art/land.svg") == {
        f"{region}-{part}" for region in regions for part in parts
    }
    bodies = {f"level-{level}{part}" for level in game.table().computer_levels for part in ("", "-arm")}
    assert ids_in(f"{game.name}/web/static/art/bodies.svg") == bodies


def test_whatever_can_be_worn_is_drawn_and_is_a_gift_of_one_game():
    assert ids_in("web/static/art/hats.svg") == {*OUTFITS["hat"]}
    for slot, folder in (("board", "boards"), ("balls", "balls")):
        assert all(f"trap/web/static/art/{folder}/{name}.svg" in FILES for name in OUTFITS[slot])
    scripts = "".join(FILES[f"{game.name}/web/static/treasures.js"].decode() for game in GAMES)
    gifts = re.findall(r'gift\(\d+, "(\w+)", "(\w+)"', scripts)
    assert sorted(gifts) == sorted((slot, name) for slot, names in OUTFITS.items() for name in names)
