"""A game in a link: `SITE/#/GAME/link/CODE`.

The code is base 32, since chat apps read `_` and `*` as emphasis, and drop punctuation from a link's end.
Its bytes are a version, the game's own fields, and a checksum that also covers the game's name.
"""

import base64
import hashlib
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import TypeVar, get_args
from urllib.parse import quote, unquote, urlsplit

from pydantic import Field

from parlour.core.faces import OUTFITS, Animal, Outfit
from parlour.core.models import OutputModel, unless_none
from parlour.core.names import sanitise_name
from parlour.core.text import N_, InputError, excerpt

Choice = TypeVar("Choice")

MAX_CODE_LENGTH = 8_000
_VERSION = 1
_CHECK_BYTES = 6
_MAX_NUMBER_BYTES = 7
_PICTURES = {"animal": get_args(Animal), **OUTFITS}
_PICTURE_BITS = 6
"""A player's pictures share one number, the first in its lowest bits. Each counts from 1, and 0 is none."""


class Player(OutputModel):
    name: str = Field(default="", description="Empty until someone has taken the seat.")
    animal: Animal | None = None
    outfit: Outfit | None = unless_none("What they wear, if anything.")


def damaged() -> InputError:
    return InputError(N_("This link is cut short or damaged. Ask for it to be sent again."))


def too_new() -> InputError:
    return InputError(N_("This link is from a newer Parlour. Update this one first."))


def _checksum(game: str, content: bytes) -> bytes:
    return hashlib.sha256(game.encode() + content).digest()[:_CHECK_BYTES]


def validate_site_url(url: str) -> str:
    """The address to which a link's fragment is added."""
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not parts.username:
            path = quote(unquote(parts.path))
            folder = "" if path.endswith(("/", ".html")) else "/"
            if re.fullmatch(r"[\w.:\[\]-]+", host := parts.netloc.encode("idna").decode()):
                return f"{parts.scheme}://{host}{path}{folder}"
    message = "A site’s address looks like https://example.org/parlour/, not “{url}”."
    raise InputError(message, url=excerpt(url, 80))


def link_to(site: str, game: str, code: str) -> str:
    return f"{site}#/{game}/link/{code}"


def is_link(text: str) -> bool:
    return bool(re.match(r"\W*https?://|.*#/\w+/link/", text, re.IGNORECASE))


def code_in(link: str, game: str) -> str:
    """Mail may have wrapped the link, and a sentence may have ended right after it."""
    if not (found := re.search(f"/{game}/link[/#](.*)", re.sub(r"\s", "", unquote(link)))):
        raise damaged()
    return re.sub(r"[\W_].*", "", found[1])


def _picture_at(place: int, pictures: Sequence[Choice]) -> Choice | None:
    """One that a later Parlour has added is no reason to refuse the game."""
    return pictures[place - 1] if 0 < place <= len(pictures) else None


class Writer:
    def __init__(self, game: str) -> None:
        self._game, self._bytes = game, bytearray([_VERSION])

    def number(self, value: int) -> None:
        """LEB128: seven bits to a byte, the lowest first."""
        while value >= 0x80:
            self._bytes.append(value & 0x7F | 0x80)
            value >>= 7
        self._bytes.append(value)

    def text(self, value: str) -> None:
        self.number(len(encoded := value.encode()))
        self._bytes += encoded

    def choice(self, value: Choice, choices: Sequence[Choice]) -> None:
        self.number(choices.index(value))

    def player(self, player: Player) -> None:
        self.text(player.name)
        worn = {"animal": player.animal, **dict(player.outfit or {})}
        places = [(None, *kind).index(worn.get(name)) for name, kind in _PICTURES.items()]
        self.number(sum(place << _PICTURE_BITS * index for index, place in enumerate(places)))

    def code(self) -> str:
        whole = self._bytes + _checksum(self._game, bytes(self._bytes))
        return base64.b32encode(whole).decode().rstrip("=").lower()


class Reader:
    """Whatever does not fit raises `InputError`."""

    def __init__(self, game: str, code: str) -> None:
        if len(code) > MAX_CODE_LENGTH:
            raise damaged()
        try:
            whole = base64.b32decode(code + "=" * (-len(code) % 8), casefold=True)
        except ValueError:
            raise damaged() from None
        self._bytes, self._at = whole[:-_CHECK_BYTES], 0
        if whole[-_CHECK_BYTES:] != _checksum(game, self._bytes):
            raise damaged()
        if self.number() != _VERSION:
            raise too_new()

    def _take(self, count: int) -> bytes:
        if self._at + count > len(self._bytes):
            raise damaged()
        self._at += count
        return self._bytes[self._at - count : self._at]

    def number(self, most: int | None = None) -> int:
        value = 0
        for place in range(_MAX_NUMBER_BYTES):
            (byte,) = self._take(1)
            value |= (byte & 0x7F) << 7 * place
            if byte < 0x80 and (most is None or value <= most):
                return value
            if byte < 0x80:
                break
        raise damaged()

    def text(self) -> str:
        return self._take(self.number()).decode(errors="replace")

    def choice(self, choices: Sequence[Choice]) -> Choice:
        return choices[self.number(len(choices) - 1)]

    def picture(self, pictures: Sequence[Choice]) -> Choice | None:
        return _picture_at(self.number(), pictures)

    def player(self) -> Player:
        name, places = sanitise_name(self.text()), self.number()
        worn = {
            slot: _picture_at((places >> _PICTURE_BITS * index) % 2**_PICTURE_BITS, kind)
            for index, (slot, kind) in enumerate(_PICTURES.items())
        }
        animal = worn.pop("animal")
        return Player(name=name, animal=animal, outfit=Outfit(**worn) if any(worn.values()) else None)

    def finish(self) -> None:
        if self._at != len(self._bytes):
            raise damaged()
