"""The overview, and the audit trail."""

import datetime
import re
from collections import Counter
from collections.abc import Callable

from flask import Blueprint, request
from werkzeug import Response

from holdspace.review.accounts import ADMINISTRATOR, REVIEWER
from holdspace.review.console.common import console, go, needs, page

routes = Blueprint("oversight", __name__)

DAYS, A_PAGE = 14, 100


def _decided(counts: Counter[str]) -> int:
    return sum(counts[outcome] for outcome in ("approved", "replaced", "edited", "rejected"))


def _ratio(above: float, below: float, digits: int | None = None) -> float | None:
    return round(above / below, digits) if below else None


FIGURES: tuple[tuple[str, str, Callable[[Counter[str]], float | None]], ...] = (
    ("Messages from clients", "", lambda counts: counts["turns"]),
    ("Reflections to each question", "", lambda counts: _ratio(counts["reflections"], counts["questions"], 1)),
    ("Drafts approved unedited", "%", lambda counts: _ratio(100 * counts["approved"], _decided(counts))),
    ("Mean wait for a decision", " s", lambda counts: _ratio(counts["waited"], _decided(counts))),
    ("Waits that ran out", "", lambda counts: counts["unattended"]),
    ("Referrals to crisis lines", "", lambda counts: counts["referrals"]),
)


@routes.get("/overview")
@needs(REVIEWER)
def overview() -> str:
    reviews = console().reviews
    today = datetime.datetime.fromtimestamp(reviews.clock(), datetime.UTC).date()
    days = [today - datetime.timedelta(back) for back in reversed(range(DAYS))]
    by_day = [*map(reviews.counts, days)]
    total = sum(by_day, Counter())
    return page(
        "overview.html",
        days=[f"{day.day} {day:%b}" for day in days],
        figures=[(name, unit, figure(total), [*map(figure, by_day)]) for name, unit, figure in FIGURES],
        moves=[(name.removeprefix("move:"), n, n) for name, n in total.most_common() if name.startswith("move:")],
    )


@routes.get("/audit")
@needs(ADMINISTRATOR)
def audit() -> str:
    reviews, before = console().reviews, re.fullmatch(r"\d{1,18}-\d{1,18}", request.args.get("before", ""))
    links = reviews.recent_trail(before[0] if before else None, A_PAGE)
    entries = [
        (f"{datetime.datetime.fromtimestamp(link.fields['at'], datetime.UTC):%Y-%m-%d %H:%M:%S}", link.fields)
        for link in links
    ]
    return page("audit.html", entries=entries, older=links[-1].id if len(links) == A_PAGE else None)


@routes.post("/audit")
@needs(ADMINISTRATOR)
def verify() -> Response:
    console().reviews.verify()
    return go("/audit", "verified")
