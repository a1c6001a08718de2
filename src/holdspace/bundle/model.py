"""Steps 4 to 6 of a turn: policy, hashcode prediction, retrieval and rescoring."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from holdspace.hashing.learned import Hasher, Predictor, to_hashcodes
from holdspace.index.hamming import HammingIndex
from holdspace.latent.action import Action
from holdspace.latent.policy import WINDOW, ContextEncoder, Policy
from holdspace.latent.recogniser import Recogniser
from holdspace.text.encoded import Encoded
from holdspace.text.tfidf import Tfidf
from holdspace.text.words import is_backchannel

# The policy shares out SHORTLIST places, and every action gets a few: a hard filter loses too many good replies.
SHORTLIST = 300
LEAST_PLACES = 8

# Overlap and cosine are each taken with the client's turn, the turn before it, and the mean of the rest.
SIGNALS = ("match", "policy", *(f"{s}_{lag}" for s in ("overlap", "cosine") for lag in ("last", "before", "earlier")))


@dataclass(frozen=True)
class Candidates:
    """Replies made ready for search. Nothing here depends on a conversation."""

    actions: np.ndarray  # (n,)
    projections: np.ndarray  # (n, bits)
    vectors: np.ndarray  # (n, WIDTH)
    terms: sparse.csr_array  # (n, BUCKETS)
    index: HammingIndex

    def __len__(self) -> int:
        return len(self.actions)


@dataclass(frozen=True)
class Plan:
    """What the model wants to say next."""

    log_policy: np.ndarray  # (actions,)
    bit_logits: np.ndarray  # (actions, bits)
    vectors: np.ndarray  # (3, WIDTH): last, before, earlier
    terms: sparse.csr_array  # (3, BUCKETS)


@dataclass(frozen=True)
class Shortlist:
    rows: np.ndarray
    distances: np.ndarray
    scores: np.ndarray


@dataclass(frozen=True)
class Model:
    actions: Sequence[Action]
    mean: np.ndarray  # (WIDTH,): of the embeddings in training
    recogniser: Recogniser
    context: ContextEncoder
    policy: Policy
    hasher: Hasher
    predictor: Predictor
    tfidf: Tfidf
    weights: np.ndarray  # one for each of SIGNALS

    def recognise(self, replies: Encoded, moves: Sequence[str] | None = None) -> np.ndarray:
        """Each reply's action. One that states its move gets an action of that move, if there is any."""
        allowed: np.ndarray | bool = True
        if moves:
            same = np.array(moves)[:, None] == np.array([action.move for action in self.actions[1:]])
            allowed = same | ~same.any(axis=1, keepdims=True)
        backchannel = np.array([is_backchannel(text) for text in replies.texts], dtype=bool)
        return self.recogniser(replies.features(self.mean), backchannel, allowed)

    def prepare(self, replies: Encoded, actions: np.ndarray | None = None) -> Candidates:
        actions = self.recognise(replies) if actions is None else actions
        projections = self.hasher(replies.features(self.mean))
        index = HammingIndex(to_hashcodes(projections), actions)
        return Candidates(actions, projections, replies.vectors, self.tfidf(replies.texts), index)

    def plan(self, history: Encoded) -> Plan:
        """`history` is in the order spoken, and ends with the client's turn."""
        recent = history.take(np.arange(len(history))[::-1][:WINDOW])
        context, shape = self.context(recent.features(self.mean))
        pooling = np.zeros((3, WINDOW), dtype=np.float32)
        pooling[0, 0], pooling[1, 1], pooling[2, 2:] = 1, 1, 1 / (WINDOW - 2)
        pooling = pooling[:, : len(recent)]
        terms = sparse.csr_array(pooling) @ self.tfidf(recent.texts)
        return Plan(self.policy(context, shape), self.predictor(context), pooling @ recent.vectors, terms)

    def retrieve(self, plan: Plan, candidates: Candidates, eligible: np.ndarray) -> Shortlist:
        """The `eligible` replies nearest to each action's predicted hashcode, rescored."""
        present = np.unique(candidates.actions[eligible])
        probabilities = np.exp(plan.log_policy[present].astype(float))
        hashcodes = to_hashcodes(plan.bit_logits)
        found = [(np.empty(0, dtype=int), np.empty(0, dtype=int))]
        for action, share in zip(present, probabilities / probabilities.sum(), strict=True):
            places = LEAST_PLACES + math.ceil(SHORTLIST * share)
            found.append(candidates.index.search(action, hashcodes[action], places, eligible))
        rows, distances = map(np.concatenate, zip(*found, strict=True))
        return Shortlist(rows, distances, self.signals(plan, candidates, rows) @ self.weights)

    def signals(self, plan: Plan, candidates: Candidates, rows: np.ndarray) -> np.ndarray:
        """(len(rows), len(SIGNALS))"""
        actions = candidates.actions[rows]
        match = (plan.bit_logits[actions] * candidates.projections[rows]).mean(axis=1)
        overlap = candidates.terms[rows] @ plan.terms.toarray().T
        return np.column_stack([match, self.lift(plan)[actions], overlap, candidates.vectors[rows] @ plan.vectors.T])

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
