"""Checking what a reply assumes against what the client has said.

Asked about many assumptions, a small entailment model finds some in almost any rambling sentence. So its verdict is
weighed with two cheaper signs: that the statement has the assumption's words or their kin, and that it resembles
the messages which the bank gives as examples of it.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.special import expit, logit

from holdspace.agent.context import Context, Statement
from holdspace.agent.message import Pieces
from holdspace.agent.misreadings import misread
from holdspace.text.encoder import Encoder
from holdspace.text.words import content_words, plain

Entails = Callable[[str, str], tuple[float, float]]

# Log-odds that an assumption holds, as a weighted sum of the three signs.
ENTAILMENT_WEIGHT, WORDS_WEIGHT, LIKENESS_WEIGHT, BIAS = 0.45, 2.5, 3.2, -4.3
HOLDS = 0.67
LEAST_ENTAILMENT, MOST_ENTAILMENT = 0.5, 0.993
CONTRADICTS = 0.9
RELATED = 0.3  # likeness below which a statement is not worth checking
SAME_MATTER = 0.6  # cosine above which a later statement may overturn an assumption
SAME_CLAIM = 0.7  # cosine between two wordings of one assumption
PREMISES = 3  # statements checked for each assumption
CHECKS = 24  # runs of the entailment model in one turn
MAX_PREMISE_WORDS = 60
MAX_NEW_STATEMENTS = 20
_POINTS = re.compile(r"\b(it|that|this|them|they)\b")


@dataclass(frozen=True)
class Claim:
    text: str
    wordings: np.ndarray  # (n, WIDTH): its own embedding, and then those of its examples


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
        self._vectors = np.array([statement.vector for statement in context.statements])
        self._found: dict[str, Support | None] = {}

    def support(self, claim: Claim) -> Support | None:
        """When the client said this, unless they have since taken it back."""
        if claim.text not in self._found:
            self._found[claim.text] = self._search(claim) if self._context.statements else None
        return self._found[claim.text]

    def _search(self, claim: Claim) -> Support | None:
        statements = self._context.statements
        denials = [denial.turn for denial in self._context.denied if denial.vector @ claim.wordings[0] > SAME_CLAIM]
        likeness = (self._vectors @ claim.wordings.T).max(axis=1)
        # "I will try that" is about whatever was on the table when it was said.
        since = self._context.turn - 1 if _POINTS.search(plain(claim.text)) else 0
        related = [
            at
            for at in np.argsort(-likeness)
            if likeness[at] > RELATED and statements[at].turn > max([since, *denials])
        ]
        latest = [at for at in related if statements[at].turn == self._context.turn]
        for at in dict.fromkeys([*latest[:2], *related[:PREMISES]]):
            probability = self._probability(statements[at], claim, likeness[at])
            if probability >= HOLDS:
                return (
                    None if self._overturned(claim, statements[at].turn) else Support(statements[at].turn, probability)
                )
        return None

    def _probability(self, statement: Statement, claim: Claim, likeness: float) -> float:
        odds = BIAS + LIKENESS_WEIGHT * likeness + WORDS_WEIGHT * self._shared_words(statement.text, claim.text)
        hopeless = expit(odds + ENTAILMENT_WEIGHT * logit(MOST_ENTAILMENT)) < HOLDS
        if hopeless or misread(statement.text, claim.text):
            return 0.0
        entailed = min(self._verdict(statement, claim.text)[0], MOST_ENTAILMENT)
        return float(expit(odds + ENTAILMENT_WEIGHT * logit(entailed))) if entailed >= LEAST_ENTAILMENT else 0.0

    def _shared_words(self, statement: str, assumption: str) -> float:
        """The mean cosine from each word of the assumption to the nearest word of the statement."""
        said, assumed = ([*map(self._encoder.embed_often, content_words(text))] for text in (statement, assumption))
        return float((np.array(assumed) @ np.array(said).T).max(axis=1).mean()) if said and assumed else 0.4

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
