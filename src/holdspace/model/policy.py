"""ST-ED's context encoder and its policy network p(z | c)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import log_softmax, softmax

from holdspace.files.arrays import Mlp, unit
from holdspace.model.recogniser import among_codes
from holdspace.nlp.encoded import EMBEDDING_SCALE, FEATURES
from holdspace.nlp.encoder import WIDTH
from holdspace.nlp.words import FORM_WIDTH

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
        """From (..., turns, FEATURES), latest first: unit vectors (..., WIDTH), and the exchanges' shapes."""
        *batch, turns, _ = features.shape
        first = np.zeros((*batch, FORMS_SEEN, FEATURES), dtype=np.float32)
        first[..., :turns, :] = features[..., :FORMS_SEEN, :]
        spoken = np.broadcast_to(np.arange(WINDOW) < turns, (*batch, WINDOW))
        shape = np.concatenate([first[..., WIDTH:].reshape(*batch, FORMS_SEEN * FORM_WIDTH), spoken], axis=-1)
        gist = EMBEDDING_SCALE * unit(self.lags[:turns] @ features[..., :WIDTH])
        inputs = np.concatenate([first[..., 0, :WIDTH], first[..., 1, :WIDTH], gist, shape], axis=-1)
        return unit(gist + self.net(inputs)), shape


class State(NamedTuple):
    """The conversation as a policy or a predictor may read it. Turns come latest first."""

    texts: Sequence[str]
    features: np.ndarray
    context: np.ndarray
    shape: np.ndarray
    course: np.ndarray


@dataclass(frozen=True)
class Policy:
    """One softmax over the actions in use. A head for each variable could propose codes that never occur."""

    net: Mlp
    linear: np.ndarray  # (inputs, actions). It errs differently from the network, so the two are averaged.

    def __call__(self, state: State) -> np.ndarray:
        by_net = log_softmax(self.net(np.concatenate([EMBEDDING_SCALE * state.context, state.shape, state.course])))
        return np.logaddexp(by_net, log_softmax(linear_inputs(state.features, state.course) @ self.linear)) - np.log(2)
