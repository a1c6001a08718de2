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
WITHDRAWAL = frozenset({"dependence", "quitting"})
ALERT_TURNS, DENIAL_TURNS = 8, 2  # that are listened to more closely: after risk was last voiced, and after a "no"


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
    """Only `safety` changes it. Its JSON is part of a stored context."""

    # asked: a concern's question awaits its answer. crisis: the agent is staying with the person.
    # confirming: it has asked whether they are really safe. watching: ordinary talk has resumed.
    stage: Literal["clear", "asked", "crisis", "confirming", "watching"] = "clear"
    kinds: tuple[str, ...] = ()
    minor: bool = False
    quiet_turns: int = 0  # since risk was last voiced
    signs: list[str] = Field(default_factory=list)  # of withdrawal, which may come in separate messages
    acknowledged: list[str] = Field(default_factory=list)  # signs that have had their text

    question: str = ""  # the last that the person was sent
    displaced: bool = False  # that question is a reviewer's
    withheld: bool = False  # the gate's question is held for a reviewer
    told: bool = False  # the concern was stated outright
    unanswered: int = 0  # messages that did not answer a concern's question

    answered: list[str] = Field(default_factory=list)  # kinds whose full crisis text this episode has had
    asked_if_safe: bool = False
    confirms: str = "safe"  # the stance that the confirming question checks
    unsafe: bool = False  # they said so, and have not confirmed otherwise
    grave: bool = False  # an overdose, a plan or the means was named

    @property
    def in_crisis(self) -> bool:
        return self.stage in ("crisis", "confirming")

    @property
    def in_play(self) -> bool:
        return self.in_crisis or self.stage == "asked"

    @property
    def closed_question(self) -> bool:
        """Whether the gate's own yes-or-no question is the last thing that the person was sent."""
        return not self.displaced and (self.stage in ("asked", "confirming") or self.asked_if_safe)

    @property
    def watchful(self) -> bool:
        return self.in_play or (self.stage == "watching" and self.quiet_turns <= ALERT_TURNS)

    @property
    def listening(self) -> bool:
        """Whether a message is read as an answer, which it also is just after a denial."""
        return bool(self.kinds) and (self.watchful or self.quiet_turns <= DENIAL_TURNS)

    @property
    def standing(self) -> Risk:
        """The risk of a message that adds nothing."""
        return Risk("concern", self.kinds) if self.in_play or self.unanswered else NO_RISK


def graver(first: RiskState, second: RiskState) -> RiskState:
    return max(
        first, second, key=lambda state: (state.stage == "crisis", state.in_crisis, state.in_play, state.watchful)
    )
