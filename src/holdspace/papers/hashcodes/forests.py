"""A random forest for each of the counsellor's bits, given the client's, stored as arrays."""

from dataclasses import dataclass

import numpy as np
from scipy.special import logit

from holdspace.model.hasher import Hashes
from holdspace.model.policy import State

_SMOOTHING = 0.02  # of the base rate, so that no bit is ever certain


@dataclass(frozen=True)
class Forests:
    roots: np.ndarray  # (bits, trees)
    tests: np.ndarray  # (nodes,): the client's bit that a node asks about
    children: np.ndarray  # (nodes, 2). A leaf is its own child.
    ones: np.ndarray  # (nodes,): the share of a node's examples whose bit is set
    base_rates: np.ndarray  # (bits,)

    def probabilities(self, code: np.ndarray) -> np.ndarray:
        """q(bit | the client's hashcode), (bits,)."""
        nodes, bits = self.roots, (code > 0).astype(int)
        while ((following := self.children[nodes, bits[self.tests[nodes]]]) != nodes).any():
            nodes = following
        return (1 - _SMOOTHING) * self.ones[nodes].mean(axis=1) + _SMOOTHING * self.base_rates

    def __call__(self, state: State, hasher: Hashes) -> np.ndarray:
        """Log-odds over the base rates, (1, bits). Without that, every context would predict "Mm-hmm"."""
        code = hasher(state.texts[:1], state.features[:1])[0]
        return (logit(self.probabilities(code)) - logit(self.base_rates))[None]
