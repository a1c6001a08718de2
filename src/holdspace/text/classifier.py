"""Support vector machines on a text's embedding and its words, stored as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from holdspace.text.tfidf import Tfidf

GAMMA = 3.0


def embedding_kernel(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """A Gaussian kernel, as it reads for unit vectors."""
    return np.exp(GAMMA * (a @ b.T - 1))


@dataclass(frozen=True)
class Classifier:
    """One yes-or-no machine for each head. The kernel's linear part, on words, is folded into weights."""

    heads: Sequence[str]
    support: np.ndarray  # (examples, WIDTH)
    duals: np.ndarray  # (examples, heads)
    tfidf: Tfidf
    buckets: np.ndarray  # (terms,): those that occur in the examples
    term_weights: np.ndarray  # (terms, heads)
    bias: np.ndarray  # (heads,)

    def __call__(self, texts: Sequence[str], vectors: np.ndarray) -> dict[str, np.ndarray]:
        """Each head's margin for each text: above zero is yes, and a clear case is near one."""
        by_words = self.tfidf(texts)[:, self.buckets] @ self.term_weights
        margins = embedding_kernel(vectors, self.support) @ self.duals + by_words + self.bias
        return dict(zip(self.heads, margins.T, strict=True))
