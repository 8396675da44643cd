"""Serving a built site beside the server's own pages, so that a device can keep it."""

import mimetypes
import os
from pathlib import Path

from starlette.responses import Response
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import Scope

from parlour.core.text import InputError

SITE_PATH = "/app"
SITE_LIST = "parlour-site.json"

# The Windows registry may call these plain text, which browsers then refuse.
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("text/javascript", ".js")


def checked_site(folder: Path) -> Path:
    if not (folder / SITE_LIST).is_file():
        raise InputError("{folder} holds no site. Build one with: parlour site FOLDER", folder=folder)
    return folder


class KeptSite(StaticFiles):
    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder, html=True)

    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        """The folder may be a Git checkout, whose own files are nobody's business."""
        is_hidden = any(part.startswith(".") for part in Path(path).parts)
        return ("", None) if is_hidden else super().lookup_path(path)

    def file_response(
        self, full_path: PathLike, stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        response.headers["cache-control"] = "no-cache"
        if Path(full_path).suffix == ".bin":  # compressing it again would only hold up the tables
            response.headers["content-encoding"] = "identity"
        return response
