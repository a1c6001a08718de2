from collections.abc import Iterable
from contextlib import AbstractContextManager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from holdspace.cli import mine
from holdspace.cli.common import (
    ByOption,
    JsonOption,
    ModelOption,
    ProjectOption,
    leave_for_audit,
    who,
    write_json,
    write_table,
)
from holdspace.errors import HoldspaceError

if TYPE_CHECKING:
    from holdspace.bank.bank import Bank
    from holdspace.bank.reply import Reply

app = typer.Typer(help="List, search, mine, add, approve, revoke and check replies.", no_args_is_help=True)
app.command()(mine.mine)
app.command()(mine.generate)

Ids = Annotated[list[str], typer.Argument(metavar="ID...", help="Ids of replies, guides or signposts.")]
Sheet = Annotated[Path, typer.Argument(metavar="FILE.csv", help="The spreadsheet.")]


@app.command("list")
def list_replies(
    topic: Annotated[str | None, typer.Option(help="Only this file of the bank.")] = None,
    move: Annotated[str | None, typer.Option(help="Only this kind of move.")] = None,
    unapproved: Annotated[bool, typer.Option("--unapproved", help="Only those that await approval.")] = False,
    as_json: JsonOption = False,
    project: ProjectOption = None,
) -> None:
    """List replies."""
    from holdspace.bank.actions import MOVES
    from holdspace.files.records import fold, suggest

    bank = _load(project)
    for name, choices in ((topic, [path.stem for path in bank.origins]), (move, MOVES)):
        if name and fold(name) not in map(fold, choices):
            raise HoldspaceError(f"'{name}' is unknown. {suggest(name, choices)}")
    replies = (r for r in bank if not (unapproved and r.approved) and fold(move or r.move) == fold(r.move))
    _show(bank, (r for r in replies if not topic or fold(topic) == fold(bank.topic(r.id))), as_json)


@app.command()
def scripts(as_json: JsonOption = False, project: ProjectOption = None) -> None:
    """List the guides and the signposts."""
    from holdspace.bank.scripts import load_scripts
    from holdspace.launch.project import Project

    found = load_scripts(Project.find(project).bank).values()
    if as_json:
        write_json([script.model_dump() | {"state": script.state, "file": str(path)} for script, path in found])
    else:
        rows = ((own.id, own.state, f"{path.parent.name}/{path.name}", next(own.texts())) for own, path in found)
        write_table(("Id", "State", "File", "Name or text"), rows)


@app.command()
def search(
    query: Annotated[str, typer.Argument(help="Words of a reply, or a message that it might answer.")],
    limit: Annotated[int, typer.Option(min=1, help="How many to show.")] = 10,
    as_json: JsonOption = False,
    project: ProjectOption = None,
) -> None:
    """Find replies by their words or their meaning."""
    from holdspace.bank.search import search_bank
    from holdspace.nlp.encoder import Encoder

    bank = _load(project)
    _show(bank, search_bank(list(bank), query, Encoder())[:limit], as_json)


@app.command()
def add(
    text: Annotated[str, typer.Argument(help="The reply.")],
    move: Annotated[str, typer.Option(help="Its kind of move, such as 'open question'.")],
    action: Annotated[str | None, typer.Option(help="Such as 'asking what helps'; recognised if left out.")] = None,
    assumes: Annotated[list[str] | None, typer.Option(help="What the client must have said. Repeatable.")] = None,
    example: Annotated[list[str] | None, typer.Option(help="A message that it answers. Repeatable.")] = None,
    cue: Annotated[str | None, typer.Option(help="The only kind of message that it answers, such as 'thanks'.")] = None,
    topic: Annotated[str, typer.Option(help="The file of the bank to put it in.")] = "added",
    origin: Annotated[str, typer.Option(help="Who or what wrote it.")] = "operator",
    project: ProjectOption = None,
) -> None:
    """Add a reply, unapproved, and print its id."""
    from holdspace.bank.reply import Reply
    from holdspace.files.records import validate

    with _edit(project) as bank:
        fields = {"text": text, "move": move, "action": action, "cue": cue, "assumes": assumes, "examples": example}
        reply = validate(Reply, {"id": bank.new_id(topic), "origin": origin, **fields}, "The reply")
        if twin := next((other for other in bank if other.text.lower() == reply.text.lower()), None):
            raise HoldspaceError(f"The bank already has this reply, as {twin.id}.")
        bank.put(reply, topic)
    leave_for_audit(project, None, "bank: add", reply=reply.id)
    print(reply.id)


