"""The evaluation in PyTorch. `evaluation.py` is its quantised twin."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from parlour.native.program import program
from parlour.trap.engine.backends.interface import ENTRY_POINTS
from parlour.trap.engine.kernel import network
from parlour.trap.engine.kernel.layout import FRAME
from parlour.trap.engine.kernel.network import WIDTH, Patterns, Weights

_LEAD_CLASSES = torch.tensor(
    [[network.lead_class(needed, lead) for lead in range(-8, 9)] for needed in range(128)]
)


class _PatternNetwork(nn.Sequential):
    """From the numbers of patterns to a row each. A batch works out each distinct pattern once."""

    def __init__(self, patterns: Patterns, kinds: int, hidden: int) -> None:
        inputs = network.one_hot(patterns.seen, kinds)
        super().__init__(
            nn.Linear(inputs.shape[1], hidden),
            nn.ReLU(),
            nn.Linear(hidden, hidden),
            nn.ReLU(),
            nn.Linear(hidden, WIDTH),
        )
        self._inputs, self._which = torch.from_numpy(inputs), patterns.which

    def rows(self, numbers: NDArray[np.int32]) -> tuple[Tensor, Tensor]:
        """The distinct rows, and for each number the place of its own."""
        which, is_seen = self._which[numbers], np.zeros(len(self._inputs), bool)
        is_seen[which] = True
        return self(self._inputs[np.flatnonzero(is_seen)]), torch.from_numpy((is_seen.cumsum() - 1)[which])


def _described(positions: NDArray[np.int32]) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """A row for each ball, and one for each position."""
    balls, summaries = np.empty((len(positions) * 18, 4), np.int32), np.empty((len(positions), 4), np.int32)
    count = program(ENTRY_POINTS).bound("describe_balls", np.zeros(2, FRAME), positions, balls, summaries)()
    return balls[:count], summaries


class Model(nn.Module):
    def __init__(self, weights: Weights | None = None) -> None:
        super().__init__()
        self.sight = _PatternNetwork(network.ball_patterns(), 4, 96)
        self.near = _PatternNetwork(network.near_patterns(), 8, 64)
        self.mix = nn.Linear(2 * WIDTH, WIDTH, bias=False)
        self.counts = nn.Embedding.from_pretrained(torch.full((100, WIDTH), 0.2), freeze=False)
        self.spare = nn.Embedding.from_pretrained(torch.zeros(100, WIDTH), freeze=False)
        self.threats = nn.Embedding.from_pretrained(torch.zeros(16, WIDTH), freeze=False)
        self.leads = nn.Embedding.from_pretrained(torch.zeros(16, WIDTH), freeze=False)
        self.output = nn.Embedding.from_pretrained((torch.randn(WIDTH) * 0.2).repeat(17, 1), freeze=False)
        # Stored weights may lack this part, so it starts with no effect.
        for parameter in self.near[-1].parameters():
            nn.init.zeros_(parameter)
        if weights is not None:
            self.load_state_dict(
                {name: torch.tensor(values) for name, values in weights.items()}, strict=False
            )

    def scores(
        self, positions: NDArray[np.int32], lose_at: NDArray[np.int8], winning_lead: NDArray[np.int8]
    ) -> Tensor:
        balls, summaries = _described(positions)
        own, enemy, threat, quiet = torch.from_numpy(summaries).long().unbind(1)
        sight, in_sight = self.sight.rows(balls[:, :2])
        near, in_near = self.near.rows(balls[:, 2:] - network.NEAR_ROWS)
        which = torch.cat([in_sight, in_near + len(sight)], 1)
        rows = torch.cat([sight, near])
        # As `embedding_bag`, whose backward pass takes twice as long.
        each = torch.stack([rows.gather(0, column[:, None].expand(-1, WIDTH)) for column in which.T]).sum(0)
        owners = torch.repeat_interleave(torch.stack([own, enemy], 1).flatten())
        pooled = torch.zeros(2 * len(own), WIDTH).index_add(0, owners, each.relu())
        counts, lead = own * 10 + enemy, own - enemy
        needed = torch.from_numpy(winning_lead).long()
        known = (
            self.counts(counts)
            + self.spare(counts - 11 * torch.from_numpy(lose_at).long())
            + self.threats(threat)
            + self.leads(_LEAD_CLASSES[needed, 8 + lead])
        )
        hidden = self.mix(pooled.view(-1, 2 * WIDTH)) + known
        output = (hidden.relu() * self.output(8 + lead)).sum(1)
        score = output * network.OUTPUT_UNIT + network.BALL_VALUE * lead
        sign = lead.sign() * ((needed > 0) & (lead.abs() >= needed))
        held = score + sign * (network.LEAD_BONUS + network.LEAD_BONUS_PER_PLY * quiet)
        return torch.where(sign != 0, held, score * (1 - quiet / network.FADE_PLIES))

    def weights(self) -> Weights:
        return {name: values.numpy().copy() for name, values in self.state_dict().items()}
