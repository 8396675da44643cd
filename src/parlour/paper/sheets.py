"""Sheets of paper to draw on, in millimetres from the top left."""

import io
from collections.abc import Callable
from typing import Literal, TypeAlias

from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from parlour.core.text import N_

Paper: TypeAlias = Literal["a4", "letter"]

MARGIN = 12.0
FOOT = 20.0
_RULER = 100


def footer_label(number: int, difficulty: str, translate: Callable[[str], str], mixed: str) -> str:
    """All that it takes to print the same tasks again, in the form's own words."""
    words = {"easy": N_("Easy"), "mixed": mixed, "hard": N_("Hard")}
    return f"{number} · {translate(words[difficulty])}"


class Sheets:
    def __init__(
        self,
        paper: Paper,
        translate: Callable[[str], str],
        title: str,
        *,
        is_to_scale: bool = True,
        is_monochrome: bool = False,
    ) -> None:
        """Sheets that are to scale are cut out, and have a ruler. Plain ones have no colour and no shade."""
        size = A4 if paper == "a4" else LETTER
        self.width, self.height = size[0] / mm, size[1] / mm
        self.translate, self._title = translate, title
        self._file = io.BytesIO()
        self.canvas = Canvas(self._file, size, invariant=True)
        self.canvas.setTitle(title)
        self.is_monochrome, self._is_to_scale = is_monochrome, is_to_scale
        if is_to_scale:
            self.canvas.setViewerPreference("PrintScaling", "None")
        self.canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge" if is_to_scale else "Simplex")
        self.count = 0

    def _ruler(self, base: float) -> None:
        self.canvas.line(MARGIN, base, MARGIN + _RULER, base)
        for tick in range(0, _RULER + 1, 5):
            self.canvas.line(MARGIN + tick, base, MARGIN + tick, base - (1.2 if tick % 10 else 2.2))
        self.text(
            MARGIN, base + 3.2, self.translate(N_("Print at actual size: this ruler is 100 mm long.")), 2.6
        )

    def new_page(self) -> None:
        if self.count:
            self.canvas.showPage()
        self.count += 1
        self.canvas.transform(mm, 0, 0, -mm, 0, self.height * mm)
        self.canvas.setLineCap(1)
        self.canvas.setLineWidth(0.2)
        base = self.height - 11
        if self._is_to_scale:
            self._ruler(base)
        self.text(self.width - MARGIN, base + 3.2, f"{self._title} · {self.count}", 2.6, align=1)

    def tint(self, colour: str, alpha: float = 1) -> None:
        """Fill with a colour such as `#8fbdf2` from here on, or on plain sheets with white."""
        self.canvas.setFillColor(HexColor("#ffffff" if self.is_monochrome else colour), alpha=alpha)

    def new_sheet(self) -> None:
        """Start a page that has no other on its front, even from a printer that prints both sides."""
        if self.count % 2:
            self.new_page()
            note = self.translate(N_("This is the back of the page before, and stays empty."))
            self.text(self.width - MARGIN, self.height - 12, note, 2.6, align=1)
        self.new_page()

    def text(
        self, x: float, y: float, text: str, size: float, *, align: float = 0, bold: bool = False
    ) -> None:
        """`align` is 0 for left, 0.5 for centred and 1 for right."""
        font = "Helvetica-Bold" if bold else "Helvetica"
        self.canvas.saveState()
        self.canvas.transform(1, 0, 0, -1, x - align * self.canvas.stringWidth(text, font, size), y)
        self.canvas.setFont(font, size)
        self.canvas.setFillGray(0)
        self.canvas.drawString(0, 0, text)
        self.canvas.restoreState()

    def paragraph(self, x: float, y: float, width: float, text: str, size: float) -> float:
        """Returns where the next paragraph can start."""
        for line in simpleSplit(text, "Helvetica", size, width):
            self.text(x, y, line, size)
            y += 1.35 * size
        return y + 0.6 * size

    def pdf(self) -> bytes:
        self.canvas.save()
        return self._file.getvalue()
