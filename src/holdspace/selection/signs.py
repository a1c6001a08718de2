"""The cheap signs that a statement bears out an assumption, which are read before the entailment model runs."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from holdspace.nlp.encoder import WIDTH
from holdspace.nlp.words import content_words, plain

# Their part in the log-odds that the assumption holds.
WORDS_WEIGHT, LIKENESS_WEIGHT, BIAS = 2.5, 3.2, -4.3
_NO_WORDS = np.array([0.4])
_NEGATION = re.compile(r"\b(not?|never|cannot|nobody|nothing|(ca|do|did|does|is|was|have|has|wo|could|would|are)nt)\b")
_SELF = re.compile(r"\b(i|im|ive|my|me|we)\b")
_POINTS = re.compile(r"\b(it|that|this|them|they)\b")


@dataclass(frozen=True)
class Signs:
    words: np.ndarray  # (n, WIDTH): the content words
    negated: bool
    personal: bool
    asks: bool
    points: bool  # at something said earlier

    @classmethod
    def of(cls, text: str, embed: Callable[[str], np.ndarray]) -> "Signs":
        words, bare = np.array([*map(embed, content_words(text))]).reshape(-1, WIDTH), plain(text)
        negated, personal, points = (bool(pattern.search(bare)) for pattern in (_NEGATION, _SELF, _POINTS))
        return cls(words, negated, personal, text.endswith("?"), points)


def weigh(said: Signs, assumed: Signs, likeness: float) -> tuple[float, float]:
    """The signs' part in the log-odds, and the chance: the log-odds that a run of the model would be a success.

    The chance is a logistic regression on the model's own verdicts over `training/conversations`.
    """
    found = len(said.words) and len(assumed.words)
    nearest = ((assumed.words @ said.words.T).max(axis=1) if found else _NO_WORDS).tolist()
    shared = sum(nearest) / len(nearest)
    chance = 8.1 * likeness + 2.5 * shared + 2.6 * min(nearest) - 0.5 * len(nearest) - 9.2
    chance += 0.8 * said.personal - 1.1 * (said.negated != assumed.negated) - 0.4 * said.asks
    return BIAS + LIKENESS_WEIGHT * likeness + WORDS_WEIGHT * shared, chance
