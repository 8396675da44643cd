from parlour.trap.pgn import read_games
from tests.support.processes import run


def test_a_review_names_the_blunder_and_shows_a_better_move():
    game = '[FEN "xxxx3xx/9/9/9/9/9/2o6/9/1o1oooo2 o 0 5"] e1e3 {Hm} d9d3 *'
    (record,) = read_games(run("trap", "review", "-", stdin=game).stdout)
    blunder = record.steps[0]
    assert blunder.comment.endswith("Hm This move lets dark step into a gap, and the better move does not.")
    assert blunder.nags
    assert blunder.variations[0][0].move != blunder.move
