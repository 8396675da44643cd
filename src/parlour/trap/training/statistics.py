"""A match's Elo and SPRT. Games come in pairs from one opening, so the statistics are pentanomial."""

import math
from dataclasses import dataclass, field

SPRT_BOUND = math.log(0.95 / 0.05)
"""The log-likelihood ratio that ends a test, with 5% errors either way."""


def _elo(score: float) -> float:
    score = min(max(score, 0.001), 0.999)
    return 400 * math.log10(score / (1 - score))


@dataclass
class MatchStats:
    pairs: list[tuple[float, float]] = field(default_factory=list)
    """The first player's points as light, and as dark."""

    def count(self, points: float) -> int:
        return sum(pair.count(points) for pair in self.pairs)

    @property
    def score(self) -> float:
        return sum(map(sum, self.pairs)) / (2 * len(self.pairs))

    def _variance_of_score(self) -> float:
        # Half a pair each of the extremes keeps a run of draws from looking certain.
        score = self.score
        squares = sum((sum(pair) / 2 - score) ** 2 for pair in self.pairs) + (score**2 + (1 - score) ** 2) / 2
        return squares / (len(self.pairs) + 1) / len(self.pairs)

    def elo(self) -> tuple[float, float, float]:
        """The Elo difference, and the ends of its 95% interval."""
        margin = 1.96 * math.sqrt(self._variance_of_score())
        return _elo(self.score), _elo(self.score - margin), _elo(self.score + margin)

    def likelihood_ratio(self, elo0: float, elo1: float) -> float:
        """The log-likelihood ratio of `elo1` over `elo0`, by the normal approximation."""
        low, high = (1 / (1 + 10 ** (-elo / 400)) for elo in (elo0, elo1))
        return (high - low) * (2 * self.score - low - high) / (2 * self._variance_of_score())

    def __str__(self) -> str:
        elo, low, high = self.elo()
        games = f"{self.count(1)} wins, {self.count(0.5)} draws, {self.count(0)} losses"
        return f"{games}: {self.score:.1%}, Elo {elo:+.0f} ({low:+.0f} to {high:+.0f})"
