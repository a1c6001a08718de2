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


def _clock(moment: float) -> str:
    """In the service's time zone, with the date unless it is today."""
    reviews = console().reviews
    then, now = map(reviews.settings.review.local, (moment, reviews.clock()))
    return f"{then:%H:%M}" + f" on {then.day} {then:%b}" * (then.date() != now.date())


def page(template: str, **values: Any) -> str:
    shared = {
        "account": g.get("account"),
        "csrf": Markup('<input type="hidden" name="csrf" value="{}">').format(csrf_token()),
        "clock": _clock,
        "now": console().reviews.clock(),
    }
    return environment().get_template(template).render(pages=PAGES, path=request.path, **shared, **values)


def go(path: str) -> Response:
    return redirect(path, 303)
