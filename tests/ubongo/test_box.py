"""The score pad and the new cards for the real box."""

import pytest


def pad(server, players, *rounds, **fields):
    body = {"players": players, "rounds": [{"finished": each} for each in rounds], **fields}
    return server.http.post("/api/ubongo/box/pad", json=body)


def test_the_first_finisher_gets_the_unfinished_cards_unless_experts_play(server):
    rounds = [], [0], [2, 1]
    plain, expert = (pad(server, 4, *rounds, starter=2, expert=each).json() for each in (False, True))
    assert (plain["scores"], plain["goes_to"], plain["starter"]) == ([4, 1, 3, 0], [2, 1, 2, 2], 1)
    assert (expert["scores"], expert["goes_to"]) == ([1, 0, 1, 0], [None, None, 2, None])
    assert pad(server, 2, [2]).status_code == 422


def test_the_piles_last_as_at_a_table(server):
    pads = [pad(server, players).json() for players in (1, 2, 3, 4)]
    assert [(each["rounds"], each["pile"]) for each in pads] == [(10, 8), (10, 5), (10, 8), (8, 8)]


@pytest.mark.parametrize("side", ["simple", "advanced", "four"])
def test_new_cards_fit_the_screen_and_need_no_tile_twice(server, side):
    body = {"side": side, "count": 4, "seed": 1, "rows": 5, "columns": 4}
    cards = server.http.post("/api/ubongo/box/cards", json=body).json()
    assert len({each["card"]["colour"] for each in cards}) == 4
    for each in cards:
        area = each["card"]["area"]
        white = [
            [row, column] for row, line in enumerate(area) for column, mark in enumerate(line) if mark == "#"
        ]
        assert (len(area[0]) <= 4, sorted(cell for tile in each["cover"] for cell in tile["cells"])) == (
            True,
            white,
        )
    assert "too small" in server.http.post("/api/ubongo/box/cards", json=body | {"rows": 0}).text
