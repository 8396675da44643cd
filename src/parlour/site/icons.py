"""The app's icon as a bitmap, which home screens need. It is `icon.svg`, with room for any mask."""

import io

from PIL import Image, ImageDraw

_SIDE, _MARGIN, _FINE = 48, 8, 32


def icon(size: int) -> bytes:
    def at(*points: float) -> list[float]:
        return [(each + _MARGIN) * _FINE for each in points]

    picture = Image.new("RGB", (_SIDE * _FINE,) * 2, "#1f6b52")
    pen = ImageDraw.Draw(picture)
    pen.ellipse(at(4.5, 4.5, 17.5, 17.5), "#fff3d6")
    pen.polygon(at(19, 11, 27, 11, 27, 27, 11, 27, 11, 19, 19, 19), "#f6c445")
    picture.resize((size, size), Image.Resampling.LANCZOS).save(packed := io.BytesIO(), "PNG", optimize=True)
    return packed.getvalue()
