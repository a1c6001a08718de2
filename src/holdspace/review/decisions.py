"""A reviewer's decision, and what it feeds back: candidates for the bank, and transcripts for training."""

from collections.abc import Callable, Iterator
from typing import Any

from holdspace.errors import HoldspaceError, log_fault
from holdspace.files import validate
from holdspace.index.bank import load_bank
from holdspace.index.never_say import broken_rules
from holdspace.index.reply import MAX_TEXT, Reply, guess_move, one_line
from holdspace.review.desk import Desk
from holdspace.review.records import CLIENT, Wording
from holdspace.runtime.project import Project

TOPIC = "from-review"
ORIGIN = "edited in review, case "


def wording_for(project: Project, text: str) -> Wording:
    """A reviewer's text, known by its id if it is an approved reply word for word."""
    line = one_line(text)
    reply = next((r for r in load_bank(project.bank, []) if r.text == line and r.approved), None)
    return Wording(text=text, reply_id=reply.id, label=reply.move, move=reply.move) if reply else Wording(text=text)


def approve(project: Project, desk: Desk, draft_id: str, by: str, text: str | None = None) -> str:
    draft = case.draft if (case := desk.case(draft_id)) else None
    offered = [draft, *draft.alternatives] if draft else []
    chosen = None
    if text is not None:
        known = next((Wording(**w.model_dump()) for w in offered if w.text == one_line(text)), None)
        chosen = known or wording_for(project, text)
    outcome = desk.change(draft_id, lambda change: change.approve(draft_id, by, chosen))
    if outcome == "edited" and case and draft and text:
        try:
            _propose(project, case.key, text, draft.assumptions)
        except HoldspaceError as error:
            log_fault("An edit was sent, and could not be kept as a candidate", error)
    return outcome


def _propose(project: Project, key: str, text: str, assumptions: tuple[str, ...]) -> None:
    """The client's message is not kept as an example, since the bank's files are read by more people than a chat is."""
    if project.installed or len(text) > MAX_TEXT or broken_rules(text):
        return
    with project.edit_bank() as bank:
        if all(reply.text != one_line(text) for reply in bank):
            fields = {"text": text, "move": guess_move(text), "assumes": assumptions, "origin": ORIGIN + key}
            bank.put(validate(Reply, {"id": bank.new_id(TOPIC), **fields}, "The edit"), TOPIC)


def case_of(reply: Reply) -> str | None:
    return reply.origin.removeprefix(ORIGIN) if reply.origin and reply.origin.startswith(ORIGIN) else None


def remove_candidates(project: Project, unwanted: Callable[[Reply, str], bool]) -> int:
    def chosen(replies: Any) -> list[Reply]:
        return [reply for reply in replies if (key := case_of(reply)) and unwanted(reply, key)]

    if not chosen(load_bank(project.bank, [])):
        return 0
    with project.edit_bank(despite_faults=True) as bank:
        for reply in (removed := chosen(bank)):
            bank.remove(reply.id)
    return len(removed)


def reviewed_transcripts(desk: Desk) -> Iterator[dict[str, Any]]:
    """In the plain format: what the client wrote and what reached them, without notices or the conversation's id."""
    for case in desk.cases("cases"):
        if case.reviewed:
            lines = (
                line for n, line in desk.transcript(case).items() if not line.notice and case.delivery(n) == "delivered"
            )
            turns = [
                {"role": "client" if line.by == CLIENT else "counsellor", "text": line.text, "label": line.move}
                for line in lines
            ]
            yield {"id": case.key, "turns": turns}
