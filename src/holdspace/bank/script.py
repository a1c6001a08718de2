"""Approved text that is not chosen by the model: a guide's steps, and the service's answers to questions."""

import re
from collections.abc import Iterator
from typing import Annotated

from pydantic import AfterValidator, Field

from holdspace.bank.actions import ACTIONS
from holdspace.bank.reply import Approval, Identifier
from holdspace.files.records import Line, Lines, Strict, fold, one_of
from holdspace.files.writing import digest
from holdspace.nlp.message import KINDS

END = "end"
RETURN = "return"  # in `offered_on`: someone with a plan has come back
MOST_STEPS, MOST_CHOICES = 200, 8
# What a step's answer can be noted as, and so said back.
NOTED = ("matter", "goal", "reason", "options", "plan", "when", "obstacle", "backup", "score")
OF_THE_SERVICE = ("lines", "child_lines", "emergency", "directory", "contact", "retention")
PLACEHOLDER = re.compile(r"\{([^{}]*)\}")

Name = Annotated[Line, AfterValidator(fold)]


class Script(Strict):
    id: Identifier
    approval: Approval | None = None

    @property
    def digest(self) -> str:
        return digest(self.model_dump_json(exclude={"approval"}, exclude_defaults=True))

    @property
    def approved(self) -> bool:
        return self.approval is not None and self.approval.digest == self.digest

    @property
    def state(self) -> str:
        return "approved" if self.approved else "edited" if self.approval else "unapproved"

    @property
    def examples(self) -> tuple[str, ...]:
        """Messages that ask for it."""
        raise NotImplementedError

    def texts(self) -> Iterator[str]:
        """All that it can send."""
        raise NotImplementedError


class Signpost(Script):
    text: Line
    regions: dict[Name, Line] = Field(default_factory=dict)  # a sentence more for each
    questions: Lines = Field(min_length=1)

    @property
    def examples(self) -> tuple[str, ...]:
        return self.questions

    def texts(self) -> Iterator[str]:
        yield from (self.text, *self.regions.values())


class Option(Strict):
    say: Annotated[Line, Field(max_length=60)]
    also: Lines = ()  # other ways to type it
    value: int | None = None
    go: Name | None = None


class Branch(Strict):
    when: Name
    below: int | None = None
    at_least: int | None = None
    go: Name

    def taken(self, value: int | None) -> bool:
        if value is None:
            return False
        return (self.below is None or value < self.below) and (self.at_least is None or value >= self.at_least)


class GuideStep(Strict):
    id: Name
    say: Line | None = None
    action: Annotated[str, one_of(tuple(ACTIONS))] | None = None
    answer: Annotated[str, one_of(("text", "number", "choice"))] | None = (
        None  # with none, the next step follows at once
    )
    range: tuple[int, int] = (0, 10)
    choices: tuple[Option, ...] = Field(default=(), max_length=MOST_CHOICES)
    scale: Name | None = None  # choices that several steps share
    help: Line | None = None  # for "I don't know"
    note: Annotated[str, one_of(NOTED)] | None = None
    reflect: bool = True
    sum: tuple[Name, ...] = ()
    alert: bool = False
    check_in_hours: float | None = Field(default=None, gt=0, le=24 * 28)
    branches: tuple[Branch, ...] = ()
    go: Name | None = None


class Guide(Script):
    name: Line
    calming: bool = False  # it makes no plan, so it may run while the gate is wary
    asked_by: Lines = ()
    offer: Line | None = None  # without one, it starts unasked
    offered_on: tuple[Annotated[str, one_of((*KINDS, RETURN))], ...] = ()
    suits: Lines = ()
    unsuited: Lines = ()
    from_turn: int = Field(default=2, ge=1)
    scales: dict[Name, tuple[Option, ...]] = Field(default_factory=dict)
    steps: tuple[GuideStep, ...] = Field(min_length=1, max_length=MOST_STEPS)

    @property
    def examples(self) -> tuple[str, ...]:
        return self.asked_by

    def texts(self) -> Iterator[str]:
        yield from filter(None, (self.name, self.offer))
        for step in self.steps:
            yield from filter(None, (step.say, step.help, *(option.say for option in self.options(step))))

    def step(self, name: str | None) -> GuideStep | None:
        return next((step for step in self.steps if step.id == name), None)

    def options(self, step: GuideStep) -> tuple[Option, ...]:
        return self.scales.get(step.scale or "", step.choices)

    def following(self, step: GuideStep) -> str:
        """Where it leads when no choice or branch says otherwise."""
        at = self.steps.index(step) + 1
        return step.go or (self.steps[at].id if at < len(self.steps) else END)

    def exits(self, step: GuideStep) -> set[str]:
        return {
            self.following(step),
            *filter(None, (own.go for own in self.options(step))),
            *(own.go for own in step.branches),
        }
