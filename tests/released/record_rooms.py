"""Keep rooms as they are stored today: `python -m tests.released.record_rooms tests/released/NUMBER`."""

import json
import sys
import tempfile
from pathlib import Path

from tests.playthroughs.record import write_lines
from tests.support.processes import run
from tests.support.rooms import Room
from tests.support.server import Server, heard, until


def tournament(server):
    room = Room.opened(server, names=["Zoë", "<b>Ben</b>", "Łucja", "Dev", "Eli"], lose_at=5)
    room.act("start_round")
    table = next(each for each in room.tables() if len(each.tokens) == 2)
    table.act(0, "move", move="a1a5")
    room.act("remove", member=(removed := table.members[1]))
    del room.tokens[removed]
    room.act("end_round")
    room.act("rename", member=(first := min(room.tokens)), name="Zoe")
    room.move(first)
    room.act("correct", member=table.members[0], round=1, points=0.5)
    room.act("correct", member=table.members[0], round=1, points=1)
    room.act("lock")
    room.act("start_round")
    room.move(first)
    room.act("rename", member=max(room.tokens), name="Zoe")
    with room.socket(room.tokens[first]) as page:
        page.send('{"ping": 0}')
        heard(page, "pong")
    return room


def race(server):
    room = Room.opened(server, "ubongo", "ABC", cards=2)
    room.act("set_side", member=1, side="advanced")
    room.act("start_round")
    table = room.tables()[1]
    until(lambda: table.state()["phase"] == "race")
    table.finish_card(0)
    room.act("end_game", member=0, round=1)
    room.act("remove", member=2)
    room.act("restore", member=2)
    room.act("finish")
    return room


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch, "db")) as running:
        folder, rooms = Path(sys.argv[1]), [race(running), tournament(running)]
        views = [
            {"token": token, "view": Room(running, room.code, token).view()}
            for room in rooms
            for token in (room.host, room.view()["desk"]["wall"], *room.tokens.values())
        ]
        write_lines(folder / "room-views.jsonl.xz", views)
        write_lines(
            folder / "rooms.jsonl.xz", map(json.loads, run("export", "--db", running.db).stdout.splitlines())
        )
