from tests.support.processes import run
from tests.support.server import until
from tests.third_game.command import with_three_games


def test_a_third_game_is_played_through_the_api_and_outlasts_a_restart(three_games):
    table = three_games.table("nim", ["human", "computer:1"], matches=6)
    assert table.send(0, "take", count=4).status_code == 422
    table.act(0, "take", count=2)
    three_games.kill()
    three_games.start()
    assert until(lambda: (state := table.state())["turn"] == 0 and state) == {"matches": 3, "turn": 0}
    assert table.act(0, "take", count=3)["winners"] == [0]
    assert table.act(0, "rematch")["rematch"]


def test_it_brings_its_services_commands_words_and_types(three_games):
    http, table = three_games.http, three_games.table("nim")
    assert http.post("/api/nim/advice", json={"matches": 7}).json() == {"type": "take", "count": 3}
    assert run("nim", "best", 6, command=with_three_games).stdout == "2\n"
    http.headers["Accept-Language"] = "nl"
    assert table.send(1, "take", count=1).json()["error"]["message"] == "Dat kun je nu niet pakken."
    schemas = http.get("/openapi.json").json()["components"]["schemas"]
    assert schemas["NimView"]["properties"]["state"] == {"$ref": "#/components/schemas/NimState"}
