"""Fitting the evaluation's weights to the values of samples."""

import numpy as np
import torch
from torch import Tensor

from parlour.trap.engine.kernel.network import Weights
from parlour.trap.training.models import Model
from parlour.trap.training.selfplay import VALUE_SCALE, Samples

_BATCH = 2048
_RATE = 8e-4
_MIN_ERROR_SCALE = 0.08


def value_error(model: Model, batch: Samples) -> Tensor:
    values = torch.tanh(model.scores(batch.positions, batch.lose_at, batch.winning_lead) / VALUE_SCALE)
    # Lopsided games would drown out the balanced ones, in which the first ball is won.
    sway = _MIN_ERROR_SCALE + values.detach().abs()
    return ((values - torch.from_numpy(batch.values)).square() / sway).mean()


def fit(start: Weights, samples: Samples, steps: int, seed: int) -> tuple[Weights, float]:
    """Train on from `start`. Returns the weights, and their `value_error` over the last tenth."""
    torch.manual_seed(seed)
    rng, model = np.random.default_rng(seed), Model(start)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, total_steps=steps, pct_start=0.15)
    errors = []
    for _ in range(steps):
        error = value_error(model, samples.chosen(rng.integers(len(samples.values), size=_BATCH)))
        optimiser.zero_grad()
        torch.autograd.backward(error)
        optimiser.step()
        schedule.step()
        errors.append(error.item())
    return model.weights(), float(np.mean(errors[-max(steps // 10, 1) :]))
