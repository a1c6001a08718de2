"""A reflection and then a question or a suggestion, where the two are better than either."""

import numpy as np

from holdspace.bank.actions import REFLECTIONS
from holdspace.nlp.message import ASKING
from holdspace.nlp.words import content_words, sentences
from holdspace.selection.index import BankIndex
from holdspace.selection.ranking import Ranked

LEAST_FIT = 0.6  # of the reply that is added, since a pair is no better than its worse half
MOST_WORDS = 65
MOST_ALIKE = 0.6  # cosine
TRIED = 5
_ASKED = (*ASKING, "question")
_LEADING, _FOLLOWING = (*REFLECTIONS, "affirmation"), ("open question", "suggestion", "information")


def pair_up(index: BankIndex, ranked: Ranked, leads: Ranked, asked: bool) -> np.ndarray:
    """The best reply's row, alone or with another before or after it. `leads` is the ranking for what comes before."""
    best = ranked.rows[0]
    leading = np.isin(index.moves, _LEADING) & ~index.asks
    if leading[best] and asked and index.cues[best] not in _ASKED:  # a reflection alone would ignore their question
        options = [(best, row) for row in ranked.rows[np.isin(index.cues, _ASKED)[ranked.rows]][:TRIED]]
    elif leading[best]:
        options = [(best, row) for row in _likely(ranked, index.moves == "open question")]
    elif index.moves[best] in _FOLLOWING and index.general[best]:
        options = [(row, best) for row in _likely(leads, leading)]
    else:
        options = []
    return np.array(next((pair for pair in options if _go_together(index, *pair)), [best]))


def _likely(ranked: Ranked, wanted: np.ndarray) -> np.ndarray:
    return ranked.rows[wanted[ranked.rows] & (ranked.fit >= LEAST_FIT)][:TRIED]


def _go_together(index: BankIndex, first: int, second: int) -> bool:
    """A question of two sentences has a reflection of its own already."""
    lead, follow = index.replies[first], index.replies[second]
    echoes = {word for word in content_words(lead.text) if len(word) > 5} & {*content_words(follow.text)}
    return (
        index.lengths[first] + index.lengths[second] <= MOST_WORDS
        and index.candidates.vectors[first] @ index.candidates.vectors[second] < MOST_ALIKE
        and (follow.move != "open question" or len(sentences(follow.text)) == 1)
        and not echoes
    )
