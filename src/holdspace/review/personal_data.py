"""Everything that is kept about one person: handing it over, erasing it, and letting it expire."""

import difflib
import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from holdspace.bank.bank import load_bank
from holdspace.errors import HoldspaceError
from holdspace.files.reading import read_bytes, yaml_files
from holdspace.files.spool import Spool
from holdspace.launch.project import Project
from holdspace.review.candidates import ORIGIN, case_of, remove_from_bank
from holdspace.review.erasures import Erasures
from holdspace.review.records import AGENT
from holdspace.review.repository import Reviews
from holdspace.selection.memory import LISTENING
from holdspace.storage.connection import tag

_DAY, MOST_NEAR = 86400, 5


def _spools(project: Project) -> list[Spool]:
    """In the order that a message passes through them."""
    return [Spool(project.unseen), Spool(project.unfiled)]


def of_channel(events: Iterable[dict[str, Any]], channel: str | None) -> Iterator[dict[str, Any]]:
    """Rasa keeps one tracker for an id, even if people on two channels have it."""
    theirs = True
    for event in events:
        theirs = event.get("input_channel") in (channel, None) if event.get("event") == "user" else theirs
        yield from [event] * theirs


def _sender(conversation: str) -> str:
    return conversation.split(":", 2)[-1] if conversation.startswith("stock:") else conversation


def near_matches(reviews: Reviews, given: str) -> list[str]:
    """The ids that are kept and are like this one: with another prefix or letter case, or a slip away."""
    kept, bare = (
        {case.conversation for case in reviews.cases("cases")} - {given},
        re.sub(r"^\w+:|\W", "", given).lower(),
    )
    same = sorted(name for name in kept if re.sub(r"^.*:|\W", "", name).lower() == bare)
    return [*dict.fromkeys(same + difflib.get_close_matches(given, kept, cutoff=0.8))][:MOST_NEAR]


def export(project: Project, reviews: Reviews, conversation: str) -> dict[str, Any] | None:
    (context, revision), case = reviews.store.load(conversation), reviews.find(conversation)
    tracker = json.loads(reviews.store.tracker(_sender(conversation)) or "null")
    if tracker and case:
        tracker = {"events": [*of_channel(tracker["events"], case.channel)]} if "events" in tracker else tracker
    kept = [record for spool in _spools(project) for _, record in spool.records(tag(conversation))]
    if not (revision or case or tracker or kept):
        return None
    context.history = [turn for at, turn in enumerate(context.history) if (at % 2, turn.text) != (1, LISTENING)]
    vectors = {name: {"__all__": {"embedding"}} for name in ("history", "statements", "denied")}
    found: dict[str, Any] = {
        "format": 1,
        "conversation": conversation,
        "context": context.model_dump(mode="json", exclude=vectors) if revision else None,
        "rasa_tracker": tracker,
        "kept_through_an_outage": kept,
    }
    if case:
        found["messages"] = [
            line.model_dump(exclude={"salt", "format"}) | {"delivery": case.delivery(number)}
            for number, line in reviews.transcript(case).items()
        ]
        found["review"] = case.model_dump(mode="json")
        found["audit"] = [link.fields for link in reviews.trail() if case.key in link.entry]
        found["bank_candidates"] = [r.model_dump() for r in load_bank(project.bank, []) if case_of(r) == case.key]
    return found


def forget(project: Project, reviews: Reviews, conversation: str, by: str) -> bool:
    """Whether there was anything. The case goes last, with its pointer, so that an interrupted run can be repeated."""
    if by != AGENT:  # what merely expires has expired in a backup too
        Erasures(project.erasures).add(conversation, reviews.clock())
    kept = sum(spool.erase(tag(conversation)) for spool in _spools(project))
    if key := reviews.get("key", tag(conversation)):
        remove_from_bank(project, lambda _, own: own == key)
        if left := [path for path in yaml_files(project.bank) if (ORIGIN + key).encode() in read_bytes(path)]:
            raise HoldspaceError(
                f"{left[0]} has a reply from this conversation and cannot be read. Mend it, and try again."
            )
    erased = reviews.store.erase(conversation, "context", "rate", "owner") + reviews.store.erase(
        _sender(conversation), "tracker"
    )
    if key:
        reviews.erase(conversation, key, by)
    return bool(key or erased or kept)


def expire(project: Project, reviews: Reviews) -> None:
    """Redis expires a conversation's own keys. This removes what refers to them, and old audit entries."""
    for spool in _spools(project):
        spool.erase(before=reviews.clock() - reviews.store.seconds)
    for case in reviews.until("cases", reviews.clock() - reviews.store.seconds):  # retention has been shortened
        forget(project, reviews, case.conversation, AGENT)
    reviews.expire_trail()
    if reviews.once(_DAY, "rewritten"):
        reviews.store.rewrite_files()
    remove_from_bank(project, lambda reply, key: not reply.approved and reviews.case(key) is None)
