"""Turns as the networks see them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from holdspace.nlp.encoder import WIDTH
from holdspace.nlp.words import FORM_WIDTH, form

# Brings a unit vector's entries near the size of the form features beside them.
EMBEDDING_SCALE = 5.0
FEATURES = WIDTH + FORM_WIDTH


@dataclass(frozen=True)
class Encoded:
    texts: Sequence[str]
    vectors: np.ndarray  # (n, WIDTH)
    forms: np.ndarray  # (n, FORM_WIDTH)

    @classmethod
    def of(cls, texts: Sequence[str], vectors: np.ndarray) -> "Encoded":
        return cls(texts, vectors, np.array([form(text) for text in texts], np.float32).reshape(-1, FORM_WIDTH))

    def __len__(self) -> int:
        return len(self.texts)

    def take(self, rows: Sequence[int] | np.ndarray) -> "Encoded":
        return Encoded([self.texts[row] for row in rows], self.vectors[rows], self.forms[rows])

    def features(self, mean: np.ndarray) -> np.ndarray:
        """Centred embedding beside form, (n, FEATURES)."""
        return np.hstack([EMBEDDING_SCALE * (self.vectors - mean), self.forms])
