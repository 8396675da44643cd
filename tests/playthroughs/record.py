"""Play every mode into a new database, and keep what a release must go on reading and showing.

`python -m tests.playthroughs.record FOLDER` writes the database, its export and its views there. It also
writes the playthrough of each mode that has none for its game's edition, and never changes an older one.
"""

import asyncio
import json
import lzma
import sys
from pathlib import Path

from parlour.storage.database import open_database
from parlour.storage.queries import LogQueries
from parlour.storage.store import DatabaseStore
from parlour.storage.transfer import export_lines
from parlour.tables.tables import Tables
from tests.playthroughs.modes import MODES, Play
from tests.playthroughs.stage import Stage
from tests.support.memory import InlinePool
from tests.support.tables import TABLES

RECORDED = Path(__file__).with_name("recorded")


def recording_of(mode):
    """Recordings are kept by their game's edition."""
    game = TABLES.get(mode.partition("-")[0])
    return RECORDED / str(game.edition if game else 1) / f"{mode}.jsonl.xz"


def write_lines(path, lines):
    path.write_bytes(lzma.compress("".join(f"{json.dumps(line)}\n" for line in lines).encode()))


def read_lines(path):
    return [json.loads(line) for line in lzma.decompress(path.read_bytes()).splitlines()]


async def record(folder):
    tables = Tables(
        DatabaseStore(LogQueries(open_database(str(database := folder / "parlour.db")))), InlinePool(), TABLES
    )
    stage, views = Stage(tables), []
    for name, mode in MODES.items():
        stage.now, play = 0, Play(stage, name)
        await mode(play)
        if not (path := recording_of(name)).exists():
            path.parent.mkdir(exist_ok=True)
            write_lines(path, play.lines)
    for table_id, live in tables.loaded.items():
        tokens = stage.tokens[table_id.removesuffix("-again")].values() if live.table.host is not None else ()
        for token in (None, *tokens):
            seat = token and await tables.seat_of(live, token)
            views.append({"token": token, "view": stage.view(table_id, seat)})
    write_lines(folder / "views.jsonl.xz", views)
    write_lines(folder / "export.jsonl.xz", map(json.loads, export_lines(tables.store.queries.engine)))
    await tables.store.close()
    (folder / "parlour.db.xz").write_bytes(lzma.compress(database.read_bytes()))
    database.unlink()


if __name__ == "__main__":
    asyncio.run(record(Path(sys.argv[1])))
