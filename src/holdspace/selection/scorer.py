"""The shipped weights of a choice: the policy's reading of the situation, and the fit of a reply."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import log_softmax

from holdspace.files.arrays import Mlp, load_arrays
from holdspace.nlp.deberta import WEIGHTS
from holdspace.selection.evidence import Evidence
from holdspace.selection.situation import SITUATION

SCORER = WEIGHTS / "scorer.safetensors"
LABELS = ("fit", "good")  # that a reply may be sent; that it is specific as well
# How far a service's transcripts can move an action's odds, in nats. What they never show must stay possible.
MOST_LIFT, MOST_SHIFT = 2.0, 1.2
_SEEN_BY_FIT = [SITUATION.index(name) for name in ("question", "trouble", "length", "first")]


@dataclass(frozen=True)
class ActionPolicy:
    """p(z | c, reading) over ACTIONS: the bundle's ST-ED policy, times what labelled shortlists show of the reading."""

    net: Mlp  # from the situation
    trust: np.ndarray  # (1,): the weight of ST-ED's log p(z | c) / p(z)
    usual: np.ndarray  # log p(z) in the starter model, which `net` already allows for

    def __call__(self, situation: np.ndarray, lifts: np.ndarray, shares: np.ndarray) -> np.ndarray:
        """Log-probabilities. `shares` is the bundle's log p(z), with NaN for an action that it lacks."""
        shift = np.nan_to_num(shares - self.usual).clip(-MOST_SHIFT, MOST_SHIFT)
        return log_softmax(self.net(situation) + self.trust * lifts.clip(-MOST_LIFT, MOST_LIFT) + shift)


@dataclass(frozen=True)
class Scorer:
    heads: Sequence[str]
    policy: ActionPolicy
    breadth: np.ndarray  # (WIDTH + 1,): from a reply's embedding, the log-odds that it suits any subject
    net: Mlp
    wording: np.ndarray  # (WIDTH, heads): what its words alone say of a reply that assumes nothing

    def inputs(self, evidence: Evidence) -> np.ndarray:
        """(replies, inputs of `net`)"""
        policy = self.policy(evidence.situation, evidence.lifts, evidence.shares)[evidence.kinds]
        breadth = np.tanh((evidence.vectors @ self.breadth[:-1] + self.breadth[-1]) / 3) * evidence.general
        verified = ~np.isnan(evidence.verdicts[:, 0])
        shared = np.broadcast_to(evidence.situation[_SEEN_BY_FIT], (len(policy), len(_SEEN_BY_FIT)))
        columns = [evidence.signals, policy.clip(min=-9) / 3 + 1, breadth, evidence.general, verified]
        return np.column_stack([*columns, np.nan_to_num(evidence.verdicts) / 3, shared]).astype(np.float32)

    def __call__(self, evidence: Evidence) -> np.ndarray:
        """Logits, (replies, LABELS). Before an assumption is verified, they are the prospects."""
        return self.net(self.inputs(evidence)) + (evidence.vectors @ self.wording) * evidence.general[:, None]


def shipped_scorer() -> Scorer:
    return load_arrays(Scorer, SCORER)
