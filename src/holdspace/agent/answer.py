"""What a turn produces."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

from holdspace.agent.safety.risk import NO_RISK, Risk


@dataclass(frozen=True)
class ChosenAction:
    code: str
    label: str
    probability: float


@dataclass(frozen=True)
class Alternative:
    text: str
    reply_id: str
    action: ChosenAction
    move: str


@dataclass(frozen=True)
class Rejection:
    reply_id: str
    text: str
    reason: str


@dataclass(frozen=True)
class Why:
    cue: str | None
    leading_actions: tuple[ChosenAction, ...]
    hamming_distance: int | None
    score: float | None
    assumptions: tuple[str, ...]
    rejected: tuple[Rejection, ...]


@dataclass(frozen=True)
class Answer:
    text: str
    source: Literal["bank", "safety", "fixed", "fallback"]
    reply_id: str  # of a bank entry, or `text:` and the key of a fixed text
    action: ChosenAction | None = None
    move: str | None = None
    confidence: float | None = None
    risk: Risk = NO_RISK
    notices: tuple[str, ...] = ()
    alternatives: tuple[Alternative, ...] = ()
    why: Why | None = None
    flag: str | None = None  # why a reviewer should look
    held: bool = False

    @property
    def label(self) -> str:
        """The action's label, or else what kind of fixed answer this is."""
        return self.action.label if self.action else self.reply_id.removeprefix("text:").replace("_", " ")

    @property
    def is_crisis_help(self) -> bool:
        return self.risk.level == "crisis" or self.reply_id in (
            "text:farewell",
            "text:farewell_crisis",
            "text:stay_medical",
        )

    @property
    def tag(self) -> str:
        return f"[{self.action.code if self.action else self.source} {self.label}]"

    def to_json(self, why: bool = False) -> dict[str, Any]:
        hidden = ("flag", "held") if why else ("flag", "held", "why")
        return {key: value for key, value in asdict(self).items() if key not in hidden}
