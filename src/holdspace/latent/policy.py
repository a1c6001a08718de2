"""ST-ED's context encoder and its policy network p(z | c)."""

from dataclasses import dataclass

import numpy as np
from scipy.special import log_softmax, softmax

from holdspace.arrays import Mlp, unit
from holdspace.latent.recogniser import among_codes
from holdspace.text.encoded import EMBEDDING_SCALE, FEATURES
from holdspace.text.encoder import WIDTH
from holdspace.text.words import FORM_WIDTH

WINDOW = 12  # turns of context
FORMS_SEEN = 3
SHAPE_WIDTH = FORMS_SEEN * FORM_WIDTH + WINDOW
COURSE_LAGS = [0, 1, 3, 5]  # the client's turn, and the counsellor's last three
_STAGES = np.array([2, 4, 8, 12, 16, 20, 26, 34])


def course(logits: np.ndarray, codes: np.ndarray, spoken: int) -> np.ndarray:
    """Recent turns' actions, from the recogniser's `logits` for them, latest first; and the conversation's stage."""
    recent = np.zeros((WINDOW, len(codes)), dtype=np.float32)
    recent[: len(logits)] = softmax(among_codes(logits, codes), axis=1)
    return np.concatenate([2 * recent[COURSE_LAGS].ravel(), spoken >= _STAGES], dtype=np.float32)


def linear_inputs(features: np.ndarray, course: np.ndarray) -> np.ndarray:
    """The last two turns' embeddings, damped as they overfit most; the last four's forms; the course; and a one."""
    last = np.zeros((4, FEATURES), dtype=np.float32)
    last[: len(features)] = features[:4]
    return np.concatenate([0.4 * last[:2, :WIDTH].ravel(), last[:, WIDTH:].ravel(), course, [3]], dtype=np.float32)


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
    linear: np.ndarray | None = (
        None  # (inputs, actions). It errs differently from the network, so the two are averaged.
    )

    def __call__(self, context: np.ndarray, shape: np.ndarray, course: np.ndarray, features: np.ndarray) -> np.ndarray:
        """log p(z | c), (actions,). A network that was trained without the course has no inputs for it."""
        found = log_softmax(self.net(np.concatenate([EMBEDDING_SCALE * context, shape, course])[: len(self.net.w1)]))
        if self.linear is None:
            return found
        return np.logaddexp(found, log_softmax(linear_inputs(features, course) @ self.linear)) - np.log(2)
