"""The files of labelled messages that the two classifiers learn from."""

from typing import Annotated

from pydantic import model_validator

from holdspace.agent.cues import LEARNED
from holdspace.agent.safety.risk import KINDS, LEVELS
from holdspace.files import Strict, Versioned
from holdspace.index.reply import Lines, one_of


class RiskGroup(Strict):
    about: str = ""
    level: Annotated[str, one_of(LEVELS)]
    kinds: tuple[Annotated[str, one_of(KINDS)], ...] = ()
    messages: Lines

    @model_validator(mode="after")
    def _kinds_fit(self) -> "RiskGroup":
        if bool(self.kinds) == (self.level == "none"):
            raise ValueError("concern and crisis need `kinds`, and none takes no kinds")
        return self


class RiskFile(Versioned):
    origin: str = ""
    groups: tuple[RiskGroup, ...] = ()


class CueFile(Versioned):
    origin: str = ""
    cues: dict[Annotated[str, one_of((*LEARNED, "other"))], Lines]
