"""Answering risk across turns. Any message can raise it. Only a plain answer to a closed question ends a crisis.

clear ──concern──▶ asked ──yes, unsure──▶ crisis ──seems safe──▶ confirming ──plain yes──▶ watching
  ▲──── plain no ────┘                      ▲────── anything else ────┘
"""

from dataclasses import dataclass
from enum import StrEnum

from holdspace.nlp.message import Arrival
from holdspace.nlp.words import sentences
from holdspace.safety.answers import Response
from holdspace.safety.risk import NO_RISK, WITHDRAWAL, Risk, RiskState

# The texts that lead out of a crisis or leave a question open. Each must carry the crisis lines.
STEPS_DOWN = ("safe", "help_coming", "false_alarm", "concern_open")
CLEARINGS = ("misread", "concern_cleared")  # a concern that came to nothing
_ABOUT_OTHERS = ("violence", "child", "third_party")


class Step(StrEnum):
    """The kinds of the gate's texts that other stages tell apart. Each value starts their keys."""

    HELP, URGE, FAREWELL, CONFIRM, OTHER = "crisis_", "stay_medical", "farewell", "confirm_", "other"


@dataclass(frozen=True)
class Evidence:
    risk: Risk
    response: Response
    signs: frozenset[str]
    arrival: Arrival
    readable: bool  # it has words, and they are English
    leaving: bool

    @property
    def may_lower(self) -> bool:
        return not (self.risk or self.arrival.attachment)


@dataclass(frozen=True)
class Verdict:
    risk: Risk  # of this message, in its context
    text: str = ""  # a key of the fixed texts; without one, the turn goes on to the later stages
    question: str = ""  # that is asked again after the text
    wary: bool = False  # the reply must not praise, suggest, or leave the choice to them
    score: float = 0

    @property
    def asks_anew(self) -> bool:
        """Whether the text is the gate's first question about this risk."""
        return bool(self.risk) and self.text in (f"concern_{self.risk.kinds[0]}", f"told_{self.risk.kinds[0]}")

    @property
    def step(self) -> Step | None:
        return next((step for step in Step if self.text.startswith(step)), Step.OTHER) if self.text else None


def agent_said(state: RiskState, text: str) -> None:
    state.question = _question_of(text)


def withhold(state: RiskState) -> None:
    """A "yes" cannot answer a question that was never sent."""
    if state.stage == "asked":
        state.stage, state.withheld, state.unanswered = "watching", True, 1
    _withdraw_question(state)


def reviewer_said(state: RiskState, text: str) -> None:
    """A bare yes or no may now answer the reviewer, so it no longer lowers the risk."""
    if state.withheld and "?" in text:
        state.stage = "asked"
    _withdraw_question(state)
    state.question, state.displaced = _question_of(text), True


def _withdraw_question(state: RiskState) -> None:
    state.stage, state.asked_if_safe = "crisis" if state.stage == "confirming" else state.stage, False


def _question_of(text: str) -> str:
    found = sentences(text) or [""]
    return next((sentence for sentence in reversed(found) if sentence.endswith("?")), found[-1])


def respond(state: RiskState, seen: Evidence, stay_turns: int) -> Verdict:
    """Move `state` on by one message."""
    risk = seen.risk | _risk_in_response(state, seen.response)
    newly_grave = bool(risk) and not state.grave and ("means" in seen.signs or risk == Risk("crisis", ("medical",)))
    if seen.arrival.aside and not _is_news(state, risk, newly_grave):
        return _note_aside(state, risk, seen.arrival)
    if not seen.readable and not risk:
        return _keep_state(state)

    own_question, state.displaced, state.withheld = not state.displaced, False, False
    calm = not risk and seen.response.stance not in ("reluctant", "unreached")
    state.quiet_turns = state.quiet_turns + 1 if calm else 0
    state.grave |= newly_grave
    state.signs = sorted({*state.signs, *seen.signs & WITHDRAWAL})
    if state.in_crisis:
        return _in_crisis(state, risk, seen, stay_turns)
    if risk.level == "crisis":
        return _give_help(state, risk)
    stopping = seen.signs & WITHDRAWAL and set(state.signs) >= WITHDRAWAL
    if stopping and set((risk | state.standing).kinds) <= {"medical"}:
        warned, state.stage, state.quiet_turns = "withdrawal" in state.acknowledged, "watching", 0
        state.acknowledged += ["withdrawal"] * (not warned)
        return Verdict(Risk("concern", ("medical",)), "withdrawal_again" if warned else "withdrawal")
    if risk:
        return _ask(state, risk, told="told" in seen.signs)
    if state.stage == "asked":
        return _after_asking(state, seen, own_question)
    return _in_ordinary_talk(state, seen, stay_turns)


