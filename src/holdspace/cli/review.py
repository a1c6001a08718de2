from contextlib import suppress
from typing import Annotated

import typer

from holdspace.cli.common import (
    ByOption,
    JsonOption,
    ProjectOption,
    printable,
    reviews_of,
    who,
    write_json,
    write_table,
)
from holdspace.errors import HoldspaceError, StoreError

app = typer.Typer(help="The review queue, from a terminal.", no_args_is_help=True)

Id = Annotated[str, typer.Argument(metavar="ID", help="As `review list` shows it.")]


@app.command("list")
def list_queue(as_json: JsonOption = False, project: ProjectOption = None) -> None:
    """List what waits for a reviewer, most urgent first."""
    from holdspace.pages import duration
    from holdspace.storage.channels import Delivery

    with reviews_of(project) as (_, reviews):
        with suppress(StoreError):
            reviews.attend()
        rows = [
            {
                "id": draft.id if draft else case.key,
                "conversation": case.conversation,
                "state": case.state(reviews.clock()),
                "draft": draft.text if draft else "",
                "reason": draft.flag if draft else "asked for erasure" if case.erasure_asked_at else None,
                "held": bool(draft and draft.held),
                "label": draft and draft.label,
                "waited": round(reviews.clock() - (draft.since if draft else case.seen_at)),
                "failed": len(case.lines_in(Delivery.FAILED)),
            }
            for case in reviews.cases("queue")
            for draft in [case.draft]
        ]
    if as_json:
        write_json(rows)
    elif rows:
        shown = (
            (r["id"], r["conversation"], r["state"], r["reason"] or "", duration(float(str(r["waited"]))), r["draft"])
            for r in rows
        )
        write_table(("Id", "Conversation", "State", "Reason", "Waiting", "Draft"), shown)
    else:
        print("Nobody is waiting.")


@app.command()
def show(draft_id: Id, project: ProjectOption = None) -> None:
    """Show the conversation, what became of each message, the draft and its alternatives."""
    from holdspace.review.records import CLIENT

    with reviews_of(project) as (_, reviews):
        if not (case := reviews.case(draft_id)):
            raise HoldspaceError(f"There is no draft or conversation {draft_id}.")
        for number, line in reviews.transcript(case).items():
            state = line.risk.replace("none", "") if line.by == CLIENT else case.delivery(number)
            print(printable(f"{line.by}: {line.text}" + f"  [{state}]" * bool(state)))
    for at, wording in enumerate([case.draft, *case.draft.alternatives] if case.draft else []):
        print(printable(f"{'or' if at else 'DRAFT'}: {wording.text}  [{wording.label or 'fixed text'}]"))


@app.command()
def approve(
    draft_id: Id,
    text: Annotated[str | None, typer.Option(help="Send this in place of the draft.")] = None,
    by: ByOption = None,
    project: ProjectOption = None,
) -> None:
    """Send a draft, or your own words in its place."""
    from holdspace.review import decisions

    with reviews_of(project) as (found, reviews):
        decisions.approve(found, reviews, draft_id, who(by), text)
        case = reviews.case(draft_id)
    print("Approved. It goes out " + ("now." if case and case.pushes else "when the person next writes or polls."))


@app.command()
def reject(draft_id: Id, by: ByOption = None, project: ProjectOption = None) -> None:
    """Close a draft or an alert, and send nothing."""
    with reviews_of(project) as (_, reviews):
        reviews.change(draft_id, lambda change: change.reject(draft_id, who(by)))
    print("Closed. Nothing was sent, and it has left the queue.")


@app.command()
def retry(draft_id: Id, by: ByOption = None, project: ProjectOption = None) -> None:
    """Try a conversation's failed messages again."""
    with reviews_of(project) as (_, reviews):
        failed = reviews.change(draft_id, lambda change: change.settle_failures(who(by), retry=True))
    print(f"Failed messages to be tried again: {failed}.")


@app.command()
def transcripts(project: ProjectOption = None) -> None:
    """Write the reviewed conversations as JSON Lines, for `holdspace train`."""
    from holdspace.review.decisions import reviewed_transcripts

    with reviews_of(project) as (_, reviews):
        for conversation in reviewed_transcripts(reviews):
            write_json(conversation)


@app.command()
def shortlists(project: ProjectOption = None) -> None:
    """Write reviewers' approvals, swaps and rejections as labelled shortlists, for `holdspace train --shortlists`."""
    from holdspace.review.decisions import labelled_shortlists

    with reviews_of(project) as (found, reviews):
        for shortlist in labelled_shortlists(found, reviews):
            write_json(shortlist)


@app.command()
def candidates(as_json: JsonOption = False, project: ProjectOption = None) -> None:
    """List reviewers' edits that could join the bank, de-identified, with what each answered."""
    from holdspace.review.candidates import proposals

    with reviews_of(project) as (found, reviews):
        listed = [*proposals(found, reviews)]
    if as_json:
        write_json([vars(own) for own in listed])
    else:
        write_table(("Answered", "Text", "Move"), ((own.answered, own.text, own.move) for own in listed))


@app.command()
def unanswered(project: ProjectOption = None) -> None:
    """List the recent questions that got "I don't know", to show which signposts are missing."""
    from holdspace.review.figures import unanswered_questions

    with reviews_of(project) as (_, reviews):
        for _, line in unanswered_questions(reviews):
            print(printable(line.text))
