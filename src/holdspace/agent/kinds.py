"""What each sentence of a message does, read in the light of the turn that it answers."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from holdspace.nlp.adapted import Adapter, Framed
from holdspace.nlp.deberta import SENTENCE_TOKENS, Deberta, frame_sentences, tokens


def frames(sentences: Sequence[str], before: str) -> list[tuple[Sequence[int], Framed]]:
    """At most two passes, each with the numbers of its sentences. People ask at the end or at the start."""
    pieces = [tokens(sentence)[-SENTENCE_TOKENS:] for sentence in sentences]

    def fitting(order: range) -> Sequence[int]:
        return sorted(order[: np.searchsorted(np.cumsum([len(pieces[at]) for at in order]), SENTENCE_TOKENS, "right")])

    end = fitting(range(len(pieces))[::-1])
    groups = filter(None, [fitting(range(len(pieces) - len(end))), end])
    return [(group, frame_sentences([pieces[at] for at in group], before)) for group in groups]


@dataclass(frozen=True)
class KindReader:
    network: Deberta
    adapter: Adapter

    def __call__(self, sentences: Sequence[str], before: str) -> dict[str, np.ndarray]:
        """For each kind, the probability that each sentence is of it."""
        found = np.zeros((len(sentences), len(self.adapter.heads)))
        for numbers, framed in frames(sentences, before):
            found[numbers] = expit(self.network.logits(self.adapter, framed))
        return dict(zip(self.adapter.heads, found.T, strict=True))