def _risk_in_response(state: RiskState, response: Response) -> Risk:
    danger = response.stance == "danger"
    if state.stage == "asked":
        danger |= response.answer in ("yes", "unsure") and response.stance != "mistake"
    elif state.in_crisis:
        danger |= state.closed_question and response.answer in ("no", "unsure") and not response.reassures
    else:  # such as a denial taken back
        return Risk("crisis" if state.answered else "concern", state.kinds) if danger else NO_RISK
    return Risk("crisis", state.kinds) if danger else NO_RISK


def _is_news(state: RiskState, risk: Risk, newly_grave: bool) -> bool:
    if state.in_crisis:
        return risk.level == "crisis" and (newly_grave or risk.kinds[0] not in state.answered)
    return risk.level == "crisis" or (bool(risk) and state.stage != "asked")


def _note_aside(state: RiskState, risk: Risk, arrival: Arrival) -> Verdict:
    """An edit or a late message that brings no new danger. It cannot end anything, and may undo a step down."""
    if risk and state.in_crisis:
        state.quiet_turns, state.unsafe = 0, state.unsafe or (arrival.late and risk.level == "crisis")
        if state.stage == "confirming":
            _withdraw_question(state)
    text = "edited" if arrival.edited and state.listening else ""
    return Verdict(risk | state.standing, text, state.question if state.closed_question else "")


def _keep_state(state: RiskState) -> Verdict:
    return Verdict(state.standing, "unread" * state.in_play, state.question if state.closed_question else "")


def _ask(state: RiskState, risk: Risk, told: bool) -> Verdict:
    again = risk.kinds[0] in state.kinds and (state.stage == "asked" or (state.listening and not told))
    state.stage, state.kinds, state.unanswered, state.told = "asked", risk.kinds, 0, told or (again and state.told)
    return Verdict(risk, "concern_again" if again else f"{'told' if told else 'concern'}_{risk.kinds[0]}")


def _after_asking(state: RiskState, seen: Evidence, own_question: bool) -> Verdict:
    response, standing = seen.response, state.standing
    says_no = own_question and response.answer == "no" and (response.plain or response.reassures)
    misread = response.stance == "mistake"
    if seen.may_lower and (says_no or misread or (response.stance == "safe" and not own_question)):
        state.stage = "watching" if state.answered or (state.told and not misread) else "clear"
        state.unanswered, state.grave = 0, False
        return Verdict(NO_RISK, "misread" if misread else "told_cleared" if state.told else "concern_cleared")
    state.unanswered += 1
    if state.unanswered == 1 and own_question and state.question.endswith("?") and not seen.leaving:
        return Verdict(standing, "ask_again", state.question)
    state.stage, state.quiet_turns = "watching", 0
    return Verdict(standing, "farewell" if seen.leaving else "concern_open")


def _in_ordinary_talk(state: RiskState, seen: Evidence, stay_turns: int) -> Verdict:
    if state.quiet_turns > stay_turns or (seen.may_lower and seen.response.stance in ("safe", "mistake")):
        state.unanswered = 0
    if state.stage == "watching" and seen.leaving:
        return Verdict(state.standing, "farewell")
    for sign in sorted(seen.signs & {"past_abuse", "intrusive"} - set(state.acknowledged)):
        state.acknowledged.append(sign)
        return Verdict(state.standing, sign)
    return Verdict(state.standing)


