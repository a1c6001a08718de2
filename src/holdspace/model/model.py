"""Policy, hashcode prediction, retrieval and rescoring."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy import sparse

from holdspace.bank.actions import family
from holdspace.model.action import Action, number_of
from holdspace.model.hamming import HammingIndex
from holdspace.model.hasher import OF_EXAMPLES, Hashes, Predictor, to_hashcodes
from holdspace.model.policy import WINDOW, ContextEncoder, State, course
from holdspace.model.recogniser import Recognises, recognise
from holdspace.nlp.encoded import Encoded
from holdspace.nlp.tfidf import Manner, Tfidf

# In `rank`, the policy shares out SHORTLIST places, and every action gets a few: a hard filter loses good replies.
SHORTLIST = 300
LEAST_PLACES = 8
ALWAYS = "always"  # the key of the preferences that hold in every situation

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
    # What a service's reviewers favour: for each part of a situation, a direction among the replies' embeddings.
    preferences: dict[str, np.ndarray] = field(default_factory=dict)

    def number(self, code: str) -> int:
        return number_of(code, self.actions)

    def recognise(self, replies: Encoded, moves: Sequence[str] = (), kinds: Sequence[str | None] = ()) -> np.ndarray:
        """Each reply's action. One that states its kind, or else its move, gets such an action if there is any."""
        allowed, own = np.ones((len(replies), len(self.actions) - 1), dtype=bool), self.actions[1:]
        for stated, theirs in (
            ([*map(family, moves)], [family(action.move) for action in own]),
            (moves, [None if action.kind else action.move for action in own]),
            (kinds, [action.kind for action in own]),
        ):
            if stated:
                same = np.array(stated, dtype=object)[:, None] == np.array(theirs, dtype=object)
                allowed = np.where(same.any(axis=1, keepdims=True), same, allowed)
        return recognise(self.recogniser, replies.texts, replies.features(self.mean), allowed)

    def foresee(self, messages: Encoded) -> np.ndarray:
        """The bit logits that each message calls for by itself. The papers' own predictors give none."""
        if not isinstance(self.predictor, Predictor):
            return np.empty((0, 0))
        return self.context(messages.features(self.mean)[:, None])[0] @ self.predictor.planes

    def prepare(
        self, replies: Encoded, actions: np.ndarray | None = None, answered: np.ndarray | None = None
    ) -> Candidates:
        """`answered` is what `foresee` gives, on average, for the messages that each reply answers."""
        actions = self.recognise(replies) if actions is None else actions
        projections = self.hasher(replies.texts, replies.features(self.mean))
        if answered is not None:
            projections = (projections + OF_EXAMPLES * answered) / (1 + OF_EXAMPLES)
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

    def nearest(
        self, plan: Plan, queries: np.ndarray, candidates: Candidates, places: np.ndarray, eligible: np.ndarray
    ) -> np.ndarray:
        """In each action, the `places` eligible rows nearest to its predicted hashcode, and to each of `queries`."""
        found, others = [np.empty(0, dtype=int)], [*to_hashcodes(queries)]
        for action in np.flatnonzero(np.bincount(candidates.actions[eligible])):
            hashcodes = np.array([to_hashcodes(plan.bit_logits[action]), *others])
            found.append(candidates.index.search(int(action), hashcodes, int(places[action]), eligible)[0])
        return np.unique(np.concatenate(found))

    def preference(self, situation: Mapping[str, float], vectors: np.ndarray) -> np.ndarray:
        """What the service's own labels add to each reply's log-odds."""
        weights = {**situation, ALWAYS: 1}
        directions = (weights.get(name, 0) * direction for name, direction in self.preferences.items())
        return vectors @ sum(directions, np.zeros(vectors.shape[1]))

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

    def distances(self, plan: Plan, candidates: Candidates, rows: np.ndarray | slice = slice(None)) -> np.ndarray:
        """From each candidate's hashcode to the one predicted for its action."""
        predicted = to_hashcodes(plan.bit_logits)[candidates.actions[rows]]
        return np.bitwise_count(predicted ^ to_hashcodes(candidates.projections[rows])).sum(axis=1, dtype=int)

    def rank(self, plan: Plan, candidates: Candidates) -> np.ndarray:
        """A score for every candidate. Those off the shortlist follow it, in order of Hamming distance."""
        present = np.bincount(candidates.actions, minlength=len(self.actions)) > 0
        shares = np.exp(plan.log_policy.astype(float)) * present
        places = LEAST_PLACES + np.ceil(SHORTLIST * shares / shares.sum())
        rows = self.nearest(plan, np.empty((0, 0)), candidates, places, np.ones(len(candidates), dtype=bool))
        rescored = self.signals(plan, candidates, rows, self.weights)
        scores = rescored.min(initial=0) - 1 - self.distances(plan, candidates) / plan.bit_logits.shape[1]
        scores[rows] = rescored
        return scores
