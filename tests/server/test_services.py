import json

import pytest


def test_analysis_knows_the_exact_ending(server):
    answer = server.http.post(
        "/api/trap/analysis", json={"fen": "9/9/9/9/9/9/9/8o/ox5x1 o 0 1", "lines": 2}
    ).json()
    assert (answer["solved"], answer["lines"][0]["mate"], len(answer["lines"])) == (True, 6, 2)


def test_a_review_streams_each_position_and_then_its_reasons_translated(server):
    game = {"fen": "xxxx1xxxx/9/9/9/9/9/2o6/9/oo1oooooo o 0 5", "moves": ["e1e3", "d9d3"]}
    text = server.http.post(
        "/api/trap/review", json=game, headers={"Accept-Language": "de-CH, en;q=0.5"}
    ).text
    *positions, last = (json.loads(event.removeprefix("data: ")) for event in text.strip().split("\n\n"))
    assert [event["ply"] for event in positions] == [0, 1, 2]
    assert last["moments"][0]["reason"] == "Der bessere Zug gewinnt das Spiel sofort, dieser Zug nicht."
    assert [[frame["move"] for frame in frames] for frames in last["moments"][0]["replays"]] == [
        ["e1e3"],
        ["e1e9"],
    ]
    assert last["practise"] == ["finish", None]


@pytest.mark.parametrize("route", ["position", "analysis", "deepening", "review"])
def test_an_illegal_line_is_refused(server, route):
    answer = server.http.post(f"/api/trap/{route}", json={"moves": ["a1a9"]})
    assert (answer.status_code, answer.json()["error"]["message"]) == (422, "The ball on a9 is in the way.")


def test_a_long_file_of_games_is_read(server):
    games = server.http.post(
        "/api/trap/records/open", json={"text": "1. a1a5 {" + "long " * 40 + "} *\n"}
    ).json()
    many = server.http.post(
        "/api/trap/records/open", json={"text": ("1. a1a5 {" + "long " * 40 + "} *\n") * 999}
    )
    assert many.json() == games | {"games": games["games"] * 999}


def test_the_solver_answers_explains_and_keeps_to_its_limits(server):
    def ask(route, **question):
        return server.http.post(
            f"/api/ubongo/{route}", json={"area": ["###", "##."], "set": "blue"} | question
        )

    assert set(ask("solve", tiles="AD").json()["solution"]) == {"A", "D"}
    assert "the area has 5, and the tiles cover 2" in ask("solve", tiles="A").json()["reason"]
    assert ask("fits").json() == {"choices": [["A", "D"], ["A", "F"]]}
    assert ask("fits", area=["#" * 13]).status_code == 422


def test_a_deck_downloads(server):
    answer = server.http.get("/api/ubongo/deck.pdf?seed=7&paper=letter&square=15")
    assert (answer.content[:5], answer.headers["content-type"]) == (b"%PDF-", "application/pdf")
    assert server.http.get("/api/ubongo/deck.pdf?square=nan").status_code == 422


def test_a_review_opens_with_a_sketch_of_the_whole_game(server):
    text = server.http.post("/api/trap/review", json={"moves": ["c1c3", "a9a8", "e1e3", "d9d3"]}).text
    first, *_, last = (json.loads(event.removeprefix("data: ")) for event in text.strip().split("\n\n"))
    assert len(first["sketch"]["advantages"]) == 5
    for review in (first["sketch"], last):
        assert "This move lets dark step into a gap, and the better move does not." in [
            each["reason"] for each in review["moments"]
        ]


@pytest.mark.parametrize(("size", "status"), [(2**20, 200), (2**20 + 2, 413), (2**22, 413)])
def test_a_records_limit_is_on_its_text_and_not_on_its_escaping(server, size, status):
    text = "a1a5 {" + "é" * ((size - 8) // 2) + "}\n"
    answer = server.http.post("/api/trap/records/open", content=json.dumps({"text": text}))
    assert (answer.status_code, "the limit is 1024 kB" in answer.text) == (status, status == 413)
