import pytest

from parlour.client import RefusedError, Seat
from tests.support.server import Server


def test_a_bot_opens_a_table_that_another_joins_by_its_link(tmp_path):
    with Server(tmp_path / "db", "--password", "sésame") as server:
        with pytest.raises(RefusedError, match="family password"):
            Seat.open(server.url, "A", "trap")
        with pytest.raises(ValueError, match="must be human"):
            Seat.open(server.url, "A", "trap", ["computer:1"] * 2)
        first = Seat.open(f"{server.url}/", "A", "trap", options={"lose_at": 5}, password="sésame")
        second = Seat.join(first.link, "B")
        first.act("move", move="a1a5")
        view = next(second.views())
        assert (view["you"], view["options"]["lose_at"], view["state"]["moves"]) == (1, 5, ["a1a5"])
