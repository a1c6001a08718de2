"""Reviewers' edits as candidates for the bank. Each stays with its conversation, in Redis, until it is approved."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from holdspace.bank.bank import load_bank
from holdspace.bank.never_say import broken_rules
from holdspace.bank.reply import Reply, guess_move
from holdspace.errors import HoldspaceError
from holdspace.files.records import MAX_TEXT, validate
from holdspace.launch.project import Project
from holdspace.review.change import Change
from holdspace.review.hold import ALERTS
from holdspace.review.records import CLIENT, Case
from holdspace.review.repository import Reviews

TOPIC = "from-review"
ORIGIN = "edited in review, case "
MOST_LISTED, NAMING_TURNS = 25, 20  # conversations, and the turns of each in which names are looked for


@dataclass(frozen=True)
class Proposal:
    """De-identified."""

    id: str
    text: str
    move: str
    answered: str
    assumes: tuple[str, ...]


def may_propose(reviews: Reviews, case: Case, text: str) -> bool:
    """What a reviewer writes to someone at risk, in a take-over or around a quotation is for that person alone."""
    risky = any(line.risk != "none" for line in reviews.transcript(case).values())
    personal = risky or case.taken_by or (case.draft and case.draft.flag in ALERTS) or "“" in text
    return not (personal or len(text) > MAX_TEXT or broken_rules(text))


def proposals(project: Project, reviews: Reviews) -> Iterator[Proposal]:
    """The newest first."""
    from holdspace.corpus.deidentify import without_details  # which takes seconds to load

    for case in reviews.cases("candidates", MOST_LISTED, newest_first=True):
        lines = reviews.transcript(case)
        for own in case.candidates:
            told = [line.text for at, line in lines.items() if line.by == CLIENT and at <= own.answers][-NAMING_TURNS:]
            *_, answered, reply = "", *without_details([*told, lines[own.line].text], project.settings.personal_details)
            yield Proposal(f"{case.key}-{own.line}", reply, guess_move(reply), answered, own.assumptions)


def accept(project: Project, reviews: Reviews, name: str, by: str, text: str, move: str, assumes: Sequence[str]) -> str:
    """Puts it in the bank, approved, and returns its id. The client's message is not kept as an example."""
    if not ((case := reviews.case(name)) and any(f"{case.key}-{own.line}" == name for own in case.candidates)):
        raise HoldspaceError("That candidate has been dealt with, or its conversation has gone. Nothing was done.")
    with project.edit_bank(despite_faults=True) as bank:
        fields = {"text": text, "move": move, "assumes": assumes, "origin": ORIGIN + case.key}
        bank.put(reply := validate(Reply, {"id": bank.new_id(TOPIC), **fields}, "The candidate"), TOPIC)
        bank.approve(reply.id, by)
    dismiss(reviews, name, by, "bank: approve", reply=reply.id)
    return reply.id


def dismiss(reviews: Reviews, name: str, by: str, what: str = "dismissed a candidate", **details: str) -> None:
    def remove(change: Change) -> None:
        change.case.candidates = [own for own in change.case.candidates if f"{change.case.key}-{own.line}" != name]
        change.log(by, what, **details)

    reviews.change(name, remove)


def case_of(reply: Reply) -> str | None:
    return reply.origin.removeprefix(ORIGIN) if reply.origin and reply.origin.startswith(ORIGIN) else None


def remove_from_bank(project: Project, unwanted: Callable[[Reply, str], bool]) -> None:
    """`unwanted` is asked of each reply that came from a conversation, with the key of its case."""

    def chosen(replies: Iterable[Reply]) -> list[Reply]:
        return [reply for reply in replies if (key := case_of(reply)) and unwanted(reply, key)]

    if chosen(load_bank(project.bank, [])):
        with project.edit_bank(despite_faults=True) as bank:
            for reply in chosen(bank):
                bank.remove(reply.id)
