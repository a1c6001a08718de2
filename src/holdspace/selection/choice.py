"""From ranked replies to what is sent: the best, a pair, or an open prompt."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from pydantic import Field
from scipy.special import expit, logit

from holdspace.bank.actions import REFLECTIONS
from holdspace.bank.reply import Reply
from holdspace.files.records import Strict
from holdspace.nlp.message import LIKELY, TELLING
from holdspace.selection.evidence import Turn
from holdspace.selection.filters import barred, open_prompts
from holdspace.selection.pairs import pair_up
from holdspace.selection.ranking import Ranked, Ranker
from holdspace.selection.selected import Alternative, ChosenAction, Rejection, Selected, Why
from holdspace.selection.situation import without_questions
from holdspace.selection.steering import Steering

# Factors on a reply's worth.
FAVOURED = 2.0
DWELLING = 0.6  # when the last reply rested on the same assumptions, unless the client now asks about them
SAME_MOVE = 0.85
MORE_SYMPATHY = 0.6  # a general reflection, after one that asked nothing
PLAINLY = 2 * LIKELY
ALTERNATIVES, REJECTIONS = 3, 6
OFFERED_PARTICULAR, OFFERED_GENERAL, MOST_ADVISED_WORDS = 45, 20, 80
REFUTED = 0.05  # the verifier's belief in an assumption, below which not even an adviser may choose the reply
Pointer = Callable[[Sequence[Reply]], list[int] | None]  # names none, one or two by their places, or has no advice
# An open prompt is no answer to these.
_NEED_AN_ANSWER = ("question", "goodbye", "greeting", "pleasantry", "thanks", "correction", "frustration", "declined")


class Confidence(Strict):
    """Platt scaling of a reply's score. `holdspace ratings score` fits the slope and the intercept."""

    slope: float = Field(default=0.13, gt=0)
    intercept: float = 0.14
    minimum: float = Field(default=0.3, ge=0, le=1)


def as_score(fit: float) -> float:
    """On the scale that the default slope and intercept turn back into the scorer's own probability."""
    return float(logit(np.clip(fit, 1e-6, 1 - 1e-6)) - Confidence().intercept) / Confidence().slope


