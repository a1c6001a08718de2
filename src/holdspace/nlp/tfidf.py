"""TF-IDF over hashed words and word pairs. It keeps no vocabulary, so a saved model holds nobody's words."""

import itertools
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import sparse

from holdspace.nlp import manner
from holdspace.nlp.words import plain

BUCKETS = 2**18


def _counts(texts: Sequence[str]) -> sparse.csr_array:
    rows = []
    for text in texts:
        tokens = plain(text).encode().split()
        rows.append(
            Counter(crc % BUCKETS for crc in map(zlib.crc32, [*tokens, *map(b" ".join, itertools.pairwise(tokens))]))
        )
    counts = np.array([count for row in rows for count in row.values()], dtype=np.float32)
    columns, starts = (
        np.array(part, dtype=np.int32)
        for part in ([*itertools.chain(*rows)], [0, *itertools.accumulate(map(len, rows))])
    )
    return sparse.csr_array((counts, columns, starts), shape=(len(texts), BUCKETS))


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
