"""The files of labelled messages that the gate learns from."""

from typing import Annotated

from pydantic import model_validator

from holdspace.files.records import Lines, Strict, Versioned, one_of
from holdspace.safety.risk import KINDS, LEVELS, SIGNS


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


class RiskFile(Versioned):
    origin: str = ""
    groups: tuple[RiskGroup, ...] = ()
