import importlib

import numpy as np
import pytest

from parlour.trap.engine import Engine
from parlour.trap.spaces import NUMBERS


def needs(module, extra):
    return pytest.importorskip(module, reason=f"this test needs the {extra} extra")


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_trap_passes_pettingzoos_own_tests():
    checks = needs("pettingzoo.test", "pettingzoo")
    from parlour.trap.pettingzoo import env

    checks.api_test(env(), num_cycles=300)
    checks.seed_test(env, num_cycles=100)
    game = env(fen="x8/9/9/9/2ox5/9/9/9/4o4 o 0 1")
    game.reset()
    game.step(16 * 4 + 8 + 3)
    assert game.rewards == {"player_0": 1, "player_1": -1}


@pytest.mark.long
@pytest.mark.parametrize("players", [1, 2, 4])
def test_ubongo_passes_pettingzoos_own_tests_and_can_be_won(players):
    checks = needs("pettingzoo.test", "pettingzoo")
    from parlour.ubongo.pettingzoo import parallel_env

    checks.parallel_api_test(parallel_env(players=players), num_cycles=200)
    checks.parallel_seed_test(lambda: parallel_env(players=players), num_cycles=100)
    game, rng, cards = parallel_env(players=players), np.random.default_rng(1), 0
    seen, _ = game.reset(seed=1)
    while game.agents:
        choices = {agent: np.flatnonzero(seen[agent]["action_mask"][:303]) for agent in game.agents}
        seen, rewards, *_ = game.step(
            {agent: rng.choice(each) for agent, each in choices.items() if len(each)}
        )
        cards += sum(rewards.values())
    assert cards >= 8


@pytest.mark.long
def test_trap_passes_openspiels_simulation_and_its_mcts_bot_finishes_a_game():
    pyspiel = needs("pyspiel", "openspiel")
    from open_spiel.python.algorithms import mcts

    importlib.import_module("parlour.trap.openspiel")
    game = pyspiel.load_game("parlour_trap")
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)
    rng = np.random.RandomState(1)
    bot = mcts.MCTSBot(game, 2, 4, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    state, engine = game.new_initial_state(), Engine(level=1, hash_mb=1, seed=1)
    while not state.is_terminal():
        state.apply_action(
            bot.step(state) if state.current_player() == 0 else NUMBERS[engine.play(state.board)]
        )
    assert state.returns() == {"1-0": [1, -1], "0-1": [-1, 1], "1/2-1/2": [0, 0]}[state.board.result()]


def test_both_environments_render_as_they_say(capsys):
    needs("pettingzoo", "pettingzoo")
    from parlour.trap.pettingzoo import env
    from parlour.ubongo.pettingzoo import parallel_env

    for make, mark in ((env, "o o o"), (parallel_env, "##")):
        for mode in ("ansi", "human"):
            (game := make(render_mode=mode)).reset(seed=1)
            assert (game.render_mode, mark in (game.render() or capsys.readouterr().out)) == (mode, True)
        with pytest.raises(ValueError, match="rgb_array or None, not 'svg'"):
            make(render_mode="svg")


def test_both_environments_give_pictures_of_the_play():
    needs("pettingzoo", "pettingzoo")
    from parlour.trap.pettingzoo import env
    from parlour.ubongo.pettingzoo import parallel_env

    (trap := env(render_mode="rgb_array")).reset()
    before = trap.render()
    trap.step(8)  # a1 to a2
    light, dark = [255, 246, 223], [51, 33, 26]
    assert (before.shape, before.dtype, before[24, 24].tolist()) == ((432, 432, 3), "uint8", dark)
    assert (before[408, 24].tolist(), trap.render()[360, 24].tolist()) == (light, light)

    race = parallel_env(players=2, render_mode="rgb_array")
    seen, _ = race.reset(seed=1)
    before = race.render()
    race.step({"player_0": 304, "player_1": int(seen["player_1"]["action_mask"].argmax())})
    changed = (race.render() != before).any(axis=(0, 2))
    assert (changed[: len(changed) // 2].any(), changed[len(changed) // 2 :].any()) == (False, True)


def test_ubongos_environment_refuses_more_tiles_than_it_has_slots_for():
    pytest.importorskip("pettingzoo")
    from parlour.ubongo.pettingzoo import parallel_env

    with pytest.raises(ValueError, match="simple or advanced"):
        parallel_env(level="four")
