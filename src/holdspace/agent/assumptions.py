"""Checking what a reply assumes against what the client has said."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from holdspace.agent.context import Context, Statement
from holdspace.agent.message import Pieces
from holdspace.text.words import plain

Entails = Callable[[str, str], tuple[float, float]]

HOLDS = 0.7  # probability of entailment
CONTRADICTS = 0.9
RELATED = 0.2  # cosine below which a statement is not worth checking
SAME_MATTER = 0.55  # cosine above which a later statement may overturn an assumption
SAME_CLAIM = 0.7  # cosine between two wordings of one assumption
PREMISES = 3  # statements checked for each assumption
CHECKS = 30  # runs of the entailment model in one turn
MAX_PREMISE_WORDS = 60
MAX_NEW_STATEMENTS = 20

_OTHERS = (
    r"friend|sister|brother|mum|mom|mother|dad|father|son|daughter|baby|kid|child|husband|wife|partner|boyfriend|girlfriend"
    r"|bf|gf|ex|colleague|coworker|boss|neighbou?r|cousin|aunt|uncle|roommate|flatmate|parent|grand\w+|dog|cat"
)
_ABOUT_ANOTHER = re.compile(rf"^(\w+ )?(he|she|hes|shes|(my|our|a) (\w+ )?({_OTHERS})s?)\b")
_NAMES_ANOTHER = re.compile(
    rf"\b({_OTHERS}|someone|somebody|people|family|sibling|relative|pet|they|others|children)s?\b"
)
_SELF = re.compile(r"\b(i|im|ive|id|ill|me|myself|we|us|weve)\b")
_UNREAL = re.compile(r"\b(if|might|may|could|almost|nearly|maybe|whether|suspect|imagine|dreamt|dreamed|pretend\w*)\b")
_TENTATIVE = re.compile(
    r"\b(if|might|may|could|can|will|would|want|wish|hope|think\w*|worr\w+|afraid|scared|fear|unsure|know|wonder\w*|suspect|consider\w*)\b"
)
_DONE_TO_ANOTHER = re.compile(
    r"\bi (\w+ )?(cheated on|lied to|dumped|left|broke up with|ignored|yelled at|shouted at|betrayed|hurt|blocked|ghosted)\b"
)
_DONE_TO_ME = re.compile(
    r"\b(cheat\w+ on|lie\w* to|dumped|left|broke up with|ignor\w+|yell\w* at|shout\w* at|betray\w*|hurts?|blocked|ghosted) me\b"
)


@dataclass(frozen=True)
class Support:
    turn: int  # in which the client last said it
    probability: float


def remember(context: Context, pieces: Pieces) -> None:
    """Keep the message, and its sentences, as premises for this turn and later ones."""
    fit = [at for at, length in enumerate(pieces.lengths) if (2 if at else 1) <= length <= MAX_PREMISE_WORDS]
    for at in fit[-MAX_NEW_STATEMENTS:]:
        context.statements.append(Statement.of(pieces.texts[at], pieces.vectors[at], turn=context.turn))


def mistaken(premise: str, assumption: str) -> bool:
    """The entailment model's known blind spots: whom it happened to, who did it, and "might" for "did"."""
    said, assumed = plain(premise), plain(assumption)
    if _ABOUT_ANOTHER.search(said) and not _SELF.search(said) and not _NAMES_ANOTHER.search(assumed):
        return not assumed.startswith(("i have a", "i am a", "i am in a", "i am married"))
    for one, other in ((_DONE_TO_ANOTHER, _DONE_TO_ME), (_DONE_TO_ME, _DONE_TO_ANOTHER)):
        if one.search(said) and other.search(assumed) and not other.search(said):
            return True
    clauses = [plain(clause) for clause in re.split(r"[,.;!?]| but | and | because | so ", premise)]
    stems = {word[:4] for word in assumed.split() if len(word) > 3} - {"have", "with", "that"}
    bearing = [clause for clause in clauses if stems & {word[:4] for word in clause.split()}]
    return bool(bearing) and all(map(_UNREAL.search, bearing)) and not _TENTATIVE.search(assumed)


class Checker:
    """For one turn. Results are kept on the context's statements, so no pair is run twice in a conversation."""

    def __init__(self, context: Context, entails: Entails) -> None:
        self._context, self._entails, self._left = context, entails, CHECKS
        self._vectors = np.array([statement.vector for statement in context.statements])

    def support(self, assumption: str, vector: np.ndarray) -> Support | None:
        """When the client said this, unless they have since taken it back."""
        statements = self._context.statements
        if not statements:
            return None
        since = max((denial.turn for denial in self._context.denied if denial.vector @ vector > SAME_CLAIM), default=-1)
        closeness = self._vectors @ vector
        related = [at for at in np.argsort(-closeness) if closeness[at] > RELATED and statements[at].turn > since]
        latest = [at for at in related if statements[at].turn == self._context.turn]
        for at in dict.fromkeys([*latest[:2], *related[:PREMISES]]):
            statement = statements[at]
            probability, _ = self._verdict(statement, assumption)
            if probability >= HOLDS and not mistaken(statement.text, assumption):
                later = [i for i in related if statements[i].turn > statement.turn and closeness[i] > SAME_MATTER]
                if any(self._verdict(statements[i], assumption)[1] > CONTRADICTS for i in later[:1]):
                    return None
                return Support(statement.turn, probability)
        return None

    def _verdict(self, statement: Statement, assumption: str) -> tuple[float, float]:
        if assumption not in statement.verdicts:
            if not self._left:
                return 0.0, 1.0  # what cannot be checked in time is not assumed
            self._left -= 1
            entailed, contradicted = self._entails(statement.text, assumption.rstrip(".") + ".")
            statement.verdicts[assumption] = round(entailed, 3), round(contradicted, 3)
        return statement.verdicts[assumption]