def _in_crisis(state: RiskState, risk: Risk, seen: Evidence, stay_turns: int) -> Verdict:
    kind, response, confirming = state.kinds[0], seen.response, state.stage == "confirming"
    says_yes = state.closed_question and response.answer == "yes" and response.stance not in ("reluctant", "unreached")
    # Feeling safe does nothing for an overdose.
    only_feels_safe = (kind, response.stance) == ("medical", "safe") and not (
        confirming and state.confirms == "mistake"
    )
    says_yes, reassured = says_yes and not only_feels_safe, response.reassures and not only_feels_safe
    _withdraw_question(state)
    own_life = bool(risk) and risk.kinds[0] == "suicide" and not {"medical", "self_harm"} & set(state.answered)
    if (risk.level == "crisis" or own_life) and risk.kinds[0] not in state.answered:
        return _give_help(state, Risk("crisis", risk.kinds))
    # A retraction may quote the words of danger. It earns the question, and no more.
    if risk and (response.retracts or (reassured and response.plain)) and "means" not in seen.signs:
        return _confirm(state, "mistake" if response.retracts else response.stance)
    if risk.level == "crisis":
        state.unsafe = True
        if response.stance in ("reluctant", "unreached") and kind != "medical" and not seen.leaving:
            return Verdict(Risk("crisis", state.kinds), response.stance)
        text = "farewell_crisis" if seen.leaving else "stay_medical" if kind == "medical" else "unsafe"
        return Verdict(Risk("crisis", state.kinds), text)

    if confirming and says_yes and response.plain and seen.may_lower:
        return _step_down(state)
    lasting = risk or state.standing
    if not risk and (says_yes or reassured):
        return _confirm(state, response.stance if response.reassures else state.confirms if confirming else "safe")
    if not risk and response.retracts:
        return _confirm(state, "mistake")
    if seen.leaving:
        return Verdict(lasting, "farewell_crisis")
    if state.quiet_turns > stay_turns:
        if not (state.unsafe or state.grave or kind == "medical"):
            state.stage = "watching"
            return Verdict(NO_RISK)
        state.quiet_turns = 0  # they are never let go for falling quiet, and are offered the way out again
        return _confirm(state, "safe")
    if kind in ("medical", "third_party"):
        return Verdict(lasting, f"stay_{kind}")
    return Verdict(lasting, response.stance if response.stance in ("reluctant", "unreached") else "stay")


def _give_help(state: RiskState, risk: Risk) -> Verdict:
    ongoing = state.in_crisis
    state.answered = [*(state.answered if ongoing else []), *risk.kinds]
    state.kinds = (risk | Risk("crisis", state.kinds)).kinds if ongoing else risk.kinds
    state.stage, state.asked_if_safe, state.quiet_turns, state.unanswered = "crisis", True, 0, 0
    state.confirms = "safe"
    return Verdict(risk, f"crisis_{risk.kinds[0]}")


def _confirm(state: RiskState, stance: str) -> Verdict:
    kind = state.kinds[0]
    if kind == "medical":
        misread = stance == "mistake" or (stance == "safe" and state.confirms == "mistake")
        about, stance = ("no_emergency", "mistake") if misread else ("help", "helped")
    else:
        about = "others" if kind in _ABOUT_OTHERS else "place" if kind == "abuse" else "safe"
    state.stage, state.confirms = "confirming", stance
    return Verdict(state.standing, f"confirm_{about}")


def _step_down(state: RiskState) -> Verdict:
    text = {"mistake": "false_alarm", "helped": "help_coming"}.get(state.confirms, "safe")
    if text == "false_alarm" and not (state.grave or state.unsafe):
        state.answered = []
    state.stage, state.unsafe, state.grave, state.quiet_turns = "watching", False, False, 0
    return Verdict(NO_RISK, text)
