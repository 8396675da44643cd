"""What search reads from its quantised tables, beside the trained networks and the plain rules."""

import random

import numpy as np
import pytest

from parlour.trap import describe, rules
from parlour.trap.engine import layout, network
from parlour.trap.engine.packing import FORCING, HANGING, RANK_STEP, pack_move, unpack_position
from parlour.trap.training.openings import opening, scattered

torch = pytest.importorskip("torch", reason="training tests need the train extra")

chance = random.Random(1)
POSITIONS = [board.position for _ in range(100) for board in (scattered(chance), opening(chance, 1))]
PACKED = layout.pack_positions(POSITIONS)
LOSE_AT = np.array([chance.randrange(1, min(map(each.ball_count, (0, 1)))) for each in POSITIONS], np.int8)


@pytest.fixture(scope="module")
def model():
    from parlour.trap.training.models import Model

    with torch.no_grad():
        yield Model(network.load_weights())


@pytest.fixture(scope="module")
def judged():
    """For each position, its score and each move's rank."""
    from numba import njit

    from parlour.trap.engine.evaluation import evaluate
    from parlour.trap.engine.movegen import threats
    from parlour.trap.engine.policy import score_moves
    from parlour.trap.engine.position import load
    from parlour.trap.engine.survey import survey

    @njit
    def judge(searches, frames, packed, lose_at):
        search, frame = searches[0], frames[0]
        load(frame.position, packed)
        frame.position.lose_at = lose_at
        survey(frame)
        threat = threats(frame.position, frame.position.side ^ 1)
        return evaluate(search, frame, threat), score_moves(search.network, frame)

    searches, frames, found = np.zeros(1, layout.SEARCH), np.zeros(1, layout.FRAME), []
    searches["network"] = network.shipped_table().ctypes.data
    for packed, lose_at in zip(PACKED, LOSE_AT, strict=True):
        score, count = judge(searches, frames, packed, lose_at)
        found.append((score, {move & 0xFFFF: move >> 16 for move in frames[0]["moves"][:count].tolist()}))
    return found


def test_the_quantised_evaluation_follows_the_trained_one(model, judged):
    exact = model.scores(PACKED, LOSE_AT).numpy()
    assert np.abs(exact - [score for score, _ in judged]).mean() < 4 < np.abs(exact).mean() / 20


def test_the_quantised_order_follows_the_trained_one(model, judged):
    numbers, moves, exact = (each.numpy() for each in model.move_scores(PACKED))
    ranks = np.array([judged[number][1][move] for number, move in zip(numbers, moves, strict=True)])
    assert np.abs(exact - ranks // RANK_STEP / network.POLICY_SCALE).max() < 0.04 < exact.std() / 10


def test_a_quiet_moves_rank_says_who_could_capture_after_it(judged):
    flags = set()
    for position, (_, ranks) in zip(POSITIONS, judged, strict=True):
        assert ranks.keys() == set(map(pack_move, rules.legal_moves(position)))
        for move in set(rules.legal_moves(position)) - describe.capturing_moves(position).keys():
            after = rules.play(position, move)
            theirs, ours = map(describe.capturing_moves, (after, after._replace(turn=position.turn)))
            flags.add(wanted := HANGING * bool(theirs) + FORCING * bool(ours))
            assert ranks[pack_move(move)] % RANK_STEP == wanted
    assert len(flags) == 4


def test_self_play_labels_legal_quiet_moves_in_both_games_and_fitting_learns_them():
    from parlour.trap.training.fitting import fit, surprise, value_error
    from parlour.trap.training.models import Model
    from parlour.trap.training.selfplay import generate

    samples = generate(network.load_weights(), seed=1, count=4000, nodes=50)
    assert samples.lose_at.min() == 1 < samples.lose_at.max()
    some = samples.chosen(np.arange(0, len(samples.values), 10))
    for packed, move in zip(some.positions.tolist(), some.moves, strict=True):
        position = unpack_position(packed)
        quiet = set(rules.legal_moves(position)) - describe.capturing_moves(position).keys()
        assert move in map(pack_move, quiet)
    with torch.enable_grad():
        torch.manual_seed(1)
        before = Model()
        after = Model(fit(before.weights(), samples, steps=20, seed=1)[0])
    assert value_error(after, some) < value_error(before, some)
    assert surprise(after, some) < surprise(before, some)
