import json

from parlour.games import GAMES
from parlour.tables.entries import read_entry, read_opening
from parlour.tables.table import apply_entry, open_table

TABLES = {game.name: game.table() for game in GAMES}


def as_json(model):
    return json.loads(model.model_dump_json())


def replayed(table_id, bodies):
    opening = read_opening(bodies[0], TABLES)
    table = open_table(table_id, TABLES[opening.game], opening)
    for body in bodies[1:]:
        table = apply_entry(table, read_entry(body, table.game))
    return table
