"""The paper's hashers (Algorithm 1): each bit is a classifier that tells two random sets of texts apart."""

import threading
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import expit

from holdspace.nlp.tagger import pipeline

WORD_WIDTH, WORDS_A_STEP, STEPS = 30, 10, 4
STEP_WIDTH = 2 * WORD_WIDTH * WORDS_A_STEP
_BUCKETS = 2**14
_one_at_a_time = threading.Lock()  # numba's own thread pool may not be entered by two threads at once


def signs(margins: np.ndarray) -> np.ndarray:
    """As ±1, padded to whole bytes."""
    padded = np.pad(margins, ((0, 0), (0, -margins.shape[1] % 8)))
    return np.where(padded > 0, 1, -1).astype(np.float32)


def nearest_margins(similar: np.ndarray, subsets: np.ndarray) -> np.ndarray:
    """RkNN with k = 1. `subsets` is (bits, 2, α), of columns of `similar`."""
    return np.stack([similar[:, one].max(axis=1) - similar[:, zero].max(axis=1) for zero, one in subsets], axis=1)


@dataclass(frozen=True)
class KernelHasher:
    references: tuple[str, ...]
    measure: str
    subsets: np.ndarray  # (bits, 2, α)
    machines: np.ndarray  # (references + 1, bits): RMM's dual coefficients and bias. RkNN has no rows.

    @cached_property
    def _tagged(self) -> list:
        from holdspace.papers.hashcodes.kernel import tag

        return tag(self.references)

    def margins(self, similar: np.ndarray) -> np.ndarray:
        if len(self.machines):
            return similar @ self.machines[:-1] + self.machines[-1]
        return nearest_margins(similar, self.subsets)

    def __call__(self, texts: Sequence[str], features: np.ndarray | None = None) -> np.ndarray:
        from holdspace.papers.hashcodes.kernel import kernel, tag

        with _one_at_a_time:
            return signs(self.margins(kernel(tag(texts), self._tagged, self.measure)))


def word_buckets(texts: Sequence[str]) -> np.ndarray:
    """(n, STEPS, 2 × WORDS_A_STEP): each word and its tag as rows of a table of random vectors. Row 0 is padding."""
    most = STEPS * WORDS_A_STEP
    rows = np.zeros((len(texts), 2 * most), dtype=int)
    for row, document in zip(rows, pipeline().pipe(" ".join(text.split()[:most]) for text in texts), strict=True):
        names = [name for token in document[:most] for name in (token.lower_, token.pos_)]
        row[: len(names)] = [1 + zlib.crc32(name.encode()) % (_BUCKETS - 1) for name in names]
    return rows.reshape(len(texts), STEPS, 2 * WORDS_A_STEP)


def random_word_vectors(rng: np.random.Generator) -> np.ndarray:
    return np.pad(rng.standard_normal((_BUCKETS - 1, WORD_WIDTH), dtype=np.float32), ((1, 0), (0, 0)))


@dataclass(frozen=True)
class LstmHasher:
    """One small LSTM for each bit, all run at once."""

    vectors: np.ndarray  # (_BUCKETS, WORD_WIDTH)
    weights: dict[str, np.ndarray]  # "input0", "state0", "bias0" and so on for each layer, and "out"; (bits, …)

    def margins(self, buckets: np.ndarray) -> np.ndarray:
        steps = [self.vectors[buckets[:, at]].reshape(len(buckets), STEP_WIDTH) for at in range(STEPS)]
        for layer in range(len(self.weights) // 3):
            inputs, states, bias = (self.weights[f"{name}{layer}"] for name in ("input", "state", "bias"))
            hidden = cell = np.zeros((len(states), len(buckets), states.shape[1]), dtype=np.float32)
            for at, step in enumerate(steps):
                keep, write, show, new = np.split(step @ inputs + hidden @ states + bias, 4, axis=-1)
                cell = expit(keep) * cell + expit(write) * np.tanh(new)
                steps[at] = hidden = expit(show) * np.tanh(cell)
        return (steps[-1] @ self.weights["out"])[..., 0].T

    def hash(self, buckets: np.ndarray) -> np.ndarray:
        return signs(np.vstack([self.margins(part) for part in np.array_split(buckets, len(buckets) // 500 + 1)]))

    def __call__(self, texts: Sequence[str], features: np.ndarray | None = None) -> np.ndarray:
        return self.hash(word_buckets(texts))
