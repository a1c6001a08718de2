"""What a turn produces."""

from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any, Literal

from holdspace.bank.fixed import Fixed
from holdspace.safety.protocol import Step
from holdspace.safety.risk import NO_RISK, Risk
from holdspace.selection.selected import Selected

Source = Literal["bank", "safety", "fixed", "fallback", "notes", "guide", "signpost"]


class Flag(StrEnum):
    """Why a reviewer should look, most urgent first."""

    CRISIS, CONCERN, CHILD, HUMAN = "crisis", "concern", "child", "asked for a person"
    GUIDE = "alert from a guide"
    TAKEN_OVER, UNSURE, EVERY_REPLY = "taken over", "low confidence", "every reply"


@dataclass(frozen=True, kw_only=True)
class Answer(Selected):
    source: Source
    risk: Risk = NO_RISK
    notices: tuple[str, ...] = ()
    buttons: tuple[str, ...] = ()  # answers to offer; pressing one sends its words as a message
    fixed: Fixed | Step | None = None  # which text that is not the bank's
    requests: tuple[Fixed, ...] = ()  # that the message made, whether the text or a notice answers them
    alert: bool = False  # a guide asks for a reviewer
    check_in_hours: float | None = None  # from now; 0 calls one off
    advice: str | None = None  # what came of asking the adviser
    raised: bool = False  # the risk is the adviser's
    flag: Flag | None = None
    held: bool = False

    @property
    def label(self) -> str:
        """The action's label, or else what kind of fixed answer this is."""
        return self.action.label if self.action else self.reply_id.removeprefix("text:").replace("_", " ")

    @property
    def tag(self) -> str:
        then = f" + {self.then.action.code} {self.then.action.label}" if self.then else ""
        return f"[{self.action.code if self.action else self.source} {self.label}{then}]"

    def to_json(self, why: bool = False) -> dict[str, Any]:
        hidden = (
            "fixed",
            "requests",
            "alert",
            "check_in_hours",
            "advice",
            "raised",
            "flag",
            "held",
            *["why"] * (not why),
        )
        return {key: value for key, value in asdict(self).items() if key not in hidden}


SILENCE = Answer("", "text:none", source="fixed")
