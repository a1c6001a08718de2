"""A reply that was chosen, and why."""

from dataclasses import dataclass


def is_of_the_bank(reply_id: str) -> bool:
    """The ids of other words start with their kind, as in `text:`, `guide:` and `signpost:`."""
    return ":" not in reply_id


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
    kinds: tuple[str, ...] = ()  # all that the message was read as; `cue` is the first
    chosen_by: str = "scorer"  # or adviser


@dataclass(frozen=True)
class Selected:
    text: str
    reply_id: str
    action: ChosenAction | None = None
    move: str | None = None
    confidence: float | None = None
    alternatives: tuple[Alternative, ...] = ()
    why: Why | None = None
    then: Alternative | None = None  # the second reply of a pair, which `text` ends with

    @property
    def advised(self) -> bool:
        return bool(self.why and self.why.chosen_by == "adviser")

    def as_part(self) -> Alternative | None:
        return Alternative(self.text, self.reply_id, self.action, self.move) if self.action and self.move else None
