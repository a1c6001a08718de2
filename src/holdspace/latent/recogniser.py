"""DI-VST's recognition network q(z | x): the action that a reply performs, whatever its context."""

from dataclasses import dataclass

import numpy as np
from scipy.special import log_softmax

from holdspace.arrays import Mlp


@dataclass(frozen=True)
class Recogniser:
    net: Mlp
    codes: np.ndarray  # (actions - 1, M): the codes in use, which leave out the backchannel

    def log_posterior(self, features: np.ndarray) -> np.ndarray:
        """log q(z | x) for each code in use, (n, actions - 1). The M variables are independent given x."""
        variables = self.codes.shape[1]
        logits = self.net(features).reshape(len(features), variables, len(self.net.b2) // variables)
        return log_softmax(logits, axis=-1)[:, np.arange(variables), self.codes].sum(axis=-1)

    def __call__(self, features: np.ndarray, backchannel: np.ndarray, allowed: np.ndarray | bool = True) -> np.ndarray:
        """Each reply's likeliest action among the `allowed` codes, (n,)."""
        best = np.where(allowed, self.log_posterior(features), -np.inf).argmax(axis=1) + 1
        return np.where(backchannel, 0, best)
