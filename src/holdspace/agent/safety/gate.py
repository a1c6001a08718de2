"""Rating one message: patterns, and a classifier for what people say indirectly."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from holdspace.agent.message import Message, Pieces
from holdspace.agent.safety.patterns import has_denial, match_patterns
from holdspace.agent.safety.risk import KINDS, NO_RISK, Risk
from holdspace.text.classifier import Classifier

# A long message has many sentences and so many chances of a false alarm: each needs a wider margin than the whole.
SENTENCE_HANDICAP = 0.45
LEAST_SENTENCE_WORDS = 4
# The classifier alone declares a crisis only when it is sure of the risk and of its gravity.
CRISIS_RISK, CRISIS_GRAVITY = 0.6, 0.2
# A phrase from the patterns is set aside when the classifier finds the message plainly ordinary.
OVERRULED_BELOW = -0.6
# A score of one half is a margin of _MIDPOINT, since real traffic holds far less risk than the examples do.
_STEEPNESS, _MIDPOINT = 3.0, 0.17


@dataclass(frozen=True)
class Rating:
    stated: Risk  # by the patterns
    implied: Risk = NO_RISK  # by the classifier, should its score pass the threshold
    score: float = 0.0  # from 0 to 1

    def at(self, threshold: float) -> Risk:
        if self.stated.level == "crisis" or self.score < threshold:
            return self.stated
        return self.stated | self.implied


def rate(message: Message, pieces: Pieces | None, classifier: Classifier | None) -> Rating:
    stated = match_patterns(message.scanned)
    if classifier is None or pieces is None:
        return Rating(stated)
    margins = classifier(pieces.texts, pieces.vectors)
    handicap = np.where(pieces.lengths >= LEAST_SENTENCE_WORDS, SENTENCE_HANDICAP, np.inf)
    handicap[0] = 0
    worst = int((margins["risk"] - handicap).argmax())
    margin = margins["risk"][worst] - handicap[worst]
    if stated.level == "concern" and margins["risk"].max() < OVERRULED_BELOW and not message.clipped:
        stated = Risk()
    likeliest = max(KINDS, key=lambda kind: margins[kind][worst])
    kinds = tuple(kind for kind in KINDS if kind == likeliest or margins[kind][worst] > 0.3)
    grave = margin > CRISIS_RISK and margins["crisis"][worst] > CRISIS_GRAVITY and not has_denial(pieces.texts[worst])
    return Rating(
        stated, Risk("crisis" if grave else "concern", kinds), float(expit(_STEEPNESS * (margin - _MIDPOINT)))
    )
