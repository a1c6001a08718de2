"""Total correlation explained by binary factors of binary variables (Ver Steeg and Galstyan, 2014)."""

from dataclasses import dataclass

import numpy as np
from scipy.special import logsumexp, xlogy

_ROUNDS = 60
_PRIOR_COUNT = 0.01


def entropy(ones: np.ndarray) -> np.ndarray:
    """Of a bit that is set with probability `ones`, in nats."""
    return -xlogy(ones, ones) - xlogy(1 - ones, 1 - ones)


@dataclass(frozen=True)
class Corex:
    prior: np.ndarray  # (factors, 2): p(y)
    given: np.ndarray  # (factors, 2, bits): p(x = 1 | y)
    share: np.ndarray  # (factors, bits): α, how far a bit belongs to a factor

    def _log_joint(self, bits: np.ndarray) -> np.ndarray:
        """log p(y) ∏ (p(x | y) / p(x))^α, (n, factors, 2)."""
        overall = (self.prior[..., None] * self.given).sum(axis=1, keepdims=True)
        on, off = (self.share[:, None] * np.log(r) for r in (self.given / overall, (1 - self.given) / (1 - overall)))
        return np.log(self.prior) + np.tensordot(bits, on - off, (1, 2)) + off.sum(axis=-1)

    def explained(self, bits: np.ndarray) -> float:
        """TC(X; Y), which never exceeds the bits' true total correlation but by sampling error."""
        return float(logsumexp(self._log_joint(bits), axis=-1).sum(axis=1).mean())

    @classmethod
    def fit(cls, bits: np.ndarray, factors: int, rng: np.random.Generator, restarts: int = 3) -> "Corex":
        """The best of several tries, each of which may stop at a local optimum and explain too little."""
        tries = [cls._fit(bits.astype(float), factors, rng) for _ in range(restarts)]
        return max(tries, key=lambda found: found.explained(bits))

    @classmethod
    def _fit(cls, bits: np.ndarray, factors: int, rng: np.random.Generator) -> "Corex":
        # Each factor starts as a noisy copy of one bit.
        seeds = 0.1 + 0.8 * bits[:, rng.choice(bits.shape[1], factors, replace=factors > bits.shape[1])]
        posterior = np.stack([1 - seeds, seeds], axis=-1)
        for done in np.linspace(0, 1, _ROUNDS):
            counts = posterior.sum(axis=0) + 2 * _PRIOR_COUNT
            prior = counts / counts.sum(axis=1, keepdims=True)
            given = (np.tensordot(posterior, bits, (0, 0)) + _PRIOR_COUNT) / counts[..., None]
            information = entropy(bits.mean(axis=0)) - (prior[..., None] * entropy(given)).sum(axis=1)
            # The factors compete for the bits, softly at first. In the end each bit has one, as the bound requires.
            hard = np.eye(factors)[information.argmax(axis=0)].T
            model = cls(prior, given, hard if done > 0.5 else np.exp(200 * done * (information - information.max(0))))
            joint = model._log_joint(bits)
            posterior = np.exp(joint - logsumexp(joint, axis=-1, keepdims=True))
        return model
