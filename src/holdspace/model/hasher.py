"""The learned hasher, and ST-ED's decoder, which predicts a reply's hashcode in place of its words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from holdspace.files.arrays import Mlp, unit
from holdspace.model.policy import State
from holdspace.nlp.encoder import WIDTH

OF_EXAMPLES = 3.0  # the weight in a reply's hashcode of what it answers, where its own words have 1

Hashes = Callable[[Sequence[str], np.ndarray], np.ndarray]


def to_hashcodes(projections: np.ndarray) -> np.ndarray:
    """Signs, packed eight to a byte: (n, bits) to (n, bits / 8)."""
    return np.packbits(projections > 0, axis=-1)


@dataclass(frozen=True)
class Hasher:
    net: Mlp
    planes: np.ndarray  # (WIDTH, bits)

    def __call__(self, texts: Sequence[str], features: np.ndarray) -> np.ndarray:
        """The projections whose signs are the hashcode, (n, bits)."""
        return unit(features[:, :WIDTH] + self.net(features)) @ self.planes


@dataclass(frozen=True)
class Predictor:
    """q(bits | c, z). The action scales and shifts each bit's logit."""

    planes: np.ndarray  # (WIDTH, bits)
    gain: np.ndarray  # (actions, bits)
    shift: np.ndarray  # (actions, bits)

    def __call__(self, state: State, hasher: Hashes) -> np.ndarray:
        """Logits for each action, (actions, bits)."""
        return (state.context @ self.planes) * (1 + self.gain) + self.shift
