"""What a move takes on the wooden board."""

import pytest


@pytest.mark.parametrize(
    ("light", "dark", "move", "taken", "words"),
    [
        ("a5 d1", "b5 c5 e5", "d1d5", "b5 c5 e5", "Trapping: the row"),
        ("a5 b5 c5 d5 f5 g5 h5", "e9", "e9e5", "b5 c5 d5 f5 g5 h5", "Entering"),
        ("b1", "a5", "b1b5", "", "an edge traps nothing"),
        ("a1", "a3", "a1a5", "", "a3 is in the way"),
        ("a1", "", "a1b2", "", "its row or its column"),
    ],
)
def test_a_ruling_needs_only_the_balls_that_matter(server, light, dark, move, taken, words):
    body = {"light": light.split(), "dark": dark.split(), "move": move}
    ruling = server.http.post("/api/trap/dispute", json=body).json()
    assert (ruling["taken"], words in ruling["why"]) == (taken.split(), True)
    assert ruling["is_legal"] == (move[:2] != "a1")


def test_a_square_that_does_not_exist_is_refused(server):
    body = {"light": ["a1", "z0"], "dark": [], "move": "a1a2"}
    assert server.http.post("/api/trap/dispute", json=body).status_code == 422
