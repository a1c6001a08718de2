"""Whether what a client has said bears out an assumption."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from holdspace.nlp.adapted import Adapter
from holdspace.nlp.deberta import Deberta, frame_claims, shared_deberta, shipped

# That the assumption holds; and that a reply which rests on it would suit the latest message.
HEADS = ("holds", "apt")


def as_premise(earlier: Sequence[str], latest: Sequence[str]) -> str:
    return " ".join([*earlier, ">>", *latest] if earlier else latest)


@dataclass(frozen=True)
class Verifier:
    network: Deberta
    adapter: Adapter

    @classmethod
    def load(cls) -> "Verifier":
        return cls(shared_deberta(), shipped("verifier"))

    def __call__(self, premise: str, assumptions: Sequence[str]) -> np.ndarray:
        """Logits, (assumptions, HEADS), in one pass."""
        return self.network.logits(self.adapter, frame_claims(premise, assumptions))

    def holds(self, premise: str, assumption: str) -> float:
        return float(expit(self(premise, [assumption])[0, 0]))
