"""QR codes for a page to draw."""

import segno
from pydantic import Field

from parlour.core.models import InputModel


class QrRequest(InputModel):
    text: str = Field(pattern=r"^[ -~]{1,1800}$")


def qr_rows(coded: QrRequest) -> list[str]:
    """Choosing the best mask would take eight times as long."""
    return ["".join(map(str, row)) for row in segno.make_qr(coded.text, error="L", mask=2).matrix]
