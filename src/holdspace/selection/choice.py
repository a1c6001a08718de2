"""Retrieve, drop what does not fit, and decide."""

import heapq
from dataclasses import dataclass, replace

import numpy as np
from pydantic import Field
from scipy.special import expit

from holdspace.bank.reply import CUES
from holdspace.files.records import Strict
from holdspace.model.model import Plan
from holdspace.nlp.encoded import Encoded
from holdspace.nlp.entailment import Entails
from holdspace.nlp.message import Passages
from holdspace.selection.assumptions import Checker, Support
from holdspace.selection.filters import OPEN_CUES, barred, in_context, open_prompts, pools
from holdspace.selection.index import BankIndex
from holdspace.selection.memory import Memory
from holdspace.selection.selected import Alternative, ChosenAction, Rejection, Selected, Why
from holdspace.selection.steering import Steering

# A reply's score is the model's, plus how closely the message resembles those that the reply answers, plus these.
MODEL_WEIGHT = 0.2
CLOSENESS_WEIGHT = 6.0
SPECIFIC = 1.8  # times the probability that its assumptions hold
AGEING = 0.15  # taken off for each turn since the client said so
DWELLING = 0.7  # taken off when the last reply rested on the same assumption
SAME_MOVE = 0.3
UNASKED = 0.6  # taken off information that no question called for
FAVOURED = 1.0
# A reply that assumes nothing suits most messages about equally, so its closeness is drawn towards a constant.
GENERAL_CLOSENESS, GENERAL_SLOPE = 0.42, 0.3
# What was said in an earlier turn can be taken up only while the message is still this close to the matter.
STILL_THE_SUBJECT = 0.4
# "What should I do?" says nothing of the matter, so the client's earlier words have to.
EARLIER_STATEMENTS, FADING = 16, 0.95
LOOKED_AT = 80
ALTERNATIVES = 3
_UNSEEN, _CHECKED = 0, 2  # between them: screened by the cheap signs


class Confidence(Strict):
    """Platt scaling of a reply's score. `holdspace ratings score` fits the slope and the intercept."""

    slope: float = Field(default=0.13, gt=0)
    intercept: float = 0.14
    minimum: float = Field(default=0.646, ge=0, le=1)


@dataclass(frozen=True)
class Option:
    row: int
    score: float
    distance: int


