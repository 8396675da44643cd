"""Serving, and moving a database. Each command imports what it needs when it runs, to start quickly."""

import datetime
import json
import signal
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import typer

from parlour.core.files import reading, writing
from parlour.core.terminal import AsJson, say
from parlour.core.text import decoded_lines

app = typer.Typer()

Host = Annotated[str | None, typer.Option(envvar="PARLOUR_HOST", help="The address to listen on: 127.0.0.1.")]
Port = Annotated[
    int | None, typer.Option(envvar="PARLOUR_PORT", min=0, max=65535, help="8765, or the next free one.")
]
Database = Annotated[
    str | None,
    typer.Option("--db", envvar="PARLOUR_DB", help="A file, or postgresql://…; else your data folder."),
]
Lan = Annotated[bool, typer.Option("--lan", envvar="PARLOUR_LAN", help="Let phones on your network join.")]
PublicUrl = Annotated[
    str | None, typer.Option(envvar="PARLOUR_PUBLIC_URL", help="The address that players use.")
]
NoRateLimits = Annotated[
    bool, typer.Option("--no-rate-limits", envvar="PARLOUR_NO_RATE_LIMITS", help="For load tests.")
]
WorkerCount = Annotated[
    int | None, typer.Option(envvar="PARLOUR_THINKERS", min=1, max=256, help="Processes for computers.")
]
Site = Annotated[Path | None, typer.Option(envvar="PARLOUR_SITE", help="A built site, for devices to keep.")]
Password = Annotated[
    str | None, typer.Option(envvar="PARLOUR_PASSWORD", help="Needed to open a table, but not to join one.")
]
SiteUrl = Annotated[
    str | None, typer.Option(envvar="PARLOUR_SITE_URL", help="A published site, where games by link open.")
]
LogLevel = Annotated[Literal["info", "warning", "error"] | None, typer.Option(envvar="PARLOUR_LOG_LEVEL")]


def _refuse_early_flags(context: typer.Context) -> None:
    for name in context.params:
        if getattr(context.get_parameter_source(name), "name", "") == "COMMANDLINE":
            raise typer.BadParameter(f"put --{name.replace('_', '-')} after {context.invoked_subcommand}")


@app.command(help="Serve the games, without opening a browser.")
def serve(
    context: typer.Context,
    host: Host = None,
    port: Port = None,
    db: Database = None,
    lan: Lan = False,
    public_url: PublicUrl = None,
    no_rate_limits: NoRateLimits = False,
    thinkers: WorkerCount = None,
    log_level: LogLevel = None,
    site: Site = None,
    password: Password = None,
    site_url: SiteUrl = None,
) -> None:
    """Games for the whole family. With no command, serve the games and open a browser."""
    if context.invoked_subcommand:
        _refuse_early_flags(context)
        return
    opens_browser = context.parent is None
    from parlour.core.links import validate_site_url
    from parlour.server import run as server
    from parlour.server.home_network import HomeNetwork
    from parlour.server.json_logging import set_up_logs
    from parlour.server.routes.site import validate_site
    from parlour.server.settings import Settings, default_worker_count, validate_public_url
    from parlour.storage.database import open_database

    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    settings = Settings(
        host,
        public_url and validate_public_url(public_url),
        not no_rate_limits,
        thinkers or default_worker_count(),
        site and validate_site(site),
        password or None,
        lan and host == "0.0.0.0",
        site_url and validate_site_url(site_url),
    )
    set_up_logs(log_level or ("warning" if opens_browser else "info"))
    database, listener = open_database(db), server.listen(host, port)
    bound = listener.getsockname()[1]
    name = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    url = f"http://{name}:{bound}"

    def on_ready(network: HomeNetwork) -> None:
        if port is None and bound != server.DEFAULT_PORT:
            print(f"Port {server.DEFAULT_PORT} is taken, so Parlour uses {bound}.")
        print(f"Parlour is at {url}")
        if (
            base := settings.public_url or network.url or settings.invitation_base("http", f"{name}:{bound}")
        ) != url:
            print(f"Other devices can join at {base}")
        if network.stable_url:
            print(f"Its name at home is {network.stable_url}")
        print("Press Ctrl-C to stop. Games are saved as you play.", flush=True)
        if opens_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    # Uvicorn raises the signal again once it has shut down cleanly, which is no failure.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with suppress(KeyboardInterrupt):
        server.run(context.obj, database, settings, listener, on_ready)


