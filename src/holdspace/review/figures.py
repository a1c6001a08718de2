"""What the overview says, and what each figure means."""

import datetime
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from holdspace.review.records import Case, Line
from holdspace.review.repository import Reviews

DAYS = 14
MOST_UNANSWERED = 30  # conversations


@dataclass(frozen=True)
class Figure:
    name: str
    meaning: str
    of: Callable[[Counter[str]], float | None]
    unit: str = ""


def _ratio(above: float, below: float, digits: int | None = None) -> float | None:
    return round(above / below, digits) if below else None


def _decided(counts: Counter[str]) -> int:
    return sum(counts[outcome] for outcome in ("approved", "replaced", "edited", "rejected"))


def _longest(counts: Counter[str]) -> int | None:
    return max((int(name.removeprefix("wait:")) for name in counts if name.startswith("wait:")), default=None)


FIGURES = (
    Figure(
        "People given crisis help",
        "Each person counts once, however often they were given the crisis lines.",
        lambda counts: counts["referrals"],
    ),
    Figure(
        "Longest wait for a reviewer", "Of a held reply or an alert, including those still waiting.", _longest, " s"
    ),
    Figure(
        "Mean wait for a reviewer",
        "From entering the queue to leaving it by any route, or until now.",
        lambda counts: _ratio(counts["waited"], max(counts["waits"], _decided(counts))),
        " s",
    ),
    Figure("Waits that ran out", "Times that nobody had come when the fallback was due.", lambda c: c["unattended"]),
    Figure(
        "Drafts approved unedited",
        "Of the held replies that a reviewer decided. Alerts and take-overs are left out.",
        lambda counts: _ratio(100 * counts["approved"], _decided(counts)),
        "%",
    ),
    Figure("Messages from clients", "Those that were answered or held.", lambda counts: counts["turns"]),
    Figure(
        "Reflections to each question",
        "Among the labelled replies that were sent.",
        lambda counts: _ratio(counts["reflections"], counts["questions"], 1),
    ),
    Figure("Questions with no answer", 'Those that got "I don\'t know".', lambda counts: counts["unanswered"]),
)


def by_day(reviews: Reviews) -> dict[datetime.date, Counter[str]]:
    """In UTC. Those who are waiting now count towards today."""
    now = reviews.clock()
    today = datetime.datetime.fromtimestamp(now, datetime.UTC).date()
    counts = {day: reviews.counts(day) for back in reversed(range(DAYS)) for day in [today - datetime.timedelta(back)]}
    for seconds in (round(now - case.draft.since) for case in reviews.cases("queue") if case.draft):
        counts[today].update({"waits": 1, "waited": seconds, f"wait:{seconds}": 1})
    return counts


def unanswered_questions(reviews: Reviews) -> Iterator[tuple[Case, Line]]:
    for case in reviews.cases("unanswered", MOST_UNANSWERED, newest_first=True):
        yield from ((case, line) for line in reviews.lines(case.key, case.unanswered[::-1]).values())