class Choice:
    """One turn's search of the bank."""

    def __init__(self, turn: Turn, ranker: Ranker, steering: Steering) -> None:
        self.turn, self._ranker, self._steering, index, last = turn, ranker, steering, turn.index, turn.memory.last
        self._barred = barred(index, turn.memory, turn.cues, steering)
        self.eligible = ~np.any(list(self._barred.values()), axis=0)
        self._policy = ranker.policy(turn)
        self._bias = FAVOURED ** index.named(steering.favour)
        if turn.cues["question"] < LIKELY:
            self._bias *= DWELLING ** index.resting_on(last.assumes) * SAME_MOVE ** (index.moves == last.move)
        if last.move in REFLECTIONS and not (last.assumes or last.asks):
            self._bias *= MORE_SYMPATHY ** (index.general & np.isin(index.moves, REFLECTIONS))
        if max(turn.cues["frustration"], turn.cues["correction"]) >= PLAINLY:
            self._bias *= FAVOURED ** (index.moves == "repair")
        if turn.cues["goodbye"] >= PLAINLY:
            self._bias *= FAVOURED ** (index.moves == "closing")
        if turn.cues["advice"] >= LIKELY:
            self._bias *= FAVOURED ** (turn.on_their_matter() & (index.moves == "suggestion"))

    def rank(self, confidence: Confidence) -> Ranked:
        """The replies that may be sent and whose assumptions hold. When the best is doubtful, open prompts lead."""
        turn, force = self.turn, self._steering.force
        if force and len((forced := self._among(turn.index.named(force))).rows):
            return forced
        ranked = self._among(self.eligible)
        doubtful = len(ranked.rows) and self._likelihood(ranked.fit[0], confidence) < confidence.minimum
        if not doubtful or max(turn.cues[cue] for cue in _NEED_AN_ANSWER) >= LIKELY:
            return ranked
        return ranked.falling_back(open_prompts(turn.index))

    def offered(self, ranked: Ranked) -> np.ndarray:
        """The rows that an adviser chooses among, in the bank's order, so that their places tell it nothing."""
        index, rows = self.turn.index, ranked.shortlist
        refuted = expit(ranked.evidence.verdicts[:, 0]) < REFUTED
        best = rows[~refuted][np.argsort(-ranked.prospects[~refuted], kind="stable")]
        particular = best[~index.general[best]][:OFFERED_PARTICULAR]
        return np.unique(np.r_[ranked.rows[:ALTERNATIVES], particular, best[index.general[best]][:OFFERED_GENERAL]])

    def decide(self, confidence: Confidence, point: Pointer | None = None) -> Selected | None:
        """None if no reply may be sent."""
        turn, ranked = self.turn, self.rank(confidence)
        if not len(ranked.rows):
            return None
        if point and (places := point([turn.index.replies[row] for row in self.offered(ranked)])) is not None:
            return self._advised(ranked, self.offered(ranked)[places], confidence)
        if ranked.fallback:
            return self._answer(ranked, ranked.rows[:1], None) if open_prompts(turn.index)[ranked.rows[0]] else None
        leads, asked = ranked, turn.cues["question"] >= LIKELY
        if asked:
            unasked = replace(ranked.evidence, situation=without_questions(turn.situation))
            leads = self._ranker.order(turn, ranked.shortlist, unasked, self._bias)
        rows = ranked.rows[:1] if self._steering.force else pair_up(turn.index, ranked, leads, asked)
        return self._answer(ranked, rows, self._likelihood(ranked.fit[0], confidence))

    def _advised(self, ranked: Ranked, rows: np.ndarray, confidence: Confidence) -> Selected | None:
        """If it has named none, an open prompt. Of two that cannot be a pair, the first."""
        index, likelihood = self.turn.index, None
        if len(rows):
            paired = len(rows) == 2 and not (index.asks[rows[0]] or self._steering.force)
            rows = rows if paired and index.lengths[rows].sum() <= MOST_ADVISED_WORDS else rows[:1]
            likelihood = self._likelihood(ranked.prospects[ranked.shortlist == rows[0]][0], confidence)
        elif not len(rows := ranked.rows[open_prompts(index)[ranked.rows]][:1]):
            return None
        return self._answer(ranked, rows, likelihood, "adviser")

    def _among(self, wanted: np.ndarray) -> Ranked:
        rows = self._ranker.shortlist(self.turn, self._policy, wanted & self.eligible)
        return self._ranker.rank(self.turn, rows, self._bias)

    def _likelihood(self, fit: float, confidence: Confidence) -> float:
        return round(float(expit(confidence.slope * as_score(fit) + confidence.intercept)), 3)

    def _action(self, number: int) -> ChosenAction:
        action = self.turn.index.model.actions[number]
        return ChosenAction(action.code, action.label, round(float(self._policy[number]), 4))

    def _offer(self, row: int) -> Alternative:
        reply = self.turn.index.replies[row]
        return Alternative(reply.text, reply.id, self._action(self.turn.index.candidates.actions[row]), reply.move)

    def _answer(self, ranked: Ranked, rows: np.ndarray, confidence: float | None, by: str = "scorer") -> Selected:
        actions = self.turn.index.candidates.actions
        first, *rest = parts = [*map(self._offer, rows)]
        by_action = {actions[row]: row for row in reversed(ranked.rows) if actions[row] not in actions[rows]}
        others = [row for row in ranked.rows if by_action.get(actions[row]) == row][:ALTERNATIVES]
        return Selected(
            " ".join(part.text for part in parts),
            first.reply_id,
            first.action,
            first.move,
            confidence,
            tuple(map(self._offer, others)),
            replace(self._why(ranked, rows), chosen_by=by),
            next(iter(rest), None),
        )

    def _why(self, ranked: Ranked, rows: np.ndarray) -> Why:
        turn, index = self.turn, self.turn.index
        reasons = {
            row: f'assumes "{"; ".join(index.replies[row].assumes)}"' for row in ranked.unproven if row not in rows
        }
        nearest = np.argsort(-index.candidates.vectors @ turn.passages.vectors[0])[:REJECTIONS]
        reasons |= {row: reason for reason, mask in self._barred.items() for row in nearest[mask[nearest]]}
        first_of_each = {reason: row for row, reason in reversed(reasons.items())}
        rejected = [
            Rejection(index.replies[row].id, index.replies[row].text, reason)
            for row, reason in reasons.items()
            if first_of_each[reason] == row
        ]
        kinds = sorted((cue for cue, chance in turn.cues.items() if chance >= LIKELY), key=TELLING.__contains__)
        return Why(
            next(iter(kinds), None),
            tuple(map(self._action, np.argsort(-self._policy)[:3])),
            int(index.model.distances(turn.plan, index.candidates, rows[:1])[0]),
            round(as_score(ranked.fit[0]), 3),
            tuple(dict.fromkeys(text for row in rows for text in index.replies[row].assumes)),
            tuple(rejected),
            tuple(kinds),
        )
