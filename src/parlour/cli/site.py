"""Building the app that needs no server."""

import json
from pathlib import Path
from typing import Annotated

import typer

from parlour.core.terminal import AsJson, say

app = typer.Typer()

Server = Annotated[
    str | None, typer.Option(envvar="PARLOUR_SERVER", help="Your family's server, for games by invitation.")
]


@app.command()
def site(context: typer.Context, folder: Path, server: Server = None, as_json: AsJson = False) -> None:
    """Write the games as static files, which work on any host and offline. It needs npm."""
    from parlour.server.settings import validate_public_url
    from parlour.site.build import site_files
    from parlour.site.folder import own_files, write_site
    from parlour.site.runtime import runtime

    address = validate_public_url(server) if server else None
    own_files(folder)
    say("Building the site. The first time, that takes about two minutes.")
    files = site_files(context.obj, runtime(context.obj), address)
    write_site(folder, files)
    size = sum(map(len, files.values()))
    words = (
        f"Wrote {len(files)} files, {size / 1e6:.1f} MB, to {folder}. Serve that folder, and open index.html."
    )
    print(json.dumps({"files": len(files), "bytes": size}) if as_json else words)
