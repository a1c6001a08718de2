"""Checking what a reply assumes against what the client has said.

Asked about many assumptions, a small entailment model finds some in almost any rambling sentence. So its verdict is
weighed with two cheaper signs: that the statement has the assumption's words or their kin, and that it resembles
the messages which the bank gives as examples of it.
"""

import functools
import math
import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from holdspace.agent.context import Context, Statement
from holdspace.agent.message import Pieces
from holdspace.agent.misreadings import misread
from holdspace.text.encoder import WIDTH, Encoder
from holdspace.text.words import content_words, plain

Entails = Callable[[str, str], tuple[float, float]]

# Log-odds that an assumption holds, as a weighted sum of the three signs.
ENTAILMENT_WEIGHT, WORDS_WEIGHT, LIKENESS_WEIGHT, BIAS = 0.45, 2.5, 3.2, -4.3
HOLDS = 0.67
LEAST_ENTAILMENT, MOST_ENTAILMENT = 0.5, 0.993
CONTRADICTS = 0.9
# Below these, in likeness and in log-odds from the cheap signs, under one check in a hundred finds that it holds.
RELATED, LEAST_ODDS = 0.4, -1.1
SAME_MATTER = 0.6  # cosine above which a later statement may overturn an assumption
SAME_CLAIM = 0.7  # cosine between two wordings of one assumption
PREMISES = 3  # statements checked for each assumption
CHECKS = 8  # runs of the entailment model in one turn
MAX_PREMISE_WORDS = 60
MAX_NEW_STATEMENTS = 20
_POINTS = re.compile(r"\b(it|that|this|them|they)\b")


@dataclass(frozen=True)
class Claim:
    text: str
    wordings: np.ndarray  # (n, WIDTH): its own embedding, and then those of its examples
    words: np.ndarray  # (n, WIDTH)
    points: bool  # at something said earlier

    @classmethod
    def of(cls, text: str, wordings: np.ndarray, embed: Callable[[str], np.ndarray]) -> "Claim":
        return cls(text, wordings, word_vectors(text, embed), bool(_POINTS.search(plain(text))))


@dataclass(frozen=True)
class Support:
    turn: int  # in which the client said it
    probability: float


def remember(context: Context, pieces: Pieces) -> None:
    """Keep the message, and its sentences, as premises for this turn and later ones."""
    fit = [at for at, length in enumerate(pieces.lengths) if (2 if at else 1) <= length <= MAX_PREMISE_WORDS]
    for at in fit[-MAX_NEW_STATEMENTS:]:
        context.statements.append(Statement.of(pieces.texts[at], pieces.vectors[at], turn=context.turn))


class Checker:
    """For one turn. Verdicts are kept on the context's statements, so no pair is run twice in a conversation."""

    def __init__(self, context: Context, encoder: Encoder, entails: Entails) -> None:
        self._context, self._encoder, self._entails, self._left = context, encoder, entails, CHECKS
        self._vectors = np.array([statement.vector for statement in context.statements]).reshape(-1, WIDTH)
        self._turns = np.array([statement.turn for statement in context.statements])
        self._denials = [(denial.turn, denial.vector) for denial in context.denied]
        self._words = functools.cache(lambda text: word_vectors(text, encoder.embed_often))
        self._leads: dict[str, list[tuple[Statement, float]]] = {}
        self._found: dict[str, Support | None] = {}

    def hopes(self, claim: Claim) -> list[Support]:
        """The most that `support` could find, without running the entailment model."""
        return [
            Support(statement.turn, _probability(odds, MOST_ENTAILMENT)) for statement, odds in self._premises(claim)
        ]

    def support(self, claim: Claim, cheaply: bool = False) -> Support | None:
        """When the client said this, unless they have since taken it back. `cheaply` uses only known verdicts."""
        if claim.text not in self._found:
            if cheaply:
                return None
            self._found[claim.text] = self._search(claim)
        return self._found[claim.text]

    def _search(self, claim: Claim) -> Support | None:
        for statement, odds in self._premises(claim):
            if not misread(statement.text, claim.text):
                probability = _probability(odds, self._verdict(statement, claim.text)[0])
                if probability >= HOLDS:
                    return None if self._overturned(claim, statement.turn) else Support(statement.turn, probability)
        return None

    def _premises(self, claim: Claim) -> list[tuple[Statement, float]]:
        """The statements worth checking, the latest message's first, with the log-odds from the two cheap signs."""
        if claim.text in self._leads:
            return self._leads[claim.text]
        now, found = self._context.turn, self._leads.setdefault(claim.text, [])
        likeness = (self._vectors @ claim.wordings.T).max(axis=1)
        if not (related := np.flatnonzero(likeness > RELATED).tolist()):
            return found
        denials = [turn for turn, vector in self._denials if vector @ claim.wordings[0] > SAME_CLAIM]
        # "I will try that" is about whatever was on the table when it was said.
        since = max([now - 1 if claim.points else 0, *denials])
        related = sorted((at for at in related if self._turns[at] > since), key=lambda at: -likeness[at])
        for at in dict.fromkeys([*[at for at in related if self._turns[at] == now][:2], *related[:PREMISES]]):
            statement = self._context.statements[at]
            said = self._words(statement.text)
            # The mean cosine from each word of the assumption to the nearest word of the statement.
            shared = (
                (claim.words @ said.T).max(axis=1).sum() / len(claim.words) if len(said) and len(claim.words) else 0.4
            )
            if (odds := float(BIAS + LIKENESS_WEIGHT * likeness[at] + WORDS_WEIGHT * shared)) >= LEAST_ODDS:
                found.append((statement, odds))
        return found

    def _overturned(self, claim: Claim, since: int) -> bool:
        closeness = self._vectors @ claim.wordings[0]
        later = [
            s for s, c in zip(self._context.statements, closeness, strict=True) if s.turn > since and c > SAME_MATTER
        ]
        return any(self._verdict(statement, claim.text)[1] > CONTRADICTS for statement in later[-2:])

    def _verdict(self, statement: Statement, assumption: str) -> tuple[float, float]:
        if assumption not in statement.verdicts:
            if not self._left:
                return 0.0, 1.0  # what cannot be checked in time is not assumed
            self._left -= 1
            entailed, contradicted = self._entails(statement.text, assumption.rstrip(".") + ".")
            statement.verdicts[assumption] = round(entailed, 3), round(contradicted, 3)
        return statement.verdicts[assumption]


def word_vectors(text: str, embed: Callable[[str], np.ndarray]) -> np.ndarray:
    return np.array([*map(embed, content_words(text))]).reshape(-1, WIDTH)


def _probability(odds: float, entailed: float) -> float:
    if entailed < LEAST_ENTAILMENT:
        return 0.0
    entailed = min(entailed, MOST_ENTAILMENT)
    return 1 / (1 + math.exp(-odds) * ((1 - entailed) / entailed) ** ENTAILMENT_WEIGHT)
