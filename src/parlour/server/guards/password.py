"""The family password. It is needed to open a table or a room, and for work that keeps the server busy.

Whoever was invited may have that work done too. Cookies carry either proof, so a plain link to a PDF works.
"""

import functools
import hashlib
import hmac
import unicodedata
from contextlib import suppress
from typing import Literal
from urllib.parse import unquote

from starlette.requests import HTTPConnection
from starlette.responses import Response

from parlour.core.refusal import RefusalError
from parlour.core.text import N_
from parlour.server.caller import Caller

_FAMILY, _GUEST = "parlour_family", "parlour_guest"
_COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow."""


def _comparable(password: str) -> bytes:
    """Keyboards differ in how they write an accent, and add a space after a word."""
    return unicodedata.normalize("NFC", password.strip()).encode(errors="replace")


@functools.cache
def _proof(password: str) -> str:
    """The same on every server, and void once the password changes."""
    return hashlib.pbkdf2_hmac("sha256", _comparable(password), _FAMILY.encode(), 100_000).hex()


def check_password(wanted: str | None, given: str | None, caller: Caller) -> None:
    """`given` is a bearer token, in which whatever is not ASCII is percent-encoded."""
    if wanted is None:
        return
    if not given:
        raise RefusalError("password_needed", N_("Starting a game here needs the family password."))
    # Even the right one must wait while there are no guesses left, or the limit would slow nobody down.
    caller.spend("guesses")
    if not any(
        hmac.compare_digest(_comparable(each), _comparable(wanted)) for each in (given, unquote(given))
    ):
        raise RefusalError("password_needed", N_("That is not the family password."))
    caller.spend("guesses", -1)


async def _has_place(cookie: str, caller: Caller) -> bool:
    with suppress(ValueError, RefusalError):
        kind, place, token = cookie.split(".")
        if kind == "room":
            await (await caller.rooms.find(place)).role_of(token)
        else:
            await caller.tables.seat_of(await caller.tables.find(place), token)
        return True
    return False


async def check_service_access(token: str | None, caller: Caller) -> None:
    if (password := caller.settings.password) is None:
        return
    if await _has_place(caller.connection.cookies.get(_GUEST, ""), caller):
        return
    if proof := caller.connection.cookies.get(_FAMILY):
        caller.spend("guesses")  # a cookie can be made from a guess
        if hmac.compare_digest(proof.encode(errors="replace"), _proof(password).encode()):
            caller.spend("guesses", -1)
            return
    if not token:
        raise RefusalError("password_needed", N_("This needs the family password."))
    check_password(password, token, caller)


def with_cookie(
    response: Response, connection: HTTPConnection, name: str, value: str, path: str = "/api"
) -> Response:
    is_secure = connection.url.scheme == "https"
    response.set_cookie(name, value, _COOKIE_SECONDS, path=path, secure=is_secure, httponly=True)
    return response


def with_family_cookie(response: Response, caller: Caller) -> Response:
    """Only for a caller who has just given the password."""
    password = caller.settings.password
    return with_cookie(response, caller.connection, _FAMILY, _proof(password)) if password else response


def with_guest_cookie(
    response: Response, caller: Caller, kind: Literal["table", "room"], place: str, token: str
) -> Response:
    if caller.settings.password is None:
        return response
    return with_cookie(response, caller.connection, _GUEST, f"{kind}.{place}.{token}")
