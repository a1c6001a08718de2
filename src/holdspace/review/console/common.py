"""What the console's pages share."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from flask import current_app, g, redirect, request
from markupsafe import Markup
from werkzeug import Response

from holdspace.agent.turn import Agent, bank_of
from holdspace.launch.project import Project
from holdspace.pages import environment
from holdspace.review.accounts import ADMINISTRATOR, APPROVER, REVIEWER, Accounts
from holdspace.review.repository import Reviews
from holdspace.selection.index import BankIndex

View = TypeVar("View", bound=Callable)

ANYONE, ANY_LOGIN = "anyone", "any login"
PAGES = (
    ("/queue", "Queue", REVIEWER),
    ("/bank", "Bank", APPROVER),
    ("/actions", "Actions", APPROVER),
    ("/overview", "Overview", REVIEWER),
    ("/audit", "Audit trail", ADMINISTRATOR),
)
# A redirect names one of these, so that a link cannot put words on the page.
_NOTICES = {
    "sent": "Sent.",
    "waiting": "Approved. This channel cannot push, so it goes out when the person next writes or polls.",
    "closed": "Closed. Nothing was sent.",
    "saved": "Saved.",
    "verified": "The audit trail is whole.",
}


@dataclass(frozen=True)
class Console:
    project: Project
    reviews: Reviews
    agent: Agent
    bundle: Path | None

    @property
    def accounts(self) -> Accounts:
        return Accounts(self.reviews)

    @property
    def index(self) -> BankIndex:
        return bank_of(self.agent)


def console() -> Console:
    return current_app.config["CONSOLE"]


def needs(role: str) -> Callable[[View], View]:
    """A route without this mark refuses everyone."""

    def mark(view: View) -> View:
        view.role = role  # type: ignore[attr-defined]
        return view

    return mark


def csrf_token() -> str:
    """Only a page served to this browser can know it, since it comes from a cookie that scripts cannot read."""
    return hashlib.sha256(f"csrf {g.cookie}".encode()).hexdigest()


def page(template: str, **values: Any) -> str:
    shared = {
        "account": g.get("account"),
        "csrf": Markup('<input type="hidden" name="csrf" value="{}">').format(csrf_token()),
        "notice": _NOTICES.get(request.args.get("done", "")),
        "now": console().reviews.clock(),
    }
    return environment().get_template(template).render(pages=PAGES, path=request.path, **shared, **values)


def go(path: str, done: str | None = None) -> Response:
    return redirect(f"{path}{'&' if '?' in path else '?'}done={done}" if done else path, 303)