@app.command()
def approve(
    ids: Ids, by: Annotated[str, typer.Option(metavar="NAME", help="Who approves.")], project: ProjectOption = None
) -> None:
    """Let replies be sent, exactly as they now stand."""
    _set_approval(project, ids, by, approved=True)
    print(f"Approved {len(set(ids))}.")


@app.command()
def revoke(ids: Ids, by: ByOption = None, project: ProjectOption = None) -> None:
    """Stop replies from being sent. Running servers follow within seconds."""
    _set_approval(project, ids, by, approved=False)
    print(f"Revoked {len(set(ids))}.")


@app.command()
def check(as_json: JsonOption = False, project: ProjectOption = None, model: ModelOption = None) -> None:
    """Look for never-say slips, near-duplicates, unstated assumptions, dead ends and idle actions."""
    from holdspace.bank.checks import check_bank
    from holdspace.launch.assemble import load_model
    from holdspace.launch.project import Project
    from holdspace.nlp.encoder import Encoder
    from holdspace.selection.filters import unserved
    from holdspace.selection.index import BankIndex

    bank = _load(project)
    index = BankIndex(bank.sendable(), load_model(Project.find(project), model), Encoder())
    problems = list(check_bank(bank, index.encoder, unserved(index)))
    if as_json:
        write_json([asdict(problem) for problem in problems])
    else:
        for problem in problems:
            print(f"{problem.severity}: {problem.subject}: {problem.kind}: {problem.detail}")
        print(f"{len(bank.replies):,} replies checked, {len(problems)} findings.")
    raise typer.Exit(1 if any(problem.severity == "error" for problem in problems) else 0)


@app.command()
def export(file: Sheet, project: ProjectOption = None) -> None:
    """Write the bank as a spreadsheet for a clinician."""
    from holdspace.bank.sheet import export_sheet

    if file.exists() or file.suffix.lower() != ".csv":
        raise HoldspaceError("Give a new name that ends in .csv, so that no filled-in sheet is overwritten.")
    export_sheet(_load(project), file)
    print(f"Wrote {file}. Edit its rows, put approve or revoke under `decision`, and run `holdspace bank import`.")


@app.command("import")
def import_(
    file: Sheet,
    by: Annotated[str | None, typer.Option(metavar="NAME", help="Who made the sheet's approvals.")] = None,
    project: ProjectOption = None,
) -> None:
    """Take back a spreadsheet's edits, new rows and decisions: all of them, or none."""
    from holdspace.bank.sheet import import_sheet

    with _edit(project) as bank:
        before = dict(bank.replies)
        counts = import_sheet(bank, file, by)
    leave_for_audit(project, by, "bank: import", reply=[own.id for own in bank if own != before.get(own.id)])
    print(", ".join(f"{counts[what]} {what}" for what in ("added", "edited", "unchanged", "approved", "revoked")))


def _set_approval(project: Path | None, ids: list[str], by: str | None, approved: bool) -> None:
    from holdspace.bank.scripts import load_scripts, set_approval

    with _edit(project, despite_faults=not approved) as bank:
        scripts = load_scripts(bank.folder, None if approved and {*ids} - {*bank.replies} else [])
        for reply_id in (own for own in ids if own not in scripts or own in bank.replies):
            bank.approve(reply_id, by or "") if approved else bank.revoke(reply_id, who(by))
        set_approval((scripts[own] for own in dict.fromkeys(ids) if own in scripts), by if approved else None)
    leave_for_audit(project, by, "bank: approve" if approved else "bank: revoke", reply=ids)


def _load(project: Path | None) -> "Bank":
    from holdspace.bank.bank import load_bank
    from holdspace.launch.project import Project

    return load_bank(Project.find(project).bank)


def _edit(project: Path | None, despite_faults: bool = False) -> AbstractContextManager["Bank"]:
    from holdspace.launch.project import Project

    return Project.find(project).edit_bank(despite_faults)


def _show(bank: "Bank", replies: Iterable["Reply"], as_json: bool) -> None:
    if as_json:
        write_json(
            [r.model_dump() | {"origin": bank.origin(r), "topic": bank.topic(r.id), "state": r.state} for r in replies]
        )
    else:
        write_table(
            ("Id", "State", "Move", "Text", "Assumes"),
            ((r.id, r.state, r.move, r.text, "; ".join(r.assumes)) for r in replies),
        )
