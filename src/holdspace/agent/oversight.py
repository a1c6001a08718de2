"""What lies around a turn, and which answers a reviewer sees."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from holdspace.agent.answer import Answer
from holdspace.agent.settings import Review

# Why a reviewer should look, most urgent first. An alert stands until someone has dealt with it.
ALERTS = ("crisis", "concern", "child", "asked for a person")
FLAGS = (*ALERTS, "taken over", "low confidence", "every reply")
# These say what the law or a child's safety requires at once, or are themselves a notice of waiting.
_NEVER_HELD = ("text:identity", "text:minor", "text:human", "text:too_fast", "text:busy")


@dataclass(frozen=True)
class Said:
    """A message that a reviewer sent."""

    text: str
    at: float


@dataclass(frozen=True)
class Oversight:
    mode: str = "none"
    taken_over: bool = False
    said: Sequence[Said] = ()
    earlier: Sequence[tuple[str, str]] = ()  # messages and their replies, for a context that has been lost
    refusal: str | None = None  # the key of a fixed text that stands in for the bank, past a limit

    def judge(self, answer: Answer, cue: str | None, review: Review) -> Answer:
        if self.mode == "none" and not self.taken_over:
            return answer
        unsure = answer.reply_id == "text:open_prompt" or (
            answer.action is not None and (answer.confidence is None or answer.confidence < review.below_confidence)
        )
        reasons = {
            "crisis": answer.risk.level == "crisis",
            "concern": answer.risk.level == "concern",
            "child": cue == "minor",
            "asked for a person": cue == "human",
            "taken over": self.taken_over,
            "low confidence": unsure,
            "every reply": self.mode == "all",
        }
        flag = next((flag for flag in FLAGS if reasons[flag]), None)
        if self.taken_over:
            return replace(answer, flag=flag, held=not answer.is_crisis_help, notices=())
        urgent = answer.source == "safety" or answer.reply_id in _NEVER_HELD
        return replace(answer, flag=flag, held=not urgent and (unsure or self.mode == "all"))


ALONE = Oversight()
