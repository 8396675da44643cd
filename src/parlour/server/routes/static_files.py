"""Serving scripts, styles, pictures, type and sounds from memory.

Their addresses hold a digest, so a browser caches them until an upgrade, and never mixes old with new.
"""

import functools
import gzip
from collections.abc import Mapping
from pathlib import PurePosixPath

from fastapi import APIRouter, Request, Response
from starlette.exceptions import HTTPException

_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".mp3": "audio/mpeg",
}
"""Not from `mimetypes`, since the Windows registry may call styles plain text."""
IMMUTABLE = "max-age=31536000, immutable"


def router_for(files: Mapping[str, bytes], current: str) -> APIRouter:
    """`current` is their digest."""
    router = APIRouter(include_in_schema=False)
    packed = functools.cache(lambda address: gzip.compress(files[address], mtime=0))

    async def send(request: Request) -> Response:
        address = request.path_params.get("address", "web/static/offline.js")
        if address not in files:
            raise HTTPException(404)
        kind = _TYPES.get(PurePosixPath(address).suffix, "application/octet-stream")
        is_current = request.path_params.get("digest") == current
        headers = {"cache-control": IMMUTABLE if is_current else "no-cache", "vary": "Accept-Encoding"}
        headers["etag"] = f'W/"{current}"'
        if request.headers.get("if-none-match") == headers["etag"]:
            return Response(None, 304, headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(packed(address), 200, headers | {"content-encoding": "gzip"}, kind)
        return Response(files[address], 200, headers, kind)

    # A service worker's scope is the addresses below its own, so it lies at the root.
    for path in ("/v/{digest}/{address:path}", "/offline.js"):
        router.add_route(path, send, methods=["GET", "HEAD"], include_in_schema=False)
    return router
