"""The checks behind `holdspace bank check`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from holdspace.bank.bank import Bank
from holdspace.bank.never_say import broken_rules
from holdspace.bank.reply import NEAR_DUPLICATE, Reply
from holdspace.bank.script_checks import faults
from holdspace.bank.scripts import load_scripts
from holdspace.nlp.encoder import Encoder
from holdspace.nlp.words import plain

# What a reply may name as the client's own, and the words of an assumption that establish it.
_MATTERS = {
    r"partner|husband|wife|boyfriend|girlfriend|marriage|ex": (
        r"partner|husband|wife|friend|marri|\bexs?\b|relationship|divorc|broke|separat"
    ),
    r"job|boss|manager|colleagues?|employer|career": (
        r"job|work|boss|manager|colleague|employ|career|fired|promot|retir|business"
    ),
    r"child|children|kids?|son|daughter|baby|teenager": (
        r"child|kid|son|daughter|baby|teen|parent|mother|father|pregnan"
    ),
    r"parents?|mother|father|mum|mom|dad": r"parent|mother|father|mum|mom|dad",
    r"sister|brother|sibling": r"sister|brother|sibling",
    r"friend|friendship": r"friend",
    r"exams?|grades|degree|studies|teacher": (
        r"exam|grade|degree|stud|school|class|course|universit|college|test|teacher"
    ),
    r"drinking": r"drink|drank|drunk|alcohol|sober|hangover",
    r"smoking|cigarettes": r"smok|cigarette|vap",
    r"debts?|rent|mortgage": r"debt|rent|mortgage|money|bill|owe",
    r"pet|dog|cat": r"pet|dog|cat",
    r"illness|diagnosis": r"ill|diagnos|sick|condition|health|disease|cancer|diabet",
}
_EVENT = re.compile(
    r"\b(you|youve) (lost|were fired|got fired|broke up|quit|failed|relapsed)\b|\b(died|passed away|funeral)\b"
)


@dataclass(frozen=True)
class Problem:
    severity: str  # "error" or "warning"
    kind: str
    subject: str
    detail: str


def check_bank(bank: Bank, encoder: Encoder, unserved: Mapping[str, str]) -> Iterator[Problem]:
    for reply in bank:
        for rule in broken_rules(reply.text):
            yield Problem("error", "never say", reply.id, f"it {rule}, and will not be sent")
        if reply.state == "edited":
            yield Problem("warning", "edited", reply.id, "it changed after its approval, and will not be sent")
        if phrase := unstated(reply):
            yield Problem(
                "warning", "unstated assumption", reply.id, f'it says "{phrase}", which nothing in `assumes` covers'
            )

    for script, _ in load_scripts(bank.folder).values():
        yield from (Problem("error", kind, script.id, cause) for kind, cause in faults(script))
        if script.state == "edited":
            yield Problem("warning", "edited", script.id, "it changed after its approval, and will not be sent")

    replies = list(bank)
    vectors = encoder.embed_stored([reply.text for reply in replies])
    for row, reply in enumerate(replies):
        for twin in np.flatnonzero(vectors[:row] @ vectors[row] > NEAR_DUPLICATE)[:1]:
            yield Problem("warning", "near-duplicate", reply.id, f"it is nearly {replies[twin].id}")

    yield from (Problem("warning", "no replies", subject, detail) for subject, detail in unserved.items())


def unstated(reply: Reply) -> str | None:
    """A phrase that takes something about the client's life as given, if the reply's assumptions do not."""
    text, assumed = plain(reply.text), plain(" ".join(reply.assumes))
    for named, established in _MATTERS.items():
        if (match := re.search(rf"\byour ({named})\b", text)) and not re.search(established, assumed):
            return match[0]
    event = _EVENT.search(text)
    return event[0] if event and not assumed else None
