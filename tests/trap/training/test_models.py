"""What search reads from its quantised table, beside the trained network."""

import random

import numpy as np
import pytest

from parlour.trap.engine.kernel import layout, network
from parlour.trap.engine.kernel.packing import unpack_position
from parlour.trap.position import BALL_BITS, DARK, LIGHT, Position
from parlour.trap.training.openings import opening, scattered

pytestmark = pytest.mark.long
torch = pytest.importorskip("torch", reason="training tests need the train extra")

rng = random.Random(1)
POSITIONS = [board.position for _ in range(100) for board in (scattered(rng), opening(rng, 1))]
PACKED = layout.pack_positions(POSITIONS)
LOSE_AT = np.array([rng.randrange(1, min(map(each.ball_count, (0, 1)))) for each in POSITIONS], np.int8)
WINNING_LEAD = np.array([rng.randrange(5) for _ in POSITIONS], np.int8)


@pytest.fixture(scope="module")
def model():
    from parlour.trap.training.models import Model

    with torch.no_grad():
        yield Model(network.load_weights())


@pytest.fixture(scope="module")
def judged():
    from numba import njit

    from parlour.trap.engine.kernel.attacks import update_attacks
    from parlour.trap.engine.kernel.evaluation import evaluate
    from parlour.trap.engine.kernel.movegen import threats
    from parlour.trap.engine.kernel.position import load

    @njit
    def judge(searches, frames, packed, lose_at, winning_lead):
        search, frame = searches[0], frames[0]
        search.winning_lead = winning_lead
        load(frame.position, packed)
        frame.position.lose_at = lose_at
        update_attacks(frame)
        threat = threats(frame.position, frame.position.side ^ 1)
        return evaluate(search, frame, threat)

    searches, frames = np.zeros(1, layout.SEARCH), np.zeros(1, layout.FRAME)
    searches["network"] = network.shipped_network().ctypes.data
    return [judge(searches, frames, *each) for each in zip(PACKED, LOSE_AT, WINNING_LEAD, strict=True)]


def test_the_quantised_evaluation_follows_the_trained_one(model, judged):
    exact = model.scores(PACKED, LOSE_AT, WINNING_LEAD).numpy()
    assert np.abs(exact - judged).mean() < 4 < np.abs(exact).mean() / 20


def test_the_shipped_network_knows_that_four_against_three_is_worth_more_if_a_lead_wins(model):
    rng = random.Random(1)
    balls = [[BALL_BITS[square] for square in rng.sample(range(81), 7)] for _ in range(200)]
    ahead = layout.pack_positions([Position(sum(each[:4]), sum(each[4:]), LIGHT, 0, 10) for each in balls])
    ones = np.ones(len(ahead), np.int8)
    as_printed, whole = (model.scores(ahead, ones, lead * ones).mean() for lead in (0, 2))
    assert 0 < as_printed < whole


def test_self_play_labels_unfinished_positions_of_every_game_and_fitting_learns_them():
    from parlour.trap.training.fitting import fit, value_error
    from parlour.trap.training.models import Model
    from parlour.trap.training.selfplay import generate

    samples = generate(network.load_weights(), seed=1, count=4000, nodes=50)
    assert samples.lose_at.min() == 1 < samples.lose_at.max()
    assert samples.winning_lead.min() == 0 < samples.winning_lead.max()
    some = samples.chosen(np.arange(0, len(samples.values), 10))
    for packed, lose_at in zip(some.positions.tolist(), some.lose_at, strict=True):
        position = unpack_position(packed)
        assert min(map(position.ball_count, (LIGHT, DARK))) > lose_at
    with torch.enable_grad():
        torch.manual_seed(1)
        before = Model()
        after = Model(fit(before.weights(), samples, steps=20, seed=1)[0])
    assert value_error(after, some) < value_error(before, some)
