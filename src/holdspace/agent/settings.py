"""`agent/settings.yml`."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from holdspace.files.records import Lines, Strict, Versioned, one_of
from holdspace.safety.gate import Safety
from holdspace.selection.choice import Confidence
from holdspace.selection.steering import Steering

MODES = ("none", "flagged", "all")


class Disclosure(Strict):
    interval_hours: float = Field(default=3, gt=0)
    absence_hours: float = Field(default=1, gt=0)


class Review(Strict):
    mode: Annotated[str, one_of(MODES)] = "flagged"
    below_confidence: float = Field(default=0, ge=0, le=1)
    claim_minutes: float = Field(default=5, gt=0)
    takeover_minutes: float = Field(default=60, gt=0)
    fallback_minutes: float = Field(default=5, gt=0)
    fallback: Annotated[str, one_of(("text", "draft", "nothing"))] = "text"
    escalate_minutes: float = Field(default=2, gt=0)
    webhook_url: str | None = Field(default=None, pattern=r"^https?://\S+$")


class Limits(Strict):
    messages_in_ten_minutes: int = Field(default=600, ge=1)
    turns_at_once: int = Field(default=64, ge=1)


class Settings(Versioned):
    region: str = "worldwide"
    contact: str | None = None
    model: Path | None = None
    redis_url: str | None = None
    redis_prefix: str = Field(default="holdspace", pattern=r"^[\w.:-]+$")
    retention_days: float = Field(default=30, ge=0.01, le=3650)
    audit_days: float = Field(default=365, ge=0.01, le=36500)
    personal_details: Lines = ()
    disclosure: Disclosure = Disclosure()
    safety: Safety = Safety()
    steering: Steering = Steering()
    confidence: Confidence = Confidence()
    review: Review = Review()
    limits: Limits = Limits()