class Choice:
    """One turn's search of the bank."""

    def __init__(
        self,
        index: BankIndex,
        memory: Memory,
        passages: Passages,
        cue: str | None,
        steering: Steering,
        entails: Entails,
    ) -> None:
        self._index, self._memory, self._steering = index, memory, steering
        self._cue = in_context(cue, memory)
        self._checker = Checker(memory, index.embed_word, entails)
        self._barred = barred(index, memory, steering)
        self._rejected: list[Rejection] = []
        texts = [turn.text for turn in memory.history] + passages.texts[:1]
        vectors = np.array([turn.vector for turn in memory.history] + [passages.vectors[0]])
        self.plan: Plan = index.model.plan(Encoded.of(texts, vectors), 2 * memory.turn - 1)
        self._length = int(passages.lengths[0])
        self._closeness = self._measure_closeness(passages)
        self._bonus = CLOSENESS_WEIGHT * self._closeness
        self._bonus += FAVOURED * index.named(steering.favour)
        self._bonus -= SAME_MOVE * (index.moves == memory.last.move)
        self._bonus -= UNASKED * (index.moves == "information") * (self._cue not in ("question", "advice"))

    def decide(self, confidence: Confidence) -> Selected | None:
        """The best reply that fits; an open prompt if none is likely enough; None if even those are used up."""
        options: list[Option] = []
        for pool in pools(self._index, self._memory, self._cue, self._length, self._steering):
            if options := self._options(pool):
                break
        if options:
            likelihood = float(expit(confidence.slope * options[0].score + confidence.intercept))
            # An open prompt is no answer to a goodbye, a request for advice or a forced action.
            if likelihood >= confidence.minimum or self._cue in (*CUES, "advice") or self._steering.force:
                return self._answer(options[0], options[1:], round(likelihood, 3))
            self._reject(options[0].row, f"confidence {likelihood:.2f} is below {confidence.minimum:g}")
        prompts = self._options(open_prompts(self._index))
        return self._answer(prompts[0], options, None) if prompts else None

    def _measure_closeness(self, passages: Passages) -> np.ndarray:
        by_passage = self._index.closeness(passages.vectors)
        substantial = np.r_[True, passages.lengths[1:] >= 3]
        closeness = (by_passage[:, 0] + 2 * by_passage[:, substantial].max(axis=1)) / 3
        earlier = [s for s in self._memory.statements if s.turn < self._memory.turn][-EARLIER_STATEMENTS:]
        if earlier and self._cue == "advice":
            fading = FADING ** np.array([earlier[-1].turn - statement.turn for statement in earlier])
            before = self._index.closeness(np.array([statement.vector for statement in earlier])) * fading
            closeness = np.maximum(closeness, before.max(axis=1))
        universal = self._index.general & np.isin(self._index.cues, ("", *OPEN_CUES))
        return np.where(universal, GENERAL_CLOSENESS + GENERAL_SLOPE * closeness, closeness)

    def _options(self, pool: np.ndarray) -> list[Option]:
        """The reply of `pool` that fits best, and then the best of some other moves."""
        index = self._index
        blocked = np.any(list(self._barred.values()), axis=0)
        shortlist = index.model.retrieve(self.plan, index.candidates, pool & ~blocked)
        scores = MODEL_WEIGHT * shortlist.scores + self._bonus[shortlist.rows]
        general = index.general[shortlist.rows]
        order = np.argsort(-(scores + SPECIFIC * ~general), kind="stable")
        order = order[(np.arange(len(order)) < LOOKED_AT) | general[order]]
        waiting = [Option(int(shortlist.rows[at]), float(scores[at]), int(shortlist.distances[at])) for at in order]
        # Entailment is the costly step. Each reply waits under the best score that it could still reach, and is
        # looked at more closely only when it leads. Whatever leads with its true score has won.
        heap = [(-o.score - SPECIFIC * (not index.general[o.row]), at, _UNSEEN) for at, o in enumerate(waiting)]
        options: dict[str, Option] = {}
        while heap and len(options) <= ALTERNATIVES:
            score, at, stage = heapq.heappop(heap)
            option = waiting[at]
            if (move := index.replies[option.row].move) in options:
                continue
            if stage == _CHECKED or index.general[option.row]:
                options[move] = replace(option, score=-score)
            elif (gain := self._grounding(option.row, stage, cheaply=bool(options))) is not None:
                heapq.heappush(heap, (-option.score - gain, at, stage + 1))
        for row in np.flatnonzero(pool & blocked)[np.argsort(-self._bonus[pool & blocked])][:2]:
            self._reject(row, next(reason for reason, mask in self._barred.items() if mask[row]))
        return list(options.values())

    def _grounding(self, row: int, stage: int, cheaply: bool) -> float | None:
        """What a reply gains from its assumptions, at most if it is unseen and otherwise in fact. None if one fails."""
        reply, oldest = self._index.replies[row], self._memory.turn * (self._closeness[row] < STILL_THE_SUBJECT)
        supports = []
        for assumption in reply.assumes:
            claim = self._index.claim(assumption)
            if stage != _UNSEEN:
                support = self._checker.support(claim, cheaply)
            elif bounds := self._checker.bounds(claim):
                support = Support(max(bound.turn for bound in bounds), max(bound.probability for bound in bounds))
            else:
                support = None
            if not support:
                if not cheaply:
                    self._reject(row, f'assumes "{assumption}"', near_miss=stage != _UNSEEN)
                return None
            supports.append(support)
        if (said := max(support.turn for support in supports)) < oldest:
            self._reject(row, "no longer the subject")
            return None
        dwelling = set(reply.assumes) <= set(self._memory.last.assumes) and self._cue != "advice"
        age = min(self._memory.turn - said, 6)
        return SPECIFIC * min(support.probability for support in supports) - AGEING * age - DWELLING * dwelling

    def _reject(self, row: int, reason: str, near_miss: bool = False) -> None:
        reply = self._index.replies[row]
        self._rejected.insert(0 if near_miss else len(self._rejected), Rejection(reply.id, reply.text, reason))

    def _action(self, number: int) -> ChosenAction:
        action = self._index.model.actions[number]
        return ChosenAction(action.code, action.label, round(float(np.exp(self.plan.log_policy[number])), 4))

    def _answer(self, chosen: Option, others: list[Option], confidence: float | None) -> Selected:
        replies, actions = self._index.replies, self._index.candidates.actions
        by_action = {actions[chosen.row]: chosen}
        for option in others:
            by_action.setdefault(actions[option.row], option)
        alternatives = [
            Alternative(other.text, other.id, self._action(action), other.move)
            for action, option in list(by_action.items())[1 : 1 + ALTERNATIVES]
            if (other := replies[option.row])
        ]
        reply = replies[chosen.row]
        leading = tuple(map(self._action, np.argsort(-self.plan.log_policy)[:3]))
        reasons = {rejection.reason: rejection for rejection in reversed(self._rejected)}
        rejected = tuple(r for r in self._rejected if reasons[r.reason] is r)
        return Selected(
            reply.text,
            reply.id,
            self._action(actions[chosen.row]),
            reply.move,
            confidence,
            alternatives=tuple(alternatives),
            why=Why(self._cue, leading, chosen.distance, round(chosen.score, 3), reply.assumes, rejected),
        )
