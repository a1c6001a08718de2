"""The fixed texts that can be a turn's answer, apart from the gate's. Each value is a key of `agent/texts.yml`."""

from enum import StrEnum


class Fixed(StrEnum):
    OPEN_PROMPT, OUTAGE, BUSY, TOO_FAST = "open_prompt", "outage", "busy", "too_fast"
    EMPTY, TEXT_ONLY, LANGUAGE = "empty", "text_only", "language"
    MINOR, MEDICATION, ERASE, HUMAN = "minor", "medication", "erase", "human"
    IDENTITY, PRIVACY, DIAGNOSIS = "identity", "privacy", "diagnosis"
    UNKNOWN = "unknown"


REFUSALS = (Fixed.OUTAGE, Fixed.BUSY, Fixed.TOO_FAST)
