"""One entry of the bank."""

import re
from typing import Annotated

from pydantic import AfterValidator

from holdspace.bank.actions import ACTIONS, MOVES, QUESTIONS
from holdspace.files.records import Line, Lines, Strict, one_line, one_of
from holdspace.files.writing import digest
from holdspace.nlp.message import KINDS

# A reply with a cue answers that kind of message and no other. `question` is any that asks.
CUES = (*KINDS, "declined", "question", "unfinished")
NEAR_DUPLICATE = 0.88  # cosine
_ENDORSING_MOVES = ("affirmation", "suggestion", "asking permission")
_ENDORSING_CUES = ("decision", "plan", "goal", "good")
_ENDORSING_ACTIONS = (
    *("reflecting a plan", "welcoming good news", "respecting their choice"),
    *("asking about next steps", "asking about confidence", "weighing pros and cons"),
)
_ENDORSING = re.compile(
    r"\b(your (own )?(choices?|call|decisions?)|up to you|yours to|(belongs?|rests?|stays?) (to|with) you|you decide"
    r"|you('ve| have) (\w+ ){0,3}(decided|decision|chosen)|you (would )?choose|in charge|congratulations"
    r"|well done|proud|good (for you|news|step|idea|plan)|courage\w*|brave\w*)\b",
    re.IGNORECASE,
)
_FORMS = {
    "opening": r"^(hi|hello|hey|good (morning|afternoon|evening)|welcome)\b",
    "closing": r"\b(bye|goodbye|take care|good luck|have a (good|great|nice))\b",
    "asking permission": r"\b(would it be (ok|okay|all ?right)|is it (ok|okay)|do you mind|(can|may|could) i)\b.*\?",
    "open question": r"\b(what|how|why|where|when|who|which)\b[^.!?]*\?|\btell me\b",
    "closed question": r"\?",
    "suggestion": r"\b(you (could|should|might|can try)|try to|suggest|recommend)\b",
    "affirmation": r"\b(well done|good for you|that's (great|good)|proud|courage|thank you for)\b",
    "complex reflection": r"\b(sounds|seems|must (be|feel)|part of you|on (the )?one hand)\b",
    "simple reflection": r"^((okay|ok|yeah|right|and|but)\W+)*(so|you|your|it's|that's|that)\b",
    "information": r"",
}
# The approval that the packaged replies come with, so that a first run can talk. It stands for no review.
STARTER_APPROVER = "starter"


def guess_move(text: str) -> str:
    """From the wording alone. It is a proposal, for an approver to correct."""
    return next(move for move, pattern in _FORMS.items() if re.search(pattern, one_line(text).lower()))


def _identifier(value: str) -> str:
    if not re.fullmatch(r"\w[\w.-]{0,79}", value):
        raise ValueError("an id is up to 80 letters, digits, dots and hyphens")
    return value


Identifier = Annotated[str, AfterValidator(_identifier)]


class Approval(Strict):
    by: Line
    date: Line
    digest: str


class Reply(Strict):
    id: Identifier
    text: Line
    move: Annotated[str, one_of(MOVES)]
    action: Annotated[str, one_of(tuple(ACTIONS))] | None = None
    cue: Annotated[str, one_of(CUES)] | None = None
    assumes: Lines = ()
    examples: Lines = ()
    origin: Line | None = None
    approval: Approval | None = None
    revocation: Approval | None = None  # who withdrew it, and when

    @property
    def digest(self) -> str:
        """Of all that an approver vouches for: the words, and what decides when they are said."""
        lists = ("\n".join(self.assumes), "\n".join(self.examples))
        return digest(self.text, self.move, self.cue or "", *lists, *filter(None, [self.action]))

    @property
    def approved(self) -> bool:
        return self.approval is not None and self.approval.digest == self.digest

    @property
    def state(self) -> str:
        withdrawn = "revoked" if self.revocation else "unapproved"
        return "approved" if self.approved else "edited" if self.approval else withdrawn

    @property
    def version(self) -> str:
        """Changes with its words, and with any decision on it."""
        return digest(self.model_dump_json())

    @property
    def endorses(self) -> bool:
        """Whether it praises, suggests, weighs a choice or leaves it to them, which could all back a harmful plan."""
        by_kind = self.move in _ENDORSING_MOVES or self.cue in _ENDORSING_CUES or self.action in _ENDORSING_ACTIONS
        return by_kind or bool(_ENDORSING.search(self.text))

    @property
    def asks(self) -> bool:
        return "?" in self.text or self.move in QUESTIONS
