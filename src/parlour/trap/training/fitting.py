"""Fitting the evaluation's weights to samples, with PyTorch. `evaluation.py` is its quantised twin."""

import numpy as np
import torch
from torch import Tensor, nn

from parlour.trap.engine import network
from parlour.trap.engine.evaluation import describe
from parlour.trap.engine.layout import FRAME
from parlour.trap.engine.network import WIDTH, Weights
from parlour.trap.training.selfplay import VALUE_SCALE, Samples

_BATCH = 2048
_SIGHT_WIDTH = 96


class Model(nn.Module):
    def __init__(self, weights: Weights | None = None) -> None:
        super().__init__()
        self.sight = nn.Sequential(
            nn.Linear(network.SIGHT, _SIGHT_WIDTH),
            nn.ReLU(),
            nn.Linear(_SIGHT_WIDTH, _SIGHT_WIDTH),
            nn.ReLU(),
            nn.Linear(_SIGHT_WIDTH, WIDTH),
        )
        self.mix = nn.Linear(2 * WIDTH, WIDTH, bias=False)
        self.counts = nn.Embedding(100, WIDTH)
        self.threats = nn.Embedding(16, WIDTH)
        self.output = nn.Embedding(17, WIDTH)
        with torch.no_grad():
            self.counts.weight.fill_(0.2)
            self.threats.weight.zero_()
            self.output.weight[:] = torch.randn(WIDTH) * 0.2
        if weights is not None:
            self.load_state_dict({name: torch.tensor(values) for name, values in weights.items()})
        self._inputs = torch.from_numpy(network.one_hot(network.patterns()[0]))

    def forward(self, balls: Tensor, summaries: Tensor) -> Tensor:
        own, enemy, threat, quiet = summaries.long().unbind(1)
        counts = summaries[:, :2].long().flatten()
        present = balls.flatten(0, 1)[torch.arange(9) < counts[:, None]]
        seen, which = torch.unique(present, return_inverse=True)
        rows = self.sight(self._inputs[seen])
        each = (rows.index_select(0, which[:, 0]) + rows.index_select(0, which[:, 1])).relu()
        pooled = torch.zeros(len(counts), WIDTH).index_add(0, torch.repeat_interleave(counts), each)
        hidden = self.mix(pooled.view(-1, 2 * WIDTH)) + self.counts(own * 10 + enemy) + self.threats(threat)
        score = (hidden.relu() * self.output(8 + own - enemy)).sum(1) * network.OUTPUT_UNIT
        faded: Tensor = (score + network.BALL_VALUE * (own - enemy)) * (1 - quiet / network.FADE_PLIES)
        return faded

    def weights(self) -> Weights:
        return {name: values.numpy().copy() for name, values in self.state_dict().items()}


def features(positions: np.ndarray) -> tuple[Tensor, Tensor]:
    balls = np.zeros((len(positions), 2, 9, 2), np.int32)
    summaries = np.zeros((len(positions), 4), np.int16)
    describe(np.zeros(1, FRAME), positions, balls, summaries)
    return torch.from_numpy(network.patterns()[1][balls]), torch.from_numpy(summaries)


def fit(start: Weights, samples: Samples, steps: int, seed: int) -> tuple[Weights, float]:
    """Train on from `start`. Returns the weights, and their mean squared error over the last tenth."""
    torch.manual_seed(seed)
    model = Model(start)
    balls, summaries = features(samples.positions)
    values = torch.from_numpy(samples.values)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.01)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=steps, pct_start=0.15)
    errors = []
    for _ in range(steps):
        batch = torch.randint(len(values), (_BATCH,))
        error = (
            (torch.tanh(model(balls[batch], summaries[batch]) / VALUE_SCALE) - values[batch]).square().mean()
        )
        optimiser.zero_grad()
        error.backward()
        optimiser.step()
        schedule.step()
        errors.append(error.item())
    return model.weights(), float(np.mean(errors[-max(steps // 10, 1) :]))
