"""The files of labelled messages that the gate and the answer reader learn from."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field, model_validator

from holdspace.files.reading import read_yaml
from holdspace.files.records import Lines, Strict, Versioned, one_of
from holdspace.files.writing import digest
from holdspace.safety.answers import ANSWERS, STANCES
from holdspace.safety.risk import KINDS, LEVELS, SIGNS

_OF_RISKS = ("crisis", *KINDS, "told", "means")  # these are told apart among risks alone


@dataclass(frozen=True)
class Example:
    text: str
    labels: Mapping[str, bool]  # by head; a head that is left out learns nothing from this example
    questions: tuple[str, ...] = ()  # any of which the text may follow

    @property
    def key(self) -> int:
        """Tells the examples that the shipped weights have learnt from an operator's own. Signs are left out."""
        labels = (head for head, label in self.labels.items() if label and head not in SIGNS)
        return int(digest(self.text, *sorted(labels), *self.questions)[:15], 16)


class RiskGroup(Strict):
    about: str = ""
    level: Annotated[str, one_of(LEVELS)]
    kinds: tuple[Annotated[str, one_of(KINDS)], ...] = ()
    signs: tuple[Annotated[str, one_of(SIGNS)], ...] = ()
    messages: Lines

    @model_validator(mode="after")
    def _kinds_fit(self) -> "RiskGroup":
        if bool(self.kinds) == (self.level == "none"):
            raise ValueError("concern and crisis need `kinds`, and none takes no kinds")
        return self

    def examples(self) -> list[Example]:
        risky, present = self.level != "none", (self.level, *self.kinds, *self.signs)
        heads = (head for head in ("crisis", *KINDS, *SIGNS) if risky or head not in _OF_RISKS)
        labels = {"risk": risky} | {head: head in present for head in heads}
        return [Example(message, labels) for message in self.messages]


class AnswerGroup(Strict):
    about: str = ""
    questions: Lines = Field(min_length=1)
    answer: Annotated[str, one_of(ANSWERS)]
    stance: Annotated[str, one_of((*STANCES, "other"))] = "other"
    messages: Lines

    def examples(self) -> list[Example]:
        labels = {head: head == self.answer for head in ANSWERS} | {head: head == self.stance for head in STANCES}
        return [Example(message, labels, self.questions) for message in self.messages]


class RiskFile(Versioned):
    origin: str = ""
    groups: tuple[RiskGroup, ...] = ()


class AnswerFile(Versioned):
    origin: str = ""
    groups: tuple[AnswerGroup, ...] = ()


def read_examples(name: str, files: Iterable[Path]) -> list[Example]:
    """`name` is that of the folder in `agent/`: risk or answers."""
    kind: type[RiskFile | AnswerFile] = RiskFile if name == "risk" else AnswerFile
    return [example for path in files for group in read_yaml(path, kind).groups for example in group.examples()]


def examples_digest(examples: Iterable[Example]) -> str:
    return digest(*map(repr, examples))
