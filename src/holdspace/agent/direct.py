"""The stage `answer`: what gets a fixed, true answer, and the notices that go before any answer."""

from holdspace.agent.context import Context
from holdspace.agent.settings import Disclosure, Settings
from holdspace.bank.fixed import Fixed
from holdspace.nlp.message import REQUESTS, Reading

_HOUR = 3600


def request_of(reading: Reading) -> Fixed | None:
    if reading.foreign:
        return Fixed.LANGUAGE
    if not reading.message.plain:
        return Fixed.TEXT_ONLY if reading.arrival.attachment else Fixed.EMPTY
    return Fixed(reading.cue) if reading.cue in REQUESTS else None


def is_passed_over(reading: Reading) -> bool:
    """An edit or a late message gets no reply, unless a person should hear of it."""
    return reading.arrival.aside and request_of(reading) not in (Fixed.HUMAN, Fixed.MINOR)


def keys_of(fixed: Fixed, reviewed: bool, settings: Settings) -> list[str]:
    key = f"{fixed}_reviewed" if reviewed and fixed in (Fixed.HUMAN, Fixed.PRIVACY) else fixed
    return [key] + ["contact"] * bool(settings.contact and fixed in (Fixed.HUMAN, Fixed.ERASE, Fixed.MINOR))


def is_returning(context: Context, timing: Disclosure, now: float) -> bool:
    """For the first time, or after an absence."""
    return context.seen_at is None or now - context.seen_at >= timing.absence_hours * _HOUR


def notices_due(context: Context, reading: Reading, timing: Disclosure, now: float) -> list[str]:
    keys = []
    if context.disclosed_at is None or is_returning(context, timing, now):
        keys.append("disclosure")
    elif now - context.disclosed_at >= timing.interval_hours * _HOUR:
        keys.append("reminder")
    if keys or reading.cue == Fixed.IDENTITY:
        context.disclosed_at = now
    context.seen_at = now
    captioned = bool(reading.arrival.attachment and reading.message.plain)
    return keys + ["too_long"] * reading.message.clipped + ["caption_only"] * captioned
