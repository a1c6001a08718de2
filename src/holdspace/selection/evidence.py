"""One turn as the scorer sees it: the situation, and the cheap signals of each reply on a shortlist."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from holdspace.bank.actions import ACTIONS
from holdspace.files.arrays import unit
from holdspace.model.model import SIGNALS
from holdspace.nlp.encoded import Encoded
from holdspace.nlp.message import Passages, Reading
from holdspace.selection.index import BankIndex
from holdspace.selection.memory import Memory
from holdspace.selection.situation import in_context, situation
from holdspace.selection.statements import Statements

FADING = 0.93  # of an earlier sentence's likeness, for each turn since
MOST_QUERIES, RECALLED = 8, 4  # hashcodes of the message's passages, and of earlier sentences
LATELY, MUCH_LIKE = 4, 0.5  # turns; cosine


@dataclass(frozen=True)
class Evidence:
    situation: np.ndarray
    lifts: np.ndarray  # for each of ACTIONS: the bundle's log p(z | c) / p(z)
    shares: np.ndarray  # and its log p(z)
    kinds: np.ndarray  # (replies,): places in ACTIONS
    general: np.ndarray
    vectors: np.ndarray
    signals: np.ndarray
    verdicts: np.ndarray  # (replies, 2): the verifier's logits for its weakest assumption, or NaN


class Turn:
    """A message in its conversation, embedded and planned for once."""

    def __init__(self, index: BankIndex, memory: Memory, reading: Reading, passages: Passages) -> None:
        self.index, self.memory, self.passages, model = index, memory, passages, index.model
        self.cues = in_context(reading, memory)
        self.situation = situation(self.cues, reading, memory)
        self.statements = Statements(memory)
        if reading.questions and len(self.statements.ages):
            self.statements.narrow_to(
                question := reading.questions[-1], passages.vectors[passages.texts.index(question)]
            )
        texts = [turn.text for turn in memory.history] + passages.texts[:1]
        vectors = np.array([turn.vector for turn in memory.history] + [passages.vectors[0]])
        self.plan = model.plan(Encoded.of(texts, vectors), 2 * memory.turn - 1)

        self.lifts, self.shares = np.zeros(len(ACTIONS)), np.full(len(ACTIONS), np.nan)
        for action, lift in zip(model.actions, model.lift(self.plan), strict=True):
            if action.kind:
                at = [*ACTIONS].index(action.kind)
                self.lifts[at], self.shares[at] = lift, np.log(action.share)

        # A message says several things, and "what should I do?" says none, so each sentence has a hashcode too.
        own = np.r_[0, 1 + np.argsort(-passages.lengths[1:], kind="stable")][:MOST_QUERIES]
        earlier = [s for s in memory.statements if s.turn < memory.turn and len(s.text.split()) > 3][-RECALLED:]
        texts = [passages.texts[at] for at in own] + [statement.text for statement in earlier]
        vectors = np.array([*passages.vectors[own], *(statement.vector for statement in earlier)])
        self.queries, self._own_queries = model.foresee(Encoded.of(texts, vectors)), len(own)

    def premise(self, assumptions: Sequence[str]) -> str:
        claims = self.index.claims
        return self.statements.premise(
            claims.vectors[[claims.places[text] for text in assumptions]], self.index.encoder
        )

    def on_their_matter(self) -> np.ndarray:
        """The replies whose every assumption is much like something that the client has said lately."""
        claims, statements = self.index.claims, self.statements
        told = statements.vectors[
            (statements.ages <= LATELY) & np.array([not s.asks for s in statements.standing], bool)
        ]
        likeness = (claims.vectors @ told.T).max(axis=1, initial=0)
        return (np.minimum.reduceat(likeness[claims.every], claims.starts) >= MUCH_LIKE) & ~self.index.general

    def evidence(self, rows: np.ndarray) -> Evidence:
        index = self.index
        signals = np.column_stack([*self._likeness(rows), *self._match(rows), *self._form(rows)]).astype(np.float32)
        unverified = np.full((len(rows), 2), np.nan, dtype=np.float32)
        own = (index.kinds[rows], index.general[rows], index.candidates.vectors[rows])
        return Evidence(self.situation, self.lifts, self.shares, *own, signals, unverified)

    def _likeness(self, rows: np.ndarray) -> list[np.ndarray]:
        """Of what each reply answers, assumes and says, to the message and to what came before it."""
        index, passages, statements = self.index, self.passages, self.statements
        earlier = statements.vectors[statements.ages > 0] * FADING ** statements.ages[statements.ages > 0, None]
        vectors, now = np.vstack([passages.vectors, earlier]).astype(np.float32), len(passages.texts)
        prompts = np.maximum.reduceat(*index.prompts.cosines(rows, vectors))
        claims, starts = index.claims.cosines(rows, vectors)
        substantial = np.r_[True, passages.lengths[1:] >= 3]
        words = index.candidates.vectors[rows]
        found = [
            prompts[:, 0],
            prompts[:, :now][:, substantial].max(axis=1),
            prompts[:, passages.sentences[-1]],
            prompts[:, now:].max(axis=1, initial=0),
            np.minimum.reduceat(claims[:, :now].max(axis=1), starts),
            np.minimum.reduceat(claims[:, now:].max(axis=1, initial=0), starts),
            words @ passages.vectors[0],
            words @ self.plan.vectors[1] if len(self.plan.vectors) > 1 else np.zeros(len(rows)),
            2 * (index.terms[rows] @ self.plan.terms[[0]].T).toarray()[:, 0],
        ]
        return [4 * cosines - 1 for cosines in found]

    def _match(self, rows: np.ndarray) -> list[np.ndarray]:
        """Between each reply's hashcode and those that ST-ED predicts, and the bundle's own score."""
        model, candidates = self.index.model, self.index.candidates
        codes = unit(candidates.projections[rows])
        in_context = (codes * unit(self.plan.bit_logits)[candidates.actions[rows]]).sum(axis=1)
        alone = (codes @ unit(self.queries).T)[:, : self._own_queries].max(axis=1) if len(self.queries) else in_context
        score = model.signals(self.plan, candidates, rows, model.weights) / model.weights[SIGNALS.index("match")]
        return [4 * in_context - 1, 4 * alone - 1, np.tanh(score)]

    def _form(self, rows: np.ndarray) -> list[np.ndarray]:
        index, cues = self.index, self.index.cues[rows]
        called_for = np.array([self.cues.get(cue, 0) for cue in cues])
        by_tone = np.isin(cues, ("trouble", "good", "plan", "goal"))
        several = np.array([len(index.replies[row].assumes) > 1 for row in rows])
        cued = (cues != "") & ~by_tone
        return [
            cued,
            called_for * cued,
            called_for * by_tone,
            index.asks[rows],
            np.log(index.lengths[rows]) - 3,
            several,
        ]
