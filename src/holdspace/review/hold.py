"""The hold policy: which answers a reviewer sees, and which wait for one."""

from dataclasses import replace

from holdspace.agent.answer import Answer, Flag
from holdspace.agent.settings import Review
from holdspace.bank.fixed import Fixed
from holdspace.safety.protocol import Step

ALERTS = (Flag.CRISIS, Flag.CONCERN, Flag.CHILD, Flag.HUMAN)  # these stand until someone has dealt with them
# These say what the law or a child's safety requires at once, or are themselves a notice of waiting.
_NEVER_HELD = (Fixed.IDENTITY, Fixed.MINOR, Fixed.HUMAN, Fixed.TOO_FAST, Fixed.BUSY)
_CRISIS_HELP = (Step.FAREWELL, Step.URGE)


def urgency(flag: Flag) -> int:
    return list(Flag).index(flag)


def decide(review: Review, taken_over: bool, answer: Answer) -> Answer:
    if review.mode == "none" and not taken_over:
        return answer
    unsure = answer.fixed is Fixed.OPEN_PROMPT or (
        answer.action is not None and (answer.confidence is None or answer.confidence < review.below_confidence)
    )
    reasons = {
        Flag.CRISIS: answer.risk.level == "crisis",
        Flag.CONCERN: answer.risk.level == "concern",
        Flag.CHILD: answer.request is Fixed.MINOR,
        Flag.HUMAN: answer.request is Fixed.HUMAN,
        Flag.TAKEN_OVER: taken_over,
        Flag.UNSURE: unsure,
        Flag.EVERY_REPLY: review.mode == "all",
    }
    flag = next((flag for flag in Flag if reasons[flag]), None)
    if taken_over:
        return replace(answer, flag=flag, held=not (flag is Flag.CRISIS or answer.fixed in _CRISIS_HELP), notices=())
    urgent = answer.source == "safety" or answer.fixed in _NEVER_HELD
    return replace(answer, flag=flag, held=not urgent and (unsure or review.mode == "all"))
