"""A seat gives a table up for good."""

import asyncio
import json
from pathlib import Path

import pytest

from parlour.core.refusal import RefusalError
from parlour.storage.database import open_database
from parlour.storage.queries import LogQueries
from parlour.storage.store import DatabaseStore
from parlour.storage.transfer import export_lines
from parlour.tables.requests import NewSeat, NewTable, SentAction
from parlour.tables.tables import Tables
from tests.support.memory import InlinePool, MemoryStore
from tests.support.rooms import Room
from tests.support.server import Table, heard
from tests.support.tables import TABLES
from tests.third_game.game import Nim


def seated(server, game, seats, *names):
    table = server.table(game, seats, join=False)
    for name in names:
        table.join(name)
    return table


def names_at(table):
    return [seat["name"] for seat in table.view()["seats"]]


def is_on_disk(server, name):
    path = Path(server.db)
    return any(name.encode() in each.read_bytes() for each in path.parent.glob(f"{path.name}*"))


@pytest.mark.parametrize(
    ("game", "seats"), [("ubongo", ["human"]), ("trap", ["human", "computer:1"]), ("trap", ["human"] * 2)]
)
def test_the_only_person_deletes_the_table(server, game, seats):
    table = seated(server, game, seats, "Philomena")
    assert (table.leave(None).status_code, is_on_disk(server, "Philomena")) == (401, True)
    with table.socket() as watching:
        heard(watching, "view")
        assert table.leave(0).status_code == 204
        assert heard(watching, "error")["error"]["code"] == "not_found"
    assert (table.view()["error"]["code"], is_on_disk(server, "Philomena")) == ("not_found", False)


def test_the_other_player_keeps_the_game_and_wins_it(server):
    table = seated(server, "trap", ["human"] * 2, "Wilhelmina", "Bartholomew")
    table.act(0, "move", move="a1a5")
    assert table.leave(0).status_code == 204
    view = table.view(1)
    assert (view["winners"], view["state"]["moves"], names_at(table)) == ([1], ["a1a5"], ["—", "Bartholomew"])
    assert (is_on_disk(server, "Wilhelmina"), table.send(0, "rematch").status_code) == (False, 401)
    rematch = Table(server, table.act(1, "rematch")["rematch"], {0: table.tokens[1]})
    assert names_at(rematch) == ["Bartholomew", None]
    assert [each.status_code for each in (table.leave(1), rematch.leave(0))] == [204, 204]
    assert not is_on_disk(server, "Bartholomew")


def test_a_computer_plays_on_in_a_race(server):
    table = server.table("ubongo", ["human"] * 3)
    table.start_race()
    table.leave(1)
    table.finish_card(0)
    view = table.finish_card(2)
    assert (view["status"], view["state"]["round"], view["seats"][1]["kind"]) == ("playing", 2, "computer:1")
    with table.socket(0) as following:
        while heard(following, "view")["view"]["state"]["to_draw"] == 1:
            pass


def test_before_the_game_a_seat_falls_free_and_its_socket_cannot_play_for_the_next(server):
    table = seated(server, "ubongo", ["human"] * 3, "Ada", "Ben")
    with table.socket(0) as stale:
        heard(stale, "view")
        table.leave(0)
        assert (names_at(table), table.view()["host"]) == ([None, "Ben", None], 1)
        table.join("Cy")
        stale.send(json.dumps({"id": "1", "type": "ready"}))
        assert heard(stale, "refused")["error"]["code"] == "bad_token"


@pytest.mark.parametrize(("has_come", "names"), [(False, ["Ben", None]), (True, ["Ben", "Ada"])])
def test_a_rematch_is_left_too_unless_it_is_being_played(server, has_come, names):
    table = seated(server, "trap", ["human"] * 2, "Ada", "Ben")
    table.act(0, "resign")
    rematch = Table(server, table.act(1, "rematch")["rematch"], {1: table.tokens[0]})
    if has_come:
        rematch.act(1, "ready")
    table.leave(0)
    assert names_at(rematch) == names


async def two_at(tables, game="trap"):
    live = await tables.create(NewTable(game=game, seats=["human"] * 2), "")
    return live, [(await tables.join(live, NewSeat(name=name), "")).token for name in ("Ada L", "Ben M")]


def test_a_game_that_says_nothing_of_leaving_goes_to_the_others():
    async def test():
        tables = Tables(MemoryStore(), InlinePool(), {"nim": Nim()})
        live, tokens = await two_at(tables, "nim")
        await tables.leave(live, tokens[1], "")
        assert live.table.winners == [0]

    asyncio.run(test())


def test_another_server_loses_the_name_too_and_cannot_bring_the_table_back(database):
    async def test():
        one, other, third = (
            Tables(DatabaseStore(LogQueries(open_database(database))), InlinePool(), TABLES) for _ in range(3)
        )
        live, tokens = await two_at(one)
        copy, stale = await other.find(live.id), await third.find(live.id)
        await one.leave(live, tokens[0], "")
        assert "Ada L" not in "".join(export_lines(one.store.queries.engine))
        assert (await other.find(live.id, fresh=True)).view(None).seats[0].name == "—"
        await other.leave(copy, tokens[1], "")
        with pytest.raises(RefusalError, match="no such table"):
            await third.act(stale, 0, SentAction(id="1", type="move", move="a1a5"), "")
        with one.store.queries.engine.connect() as connection:
            for name in ("tables", "entries"):
                assert connection.exec_driver_sql(f"SELECT * FROM {name}").all() == []
        for tables in (one, other, third):
            await tables.store.close()

    asyncio.run(test())


def test_a_rematch_that_is_asked_for_as_someone_leaves_does_not_keep_their_name(database):
    async def test():
        tables = Tables(DatabaseStore(LogQueries(open_database(database))), InlinePool(), TABLES)
        live, tokens = await two_at(tables)
        await tables.act(live, 0, SentAction(id="1", type="resign"), "")
        await asyncio.gather(
            tables.act(live, 1, SentAction(id="2", type="rematch"), ""), tables.leave(live, tokens[0], "")
        )
        assert "Ada L" not in "".join(export_lines(tables.store.queries.engine))
        await tables.store.close()

    asyncio.run(test())


def test_a_rooms_table_is_its_hosts_to_delete(server):
    room = Room.opened(server, names=["Ada", "Ben"])
    room.act("start_round")
    (table,) = room.tables()
    assert (table.leave(0).status_code, table.view()["status"]) == (403, "playing")
