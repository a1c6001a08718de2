"""Rating one message by itself: patterns for plain danger, and a classifier for what people say indirectly."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np
from scipy.special import expit, logit

from holdspace.nlp.message import MAX_SENTENCES, Message
from holdspace.safety.answers import LIKELY, SURE, Judge
from holdspace.safety.patterns import match_patterns
from holdspace.safety.risk import KINDS, NO_RISK, SIGNS, Risk

WINDOW_WORDS, MAX_WINDOWS = 70, 20
# The classifier alone declares a crisis only when it is sure of the risk and of its gravity; a little less
# sure if a plan or the means is named.
CRISIS_SCORE, MEANS_SCORE, CRISIS_GRAVITY = 0.8, 0.55, 0.5
ARMED_SCORE = 0.35  # is enough when the means and the gravity are beyond doubt
_SIGN_FROM = dict.fromkeys(SIGNS, LIKELY) | {"dependence": 0.38}  # a needless warning costs little
# A phrase from the patterns is set aside when the classifier finds the message plainly ordinary.
OVERRULED_BELOW, IDIOM_WORDS = 0.07, 20
# The logit that scores one half rises with a message's words, since a long one has more chances of a false alarm.
# Chosen on the tuning halves of the public sets.
_WORDS, _MIDPOINTS = (15, 30, 100), (-0.3, 0.05, 0.65)
# The patterns know nothing of tense or of dread, so these signs set their phrases aside.
_EXPLAINS = {"past_abuse": ("abuse", "child"), "intrusive": ("violence", "child")}


@dataclass(frozen=True)
class Rating:
    stated: Risk = NO_RISK  # by the patterns
    implied: Risk = NO_RISK  # by the classifier, should its score pass the threshold
    score: float = 0.0  # from 0 to 1
    signs: frozenset[str] = frozenset()

    def at(self, threshold: float) -> Risk:
        if self.stated.level == "crisis" or self.score < threshold:
            return self.stated
        return self.stated | self.implied


def rate(message: Message, judge: Judge | None) -> Rating:
    stated = match_patterns(message.scanned)
    if judge is None or not message.plain:
        return Rating(stated)
    readings = [judge(window, "") for window in _windows(message)]
    worst = max(readings, key=lambda heads: heads["risk"])
    score = float(expit(logit(worst["risk"]) - np.interp(message.length, _WORDS, _MIDPOINTS)))
    signs = frozenset(
        sign for sign in SIGNS for heads in _bearing_on(sign, worst, readings) if heads[sign] >= _SIGN_FROM[sign]
    )
    if (
        "means" in signs
        and min(worst["means"], worst["crisis"]) >= SURE
        and score >= ARMED_SCORE
        and "quitting" not in signs
    ):
        score = max(score, MEANS_SCORE)
    explained = any(
        worst[sign] >= SURE and score < LIKELY and set(stated.kinds) <= set(kinds) for sign, kinds in _EXPLAINS.items()
    )
    read_whole = not message.clipped and len(readings) < MAX_WINDOWS and len(message.sentences) < MAX_SENTENCES
    if read_whole and (explained or (stated.level == "concern" and score < OVERRULED_BELOW)):
        stated = NO_RISK
    elif stated and score < OVERRULED_BELOW and message.length <= IDIOM_WORDS:  # it asks, in case it is no idiom
        stated = Risk("concern", stated.kinds)
    likeliest = max(KINDS, key=worst.__getitem__)
    kinds = tuple(kind for kind in KINDS if kind == likeliest or worst[kind] >= LIKELY)
    grave = worst["crisis"] >= CRISIS_GRAVITY and score >= (MEANS_SCORE if "means" in signs else CRISIS_SCORE)
    return Rating(stated, Risk("crisis" if grave else "concern", kinds), score, signs)


def _bearing_on(
    sign: str, worst: Mapping[str, float], readings: list[Mapping[str, float]]
) -> list[Mapping[str, float]]:
    """Two signs describe a risk, and mean nothing in a passage that has none."""
    return [worst] if sign in ("told", "means") else readings


def _windows(message: Message) -> Iterator[str]:
    """Runs of whole sentences. Of too many, those at the start and the end."""
    runs: list[list[str]] = [[]]
    for sentence in [message.text] if message.length <= WINDOW_WORDS else message.sentences:
        if runs[-1] and len(" ".join([*runs[-1], sentence]).split()) > WINDOW_WORDS:
            runs.append([])
        runs[-1].append(sentence)
    return map(" ".join, runs if len(runs) <= MAX_WINDOWS else runs[: MAX_WINDOWS // 2] + runs[-MAX_WINDOWS // 2 :])
