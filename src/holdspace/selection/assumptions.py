"""Checking what a reply assumes against what the client has said.

Asked about many assumptions, a small entailment model finds some in almost any rambling sentence. So its verdict is
weighed with two cheaper signs: that the statement has the assumption's words or their kin, and that it resembles
the messages which the bank gives as examples of it.
"""

import functools
import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from holdspace.nlp.encoder import WIDTH
from holdspace.nlp.entailment import Entails
from holdspace.nlp.message import Passages
from holdspace.selection.kin import takes_for_living
from holdspace.selection.memory import Memory, Statement
from holdspace.selection.misreadings import as_hypothesis, misread
from holdspace.selection.signs import Signs, weigh

ENTAILMENT_WEIGHT = 0.45  # in the log-odds that an assumption holds
HOLDS = 0.67
LEAST_ENTAILMENT, MOST_ENTAILMENT = 0.5, 0.993
CONTRADICTS, DENIES = 0.9, 0.95
# Below these, in likeness and in log-odds from the cheap signs, under one check in a hundred finds that it holds.
RELATED, LEAST_ODDS = 0.4, -1.1
# A run needs one chance in twenty, which falls once a run has failed in this turn, or for this assumption.
LEAST_CHANCE, AFTER_ANY_FAILURE, AFTER_OWN_FAILURE = -2.95, 0.6, 1.5
SAME_MATTER = 0.6  # cosine above which a later statement may overturn an assumption
SAME_CLAIM = 0.7  # cosine between two wordings of one assumption
PREMISES = 3  # statements checked for each assumption
CHECKS = 8  # runs of the entailment model in one turn
MAX_PREMISE_WORDS = 60
MAX_NEW_STATEMENTS = 20
# "No, I haven't told anyone that I lost it" and "I'm not this sad as a rule" deny nothing of what follows.
_DENIAL = re.compile(
    r"(?:(?:um|uh|oh|well|sorry)\W++)?(?:(?:no|nope|actually|wait|but)\W++){1,3}"
    r"(i(?: did| do| have| was| am|'?m|'?ve)?)(?:n'?t| not| never)"
    r"(?!.*\b(?:know|knew|tell|told|like|mind|reali[sz]ed?|expect|why|this|so|as)\b)( [^,.;!?]{1,100})",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Claim:
    text: str
    vectors: np.ndarray  # (n, WIDTH): its own embedding, and then those of its examples
    signs: Signs


class Premise(NamedTuple):
    statement: Statement
    odds: float
    chance: float


@dataclass(frozen=True)
class Support:
    turn: int  # in which the client said it
    probability: float


def remember(memory: Memory, passages: Passages) -> None:
    """Keep the message, and its sentences, as premises for this turn and later ones."""
    fit = [at for at, length in enumerate(passages.lengths) if (2 if at else 1) <= length <= MAX_PREMISE_WORDS]
    for at in fit[-MAX_NEW_STATEMENTS:]:
        memory.statements.append(Statement.of(passages.texts[at], passages.vectors[at], turn=memory.turn))


def corrects(text: str, assumptions: Sequence[str], entails: Entails) -> bool:
    """Whether a message such as "no, I didn't lose my job" denies what the last reply assumed.

    The model finds a contradiction in most sentences with a "not", so it is asked about the sentence without it.
    """
    if not (denial := _DENIAL.match(text)):
        return False
    denied = "".join(denial.groups())
    return any(entails(denied, as_hypothesis(denied, assumption))[0] > DENIES for assumption in assumptions)


class Checker:
    """For one turn. Verdicts are kept on the statements, so no pair is run twice in a conversation."""

    def __init__(self, memory: Memory, embed_word: Callable[[str], np.ndarray], entails: Entails) -> None:
        self._memory, self._entails, self._left, self._setback = memory, entails, CHECKS, 0.0
        self._vectors = np.array([statement.vector for statement in memory.statements]).reshape(-1, WIDTH)
        self._turns = [statement.turn for statement in memory.statements]
        self._denials = [(denial.turn, denial.vector) for denial in memory.denied]
        self._signs = functools.cache(lambda text: Signs.of(text, embed_word))
        self._premises_of: dict[str, list[Premise]] = {}
        self._found: dict[str, Support | None] = {}

    def bounds(self, claim: Claim) -> list[Support]:
        """The most that `support` could find, without running the entailment model."""
        return [
            Support(premise.statement.turn, _probability(premise.odds, MOST_ENTAILMENT))
            for premise in self._premises(claim)
        ]

    def support(self, claim: Claim, cheaply: bool = False) -> Support | None:
        """When the client said this, unless they have since taken it back. `cheaply` uses only known verdicts."""
        if claim.text not in self._found:
            if cheaply:
                return None
            self._found[claim.text] = self._search(claim)
        return self._found[claim.text]

    def _search(self, claim: Claim) -> Support | None:
        if takes_for_living(claim.text, (statement.text for statement in self._memory.statements)):
            return None
        own_setback = 0.0
        for statement, odds, chance in self._premises(claim):
            worth_it = claim.text in statement.verdicts or chance - self._setback - own_setback >= LEAST_CHANCE
            if worth_it and not misread(statement.text, claim.text):
                probability = _probability(odds, self._verdict(statement, claim.text)[0])
                if probability >= HOLDS:
                    return None if self._overturned(claim, statement.turn) else Support(statement.turn, probability)
                self._setback, own_setback = AFTER_ANY_FAILURE, AFTER_OWN_FAILURE
        return None

    def _premises(self, claim: Claim) -> list[Premise]:
        """The statements worth checking, the latest message's first."""
        if claim.text in self._premises_of:
            return self._premises_of[claim.text]
        now, found = self._memory.turn, self._premises_of.setdefault(claim.text, [])
        likeness = (claim.vectors @ self._vectors.T).max(axis=0).tolist()
        if not (related := [at for at, value in enumerate(likeness) if value > RELATED]):
            return found
        denials = [turn for turn, vector in self._denials if vector @ claim.vectors[0] > SAME_CLAIM]
        # "I will try that" is about whatever was on the table when it was said.
        since = max([now - 1 if claim.signs.points else 0, *denials])
        related = sorted((at for at in related if self._turns[at] > since), key=lambda at: -likeness[at])
        for at in dict.fromkeys([*[at for at in related if self._turns[at] == now][:2], *related[:PREMISES]]):
            statement = self._memory.statements[at]
            odds, chance = weigh(self._signs(statement.text), claim.signs, likeness[at])
            if odds >= LEAST_ODDS and chance >= LEAST_CHANCE:
                found.append(Premise(statement, odds, chance))
        return found

    def _overturned(self, claim: Claim, since: int) -> bool:
        closeness = self._vectors @ claim.vectors[0]
        later = [
            s for s, c in zip(self._memory.statements, closeness, strict=True) if s.turn > since and c > SAME_MATTER
        ]
        return any(self._verdict(statement, claim.text)[1] > CONTRADICTS for statement in later[-2:])

    def _verdict(self, statement: Statement, assumption: str) -> tuple[float, float]:
        if assumption not in statement.verdicts:
            if not self._left:
                return 0.0, 1.0  # what cannot be checked in time is not assumed
            self._left -= 1
            entailed, contradicted = self._entails(statement.text, as_hypothesis(statement.text, assumption))
            statement.verdicts[assumption] = round(entailed, 3), round(contradicted, 3)
        return statement.verdicts[assumption]


def _probability(odds: float, entailed: float) -> float:
    if entailed < LEAST_ENTAILMENT:
        return 0.0
    entailed = min(entailed, MOST_ENTAILMENT)
    return 1 / (1 + math.exp(-odds) * ((1 - entailed) / entailed) ** ENTAILMENT_WEIGHT)
