"""Run by `test_site.py` in the site's own Python, with the recordings and the stage's source as `given`."""

import contextlib
import importlib
import json
import sys
import types

from parlour.games import GAMES
from parlour.tables import entries
from parlour.tables.tables import Tables
from parlour.trap import Board
from parlour.trap.engine import Engine, Limit
from parlour.ubongo.cards.deck import daily_cards, deck


@contextlib.contextmanager
def patch(name, value):
    module, attribute = importlib.import_module(name.partition(".")[0]), name.partition(".")[2]
    before = getattr(module, attribute)
    setattr(module, attribute, value)
    try:
        yield
    finally:
        setattr(module, attribute, before)


async def played_again(given):
    """The site has neither `unittest.mock` nor the tests' package."""
    stand_ins = {
        "unittest.mock": {"patch": patch},
        "tests.support.tables": {"as_json": lambda model: json.loads(model.model_dump_json())},
    }
    sys.modules |= {name: types.SimpleNamespace(**members) for name, members in stand_ins.items()}
    exec(given["source"], helpers := {})
    games = []
    for steps, edition in zip(given["steps"], given["editions"], strict=True):
        entries.TABLE_EDITION = edition
        stage = helpers["Stage"](
            Tables(helpers["MemoryStore"](), None, {game.name: game.table() for game in GAMES})
        )
        games.append([line for step in steps for line in await stage.perform(step)])
    return games


def searched(searches):
    engine, found = Engine(hash_mb=2, seed=1), []
    for fen, endless, level, limit, count in searches:
        engine.level = level
        lines = engine.analyse(Board(fen, endless=endless), Limit(**limit), multipv=count, to_play=True)
        found.append([[line.nodes, line.score, [*map(str, line.moves)]] for line in lines])
    return found


def dealt():
    return [deck(7), deck(123456, "hard"), daily_cards("2027-03-01")]


async def everything(text):
    given = json.loads(text)
    return json.dumps([await played_again(given), searched(given["searches"]), dealt()])
