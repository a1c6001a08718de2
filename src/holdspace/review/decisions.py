"""A reviewer's decision, and what it feeds back: candidates for the bank, and transcripts for training."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any

from holdspace.agent.turn import Agent
from holdspace.bank.bank import load_bank
from holdspace.bank.never_say import broken_rules
from holdspace.bank.reply import Reply, guess_move
from holdspace.bank.scripts import sendable_scripts
from holdspace.errors import HoldspaceError, log_fault
from holdspace.files.records import MAX_TEXT, one_line, validate
from holdspace.launch.project import Project
from holdspace.review.change import wording_of
from holdspace.review.hold import ALERTS
from holdspace.review.records import CLIENT, Case, Wording
from holdspace.review.repository import Reviews
from holdspace.safety.protocol import Verdict
from holdspace.safety.risk import NO_RISK
from holdspace.selection.steering import Steering
from holdspace.storage.channels import Delivery

TOPIC = "from-review"
HISTORY = 7  # turns of a labelled shortlist
ORIGIN = "edited in review, case "


def wording_for(project: Project, text: str) -> Wording:
    """A reviewer's text, known by its id if it is an approved reply word for word."""
    line = one_line(text)
    reply = next((r for r in load_bank(project.bank, []) if r.text == line and r.approved), None)
    if not reply:
        return Wording(text=text)
    return Wording(text=text, reply_id=reply.id, label=reply.action or reply.move, move=reply.move)


def is_revoked(project: Project, wording: Wording) -> bool:
    """Whether it was taken from the bank, which has since withdrawn or changed it."""
    scripts = [own.partition(":")[2] for own in wording.ids if own.startswith(("guide:", "signpost:"))]
    if scripts and not {*scripts} <= {script.id for script in sendable_scripts(project.bank, [])}:
        return True
    approved = (
        {reply.id: reply.text for reply in load_bank(project.bank, []) if reply.approved} if wording.reply_ids else {}
    )
    if not {*wording.reply_ids} <= approved.keys():
        return True
    words = " ".join(approved[own] for own in wording.reply_ids)
    return words != wording.text if wording.ids and wording.reply_ids == wording.ids else words not in wording.text


def approve(project: Project, reviews: Reviews, draft_id: str, by: str, text: str | None = None) -> str:
    draft = case.draft if (case := reviews.case(draft_id)) else None
    offered = [draft, *draft.alternatives] if draft else []
    chosen = None
    if text is not None:
        known = next((Wording(**w.model_dump()) for w in offered if w.text == one_line(text)), None)
        chosen = known or wording_for(project, text)
    if draft and draft.id == draft_id and is_revoked(project, chosen or draft):
        raise HoldspaceError("That reply is no longer approved in the bank. Nothing was sent.")
    outcome = reviews.change(draft_id, lambda change: change.approve(draft_id, by, chosen))
    if outcome == "edited" and case and draft and text and not _is_sensitive(reviews, case):
        try:
            _propose(project, case.key, text, draft.assumptions)
        except HoldspaceError as error:
            log_fault("An edit was sent, and could not be kept as a candidate", error)
    return outcome


def _is_sensitive(reviews: Reviews, case: Case) -> bool:
    """What a reviewer writes to someone at risk, or in a take-over, is for that person alone."""
    risky = any(line.risk != "none" for line in reviews.transcript(case).values())
    return bool(risky or case.taken_by or (case.draft and case.draft.flag in ALERTS))


def _propose(project: Project, key: str, text: str, assumptions: tuple[str, ...]) -> None:
    """The client's message is not kept as an example, since the bank's files are read by more people than a chat is."""
    if project.installed or len(text) > MAX_TEXT or broken_rules(text) or "“" in text:  # which quotes the client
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


def reviewed_transcripts(reviews: Reviews) -> Iterator[dict[str, Any]]:
    """In the plain format: what the client wrote and what reached them, without notices or the conversation's id."""
    for case in reviews.cases("cases"):
        if case.reviewed:
            lines = (
                line
                for n, line in reviews.transcript(case).items()
                if not line.notice and case.delivery(n) is Delivery.DELIVERED
            )
            turns = [
                {"role": "client" if line.by == CLIENT else "counsellor", "text": line.text, "label": line.move}
                for line in lines
            ]
            yield {"id": case.key, "turns": turns}


def labelled_shortlists(project: Project, reviews: Reviews) -> Iterator[dict[str, Any]]:
    """Each decision on a draft, with the turns that led to it. A reply that the bank no longer has is left out."""
    texts = {reply.id: reply.text for reply in load_bank(project.bank, [])}
    for case in reviews.cases("cases"):
        lines = reviews.transcript(case) if case.judgements else {}
        for judgement in case.judgements:
            said = (line for number, line in lines.items() if number <= judgement.line and not line.notice)
            turns = [" ".join(line.text for line in run) for _, run in groupby(said, lambda line: line.by == CLIENT)]
            if labels := {texts[own]: label for own, label in judgement.labels.items() if own in texts}:
                yield {"history": turns[-HISTORY:], "candidates": [*labels], "labels": [*labels.values()]}


def suggestion(agent: Agent, conversation: str, move: str) -> Wording | None:
    """Another reply to the last message, of this kind of move. Nothing is remembered."""
    context, _ = agent.store.load(conversation)
    if not context.history:
        return None
    message = context.history[-2].text
    del context.history[-2:]
    reading = agent.reader.read(message, context.history[-1].text if context.history else "")
    context.questions_in_a_row = 0
    answer = agent.choose(context, reading, Verdict(NO_RISK, wary=context.risk.watchful), Steering(force=(move,)))
    return wording_of(answer) if answer.move == move else None
