"""The training loop: generate, fit, test, again. Each finished piece is a file, so a run can resume."""

import json
from collections.abc import Callable, Mapping
from concurrent.futures import Executor, as_completed
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from parlour.trap.engine import Limit
from parlour.trap.engine.driver import engine_with
from parlour.trap.engine.kernel import network
from parlour.trap.engine.kernel.network import Weights, load_weights, quantise
from parlour.trap.rules import SHORT_GAME, WHOLE_GAME, Rules
from parlour.trap.training.fitting import fit
from parlour.trap.training.match import play_pairs
from parlour.trap.training.models import Model
from parlour.trap.training.selfplay import Samples, generate
from parlour.trap.training.statistics import MatchStats

_SHARDS = 8
_REPLAY_GENERATIONS = 10
_TEST_RULES, _TEST_ODDS = (WHOLE_GAME, Rules(lose_at=SHORT_GAME)), (0, 1)
"""The two games that the pages offer, with too few balls given for a lead to win by itself."""


@dataclass(frozen=True)
class Plan:
    generations: int
    positions: int
    nodes: int
    steps: int
    test_pairs: int
    from_scratch: bool


def _save(path: Path, arrays: Mapping[str, Any]) -> None:
    unfinished = path.with_suffix(".part")
    with unfinished.open("wb") as file:
        np.savez_compressed(file, **arrays)
    unfinished.replace(path)


def _test(
    new: Weights, old: Weights, nodes: int, count: int, seed: int, rules: Rules
) -> list[tuple[float, float]]:
    first, second = (engine_with(quantise(weights), seed) for weights in (new, old))
    return [
        pair.points for pair in play_pairs(first, second, Limit(nodes=nodes), count, seed, _TEST_ODDS, rules)
    ]


def _generate(folder: Path, generation: int, best: Weights, plan: Plan, pool: Executor) -> None:
    jobs = {
        pool.submit(
            generate, best, generation * _SHARDS + shard, plan.positions // _SHARDS + 1, plan.nodes
        ): path
        for shard in range(_SHARDS)
        if not (path := folder / f"samples-{generation:03}-{shard}.npz").exists()
    }
    for job in as_completed(jobs):
        _save(jobs[job], job.result()._asdict())


def _samples_in(path: Path) -> Samples:
    """A rule that a stored shard has no column for is as printed."""
    with np.load(path) as stored:
        values = stored["values"]
        lose_at = stored.get("lose_at", np.ones(len(values), np.int8))
        return Samples(
            stored["positions"], values, lose_at, stored.get("winning_lead", np.zeros_like(lose_at))
        )


def _weights_in(path: Path) -> Weights:
    """With every part, even if the stored file lacks one."""
    return Model(load_weights(path)).weights()


def _recent_samples(folder: Path, generation: int) -> Samples:
    # Early generations play so badly that their games are soon worth forgetting.
    recent = range(generation - min(generation // 2, _REPLAY_GENERATIONS - 1), generation + 1)
    paths = [path for number in recent for path in sorted(folder.glob(f"samples-{number:03}-*.npz"))]
    return Samples.joined([_samples_in(path) for path in paths])


def train(folder: Path, plan: Plan, pool: Executor, report: Callable[[str], None]) -> Path:
    """Run the generations that `folder` lacks, and return the file of the best weights."""
    folder.mkdir(parents=True, exist_ok=True)
    best = latest = folder / "weights-000.npz"
    if not best.exists():
        _save(best, Model().weights() if plan.from_scratch else load_weights(network.SHIPPED))
    for generation in range(1, plan.generations + 1):
        candidate, verdict = folder / f"weights-{generation:03}.npz", folder / f"test-{generation:03}.json"
        if not candidate.exists():
            _generate(folder, generation, _weights_in(best), plan, pool)
            weights, error = fit(
                load_weights(latest), _recent_samples(folder, generation), plan.steps, generation
            )
            _save(candidate, weights)
            report(f"generation {generation}: fitted, weighted squared error {error:.4f}")
        if not verdict.exists():
            rivals = _weights_in(candidate), _weights_in(best)
            jobs = []
            for n, rules in enumerate(_TEST_RULES):
                share = len(range(n, plan.test_pairs, len(_TEST_RULES)))
                jobs.append(pool.submit(_test, *rivals, plan.nodes, share, 2 * generation + n, rules))
            verdict.with_suffix(".part").write_text(
                json.dumps([pair for job in jobs for pair in job.result()])
            )
            verdict.with_suffix(".part").replace(verdict)
        tally = MatchStats([tuple(pair) for pair in json.loads(verdict.read_text())])
        is_kept = tally.score > 0.5
        report(f"generation {generation}: {tally}; {'kept' if is_kept else 'not kept'}")
        best, latest = candidate if is_kept else best, candidate
    _save(folder / "best.npz", _weights_in(best))
    return folder / "best.npz"
