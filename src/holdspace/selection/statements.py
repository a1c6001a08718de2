"""What the client has said, kept sentence by sentence, and the part of it that the verifier is shown."""

import itertools
import re
from collections.abc import Sequence

import numpy as np

from holdspace.nlp.encoder import WIDTH, Encoder
from holdspace.nlp.message import Passages
from holdspace.nlp.verifier import as_premise
from holdspace.nlp.words import content_words, word_set
from holdspace.selection.memory import Memory, Statement

MAX_NEW_STATEMENTS = 20
# The verifier's time grows with its text, so it reads this many words of the latest message and of earlier ones.
LATEST_WORDS, EARLIER_WORDS = 50, 24
RELATED = 0.3  # the cosine with an assumption below which an earlier sentence is left out
ON_THE_MATTER = 0.35  # the cosine with a question
_NAMES_A_MATTER = re.compile(r"\babout (the|my|our) ", re.IGNORECASE)
_OF_ANY_QUESTION = word_set(
    """should you your any advice tips ideas suggest suggestions think help try know just like even when why if but now
    really make stop start go all actually"""
)
MISREAD = 0.45  # the cosine with a corrected assumption above which a sentence is taken to have caused the mistake
# A death bears on every later mention of that person, so a sentence like this one is shown before others.
A_DEATH = "Someone died."


def remember(memory: Memory, passages: Passages, asking: Sequence[str]) -> None:
    for at in passages.sentences[-MAX_NEW_STATEMENTS:]:
        text = passages.texts[at]
        memory.statements.append(Statement.of(text, passages.vectors[at], turn=memory.turn, asks=text in asking))


class Statements:
    """Those that still stand. A correction takes away whatever had been misread, and is no statement itself."""

    def __init__(self, memory: Memory) -> None:
        self.standing = [
            statement
            for statement in memory.statements
            if not any(d.turn >= statement.turn and d.vector @ statement.vector > MISREAD for d in memory.denied)
        ]
        self.vectors = np.array([statement.vector for statement in self.standing]).reshape(-1, WIDTH)
        self.ages = np.array([memory.turn - statement.turn for statement in self.standing], dtype=int)

    def narrow_to(self, question: str, vector: np.ndarray) -> None:
        """A question that names one of their matters is about that one, so the others are set aside."""
        words = {*content_words(question)} - _OF_ANY_QUESTION
        near = (self.vectors @ vector > ON_THE_MATTER) | [
            not words.isdisjoint(content_words(s.text)) for s in self.standing
        ]
        if words and (_NAMES_A_MATTER.search(question) or (near & (self.ages > 0)).any()):
            kept = near | (self.ages == 0)
            self.standing = [*itertools.compress(self.standing, kept)]
            self.vectors, self.ages = self.vectors[kept], self.ages[kept]

    def premise(self, assumptions: np.ndarray, encoder: Encoder) -> str:
        """The sentences nearest to these assumptions' embeddings, in the order that they were said."""
        likeness = (self.vectors @ assumptions.T).max(axis=1)
        weight = likeness + 0.5 * (self.vectors @ encoder.embed_often(A_DEATH) > 0.4) - 0.02 * self.ages.clip(max=5)
        earlier = self._best(np.flatnonzero((self.ages > 0) & (likeness > RELATED)), weight, EARLIER_WORDS)
        return as_premise(earlier, self._best(np.flatnonzero(self.ages == 0), likeness, LATEST_WORDS))

    def _best(self, places: np.ndarray, weight: np.ndarray, words: int) -> Sequence[str]:
        kept: list[int] = []
        for at in places[np.argsort(-weight[places], kind="stable")]:
            if (length := len(self.standing[at].text.split())) <= words or not kept:
                kept.append(at)
                words -= length
        return [*dict.fromkeys(self.standing[at].text for at in sorted(kept))]
