"""The published GRU recogniser and policy, in NumPy. `weights` are named as in `dialogue`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import expit, log_softmax

from holdspace.model.policy import State
from holdspace.model.recogniser import among_codes
from holdspace.papers.latent_actions.vocabulary import PAD, Vocabulary, tokenise


def _linear(weights: Mapping[str, np.ndarray], name: str, x: np.ndarray) -> np.ndarray:
    return x @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]


def _gru(weights: Mapping[str, np.ndarray], name: str, inputs: np.ndarray, present: np.ndarray) -> np.ndarray:
    """From (n, steps, width), the state after each row's last `present` step."""
    own = {key: weights[f"{name}.{key}_l0"] for key in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")}
    state = np.zeros((len(inputs), own["weight_hh"].shape[1]), dtype=np.float32)
    for step in range(present.sum(axis=1).max(initial=0)):
        given = np.split(inputs[:, step] @ own["weight_ih"].T + own["bias_ih"], 3, axis=1)
        kept = np.split(state @ own["weight_hh"].T + own["bias_hh"], 3, axis=1)
        reset, update = expit(given[0] + kept[0]), expit(given[1] + kept[1])
        new = (1 - update) * np.tanh(given[2] + reset * kept[2]) + update * state
        state = np.where(present[:, step, None], new, state)
    return state


@dataclass(frozen=True)
class _Reader:
    words: tuple[str, ...]
    weights: dict[str, np.ndarray]
    codes: np.ndarray  # (actions - 1, M)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.words)

    def _read(self, name: str, texts: Sequence[str]) -> np.ndarray:
        ids = self.vocabulary.encode([*map(tokenise, texts)])
        return _gru(self.weights, f"{name}.gru", self.weights[f"{name}.embedding.weight"][ids], ids != PAD)


@dataclass(frozen=True)
class WordRecogniser(_Reader):
    def logits(self, texts: Sequence[str], features: np.ndarray) -> np.ndarray:
        return _linear(self.weights, "out", self._read("encoder", texts))


@dataclass(frozen=True)
class WordPolicy(_Reader):
    """Its weights include the word decoder's, which serving never runs."""

    window: int
    backchannel: float  # its probability, which the codes say nothing about

    def __call__(self, state: State) -> np.ndarray:
        turns = self._read("utterances", state.texts[: self.window][::-1])[None]
        context = _gru(self.weights, "context", turns, np.ones(turns.shape[:2], dtype=bool))
        logits = _linear(self.weights, "policy.3", np.maximum(_linear(self.weights, "policy.1", context), 0))
        moves = log_softmax(among_codes(logits, self.codes)[0]) + np.log1p(-self.backchannel)
        return np.r_[np.log(self.backchannel), moves]
