"""Policy, hashcodes, verifier and scorer in turn: from the replies that may be sent to their scores."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit

from holdspace.nlp.verifier import Verifier
from holdspace.selection.evidence import Evidence, Turn
from holdspace.selection.scorer import Scorer
from holdspace.selection.situation import SITUATION

PLACES, LEAST_PLACES = 50, 2  # for each hashcode, which the policy shares out; and for every action
MOST_CLAIMS = 7  # assumptions verified in a turn
WORTH_VERIFYING = 0.3  # of the best prospects
HOLDS = 0.7
GOOD_WEIGHT = 0.3  # what being specific adds to a reply's worth, where being fit to send is 1


@dataclass(frozen=True)
class Ranked:
    """Replies, best first."""

    rows: np.ndarray
    fit: np.ndarray  # the chance that each may be sent
    worth: np.ndarray
    unproven: np.ndarray  # rows with an assumption that failed
    shortlist: np.ndarray
    evidence: Evidence  # of the shortlist
    prospects: np.ndarray  # the fit of each on it, whatever its assumptions
    fallback: bool = False

    def falling_back(self, safe: np.ndarray) -> "Ranked":
        """With the best of the `safe` rows first."""
        order = np.array([*dict.fromkeys([*np.flatnonzero(safe[self.rows])[:1], *range(len(self.rows))])])
        return replace(self, rows=self.rows[order], fit=self.fit[order], worth=self.worth[order], fallback=True)


@dataclass(frozen=True)
class Ranker:
    scorer: Scorer
    verifier: Verifier

    def policy(self, turn: Turn) -> np.ndarray:
        """The probability of each of the bundle's actions. Its replies say which of ACTIONS one performs."""
        index, log_policy = turn.index, self.scorer.policy(turn.situation, turn.lifts, turn.shares)
        each = np.exp(log_policy[index.kinds]) / np.bincount(index.kinds)[index.kinds]
        return np.bincount(index.candidates.actions, each / each.sum(), len(index.model.actions))

    def shortlist(self, turn: Turn, policy: np.ndarray, eligible: np.ndarray) -> np.ndarray:
        """Within each action, the replies whose hashcodes are nearest; and those that suit any subject."""
        index = turn.index
        places = LEAST_PLACES + np.ceil(PLACES * policy).astype(int)
        found = index.model.nearest(turn.plan, turn.queries, index.candidates, places, eligible & ~index.general)
        return np.union1d(found, np.flatnonzero(eligible & index.general))

    def rank(self, turn: Turn, rows: np.ndarray, bias: np.ndarray) -> Ranked:
        """Only the replies whose prospects are best are verified. `bias` multiplies each reply's worth."""
        if not len(rows):
            return Ranked(rows, rows, rows, rows, rows, turn.evidence(np.zeros(1, dtype=int)), rows)
        evidence, replies = turn.evidence(rows), turn.index.replies
        prospects, claims = self._worth(turn, evidence)[1] * bias[rows], dict[str, None]()
        for at in np.argsort(-prospects, kind="stable"):
            more = claims | dict.fromkeys(replies[rows[at]].assumes)
            if len(more) <= MOST_CLAIMS and prospects[at] >= WORTH_VERIFYING * prospects.max():
                claims = more
        return self.order(turn, rows, with_verdicts(self.verifier, turn, rows, evidence, [*claims]), bias)

    def order(self, turn: Turn, rows: np.ndarray, evidence: Evidence, bias: np.ndarray) -> Ranked:
        fit, worth = self._worth(turn, evidence)
        order, holds = np.argsort(-worth * bias[rows], kind="stable"), expit(evidence.verdicts[:, 0])
        kept, failed = order[(evidence.general | (holds >= HOLDS))[order]], order[holds[order] < HOLDS]
        return Ranked(rows[kept], fit[kept], (worth * bias[rows])[kept], rows[failed], rows, evidence, fit)

    def _worth(self, turn: Turn, evidence: Evidence) -> tuple[np.ndarray, np.ndarray]:
        preferred = turn.index.model.preference(dict(zip(SITUATION, evidence.situation, strict=True)), evidence.vectors)
        fit, good = expit(self.scorer(evidence) + preferred[:, None]).T
        return fit, fit + GOOD_WEIGHT * good


def with_verdicts(
    verifier: Verifier, turn: Turn, rows: np.ndarray, evidence: Evidence, claims: Sequence[str]
) -> Evidence:
    """For each reply whose assumptions are all among `claims`."""
    if not (claims and len(turn.statements.ages)):
        return evidence
    found, verdicts = dict(zip(claims, verifier(turn.premise(claims), claims), strict=True)), evidence.verdicts.copy()
    for at, row in enumerate(rows):
        if (assumes := turn.index.replies[row].assumes) and all(claim in found for claim in assumes):
            verdicts[at] = np.min([found[claim] for claim in assumes], axis=0)
    return replace(evidence, verdicts=verdicts)
