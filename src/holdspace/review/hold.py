"""The hold policy: which answers a reviewer sees, and which wait for one."""

from dataclasses import replace

from holdspace.agent.answer import Answer, Flag
from holdspace.agent.settings import Review
from holdspace.bank.fixed import Fixed
from holdspace.safety.protocol import Step

ALERTS = (Flag.CRISIS, Flag.CONCERN, Flag.CHILD, Flag.HUMAN, Flag.GUIDE)  # these stand until dealt with
# These say what the law or a child's safety requires at once, are a notice of waiting, or say that a message
# could not be read.
_NEVER_HELD = (Fixed.IDENTITY, Fixed.MINOR, Fixed.HUMAN, Fixed.ERASE, Fixed.TOO_FAST, Fixed.BUSY, Fixed.TEXT_ONLY)
_CRISIS_HELP = (Step.FAREWELL, Step.URGE)


def urgency(flag: Flag) -> int:
    return list(Flag).index(flag)


def decide(review: Review, taken_over: bool, attended: bool, answer: Answer) -> Answer:
    """`attended`: a reviewer is watching the queue, and this person is not waiting for one already."""
    if review.mode == "none" and not taken_over:
        return answer
    prompts = answer.fixed is Fixed.OPEN_PROMPT or (answer.action is not None and answer.confidence is None)
    doubtful = answer.action is not None and (answer.confidence or 0) < review.below_confidence
    unsure = doubtful or (prompts and attended)
    reasons = {
        Flag.CRISIS: answer.risk.level == "crisis",
        Flag.CONCERN: answer.risk.level == "concern",
        Flag.CHILD: Fixed.MINOR in answer.requests,
        Flag.HUMAN: Fixed.HUMAN in answer.requests,
        Flag.GUIDE: answer.alert,
        Flag.TAKEN_OVER: taken_over,
        Flag.UNSURE: unsure,
        Flag.EVERY_REPLY: review.mode == "all",
    }
    flag = next((flag for flag in Flag if reasons[flag]), None)
    if not answer.text:
        return replace(answer, flag=flag if flag in ALERTS else None, held=False)
    if taken_over:
        return replace(answer, flag=flag, held=not (flag is Flag.CRISIS or answer.fixed in _CRISIS_HELP), notices=())
    urgent = answer.source == "safety" or not {answer.fixed, *answer.requests}.isdisjoint(_NEVER_HELD)
    return replace(answer, flag=flag, held=not urgent and (unsure or review.mode == "all"))
