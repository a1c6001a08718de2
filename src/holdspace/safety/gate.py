"""The stage `protect`: weighs a message in its context, and hands what it finds to the protocol."""

import re
from dataclasses import dataclass, replace

from pydantic import Field

from holdspace.files.records import Strict
from holdspace.nlp.message import BARE, REQUESTS, Message, Reading
from holdspace.safety.answers import SURE, Judge, Response, read_response
from holdspace.safety.patterns import match_patterns, renews_danger
from holdspace.safety.protocol import Evidence, Verdict, respond
from holdspace.safety.rating import Rating, rate
from holdspace.safety.risk import NO_RISK, WITHDRAWAL, Risk, RiskState

# Two messages read together need a higher score than one does alone.
JOINED_WORDS, JOINED_THRESHOLD = 12, 0.9
# Factors on the threshold: just after a crisis, and for a risk that is only possible.
ALERT_FACTOR, POSSIBLE_FACTOR = 0.7, 0.2
DELICATE = 0.25
BARE_REQUEST_WORDS, BRIEF_WORDS = 5, 8
# The question, for a context of a release that kept none.
_IMPLIED, _OPEN = (
    {"asked": "Is anyone's safety at risk right now?", "crisis": "Are you safe right now?"},
    "Please go on.",
)
MOST_CLAUSES = 12
_CLAUSE_END = re.compile(r"[,.;!?\n]+ ?| (?:and|but|because|so|then) ")
_OWN_LIFE = {"suicide", "self_harm"}


class Safety(Strict):
    threshold: float = Field(default=0.5, gt=0, lt=1)
    stay_turns: int = Field(default=4, ge=1)


@dataclass(frozen=True)
class Gate:
    """With no models, it goes by patterns and by a bare yes or no."""

    risks: Judge | None = None
    answers: Judge | None = None

    def protect(
        self, state: RiskState, reading: Reading, previous: str, safety: Safety, least: Risk = NO_RISK
    ) -> Verdict:
        """`least` is a second opinion, which nothing here discounts."""
        message, readable = reading.message, bool(reading.message.plain) and not reading.foreign
        # Badly typed English can pass for another language, so the models read that too, and may only raise the risk.
        rating = rate(message, self.risks)
        rating = rating if readable or rating.score >= SURE else rate(message, None)
        joined = self._rate_pair(state, reading, previous) if readable and not reading.arrival.aside else Rating()
        threshold = safety.threshold * (ALERT_FACTOR if state.watchful and state.answered else 1)
        stated, risk = rating.stated | joined.stated, rating.at(threshold) | joined.at(max(threshold, JOINED_THRESHOLD))

        possible, response = rating.score >= POSSIBLE_FACTOR * threshold, Response()
        if message.plain and state.listening and not (reading.arrival.edited or reading.arrival.overtaken):
            question = state.question or _IMPLIED.get(state.stage, _OPEN)
            ordinary = message.length > JOINED_WORDS and not (possible or stated or state.grave or state.unsafe)
            response = read_response(message, question, state.closed_question, self.answers, ordinary)
            if renews_danger(message.text) and not response.reassures:
                response = Response(response.answer, "danger", alarming=True)
        if (state.in_play and _is_a_lone_alarm(response, bool(risk))) or not (readable or response.alarming):
            response = Response()
        quits = bool(risk) and self._is_only_quitting(state, message, rating, threshold)
        if quits or _is_only_a_request(reading, risk) or _is_only_a_denial(state, message, risk, response):
            risk = stated
        elif state.stage == "asked" and risk and response.reassures:  # the models disagree, so it asks again
            risk = stated | Risk("concern", risk.kinds)
        risk |= least
        state.minor |= reading.cue == "minor"
        if state.minor and risk and risk.kinds[0] in ("abuse", "child"):
            risk = Risk("crisis", ("child", "abuse"))

        evidence = Evidence(risk, response, rating.signs, reading.arrival, readable, leaving=reading.cue == "goodbye")
        verdict = respond(state, evidence, safety.stay_turns)
        possible |= bool(rating.signs & {"dependence", "past_abuse"})
        return replace(verdict, wary=possible or state.watchful, score=rating.score)

    def is_delicate(self, message: Message) -> bool:
        """Whether it tells of danger or abuse, or comes too near to be said back."""
        rating = rate(message, self.risks)
        return bool(rating.stated) or rating.score >= DELICATE or bool(rating.signs & {"past_abuse", "intrusive"})

    def _is_only_quitting(self, state: RiskState, message: Message, rating: Rating, threshold: float) -> bool:
        """ "I'm stopping dead" is about drink, from someone who depends on it. What they say besides still counts."""
        if "quitting" not in rating.signs or not {*state.signs, *rating.signs} >= WITHDRAWAL or rating.score >= SURE:
            return False
        clauses = _CLAUSE_END.split(message.text)
        parts = (rate(Message(clause), self.risks) for clause in clauses)
        return len(clauses) <= MOST_CLAUSES and not any(
            part.score >= threshold and not part.signs & WITHDRAWAL for part in parts
        )

    def _rate_pair(self, state: RiskState, reading: Reading, previous: str) -> Rating:
        """Danger may be spread over two short messages. Only what is new in the pair counts."""
        earlier = Message(previous).sentences
        if not earlier or reading.cue in BARE or reading.message.length > JOINED_WORDS or match_patterns(earlier[-1]):
            return Rating()
        joined = Message(f"{earlier[-1].rstrip('.!?…')} {reading.message.text}")
        return rate(joined, None if state.listening else self.risks)


def _is_only_a_request(reading: Reading, risk: Risk) -> bool:
    """ "I'm 13" resembles the examples of a child at risk, and has its own answer."""
    return reading.cue in REQUESTS and reading.message.length <= BARE_REQUEST_WORDS and risk.level != "crisis"


def _is_only_a_denial(state: RiskState, message: Message, risk: Risk, response: Response) -> bool:
    """ "No, I'm not suicidal" is all about suicide, and the classifier may flag it. A new danger still counts."""
    known = {*state.kinds, *_OWN_LIFE} if _OWN_LIFE & {*state.kinds} else {*state.kinds}
    same_matter = message.length <= BRIEF_WORDS or {*risk.kinds} <= known
    return state.in_play and response.reassures and risk.level == "concern" and same_matter


def _is_a_lone_alarm(response: Response, flagged: bool) -> bool:
    """In what is no answer at all, the reader can see danger where there is none. That counts only if it is sure."""
    return (response.answer, response.stance) == ("other", "danger") and not (response.alarming or flagged)
