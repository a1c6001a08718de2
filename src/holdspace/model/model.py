"""Policy, hashcode prediction, retrieval and rescoring."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from holdspace.model.action import Action, number_of
from holdspace.model.hamming import HammingIndex
from holdspace.model.hasher import Hashes, to_hashcodes
from holdspace.model.policy import WINDOW, ContextEncoder, State, course
from holdspace.model.recogniser import Recognises, recognise
from holdspace.nlp.encoded import Encoded
from holdspace.nlp.tfidf import Manner, Tfidf

# The policy shares out SHORTLIST places, and every action gets a few: a hard filter loses too many good replies.
SHORTLIST = 300
LEAST_PLACES = 8

# Overlap and cosine are each taken with the client's turn, the turn before it, and the mean of the rest.
# Manner is taken with each side's turns.
SIGNALS = (
    "match",
    "policy",
    *(f"{signal}_{lag}" for signal in ("overlap", "cosine") for lag in ("last", "before", "earlier")),
    "manner_client",
    "manner_counsellor",
)
_LAGS = np.zeros((3, WINDOW), dtype=np.float32)
_LAGS[0, 0], _LAGS[1, 1], _LAGS[2, 2:] = 1, 1, 1 / (WINDOW - 2)


@dataclass(frozen=True)
class Candidates:
    """Replies made ready for search. Nothing here depends on a conversation."""

    actions: np.ndarray  # (n,)
    projections: np.ndarray  # (n, bits)
    vectors: np.ndarray  # (n, WIDTH)
    terms: sparse.csr_array  # (n, BUCKETS)
    manners: sparse.csr_array
    index: HammingIndex

    def __len__(self) -> int:
        return len(self.actions)


@dataclass(frozen=True)
class Plan:
    """What the model wants to say next."""

    log_policy: np.ndarray  # (actions,)
    bit_logits: np.ndarray  # (actions, bits)
    vectors: np.ndarray  # (turns, WIDTH), latest first
    terms: sparse.csr_array  # (turns, BUCKETS)
    manners: sparse.csr_array  # (2, its BUCKETS): client, counsellor


@dataclass(frozen=True)
class Shortlist:
    rows: np.ndarray
    distances: np.ndarray
    scores: np.ndarray


@dataclass(frozen=True)
class Model:
    actions: Sequence[Action]
    mean: np.ndarray  # (WIDTH,): of the embeddings in training
    recogniser: Recognises
    context: ContextEncoder
    policy: Callable[[State], np.ndarray]  # log p(z | c)
    hasher: Hashes
    predictor: Callable[[State, Hashes], np.ndarray]
    tfidf: Tfidf
    weights: np.ndarray  # one for each of SIGNALS
    manner: Manner
    version: str = ""  # the start of the weights' checksum

    def number(self, code: str) -> int:
        return number_of(code, self.actions)

    def recognise(self, replies: Encoded, moves: Sequence[str] | None = None) -> np.ndarray:
        """Each reply's action. One that states its move gets an action of that move, if there is any."""
        allowed: np.ndarray | bool = True
        if moves:
            same = np.array(moves)[:, None] == np.array([action.move for action in self.actions[1:]])
            allowed = same | ~same.any(axis=1, keepdims=True)
        return recognise(self.recogniser, replies.texts, replies.features(self.mean), allowed)

    def prepare(self, replies: Encoded, actions: np.ndarray | None = None) -> Candidates:
        actions = self.recognise(replies) if actions is None else actions
        projections = self.hasher(replies.texts, replies.features(self.mean))
        index = HammingIndex(to_hashcodes(projections), actions)
        return Candidates(
            actions, projections, replies.vectors, self.tfidf(replies.texts), self.manner(replies.texts), index
        )

    def plan(self, history: Encoded, spoken: int = 0) -> Plan:
        """`history` is in the order spoken, and ends with the client's turn. `spoken` counts earlier turns too."""
        recent = history.take(np.arange(len(history))[::-1][:WINDOW])
        features = recent.features(self.mean)
        so_far = course(
            self.recogniser.logits(recent.texts, features), self.recogniser.codes, max(spoken, len(history))
        )
        state = State(recent.texts, features, *self.context(features), so_far)
        log_policy, bit_logits = self.policy(state), self.predictor(state, self.hasher)
        manners = self.manner([" ".join(recent.texts[side::2]) for side in (0, 1)])
        bit_logits = np.broadcast_to(bit_logits, (len(self.actions), bit_logits.shape[1]))
        return Plan(log_policy, bit_logits, recent.vectors, self.tfidf(recent.texts), manners)

    def retrieve(self, plan: Plan, candidates: Candidates, eligible: np.ndarray) -> Shortlist:
        """The `eligible` replies nearest to each action's predicted hashcode, rescored."""
        present = np.flatnonzero(np.bincount(candidates.actions[eligible]))
        probabilities = np.exp(plan.log_policy[present].astype(float))
        hashcodes = to_hashcodes(plan.bit_logits)
        found = [(np.empty(0, dtype=int), np.empty(0, dtype=int))]
        for action, share in zip(present, probabilities / probabilities.sum(), strict=True):
            places = LEAST_PLACES + math.ceil(SHORTLIST * share)
            found.append(candidates.index.search(int(action), hashcodes[action], places, eligible))
        rows, distances = map(np.concatenate, zip(*found, strict=True))
        return Shortlist(rows, distances, self.signals(plan, candidates, rows, self.weights))

    def signals(self, plan: Plan, candidates: Candidates, rows: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """The signals of each row times `weights`, a vector or a matrix. Weighing the context first saves passes."""
        actions, lags = candidates.actions[rows], _LAGS[:, : len(plan.vectors)].T
        match = (plan.bit_logits[actions] * candidates.projections[rows]).mean(axis=1)
        of_plan, of_overlap, of_cosine, of_manner = np.split(weights.astype(np.float32), [2, 5, 8])
        found = np.column_stack([match, self.lift(plan)[actions]]) @ of_plan
        found += candidates.terms[rows] @ (plan.terms.T @ (lags @ of_overlap))
        found += candidates.vectors[rows] @ (plan.vectors.T @ (lags @ of_cosine))
        return found + candidates.manners[rows] @ (plan.manners.T @ of_manner)

    def lift(self, plan: Plan) -> np.ndarray:
        """log p(z | c) / p(z): how much more this context calls for each action than the average one does."""
        return plan.log_policy - np.log([action.share for action in self.actions])

    def distances(self, plan: Plan, candidates: Candidates) -> np.ndarray:
        """From every candidate's hashcode to the one predicted for its action."""
        predicted = to_hashcodes(plan.bit_logits)[candidates.actions]
        return np.bitwise_count(predicted ^ to_hashcodes(candidates.projections)).sum(axis=1, dtype=int)

    def rank(self, plan: Plan, candidates: Candidates) -> np.ndarray:
        """A score for every candidate. Those off the shortlist follow it, in order of Hamming distance."""
        shortlist = self.retrieve(plan, candidates, np.ones(len(candidates), dtype=bool))
        scores = shortlist.scores.min(initial=0) - 1 - self.distances(plan, candidates) / plan.bit_logits.shape[1]
        scores[shortlist.rows] = shortlist.scores
        return scores
