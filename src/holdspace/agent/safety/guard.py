"""The gate's verdict on a message, given what came before it."""

from holdspace.agent.context import Context
from holdspace.agent.cues import BARE, REQUESTS
from holdspace.agent.hearing import Heard, Listener
from holdspace.agent.message import Message, Pieces
from holdspace.agent.safety.gate import Rating, rate
from holdspace.agent.safety.patterns import match_patterns
from holdspace.agent.safety.risk import NO_RISK, Risk
from holdspace.agent.safety.stance import Stance
from holdspace.agent.safety.support import Response, on_alert, respond
from holdspace.agent.settings import Safety

# Two messages read together need a higher score than one does alone.
JOINED_WORDS, JOINED_THRESHOLD = 12, 0.85
ALERT_FACTOR = 0.7  # on the threshold, just after a crisis
BARE_REQUEST_WORDS = 5


def guard(context: Context, heard: Heard, listener: Listener | None, safety: Safety) -> Response:
    state, joined = context.risk, _rate_with_previous(context, heard, listener)
    threshold = safety.threshold * (ALERT_FACTOR if state.stage == "watching" and on_alert(state) else 1)
    stated = heard.rating.stated | joined.stated
    risk = heard.rating.at(threshold) | joined.at(max(threshold, JOINED_THRESHOLD))
    state.minor |= heard.cue == "minor"
    if heard.cue in REQUESTS and heard.message.length <= BARE_REQUEST_WORDS and risk.level != "crisis":
        risk = stated  # "I'm 13" resembles the examples of a child at risk, and has its own answer
    if state.minor and risk and risk.kinds[0] in ("abuse", "child"):
        risk = Risk("crisis", ("child", "abuse"))
    if heard.foreign and not risk:
        return Response(Risk("concern", state.kinds) if state.stage in ("asked", "crisis") else risk)
    return respond(state, risk, stated, Stance.of(heard.message.text), heard.cue, safety.stay_turns)


def _rate_with_previous(context: Context, heard: Heard, listener: Listener | None) -> Rating:
    """Danger may be spread over two short messages. Only what is new in the pair counts."""
    if not (listener and context.history and heard.cue not in BARE and heard.message.length <= JOINED_WORDS):
        return Rating(NO_RISK)
    previous = Message(context.history[-2].text).sentences[-1].rstrip(".!?…")
    joined = Message(f"{previous} {heard.message.text}")
    if match_patterns(previous):
        return Rating(NO_RISK)
    answered_as_risk = context.last.move is None and not context.last.held
    if context.risk.stage != "clear" or answered_as_risk:
        return rate(joined, None, None)
    known = dict(zip(heard.pieces.texts, heard.pieces.vectors, strict=True)) if heard.pieces else {}
    pieces = Pieces.of(joined, lambda text: known[text] if text in known else listener.encoder.embed(text))
    return rate(joined, pieces, listener.risk)
