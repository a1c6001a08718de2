"""The queue, and one conversation."""

import itertools
from collections.abc import Callable

from flask import Blueprint, abort, g, request
from werkzeug import Response

from holdspace.agent.answer import Flag
from holdspace.bank.actions import MOVES
from holdspace.bank.search import search_bank
from holdspace.errors import HoldspaceError, StoreError
from holdspace.review import decisions
from holdspace.review.accounts import ADMINISTRATOR, REVIEWER
from holdspace.review.change import Change
from holdspace.review.console.common import console, go, needs, page
from holdspace.review.decisions import suggestion
from holdspace.review.records import CLIENT, Case
from holdspace.storage.channels import Delivery

routes = Blueprint("cases", __name__)

WAITING, RECENT, LINES, FOUND = 100, 10, 200, 6


def _case(key: str) -> Case:
    return console().reviews.case(key) or abort(404, "That conversation has expired or been erased.")


@routes.get("/queue")
@needs(REVIEWER)
def queue() -> str:
    reviews = console().reviews

    def with_message(case: Case) -> tuple[Case, str]:
        said = [line.text for line in reviews.transcript(case, 8).values() if line.by == CLIENT]
        return case, said[-1] if said else ""

    waiting = [with_message(case) for case in reviews.cases("queue", WAITING) if case.place is not None]
    recent = [with_message(case) for case in reviews.cases("cases", RECENT, newest_first=True) if case.place is None]
    total = reviews.sizes()[0] if len(waiting) == WAITING else 0
    return page("queue.html", waiting=waiting, recent=recent, total=total)


@routes.get("/queue/crises")
@needs(REVIEWER)
def crises() -> list[str]:
    """The cases in crisis that nobody has taken up, for the banner on every page."""
    reviews = console().reviews
    cases = itertools.takewhile(
        lambda case: case.draft and case.draft.flag is Flag.CRISIS, reviews.cases("queue", WAITING)
    )
    return [case.key for case in cases if not (case.taken_by or (case.draft and case.draft.claimant(reviews.clock())))]


@routes.get("/case/<key>")
@needs(REVIEWER)
def conversation(key: str, error: str | None = None) -> str:
    case = _case(key)
    lines, typed = console().reviews.transcript(case, LINES), request.form.get("text")
    refused = error and {name: request.form.get(name, "") for name in ("draft", "after")}
    return page("case.html", case=case, lines=lines, moves=MOVES, error=error, typed=typed, refused=refused)


@routes.post("/case/<key>/<step>")
@needs(REVIEWER)
def act(key: str, step: str) -> Response | tuple[str, int]:
    project, reviews, by, case = console().project, console().reviews, g.account.name, _case(key)
    draft, text = request.form.get("draft", ""), request.form.get("text", "")
    steps: dict[str, Callable[[Change], object]] = {
        "claim": lambda change: change.claim(draft, by),
        "reject": lambda change: change.reject(draft, by),
        "take-over": lambda change: change.take_over(by),
        "hand-back": lambda change: change.hand_back(by, overruling=g.account.may(ADMINISTRATOR)),
        "retry": lambda change: change.settle_failures(by, retry=True),
        "give-up": lambda change: change.settle_failures(by, retry=False),
    }
    try:
        if step != "send":
            reviews.change(key, steps.get(step) or abort(404))
        elif draft:
            decisions.approve(project, reviews, draft, by, text)
        else:
            wording, after = decisions.wording_for(project, text), request.form.get("after", -1, int)
            reviews.change(key, lambda change: change.say(by, wording, after))
    except StoreError:
        raise
    except HoldspaceError as error:
        return conversation(key, str(error)), 409
    done = {"send": "sent" if case.pushes else Delivery.WAITING, "reject": "closed"}.get(step)
    return go("/queue" if done and not case.taken_by else f"/case/{key}", done)


@routes.get("/case/<key>/suggest")
@needs(REVIEWER)
def suggest(key: str) -> str:
    move = request.args.get("move", "")
    chosen = (
        suggestion(console().agent, _case(key).conversation, move) if move in MOVES else abort(400, "No such move.")
    )
    options = [chosen] if chosen else []
    return page("options.html", options=options, nothing=f"No {move} fits what they have said.")


@routes.get("/search")
@needs(REVIEWER)
def search() -> str:
    index = console().index
    found = search_bank(index.replies, request.args.get("q", ""), index.encoder)
    return page("options.html", options=found[:FOUND], nothing="The bank is empty.")
