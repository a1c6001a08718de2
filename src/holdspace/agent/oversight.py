"""What lies around a turn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from holdspace.agent.answer import Answer
from holdspace.bank.fixed import Fixed
from holdspace.nlp.message import AS_TEXT, Arrival


@dataclass(frozen=True)
class Said:
    """A message that a reviewer sent."""

    text: str
    at: float


@dataclass(frozen=True)
class Oversight:
    decide: Callable[[Answer], Answer] = lambda answer: answer  # the hold policy
    reviewed: bool = False
    joined: bool = False  # a person has written in this conversation
    said: Sequence[Said] = ()
    earlier: Sequence[tuple[str, str]] = ()  # messages and their replies, for a context that has been lost
    refusal: Fixed | None = None  # stands in for the bank, past a limit
    arrival: Arrival = AS_TEXT


ALONE = Oversight()
