"""The inbox: the queue, one conversation, and its notes and other replies."""

import itertools
from collections.abc import Callable
from typing import Any

from flask import Blueprint, abort, g, request

from holdspace.agent.answer import Flag
from holdspace.bank.actions import MOVES
from holdspace.bank.search import search_bank
from holdspace.errors import HoldspaceError, StoreError
from holdspace.review import decisions, personal_data
from holdspace.review.accounts import ADMINISTRATOR, REVIEWER
from holdspace.review.change import Change
from holdspace.review.console.common import console, needs, page
from holdspace.review.records import CLIENT, Case

routes = Blueprint("cases", __name__)

WAITING, RECENT, LINES, FOUND = 100, 10, 200, 6
_DONE = {"reject": "Closed. Nothing was sent.", "erase": "Erased."}


def _case(key: str) -> Case:
    return console().reviews.case(key) or abort(404, "That conversation has expired or been erased.")


def _row(case: Case) -> tuple[Case, list[str]]:
    """With the words that raised its alert, or else the client's last."""
    reviews = console().reviews
    if case.draft and case.draft.raised_by:
        return case, [line.text for line in reviews.lines(case.key, case.draft.raised_by).values()]
    return case, [line.text for line in reviews.transcript(case, 8).values() if line.by == CLIENT][-1:]


def _inbox(template: str, case: Case | None, **values: Any) -> str:
    project, reviews = console().project, console().reviews
    waiting = [_row(own) for own in reviews.cases("queue", WAITING) if own.place is not None]
    recent = [_row(own) for own in reviews.cases("cases", RECENT, newest_first=True) if own.place is None]
    values |= {"waiting": waiting, "recent": recent, "total": reviews.sizes()[0] if len(waiting) == WAITING else 0}
    if case:
        draft = case.draft
        options = [
            own for own in ([draft, *draft.alternatives] if draft else []) if not decisions.is_revoked(project, own)
        ]
        revoked = bool(draft) and draft not in options
        # In a take-over the box is the reviewer's own, and the draft is only one of the other replies.
        offered = options.pop(0).text if draft and not (revoked or case.taken_by) else ""
        values |= {"lines": reviews.transcript(case, LINES), "context": reviews.store.load(case.conversation)[0]}
        values |= {"options": options, "offered": offered, "revoked": revoked, "moves": MOVES}
    return page(template, case=case, **values)


@routes.get("/queue")
@routes.get("/case/<key>")
@needs(REVIEWER)
def inbox(key: str | None = None) -> str:
    return _inbox("inbox.html", _case(key) if key else None)


@routes.get("/queue/live")
@routes.get("/case/<key>/live")
@needs(REVIEWER)
def live(key: str | None = None) -> str:
    return _inbox("inbox_live.html", _case(key) if key else None)


@routes.get("/queue/crises")
@needs(REVIEWER)
def crises() -> list[dict[str, str]]:
    """Those that nobody has taken up, for the alarm on every page."""
    reviews = console().reviews
    drafts = ((case, case.draft) for case in reviews.cases("queue", WAITING) if case.draft)
    return [
        {"path": f"/case/{case.key}", "id": f"{case.key} {draft.since}"}
        for case, draft in itertools.takewhile(lambda pair: pair[1].flag is Flag.CRISIS, drafts)
        if not case.holder(reviews.clock())
    ]


@routes.post("/case/<key>/<step>")
@needs(REVIEWER)
def act(key: str, step: str) -> tuple[str, int, dict[str, str]]:
    reviews, case = console().reviews, _case(key)
    try:
        _do(step, case)
    except StoreError:
        raise
    except HoldspaceError as error:
        return _inbox("inbox_live.html", reviews.case(key), error=str(error)), 409, {}
    # What became of a message shows under it, since nothing is known of that yet.
    shown = _inbox("inbox_live.html", reviews.case(key), notice=_DONE.get(step))
    return shown, 200, {"HX-Trigger-After-Settle": f'{{"done": {{"value": "{step}", "target": "main"}}}}'}


def _do(step: str, case: Case) -> None:
    project, reviews, by = console().project, console().reviews, g.account.name
    draft, text, press = (request.form.get(name, "") for name in ("draft", "text", "press"))
    steps: dict[str, Callable[[Change], object]] = {
        "claim": lambda change: change.claim(draft, by),
        "reject": lambda change: change.reject(draft, by),
        "take-over": lambda change: change.take_over(by),
        "hand-back": lambda change: change.hand_back(by, overruling=g.account.may(ADMINISTRATOR)),
        "release": lambda change: change.release(by) if g.account.may(ADMINISTRATOR) else abort(403),
        "retry": lambda change: change.settle_failures(by, retry=True),
        "give-up": lambda change: change.settle_failures(by, retry=False),
        "keep": lambda change: change.keep_record(by),
    }
    if step == "erase":
        if (holder := case.holder(reviews.clock())) not in (None, by):
            raise HoldspaceError(f"{holder} is dealing with this conversation. Nothing was erased.")
        personal_data.forget(project, reviews, case.conversation, by)
        reviews.store.rewrite_files()
    elif step != "send":
        reviews.change(case.key, steps.get(step) or abort(404))
    elif draft:
        decisions.approve(project, reviews, draft, by, text, press[:64])
    else:
        wording, after = decisions.wording_for(project, text), request.form.get("after", -1, int)
        reviews.change(case.key, lambda change: change.say(by, wording, after, press[:64]))


@routes.get("/case/<key>/suggest")
@needs(REVIEWER)
def suggest(key: str) -> str:
    if (move := request.args.get("move", "")) not in MOVES:
        abort(400, "No such move.")
    chosen = decisions.suggestion(console().agent, _case(key).conversation, move)
    return page("options.html", options=[chosen] if chosen else [], nothing=f"No {move} fits what they have said.")


@routes.get("/search")
@needs(REVIEWER)
def search() -> str:
    index = console().index
    found = search_bank(index.replies, request.args.get("q", ""), index.encoder)
    return page("options.html", options=found[:FOUND], nothing="The bank is empty.")
