"""`agent/settings.yml`."""

import datetime
from pathlib import Path
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import Field, field_validator

from holdspace.adviser.settings import AdviserSettings
from holdspace.files.records import Lines, Strict, Versioned, one_of
from holdspace.safety.gate import Safety
from holdspace.selection.choice import Confidence
from holdspace.selection.steering import Steering

MODES = ("none", "flagged", "all")
Hour = Annotated[int, Field(ge=0, le=24)]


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
    timezone: ZoneInfo | None = None  # this machine's
    waking_hours: tuple[Hour, Hour] = (9, 20)

    @field_validator("waking_hours")
    @classmethod
    def _in_order(cls, hours: tuple[int, int]) -> tuple[int, int]:
        if hours[0] >= hours[1]:
            raise ValueError("the first hour must come before the second")
        return hours

    def local(self, moment: float) -> datetime.datetime:
        return datetime.datetime.fromtimestamp(moment, datetime.UTC).astimezone(self.timezone)

    def when_awake(self, moment: float) -> float:
        """`moment`, or the start of the next waking hours."""
        local, (start, end) = self.local(moment), self.waking_hours
        morning = local.replace(hour=start, minute=0, second=0, microsecond=0)
        return moment if start <= local.hour < end else (morning + datetime.timedelta(local.hour >= end)).timestamp()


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
    adviser: AdviserSettings | None = None
