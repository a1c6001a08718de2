"""The bank with its approvals, and the actions with their names."""

from collections import Counter

from flask import Blueprint, abort, g, request

from holdspace.bank.actions import ACTIONS, MOVES
from holdspace.bank.bank import load_bank
from holdspace.bank.reply import Reply
from holdspace.bank.scripts import load_scripts
from holdspace.bank.search import search_bank
from holdspace.errors import HoldspaceError
from holdspace.files.reading import read_text
from holdspace.files.records import validate
from holdspace.launch.assemble import bundle_folder
from holdspace.launch.releases import rename_action
from holdspace.model import bundles
from holdspace.model.action import BACKCHANNEL
from holdspace.review import candidates
from holdspace.review.accounts import APPROVER
from holdspace.review.console.common import console, needs, page

routes = Blueprint("bank", __name__)

A_PAGE, EXAMPLES = 25, 3
# In the order that they are listed.
_SHELVES = {"unapproved": "awaiting", "edited": "awaiting", "approved": "approved", "revoked": "revoked"}
_DONE = {"approve": "Approved.", "revoke": "Revoked.", "save": "Saved, and not approved.", "delete": "Deleted."}
_CHOICES = {"moves": MOVES, "actions": ACTIONS}


@routes.get("/bank")
@needs(APPROVER)
def replies() -> str:
    folder, faults, args = console().project.bank, list[str](), request.args
    query: dict = {"q": args.get("q", ""), "state": args.get("state", ""), "page": max(args.get("page", 1, int), 1)}
    bank, scripts = load_bank(folder, faults), load_scripts(folder, faults)
    found = [reply for reply in bank if query["state"] in ("", _SHELVES[reply.state])]
    if query["q"].strip():
        found = search_bank(found, query["q"], console().index.encoder)
    else:
        found.sort(key=lambda reply: [*_SHELVES].index(reply.state))
    start = A_PAGE * (query["page"] - 1)
    return page(
        "bank.html",
        replies=[(reply, bank.origin(reply)) for reply in found[start : start + A_PAGE]],
        more=len(found) > start + A_PAGE,
        counts=Counter(_SHELVES[reply.state] for reply in bank),
        faults=faults,
        scripts=Counter(script.approved for script, _ in scripts.values()),
        query=query,
        **_CHOICES,
    )


@routes.post("/bank/<reply_id>")
@needs(APPROVER)
def decide(reply_id: str) -> str:
    """Whatever the decision, edits are saved with it. A page that is out of date can only revoke."""
    form, by, decision = request.form, g.account.name, request.form["decision"]
    if decision not in _DONE:
        abort(400, "No such decision.")
    with console().project.edit_bank(despite_faults=True) as bank:
        reply, done = bank[reply_id], _DONE[decision]
        if reply.version != form.get("version"):
            if decision != "revoke":
                raise HoldspaceError(f"Someone has changed {reply_id} since you opened the page, so nothing was done.")
            done = "Revoked. Someone else had changed it, so any edits of yours were not saved."
        elif decision != "delete":
            lines = {key: form[key].splitlines() for key in ("assumes", "examples") if key in form}
            typed = {key: form[key] for key in ("text", "move", "action") if key in form} | lines
            try:
                bank.put(validate(Reply, reply.model_dump() | typed, reply_id), bank.topic(reply_id))
            except HoldspaceError as error:
                if decision != "revoke":
                    raise
                done = f"Revoked. Your edits were not saved: {error}"
        if decision == "delete":
            bank.remove(reply_id)
        elif decision != "save":
            (bank.approve if decision == "approve" else bank.revoke)(reply_id, by)
    console().reviews.record(by, f"bank: {decision}", reply=reply_id)
    now = bank.replies.get(reply_id)
    return page("bank_reply.html", reply=now, origin=now and bank.origin(now), done=done, **_CHOICES)


@routes.get("/bank/candidates/all")
@needs(APPROVER)
def proposed() -> str:
    return page("candidates.html", proposals=[*candidates.proposals(console().project, console().reviews)], **_CHOICES)


@routes.post("/bank/candidates/<name>")
@needs(APPROVER)
def take(name: str) -> str:
    project, reviews, form, by = console().project, console().reviews, request.form, g.account.name
    if form["decision"] != "approve":
        candidates.dismiss(reviews, name, by)
        return page("bank_reply.html", done="Dismissed.")
    reply_id = candidates.accept(project, reviews, name, by, form["text"], form["move"], form["assumes"].splitlines())
    reply = load_bank(project.bank, [])[reply_id]
    return page("bank_reply.html", reply=reply, origin=reply.origin, done=_DONE["approve"], **_CHOICES)


@routes.get("/actions/report")
@needs(APPROVER)
def report() -> tuple[str, dict[str, str]]:
    path = bundle_folder(console().project.reread(), console().bundle) / bundles.REPORT
    if not path.exists():
        abort(404, "This model has no report. `holdspace train` writes one beside each model.")
    return read_text(path), {
        "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
    }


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
def rename(code: str) -> str:
    project = console().project.reread()
    folder = bundle_folder(project, console().bundle)
    if not bundles.read_manifest(folder).sha256.startswith(request.form["version"]):
        raise HoldspaceError("Another model has been released since you opened the page, so nothing was done.")
    rename_action(project, folder, code, request.form["label"])
    console().reviews.record(g.account.name, "renamed an action", code=code, model=request.form["version"])
    return page("action_name.html", label=" ".join(request.form["label"].split()), code=code, notice="Renamed.")
