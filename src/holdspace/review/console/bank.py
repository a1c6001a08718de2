"""The bank with its approvals, and the actions with their names."""

from urllib.parse import urlencode

from flask import Blueprint, abort, g, request
from werkzeug import Response

from holdspace.bank.actions import ACTIONS, MOVES
from holdspace.bank.bank import load_bank
from holdspace.bank.reply import Reply
from holdspace.bank.search import search_bank
from holdspace.errors import HoldspaceError
from holdspace.files.records import validate
from holdspace.launch.assemble import bundle_folder
from holdspace.launch.releases import rename_action
from holdspace.model import bundles
from holdspace.model.action import BACKCHANNEL
from holdspace.review.accounts import APPROVER
from holdspace.review.console.common import console, go, needs, page

routes = Blueprint("bank", __name__)

A_PAGE, EXAMPLES = 25, 3


def _query() -> dict:
    args = request.args
    return {"q": args.get("q", ""), "state": args.get("state", ""), "page": max(args.get("page", 1, int), 1)}


@routes.get("/bank")
@needs(APPROVER)
def replies() -> str:
    bank, query = load_bank(console().project.bank), _query()
    found = [reply for reply in bank if query["state"] in ("", "approved" if reply.approved else "awaiting")]
    if query["q"].strip():
        found = search_bank(found, query["q"], console().index.encoder)
    else:
        found.sort(key=lambda reply: reply.approved)
    start, approved = A_PAGE * (query["page"] - 1), sum(reply.approved for reply in bank)
    return page(
        "bank.html",
        replies=[(reply, bank.origin(reply)) for reply in found[start : start + A_PAGE]],
        more=len(found) > start + A_PAGE,
        approved=approved,
        awaiting=len(bank.replies) - approved,
        query=query,
        moves=MOVES,
        actions=ACTIONS,
    )


@routes.post("/bank/<reply_id>")
@needs(APPROVER)
def decide(reply_id: str) -> Response:
    form, by, decision = request.form, g.account.name, request.form["decision"]
    with console().project.edit_bank(despite_faults=decision == "revoke") as bank:
        reply = bank[reply_id]
        if decision == "revoke":
            bank.revoke(reply_id)
        elif reply.digest != form["digest"]:
            raise HoldspaceError(f"Someone has changed {reply_id} since you opened the page, so nothing was done.")
        elif decision == "delete":
            bank.remove(reply_id)
        elif decision in ("save", "approve"):
            typed = {
                key: form[key].splitlines() if key in ("assumes", "examples") else form[key]
                for key in ("text", "move", "action", "assumes", "examples")
                if key in form
            }
            reply = validate(Reply, reply.model_dump() | typed, reply_id)
            bank.put(reply, bank.topic(reply_id))
            if decision == "approve":
                bank.approve(reply_id, by)
        else:
            abort(400, "No such decision.")
    console().reviews.record(by, f"bank: {decision}", reply=reply_id)
    return go(f"/bank?{urlencode(_query())}", "saved")


@routes.get("/actions")
@needs(APPROVER)
def actions() -> str:
    index = console().index
    # The names come from the file, as the loaded model takes a moment to follow a change to one.
    manifest = bundles.read_manifest(bundle_folder(console().project.reread(), console().bundle))
    named = manifest.actions if manifest.sha256.startswith(index.model.version) else index.model.actions
    rows = [(action, len(texts := index.typical(at)), texts[:EXAMPLES]) for at, action in enumerate(named)]
    rows = rows[not rows[BACKCHANNEL][1] :]  # no approved reply is a bare "mm-hmm", as a rule
    return page("actions.html", actions=sorted(rows, key=lambda row: -row[0].share), version=index.model.version)


@routes.post("/actions/<code>")
@needs(APPROVER)
def rename(code: str) -> Response:
    project = console().project.reread()
    folder = bundle_folder(project, console().bundle)
    if not bundles.read_manifest(folder).sha256.startswith(request.form["version"]):
        raise HoldspaceError("Another model has been released since you opened the page, so nothing was done.")
    rename_action(project, folder, code, request.form["label"])
    console().reviews.record(g.account.name, "renamed an action", code=code, model=request.form["version"])
    return go("/actions", "saved")
