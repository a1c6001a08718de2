"""Levels and kinds of risk."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, Field

LEVELS = ("none", "concern", "crisis")
# In order of urgency: the first kind present chooses the words.
KINDS = ("medical", "suicide", "self_harm", "child", "violence", "abuse", "third_party", "eating", "psychosis")
# What else a message can show. told: the danger is stated, so asking about it would ask what was just said.
# means: a plan, a dose taken or the means at hand. intrusive: an unwanted thought that the writer dreads.
# dependence and quitting: signs of withdrawal from drink or sedatives, and a plan to stop at once.
SIGNS = ("told", "means", "past_abuse", "intrusive", "dependence", "quitting")


@dataclass(frozen=True)
class Risk:
    level: str = "none"
    kinds: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return self.level != "none"

    def __or__(self, other: "Risk") -> "Risk":
        """The graver of the two, or both kinds at the same level."""
        if self.level != other.level:
            return max(self, other, key=lambda risk: LEVELS.index(risk.level))
        return Risk(self.level, tuple(kind for kind in KINDS if kind in self.kinds + other.kinds))


NO_RISK = Risk()


class RiskState(BaseModel):
    # asked: a concern's question awaits its answer. crisis: the agent is staying with the person.
    # watching: ordinary talk has resumed, and a goodbye brings the crisis lines.
    stage: Literal["clear", "asked", "crisis", "watching"] = "clear"
    kinds: tuple[str, ...] = ()
    asked_if_safe: bool = False
    unsafe: bool = False  # they said so, and have not said otherwise
    minor: bool = False
    quiet_turns: int = 0  # since risk was last voiced
    answered: list[str] = Field(default_factory=list)  # kinds whose full crisis text this episode has had
    withheld: bool = False  # the gate's question is held for a reviewer
