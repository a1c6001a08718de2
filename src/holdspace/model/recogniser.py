"""DI-VST's recognition network q(z | x): the action that a reply performs, whatever its context."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from scipy.special import log_softmax

from holdspace.files.arrays import Mlp
from holdspace.nlp.words import is_backchannel


class Recognises(Protocol):
    @property
    def codes(self) -> np.ndarray:
        """(actions - 1, M): the codes in use, which leave out the backchannel."""

    def logits(self, texts: Sequence[str], features: np.ndarray) -> np.ndarray:
        """(n, M × K)"""


@dataclass(frozen=True)
class Recogniser:
    net: Mlp
    codes: np.ndarray

    def logits(self, texts: Sequence[str], features: np.ndarray) -> np.ndarray:
        return self.net(features)


def among_codes(logits: np.ndarray, codes: np.ndarray) -> np.ndarray:
    """The log-probability of each of `codes`, (n, len(codes)). The M variables are independent."""
    variables = codes.shape[1]
    by_variable = log_softmax(logits.reshape(len(logits), variables, logits.shape[1] // variables), axis=-1)
    return by_variable[:, np.arange(variables), codes].sum(axis=-1)


def recognise(
    recogniser: Recognises, texts: Sequence[str], features: np.ndarray, allowed: np.ndarray | bool = True
) -> np.ndarray:
    """Each text's likeliest action among the `allowed` codes, (n,)."""
    posterior = among_codes(recogniser.logits(texts, features), recogniser.codes)
    best = np.where(allowed, posterior, -np.inf).argmax(axis=1) + 1
    return np.where(np.array([is_backchannel(text) for text in texts], dtype=bool), 0, best)
