"""Support vector machines on a text's embedding and its words, stored as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from holdspace.nlp.tfidf import Tfidf

GAMMA = 3.0


def embedding_kernel(cosines: np.ndarray) -> np.ndarray:
    """A Gaussian kernel, as it reads for unit vectors."""
    return np.exp(GAMMA * (cosines - 1))


@dataclass(frozen=True)
class Classifier:
    """One yes-or-no machine for each head. The kernel's linear part, on words, is folded into weights."""

    heads: Sequence[str]
    support: np.ndarray  # (examples, WIDTH)
    duals: np.ndarray  # (examples, heads)
    tfidf: Tfidf
    buckets: np.ndarray  # (terms,): those that occur in the examples, in order
    term_weights: np.ndarray  # (terms, heads)
    bias: np.ndarray  # (heads,)

    def __call__(self, texts: Sequence[str], vectors: np.ndarray) -> dict[str, np.ndarray]:
        """Each head's margin for each text: above zero is yes, and a clear case is near one."""
        terms, by_words = self.tfidf(texts), np.zeros((len(texts), len(self.heads)))
        places = np.searchsorted(self.buckets, terms.indices).clip(max=len(self.buckets) - 1)
        weighed = (terms.data * (self.buckets[places] == terms.indices))[:, None] * self.term_weights[places]
        np.add.at(by_words, np.repeat(np.arange(len(texts)), np.diff(terms.indptr)), weighed)
        margins = embedding_kernel(vectors @ self.support.T) @ self.duals + by_words + self.bias
        return dict(zip(self.heads, margins.T, strict=True))
