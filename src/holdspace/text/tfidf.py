"""TF-IDF over hashed words and word pairs. It keeps no vocabulary, so a saved model holds nobody's words."""

import itertools
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import sparse

from holdspace.text import manner
from holdspace.text.words import plain

BUCKETS = 2**18


def _counts(texts: Sequence[str]) -> sparse.csr_array:
    rows, columns = [], []
    for row, text in enumerate(texts):
        tokens = plain(text).split()
        terms = tokens + [" ".join(pair) for pair in itertools.pairwise(tokens)]
        columns += [zlib.crc32(term.encode()) % BUCKETS for term in terms]
        rows += [row] * len(terms)
    where = np.array(rows, dtype=np.int32), np.array(columns, dtype=np.int32)
    return sparse.csr_array((np.ones(len(rows), dtype=np.float32), where), shape=(len(texts), BUCKETS))


@dataclass(frozen=True)
class Tfidf:
    idf: np.ndarray  # (BUCKETS,)

    count = staticmethod(_counts)

    @classmethod
    def fit(cls, texts: Sequence[str]) -> Self:
        counts = cls.count(texts)
        documents = np.bincount(counts.indices, minlength=counts.shape[1])
        return cls(np.log((2 + len(texts)) / (1 + documents)).astype(np.float32))

    def __call__(self, texts: Sequence[str]) -> sparse.csr_array:
        """Unit rows, (len(texts), BUCKETS)."""
        matrix = self.count(texts)
        matrix.data = (1 + np.log(matrix.data)) * self.idf[matrix.indices]
        rows = np.repeat(np.arange(len(texts)), np.diff(matrix.indptr))
        matrix.data /= np.sqrt(np.bincount(rows, matrix.data**2))[rows]
        return matrix


class Manner(Tfidf):
    count = staticmethod(manner.counts)
