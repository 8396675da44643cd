"""Scripts, styles and pictures as they are sent."""

import mimetypes
import os
import re
from pathlib import Path

from starlette.responses import FileResponse, Response
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import Scope

# The Windows registry may call styles plain text, which browsers then refuse.
mimetypes.add_type("text/css", ".css")
_OPENING_COMMENT = re.compile(r"^ *(?:/\*.*?\*/|//[^\n]*)", re.M | re.S)


def without_comments(script: str) -> str:
    """Types and reasons are a quarter of a script's weight. Every line keeps its number.

    Only a comment that opens its line goes, so nothing in a string is taken for one.
    """
    return _OPENING_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), script)


class LightFiles(StaticFiles):
    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        if not isinstance(response, FileResponse) or (path := Path(full_path)).suffix != ".js":
            return response
        headers = {name: response.headers[name] for name in ("etag", "last-modified")}
        return Response(without_comments(path.read_text("utf-8")), status_code, headers, "text/javascript")
