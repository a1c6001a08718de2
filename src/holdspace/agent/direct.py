"""The stage `answer`: what gets a fixed, true answer, and the notices that go before any answer."""

from collections.abc import Sequence

from holdspace.agent.context import Context
from holdspace.agent.oversight import Oversight
from holdspace.agent.settings import Disclosure, Settings
from holdspace.bank.fixed import Fixed
from holdspace.nlp.message import Reading

_HOUR = 3600
_FOR_A_PERSON = (Fixed.HUMAN, Fixed.ERASE, Fixed.MINOR)


def requests_of(reading: Reading) -> tuple[Fixed, ...]:
    if reading.foreign:
        return (Fixed.LANGUAGE,)
    if not reading.message.plain:
        return (Fixed.TEXT_ONLY if reading.arrival.attachment else Fixed.EMPTY,)
    return tuple(map(Fixed, reading.requests))


def is_passed_over(reading: Reading) -> bool:
    """An edit or a late message gets no reply, unless a person should hear of it."""
    return reading.arrival.aside and not {*requests_of(reading)} & {*_FOR_A_PERSON}


def keys_of(answered: Sequence[Fixed], oversight: Oversight, settings: Settings) -> list[str]:
    """Of the texts that are true of this service and this conversation."""
    changed = [*(Fixed.HUMAN, Fixed.PRIVACY, Fixed.ERASE) * oversight.reviewed, *[Fixed.IDENTITY] * oversight.joined]
    keys = [f"{fixed}_reviewed" if fixed in changed else fixed for fixed in answered]
    if settings.adviser and Fixed.PRIVACY in answered:
        keys.append("privacy_adviser" if settings.adviser.trusted else "privacy_outside")
    return keys + ["contact"] * bool(settings.contact and {*answered} & {*_FOR_A_PERSON})


def is_returning(context: Context, timing: Disclosure, now: float) -> bool:
    """For the first time, or after an absence."""
    return context.seen_at is None or now - context.seen_at >= timing.absence_hours * _HOUR


def notices_due(context: Context, reading: Reading, timing: Disclosure, now: float) -> list[str]:
    keys = []
    if context.disclosed_at is None or is_returning(context, timing, now):
        keys.append("disclosure")
    elif now - context.disclosed_at >= timing.interval_hours * _HOUR:
        keys.append("reminder")
    if keys or Fixed.IDENTITY in reading.requests:
        context.disclosed_at = now
    context.seen_at = now
    captioned = bool(reading.arrival.attachment and reading.message.plain)
    return keys + ["too_long"] * reading.message.clipped + ["caption_only"] * captioned
