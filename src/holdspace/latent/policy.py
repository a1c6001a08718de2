"""ST-ED's context encoder and its policy network p(z | c)."""

from dataclasses import dataclass

import numpy as np
from scipy.special import log_softmax

from holdspace.arrays import Mlp, unit
from holdspace.text.encoded import EMBEDDING_SCALE, FEATURES
from holdspace.text.encoder import WIDTH
from holdspace.text.words import FORM_WIDTH

WINDOW = 12  # turns of context
FORMS_SEEN = 3
SHAPE_WIDTH = FORMS_SEEN * FORM_WIDTH + WINDOW


@dataclass(frozen=True)
class ContextEncoder:
    lags: np.ndarray  # (WINDOW,): the weight of each turn, latest first
    net: Mlp

    def __call__(self, features: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """From (turns, FEATURES), latest first: a unit vector (WIDTH,), and the exchange's shape."""
        window = np.zeros((WINDOW, FEATURES), dtype=np.float32)
        window[: len(features)] = features
        vectors = window[:, :WIDTH]
        shape = np.concatenate([window[:FORMS_SEEN, WIDTH:].ravel(), window.any(axis=1)])
        gist = EMBEDDING_SCALE * unit(self.lags @ vectors)
        return unit(gist + self.net(np.concatenate([vectors[0], vectors[1], gist, shape]))), shape


@dataclass(frozen=True)
class Policy:
    """One softmax over the actions in use. A head for each variable could propose codes that never occur."""

    net: Mlp

    def __call__(self, context: np.ndarray, shape: np.ndarray) -> np.ndarray:
        """log p(z | c), (actions,)."""
        return log_softmax(self.net(np.concatenate([EMBEDDING_SCALE * context, shape])))
