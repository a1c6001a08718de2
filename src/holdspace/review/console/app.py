"""Logins, and the checks that every request passes."""

import hmac
import os
import re
import secrets
from contextlib import suppress
from pathlib import Path

import waitress
from flask import Flask, abort, current_app, g, request, send_from_directory
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from holdspace import pages
from holdspace.errors import HoldspaceError, StoreError, log_fault
from holdspace.launch.assemble import load_agent
from holdspace.launch.logs import log_as_json
from holdspace.launch.processes import LOOPBACK, check_free
from holdspace.launch.project import Project
from holdspace.review.accounts import REVIEWER, Throttled
from holdspace.review.console import bank, cases, oversight
from holdspace.review.console.common import ANY_LOGIN, ANYONE, PAGES, Console, console, csrf_token, go, needs, page
from holdspace.review.repository import open_reviews

COOKIE = "holdspace"
MAX_REQUEST_BYTES = 256 * 2**10
_CASE = re.compile(r"/case/[0-9a-f]{12}")  # an escalation links to one
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def create_app(shared: Console) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.update(CONSOLE=shared, MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES)
    app.before_request(_admit)
    app.after_request(_finish)
    app.register_error_handler(Exception, _fail)
    app.add_url_rule("/", view_func=_home)
    app.add_url_rule("/static/<name>", view_func=_static)
    app.add_url_rule("/login", view_func=_login, methods=["GET", "POST"])
    app.add_url_rule("/logout", view_func=_logout, methods=["POST"])
    for module in (cases, bank, oversight):
        app.register_blueprint(module.routes)
    return app


def _admit() -> Response | None:
    g.cookie = request.cookies.get(COOKIE) or secrets.token_urlsafe(32)
    if request.endpoint in (None, "_static"):
        return None
    g.account = console().accounts.of_session(g.cookie)
    role = getattr(current_app.view_functions[request.endpoint], "role", None)
    if role != ANYONE and not g.account:
        return (
            abort(401, "You are not logged in, so nothing was done. Reload the page; what you typed is kept.")
            if request.method == "POST" or "HX-Request" in request.headers
            else go("/login" + f"?next={request.path}" * bool(_CASE.fullmatch(request.path)))
        )
    if role not in (ANYONE, ANY_LOGIN) and not (role and g.account.may(role)):
        abort(403, f"This needs the role of {role}.")
    if request.method == "POST" and not hmac.compare_digest(
        request.form.get("csrf", "").encode(), csrf_token().encode()
    ):
        abort(403, "The form is from another session, so nothing was done. Open the page again.")
    if role == REVIEWER:
        with suppress(StoreError):  # a Redis that takes no writes can still show the queue
            console().reviews.attend()
    return None


def _finish(response: Response) -> Response:
    response.headers.update({name: value for name, value in _HEADERS.items() if name not in response.headers})
    response.headers["Cache-Control"] = "no-store"
    if g.cookie != request.cookies.get(COOKIE) and request.endpoint == "_login":
        secure = request.is_secure or request.headers.get("X-Forwarded-Proto") == "https"
        response.set_cookie(COOKIE, g.cookie, secure=secure, httponly=True, samesite="Lax")
    return response


def _fail(error: Exception) -> tuple[str, int, dict[str, str]]:
    if isinstance(error, HTTPException):
        cause, status = error.description, error.code or 500
    elif isinstance(error, HoldspaceError):
        cause, status = str(error), 503 if isinstance(error, StoreError) else 409
    else:
        log_fault("The console failed", error)
        cause, status = "Something went wrong. The console's log has the place.", 500
    # A part of a page that fails stays as it is, with all that was typed in it.
    template = "notice.html" if "HX-Request" in request.headers else "message.html"
    return page(template, error=cause), status, {"HX-Reswap": "none"}


@needs(ANY_LOGIN)
def _home() -> Response:
    return go(next(path for path, _, role in PAGES if g.account.may(role)))


@needs(ANYONE)
def _static(name: str) -> Response:
    return send_from_directory(pages.FOLDER / "static", name)


@needs(ANYONE)
def _login() -> Response | tuple[str, int]:
    accounts, g.account = console().accounts, None
    if request.method != "POST":
        return page("login.html", nobody=not accounts.all()), 200
    try:
        token = accounts.log_in(request.form["name"], request.form["password"], request.remote_addr or "")
    except Throttled as error:
        return page("login.html", error=error), 429
    if not token:
        return page("login.html", error="That name and password do not match."), 401
    g.cookie = token
    return go(request.args["next"] if _CASE.fullmatch(request.args.get("next", "")) else "/")


@needs(ANY_LOGIN)
def _logout() -> Response:
    console().accounts.log_out(g.cookie)
    return go("/login")


def serve_console(project: Project, model: Path | None, host: str, port: int) -> None:
    check_free(host, port)
    log_as_json()
    with open_reviews(project) as reviews:
        waitress.serve(
            create_app(Console(project, reviews, load_agent(project, reviews.store, model), model)),
            host=host,
            port=port,
            threads=8,
            max_request_body_size=4 * MAX_REQUEST_BYTES,
            trusted_proxy=os.environ.get("HOLDSPACE_PROXY", LOOPBACK),
            trusted_proxy_headers={"x-forwarded-for", "x-forwarded-proto"},
        )
