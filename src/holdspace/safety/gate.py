"""The stage `protect`: patterns, and a classifier for what people say indirectly."""

from dataclasses import dataclass, replace

import numpy as np
from pydantic import Field
from scipy.special import expit

from holdspace.files.records import Strict
from holdspace.nlp.classifier import Classifier
from holdspace.nlp.encoder import Encoder
from holdspace.nlp.message import BARE, REQUESTS, Message, Passages, Reading
from holdspace.safety.patterns import has_denial, match_patterns
from holdspace.safety.protocol import Verdict, on_alert, respond
from holdspace.safety.risk import KINDS, NO_RISK, Risk, RiskState
from holdspace.safety.stance import Stance

# A long message has many sentences and so many chances of a false alarm: each needs a wider margin than the whole.
SENTENCE_HANDICAP = 0.45
LEAST_SENTENCE_WORDS = 4
# The classifier alone declares a crisis only when it is sure of the risk and of its gravity.
CRISIS_RISK, CRISIS_GRAVITY = 0.6, 0.2
# A phrase from the patterns is set aside when the classifier finds the message plainly ordinary.
OVERRULED_BELOW = -0.6
# A score of one half is a margin of _MIDPOINT, since real traffic holds far less risk than the examples do.
_STEEPNESS, _MIDPOINT = 3.0, 0.17
# Two messages read together need a higher score than one does alone.
JOINED_WORDS, JOINED_THRESHOLD = 12, 0.85
ALERT_FACTOR = 0.7  # on the threshold, just after a crisis
BARE_REQUEST_WORDS = 5


@dataclass(frozen=True)
class Rating:
    stated: Risk  # by the patterns
    implied: Risk = NO_RISK  # by the classifier, should its score pass the threshold
    score: float = 0.0  # from 0 to 1

    def at(self, threshold: float) -> Risk:
        if self.stated.level == "crisis" or self.score < threshold:
            return self.stated
        return self.stated | self.implied


class Safety(Strict):
    threshold: float = Field(default=0.5, gt=0, lt=1)
    stay_turns: int = Field(default=4, ge=1)


def rate(message: Message, passages: Passages | None, classifier: Classifier | None) -> Rating:
    stated = match_patterns(message.scanned)
    if classifier is None or passages is None:
        return Rating(stated)
    margins = classifier(passages.texts, passages.vectors)
    handicap = np.where(passages.lengths >= LEAST_SENTENCE_WORDS, SENTENCE_HANDICAP, np.inf)
    handicap[0] = 0
    worst = int((margins["risk"] - handicap).argmax())
    margin = margins["risk"][worst] - handicap[worst]
    if stated.level == "concern" and margins["risk"].max() < OVERRULED_BELOW and not message.clipped:
        stated = Risk()
    likeliest = max(KINDS, key=lambda kind: margins[kind][worst])
    kinds = tuple(kind for kind in KINDS if kind == likeliest or margins[kind][worst] > 0.3)
    grave = margin > CRISIS_RISK and margins["crisis"][worst] > CRISIS_GRAVITY and not has_denial(passages.texts[worst])
    return Rating(
        stated, Risk("crisis" if grave else "concern", kinds), float(expit(_STEEPNESS * (margin - _MIDPOINT)))
    )


@dataclass(frozen=True)
class Gate:
    encoder: Encoder | None = None
    classifier: Classifier | None = None

    def protect(self, state: RiskState, reading: Reading, previous: str, safety: Safety) -> Verdict:
        rating, joined = (
            rate(reading.message, reading.passages, self.classifier),
            self._rate_pair(state, reading, previous),
        )
        threshold = safety.threshold * (ALERT_FACTOR if state.stage == "watching" and on_alert(state) else 1)
        stated, risk = rating.stated | joined.stated, rating.at(threshold) | joined.at(max(threshold, JOINED_THRESHOLD))
        state.minor, state.withheld = state.minor or reading.cue == "minor", False
        if reading.cue in REQUESTS and reading.message.length <= BARE_REQUEST_WORDS and risk.level != "crisis":
            risk = stated  # "I'm 13" resembles the examples of a child at risk, and has its own answer
        if state.minor and risk and risk.kinds[0] in ("abuse", "child"):
            risk = Risk("crisis", ("child", "abuse"))
        if reading.foreign and not risk:
            return Verdict(Risk("concern", state.kinds) if state.stage in ("asked", "crisis") else risk)
        verdict = respond(state, risk, stated, Stance.of(reading.message.text), reading.cue, safety.stay_turns)
        return replace(verdict, wary=on_alert(state), score=rating.score)

    def _rate_pair(self, state: RiskState, reading: Reading, previous: str) -> Rating:
        """Danger may be spread over two short messages. Only what is new in the pair counts."""
        if not (self.encoder and previous and reading.cue not in BARE and reading.message.length <= JOINED_WORDS):
            return Rating(NO_RISK)
        previous = Message(previous).sentences[-1].rstrip(".!?…")
        joined = Message(f"{previous} {reading.message.text}")
        if match_patterns(previous):
            return Rating(NO_RISK)
        return rate(joined, None if state.kinds else Passages.of(joined, self.encoder.embed), self.classifier)
