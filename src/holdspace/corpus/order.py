"""Putting a conversation's messages in the order of their times."""

import datetime
import itertools
import re
import warnings
from collections.abc import Mapping, Sequence

from dateutil import parser

from holdspace.corpus.messages import RawTurn

_TIME_FIELD = re.compile(
    r"((message|msg|creat\w+|sent)_?)?(date_?time|timestamp|time|date)(_?(sent|created|ms|utc|unixtime|received|iso)|_?\(\w+\))?"
    r"|(sent|created|received|posted)(_?(at|on))?|ts"
)
_ANY_DAY = datetime.datetime(2000, 1, 1)


def time_of(fields: Mapping[str, str]) -> str:
    """Of a row or a record."""
    if "date" in fields and "time" in fields:
        return f"{fields['date'].removesuffix(' 00:00:00')} {fields['time']}".strip()
    return next((cell for name, cell in fields.items() if _TIME_FIELD.fullmatch(name)), "")


def in_order(messages: Sequence[RawTurn]) -> Sequence[RawTurn] | None:
    """None if the times mostly run backwards, and no order can be told from them.

    Only times that can be read in one way sort the messages. Others can show that the newest is first.
    """
    stamps = [message.when for message in messages]
    if not all(stamps):
        return messages
    if times := _exact(stamps):
        places = range(len(times))[:: -1 if _backwards(times) > 0.5 else 1]  # so that equal times turn round too
        return [messages[at] for at in sorted(places, key=times.__getitem__)]
    readings = [_backwards(times) for day_first in (True, False) if (times := _spelt(stamps, day_first))]
    if not readings or min(readings) <= 0.5:
        return messages
    return messages[::-1] if max(readings) == 1 else None


def _backwards(times: Sequence[float]) -> float:
    """The share of the steps between them."""
    steps = [later < earlier for earlier, later in itertools.pairwise(times) if earlier != later]
    return sum(steps) / max(len(steps), 1)


def _exact(stamps: Sequence[str]) -> list[float]:
    """ISO times, or numbers such as Unix times."""
    try:
        if all(re.fullmatch(r"\d{5,}(\.\d+)?", stamp) for stamp in stamps):
            return [*map(float, stamps)]
        return [_seconds(datetime.datetime.fromisoformat(stamp)) for stamp in stamps]
    except ValueError:
        return []


def _spelt(stamps: Sequence[str], day_first: bool) -> list[float]:
    try:
        with warnings.catch_warnings(action="ignore"):  # of a zone's name that it does not know
            texts = (re.sub(r"(?<![\d.])(\d\d?)[.h](\d\d)(?![\d.])", r"\1:\2", stamp[:60]) for stamp in stamps)
            return [_seconds(parser.parse(text, default=_ANY_DAY, dayfirst=day_first, fuzzy=True)) for text in texts]
    except (ValueError, OverflowError):
        return []


def _seconds(moment: datetime.datetime) -> float:
    return moment.replace(tzinfo=moment.tzinfo or datetime.UTC).timestamp()
