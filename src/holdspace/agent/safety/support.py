"""Answering risk across turns: ask, give help, stay, and let go of a false alarm."""

import re
from dataclasses import dataclass

from holdspace.agent.context import RiskState
from holdspace.agent.message import Message
from holdspace.agent.safety.patterns import respell
from holdspace.agent.safety.risk import Risk

_FALSE_ALARM = re.compile(
    r"\b(just|only|was|im) (joking|kidding|venting|exaggerating|being dramatic)|\b(just|only|was) an? (joke|expression|saying)"
    r"|figure of speech|\bdidnt mean (it|that)|\bnot (literally|like that|what i (meant|said))|\bnothing like that|false alarm"
    r"|\b(im not|not) (actually |really )?(suicidal|in (any )?danger)|\byou misunderstood"
    r"|\b(would never|id never|wouldnt|not going to|dont (actually |really )?want to) (actually |really )?(do (that|anything)|kill|hurt|harm|die)"
)
_NOT_JOKING = re.compile(r"\b(not|wasnt|isnt|wish i was) (just )?(joking|kidding|a joke|exaggerating)")
_SAFE = re.compile(
    r"\b(im|were|we are|(he|she|everyone)( is|s)|theyre|they are|i feel) (\w+ly )?(safe|ok|okay|fine|alright|all right)\b"
    r"|\bsafe (now|for now|at the moment)|\b(ambulance|paramedics|police) (is|are) (here|coming|on)|\b(i|ive) (just )?(called|rang|phoned|texted) (them|the|an|\d)"
)
_UNSAFE = re.compile(
    r"\b(not|dont feel|isnt|arent|never|dont think (im|i can (keep|stay))) (\w+ )?(safe|ok|okay|fine)\b|\bunsafe\b"
)
_RELUCTANT = re.compile(
    r"\b(dont want to|cant|wont|not going to|scared to|hate|not) (call|ring|phone|text|tell|talk to)\w*|\b(hot|help)lines? (dont|never|are)"
)
_YES = re.compile(
    r"^(yes|yeah|yep|yup|yea|sometimes|kind of|kinda|sort of|a (bit|little)|i guess|every day|all the time|often|a lot)\b"
)
_NO = re.compile(
    r"^(oh |god |what |um |well |haha |lol )*(no+(?! (one|point|idea|reason|way out|hope))|nope|nah|not really|not at all|never|of course not)\b"
)
_NOT_AN_ANSWER = re.compile(r"^(ok|okay|k|right|alright|m+|h+m+|mhm|oh|so|i see)$")


@dataclass(frozen=True)
class Response:
    risk: Risk  # of this message, in its context
    text: str | None = None  # a key of the fixed texts; None leaves the turn to the ordinary steps


def respond(state: RiskState, risk: Risk, stated: Risk, message: Message, cue: str | None, stay_turns: int) -> Response:
    """Move `state` on by one message. `stated` is the part of `risk` that was said in so many words."""
    text = respell(message.text)
    retracts = bool(_FALSE_ALARM.search(text) or cue == "correction") and not _NOT_JOKING.search(text)
    reassures = bool(_SAFE.search(text)) and not _UNSAFE.search(text)
    denies = state.stage == "asked" and bool(cue == "no" or _NO.search(text))
    # "No, I'm not suicidal" is all about suicide, and the classifier may flag it. Only graver words outweigh it.
    if state.stage in ("asked", "crisis") and (retracts or reassures or denies) and risk.level != "crisis":
        risk = stated
    state.quiet_turns = 0 if risk else state.quiet_turns + 1
    answers_yes = bool(cue == "yes" or _YES.search(text)) and not _NOT_AN_ANSWER.search(text)
    asked_if_safe, state.asked_if_safe = state.asked_if_safe, False

    if state.stage == "asked" and not (retracts or denies) and (answers_yes or cue == "unsure" or _UNSAFE.search(text)):
        risk |= Risk("crisis", state.kinds)
    if risk.level == "crisis" and (state.stage != "crisis" or risk.kinds[0] not in state.answered):
        return _give_help(state, risk)

    if state.stage == "crisis":
        lasting = risk or Risk("concern", state.kinds)
        if not risk and retracts:
            return _settle(state, "false_alarm")
        if _UNSAFE.search(text) or (asked_if_safe and not reassures and (cue in ("no", "unsure") or _NO.search(text))):
            state.quiet_turns = 0
            return Response(Risk("crisis", state.kinds), "unsafe")
        # Feeling fine does not make an overdose safe; only help on its way does.
        if not risk and ((asked_if_safe and answers_yes) or (reassures and not _only_feels_fine(state, text))):
            return _settle(state, "safe")
        if cue == "goodbye":
            return Response(lasting, "farewell")
        if state.quiet_turns <= stay_turns:
            special = state.kinds[0] in ("medical", "third_party")
            staying = f"stay_{state.kinds[0]}" if special else "reluctant" if _RELUCTANT.search(text) else "stay"
            return Response(lasting, staying)
        return _settle(state, None)

    if risk:
        again = state.stage == "asked" and not denies and risk.kinds[0] in state.kinds
        state.stage, state.kinds = "asked", risk.kinds
        return Response(risk, "concern_again" if again else f"concern_{risk.kinds[0]}")
    if state.stage == "asked":
        if retracts or denies or reassures:
            state.stage = "watching" if state.answered else "clear"
            return Response(risk, "false_alarm" if retracts and not denies else "concern_cleared")
        return _settle(state, "farewell" if cue == "goodbye" else "concern_open")
    return Response(risk, "farewell" if state.stage == "watching" and cue == "goodbye" else None)


def _give_help(state: RiskState, risk: Risk) -> Response:
    state.answered = [*(state.answered if state.stage == "crisis" else []), *risk.kinds]
    kinds = (risk | Risk("crisis", state.kinds)).kinds if state.stage == "crisis" else risk.kinds
    state.stage, state.kinds, state.asked_if_safe, state.quiet_turns = "crisis", kinds, True, 0
    return Response(risk, f"crisis_{risk.kinds[0]}")


def _settle(state: RiskState, text: str | None) -> Response:
    state.stage = "clear" if text == "false_alarm" else "watching"
    return Response(Risk(), text)


def _only_feels_fine(state: RiskState, text: str) -> bool:
    return state.kinds[0] == "medical" and not re.search(
        r"ambulance|paramedics|hospital|doctor|called|rang|phoned", text
    )
