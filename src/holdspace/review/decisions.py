"""A reviewer's decision, and what it feeds back: candidates for the bank, and transcripts for training."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from holdspace.agent.turn import Agent
from holdspace.bank.bank import load_bank
from holdspace.bank.scripts import sendable_scripts
from holdspace.errors import HoldspaceError
from holdspace.files.records import one_line
from holdspace.launch.project import Project
from holdspace.review import candidates
from holdspace.review.change import REMEMBERED, Change, wording_of
from holdspace.review.records import CLIENT, Candidate, Wording
from holdspace.review.repository import Reviews
from holdspace.safety.protocol import Verdict
from holdspace.safety.risk import NO_RISK
from holdspace.selection.steering import Steering
from holdspace.storage.channels import Delivery

HISTORY = 7  # turns of a labelled shortlist
REVOKED = "It is no longer approved in the bank."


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


def approve(
    project: Project, reviews: Reviews, draft_id: str, by: str, text: str | None = None, press: str = ""
) -> None:
    """`press` names one press of Send, which has no effect a second time."""
    case = reviews.case(draft_id)
    draft = case.draft if case and case.draft and case.draft.id == draft_id else None
    offered = [draft, *draft.alternatives] if draft else []
    chosen = None
    if text is not None:
        known = next((Wording(**w.model_dump()) for w in offered if one_line(w.text) == one_line(text)), None)
        chosen = known or wording_for(project, text)
    if draft and is_revoked(project, chosen or draft):
        raise HoldspaceError("That reply is no longer approved in the bank. Nothing was sent.")
    proposed = bool(case and text and candidates.may_propose(reviews, case, text))

    def send(change: Change) -> None:
        if not change.is_repeat(press) and change.approve(draft_id, by, chosen) == "edited" and proposed and draft:
            found = Candidate(line=change.case.lines, answers=draft.answers, assumptions=draft.assumptions)
            change.case.candidates = [*change.case.candidates, found][-REMEMBERED:]

    reviews.change(draft_id, send)


def reviewed_transcripts(reviews: Reviews) -> Iterator[dict[str, Any]]:
    """In the plain format: what the client wrote and what reached them, without notices or the conversation's id."""
    for case in reviews.cases("cases"):
        if case.reviewed:
            lines = (
                line
                for n, line in reviews.transcript(case).items()
                if not line.notice and case.delivery(n) in (Delivery.DELIVERED, Delivery.ACCEPTED)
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
