"""Ratings, and the service that works them out."""

import pytest

from benchmarks.ratings import share_placed_by_odds
from parlour.trap.engine.levels import RATINGS
from parlour.trap.study import ratings


@pytest.mark.parametrize("level", RATINGS)
def test_a_player_of_fixed_strength_is_placed_within_one_level(level):
    assert share_placed_by_odds(level, runs=100) >= 0.9


def test_a_draw_moves_a_rating_towards_the_opponents():
    skill = ratings.Skill(RATINGS[4], 100)
    below, same, above = (ratings.updated("games", skill, level, 0.5).rating for level in (2, 4, 6))
    assert below < same == skill.rating < above


def test_the_service_gives_the_same_in_one_go_as_in_parts(server):
    def rated(results, **more):
        results = [{"against": level, "points": points} for level, points in results]
        return server.http.post("/api/trap/rating", json={"kind": "games", "results": results} | more)

    results = [[1, 1], [2, 1], [3, 1], [4, 1], [5, 0.5], *[[1, 0]] * 8]
    whole, first = rated(results=results).json(), rated(results=results[:4]).json()
    rest = rated(results=results[4:], skill=first["skill"]).json()
    assert (whole["skill"], whole["ratings"]) == (rest["skill"], first["ratings"] + rest["ratings"])
    assert whole["rank"] >= first["rank"] > ratings.rank_of(ratings.Skill(**whole["skill"]))
    assert [rated(results=[]).json()["fitting"], first["fitting"], whole["fitting"]] == [1, 5, 1]
    for bad in (
        {"results": [[11, 1]]},
        {"results": [[1, 0.3]]},
        {"results": [[1, 1]] * 201},
        {"results": [], "skill": {"rating": 1, "deviation": 0}},
    ):
        assert rated(**bad).status_code == 422


def test_the_widest_gap_that_a_request_allows_is_rated(server):
    request = {
        "kind": "puzzles",
        "skill": {"rating": -10_000, "deviation": 0.001},
        "results": [{"against": each, "points": 1} for each in (10_000, 0)],
    }
    assert server.http.post("/api/trap/rating", json=request).json()["ratings"] == [0, 0]
