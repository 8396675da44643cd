"""Serving a built site beside the server's own pages, so that a device can keep it."""

import mimetypes
import re
from pathlib import Path

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from parlour.core.text import InputError

SITE_PATH = "/app"
SITE_LIST = "parlour-site.json"

# The Windows registry may call these plain text, which browsers then refuse.
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("text/javascript", ".js")


def validate_site(folder: Path) -> Path:
    if not (folder / SITE_LIST).is_file():
        raise InputError("{folder} holds no site. Build one with: parlour site FOLDER", folder=folder)
    return folder


def site_app(folder: Path) -> ASGIApp:
    files = StaticFiles(directory=folder, html=True)

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if re.search(r"[/\\]\.", scope["path"]):  # the folder may be a Git checkout
            raise HTTPException(404)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["cache-control"] = "no-cache"
                if scope["path"].endswith(".bin"):  # compressing it again would only hold up the tables
                    headers["content-encoding"] = "identity"
            await send(message)

        await files(scope, receive, send_with_headers)

    return serve