@app.command("export")
def export_tables(file: Annotated[str, typer.Argument()] = "-", db: Database = None) -> None:
    """Write every table, room and family to a file."""
    from parlour.storage.database import database_errors, reading_database
    from parlour.storage.transfer import export_lines

    with (
        reading_database(db) as database,
        database_errors("Cannot read the database: {why}"),
        writing(file, is_private=True) as out,
    ):
        out.writelines(f"{line}\n".encode() for line in export_lines(database))


@app.command("import")
def import_tables(file: Annotated[str, typer.Argument()] = "-", db: Database = None) -> None:
    """Add an export to a database: all of it, or nothing."""
    from parlour.core.room_codes import code_in
    from parlour.storage.database import database_errors, open_database
    from parlour.storage.transfer import import_lines

    with reading(file) as source, database_errors("Nothing was imported: {why}"):
        counts, branches, family_ids = import_lines(open_database(db), decoded_lines(source))
    extended = f" Brought up to date: {counts['extended']}." if counts["extended"] else ""
    say(f"Tables imported: {counts['new']}. Already there: {counts['present']}.{extended}")
    if count := sum(map(bool, family_ids)):
        say(f"Families imported: {count}.")
    for table_id, branch in branches.items():
        is_room = (code := code_in(table_id)) != table_id
        what, address = (
            (f"Room {code}", f"/r/{code_in(branch)}") if is_room else (f"Table {table_id}", f"/t/{branch}")
        )
        say(f"{what} was played on in both places. The export’s line of it is at {address}.")


@app.command()
def families(
    family: Annotated[str | None, typer.Argument(help="Its id in the list.")] = None,
    db: Database = None,
    as_json: AsJson = False,
) -> None:
    """List the families, or print a code that lets a device into one."""
    from parlour.families.recovery import code_for, list_families
    from parlour.storage.database import database_errors, open_database, reading_database

    with reading_database(db), database_errors("Cannot read the database: {why}"):  # so that none is made
        database = open_database(db)
        if family is not None:
            code = code_for(database, family)
            say("Within ten minutes, tap a face on the device, choose “I have a code”, and type this:")
            print(json.dumps({"code": code}) if as_json else f"{code[:4]}-{code[4:]}")
            return
        for each in list_families(database):
            day = datetime.date.fromtimestamp(each.seen / 1000).isoformat()
            facts = {"id": each.id, "seen": day, "players": each.players}
            print(json.dumps(facts) if as_json else f"{each.id}  {day}  {', '.join(each.players)}")


@app.command()
def classes(
    context: typer.Context,
    code: Annotated[str | None, typer.Argument(help="Its code in the list.")] = None,
    db: Database = None,
    as_json: AsJson = False,
) -> None:
    """List the classes, or print the key that lets a teacher back into one."""
    from parlour.core.room_codes import as_code
    from parlour.core.text import InputError, excerpt
    from parlour.rooms.recovery import classes_in
    from parlour.storage.database import database_errors, open_database, reading_database

    games = {game.name: room for game in context.obj if (room := game.room())}
    with reading_database(db), database_errors("Cannot read the database: {why}"):  # so that none is made
        found = {each.code: each for each in classes_in(open_database(db), games)}
    if code is None:
        for each in found.values():
            facts = {"code": each.code, "title": each.opening.title}
            print(json.dumps(facts) if as_json else f"{each.code}  {each.opening.title}")
        return
    if (room := found.get(as_code(code) or "")) is None:
        raise InputError("There is no class with the code “{text}”.", text=excerpt(code))
    key = f"/r/{room.code}/host#token={room.spare_host_token}"
    say("Choose “Play as a class”, and paste this where the code goes. Keep it private:")
    print(json.dumps({"key": key}) if as_json else key)
