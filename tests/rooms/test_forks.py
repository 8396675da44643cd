"""A room that was played on in two places."""

import re

from tests.support.processes import run, without_computers
from tests.support.rooms import Room
from tests.support.server import Server


def test_both_lines_of_a_room_are_kept_and_the_rest_comes_in(server, tmp_path):
    def carry():
        done = run("import", "--db", server.db, stdin=run("export", "--db", laptop.db).stdout)
        assert done.returncode == 0, done.stderr
        return re.findall(r"/r/(\w+)", done.stderr)

    with Server(tmp_path / "laptop.db", command=without_computers) as laptop:
        there = Room.opened(laptop, names="AB")
        there.act("start_round")
        assert carry() == []
        here = there.through(server)
        here.tables()[0].act(0, "move", move="a1a2")
        (table,) = there.tables()
        table.act(0, "move", move="b1b2")
        other = laptop.table()
        (code,) = carry()
        fork = Room(server, code, there.host, there.tokens)
        assert [each.tables()[0].state()["moves"] for each in (here, fork)] == [["a1a2"], ["b1b2"]]
        assert other.through(server).view()["status"] == "playing"

        here.act("end_round")
        table.act(1, "resign")
        scores = there.scores()
        assert carry() == [code]
    assert (fork.scores(), here.scores()) == (scores, {0: 0.5, 1: 0.5})
    server.http.delete(here.path, headers={"Authorization": f"Bearer {here.host}"}).raise_for_status()
    assert "b1" in fork.get("/games.pgn").text
