"""The overview, and the audit trail."""

import datetime
import re
from collections import Counter

from flask import Blueprint, abort, request

from holdspace.files.spool import Spool
from holdspace.review import figures
from holdspace.review.accounts import ADMINISTRATOR, REVIEWER
from holdspace.review.console.common import console, needs, page

routes = Blueprint("oversight", __name__)

A_PAGE, SEARCHED = 100, 5000  # entries
FILTERS = ("who", "what", "case")


@routes.get("/overview")
@needs(REVIEWER)
def overview() -> str:
    by_day = figures.by_day(console().reviews)
    total = sum(by_day.values(), Counter())
    return page(
        "overview.html",
        days=[f"{day.day} {day:%b}" for day in by_day],
        figures=[(own, own.of(total), [*map(own.of, by_day.values())]) for own in figures.FIGURES],
        moves=[(name.removeprefix("move:"), n, n) for name, n in total.most_common() if name.startswith("move:")],
        unanswered=[*figures.unanswered_questions(console().reviews)],
    )


@routes.get("/audit")
@needs(ADMINISTRATOR)
def audit() -> str:
    reviews, query = console().reviews, {name: request.args.get(name, "").strip() for name in (*FILTERS, "day")}
    reviews.take_in(Spool(console().project.unaudited))
    start, end = _span(query["day"])
    before = re.fullmatch(r"\d{1,18}-\d{1,18}", request.args.get("before", ""))
    links = reviews.recent_trail(before[0] if before else end, SEARCHED, start)
    found = [
        link for link in links if all(query[name].lower() in link.fields.get(name, "").lower() for name in FILTERS)
    ]
    last = found[A_PAGE - 1] if len(found) > A_PAGE else links[-1] if len(links) == SEARCHED else None
    local = reviews.settings.review.local
    entries = [(local(own.fields.get("done_at", own.fields["at"])), own.fields) for own in found[:A_PAGE]]
    return page("audit.html", entries=entries, query=query, older=last and last.id)


def _span(day: str) -> tuple[str, str | None]:
    """Of a day in the service's time zone, as ids of the trail."""
    if not day:
        return "-", None
    try:
        start = datetime.datetime.strptime(day, "%Y-%m-%d").replace(tzinfo=console().reviews.settings.review.timezone)
        first, last = (f"{max(round(1000 * own.timestamp()), 1)}-0" for own in (start, start + datetime.timedelta(1)))
    except (ValueError, OverflowError):
        abort(400, "Give the day as in 2030-01-31.")
    return first, last


@routes.post("/audit")
@needs(ADMINISTRATOR)
def verify() -> str:
    return page("notice.html", notice=f"The audit trail is whole: {console().reviews.verify():,} entries.")
