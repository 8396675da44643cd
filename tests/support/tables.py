import json

from parlour.games import GAMES
from parlour.tables.entries import read_entry, read_opening
from parlour.tables.table import advanced, opened

TABLES = {game.name: game.table() for game in GAMES}


def as_json(model):
    return json.loads(model.model_dump_json())


def replayed(table_id, bodies):
    opening = read_opening(bodies[0], TABLES)
    table = opened(table_id, TABLES[opening.game], opening)
    for body in bodies[1:]:
        table = advanced(table, read_entry(body, table.game))
    return table
