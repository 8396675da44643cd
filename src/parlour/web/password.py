"""The family password, which only opening a table asks for."""

import hmac
import unicodedata
from urllib.parse import unquote

from parlour.refusal import RefusalError
from parlour.text import N_
from parlour.web.caller import Caller


def _comparable(password: str) -> bytes:
    """Keyboards differ in how they write an accent, and add a space after a word."""
    return unicodedata.normalize("NFC", password.strip()).encode(errors="replace")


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
