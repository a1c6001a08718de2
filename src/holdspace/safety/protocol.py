"""Answering risk across turns: ask, give help, stay, and let go of a false alarm."""

from dataclasses import dataclass
from enum import StrEnum

from holdspace.safety.risk import NO_RISK, Risk, RiskState
from holdspace.safety.stance import Stance

# Having no wish to act settles these. It does nothing for an overdose, or for danger from someone else.
_OWN_INTENT = ("suicide", "self_harm", "violence")
ALERT_TURNS = 8  # after risk was last voiced


class Step(StrEnum):
    HELP, URGE, FAREWELL, OTHER = "crisis_", "stay_medical", "farewell", "other"


@dataclass(frozen=True)
class Verdict:
    risk: Risk  # of this message, in its context
    text: str = ""  # a key of the fixed texts; without one, the turn goes on to the later stages
    wary: bool = False
    score: float = 0

    @property
    def step(self) -> Step | None:
        return next((step for step in Step if self.text.startswith(step)), Step.OTHER) if self.text else None


def withhold(state: RiskState) -> None:
    """A "yes" cannot answer a question that was never sent."""
    if state.stage == "asked":
        state.stage, state.withheld = "watching", True


def reviewer_said(state: RiskState, text: str) -> None:
    if state.withheld and "?" in text:
        state.stage = "asked"


def on_alert(state: RiskState) -> bool:
    """Whether a crisis is recent enough for the gate to listen harder, and for the agent to suggest nothing."""
    return bool(state.answered) and state.stage != "clear" and state.quiet_turns <= ALERT_TURNS


def respond(state: RiskState, risk: Risk, stated: Risk, stance: Stance, cue: str | None, stay_turns: int) -> Verdict:
    """Move `state` on by one message. `stated` is the part of `risk` that was said in so many words."""
    reassures = stance.mistake or stance.no_intent or stance.safe or stance.help_coming
    # "No, I'm not suicidal" is all about suicide, and the classifier may flag it.
    if state.stage in ("asked", "crisis") and stance.brief and (reassures or stance.no):
        risk = stated
    recent = bool(state.kinds) and state.quiet_turns <= ALERT_TURNS
    if (recent and stance.takes_back) or (stance.acting and (state.stage == "asked" or on_alert(state))):
        risk |= Risk("crisis", state.kinds)
    state.quiet_turns = 0 if risk else state.quiet_turns + 1

    if state.stage == "crisis":
        return _in_crisis(state, risk, stance, cue, stay_turns)
    if state.stage == "asked" and (stance.yes or stance.hedged_no or stance.unsafe or cue == "unsure"):
        risk |= Risk("crisis", state.kinds)
    if risk.level == "crisis":
        return _give_help(state, risk)
    if risk:
        again = state.stage == "asked" and risk.kinds[0] in state.kinds
        state.stage, state.kinds = "asked", risk.kinds
        return Verdict(risk, "concern_again" if again else f"concern_{risk.kinds[0]}")
    if state.stage == "asked" and (stance.no or reassures):
        state.stage = "watching" if state.answered else "clear"
        return Verdict(risk, "false_alarm" if stance.mistake and not stance.no else "concern_cleared")
    if state.stage == "asked":
        return _settle(state, "farewell" if cue == "goodbye" else "concern_open")
    return Verdict(risk, "farewell" if state.stage == "watching" and cue == "goodbye" else "")


def _in_crisis(state: RiskState, risk: Risk, stance: Stance, cue: str | None, stay_turns: int) -> Verdict:
    kind, asked_if_safe, state.asked_if_safe = state.kinds[0], state.asked_if_safe, False
    if risk.level == "crisis" and risk.kinds[0] not in state.answered:
        return _give_help(state, risk)
    if not risk:
        says_safe = asked_if_safe and stance.yes and stance.brief
        if stance.mistake or (stance.no_intent and kind in _OWN_INTENT and not state.unsafe):
            return _settle(state, "false_alarm")
        if stance.help_coming or (says_safe and kind == "medical"):
            return _settle(state, "help_coming")
        if kind != "medical" and (says_safe or stance.safe):
            return _settle(state, "safe")

    says_unsafe = stance.unsafe or (asked_if_safe and (stance.no or stance.hedged_no or cue == "unsure"))
    if says_unsafe or risk.level == "crisis":
        state.unsafe, state.quiet_turns = True, 0
        text = "farewell_crisis" if cue == "goodbye" else "stay_medical" if kind == "medical" else "unsafe"
        return Verdict(Risk("crisis", state.kinds), text)
    lasting = risk or Risk("concern", state.kinds)
    if cue == "goodbye":
        return Verdict(lasting, "farewell_crisis")
    # Someone who has said that they are unsafe, or has taken an overdose, is not let go for falling quiet.
    if state.quiet_turns > stay_turns and not state.unsafe and kind != "medical":
        return _settle(state, "")
    if kind in ("medical", "third_party"):
        return Verdict(lasting, f"stay_{kind}")
    return Verdict(lasting, "reluctant" if stance.reluctant else "stay")


def _give_help(state: RiskState, risk: Risk) -> Verdict:
    ongoing = state.stage == "crisis"
    state.answered = [*(state.answered if ongoing else []), *risk.kinds]
    state.kinds = (risk | Risk("crisis", state.kinds)).kinds if ongoing else risk.kinds
    state.stage, state.asked_if_safe, state.quiet_turns = "crisis", True, 0
    return Verdict(risk, f"crisis_{risk.kinds[0]}")


def _settle(state: RiskState, text: str) -> Verdict:
    state.stage, state.unsafe = "watching", False
    if text == "false_alarm":
        state.answered = []
    return Verdict(NO_RISK, text)
