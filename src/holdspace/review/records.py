"""What review keeps of a conversation. The JSON of these models is a stored format."""

import secrets
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, Field

from holdspace.agent.answer import Flag
from holdspace.agent.oversight import Said
from holdspace.nlp.message import Arrival
from holdspace.review.hold import ALERTS, urgency
from holdspace.safety.risk import Risk
from holdspace.selection.selected import is_of_the_bank
from holdspace.storage.channels import Delivery

CLIENT, AGENT = "client", "holdspace"
HOLDING = "text:holding"
MAX_REPLY = 4000  # characters
RANK = 1e11  # what one step of urgency adds to a place in the queue: more than any time in seconds


def case_key(name: str) -> str:
    """Of a draft's id, or of the key itself."""
    return name.partition("-")[0]


class Wording(BaseModel):
    """A text, and where it came from."""

    text: str
    reply_id: str | None = None
    label: str | None = None
    move: str | None = None
    then_id: str | None = None  # of the second reply of a pair
    then_move: str | None = None
    chosen_by: str | None = None  # the scorer or the adviser

    @property
    def ids(self) -> list[str]:
        return [*filter(None, (self.reply_id, self.then_id))]

    @property
    def reply_ids(self) -> list[str]:
        """Those of the bank."""
        return [own for own in self.ids if is_of_the_bank(own)]


class Judgement(BaseModel):
    """What a reviewer's decision showed of the bank's replies to one message."""

    line: int  # the client's
    labels: dict[str, str]  # by reply id: good, ok or unfit


class Line(Wording):
    """One message of the transcript."""

    format: Literal[1] = 1
    by: str  # CLIENT, AGENT or a reviewer's name
    at: float
    notice: bool = False
    risk: str = "none"
    buttons: tuple[str, ...] = ()
    salt: str  # of the audit trail's commitment to the text


class Draft(Wording):
    id: str
    flag: Flag
    held: bool  # false when the client has had an answer, and a reviewer is only asked to look
    since: float
    kinds: tuple[str, ...] = ()  # of risk
    confidence: float | None = None
    assumptions: tuple[str, ...] = ()
    raised_by: tuple[int, ...] = ()  # the lines that brought an alert about
    answers: int = 0  # the line of the client's message
    alternatives: tuple[Wording, ...] = ()
    model: str = ""
    bank: str = ""
    buttons: tuple[str, ...] = ()
    claimed_by: str | None = None
    claimed_until: float = 0
    escalated: bool = False
    overdue: bool = False  # they asked for a person, and have been told that none has come

    def claimant(self, now: float) -> str | None:
        return self.claimed_by if now < self.claimed_until else None


class Outgoing(BaseModel):
    """A line that has not reached the client yet."""

    state: Delivery
    tries: int = 0
    due: float = 0
    cause: str | None = None


@dataclass(frozen=True)
class Outbound:
    """A message as a channel takes it."""

    text: str
    id: str | None = None
    by_person: bool = False
    buttons: tuple[str, ...] = ()
    waiting: bool = False  # it says that a reply is held


class Candidate(BaseModel):
    """A reviewer's own words, which an approver may take into the bank."""

    line: int
    answers: int  # the client's line
    assumptions: tuple[str, ...] = ()


class Unfiled(BaseModel):
    """A turn that came while Redis or the action server was down."""

    format: Literal[1] = 1
    id: str = Field(default_factory=lambda: secrets.token_hex(8))
    conversation: str
    text: str
    at: float
    channel: str = ""
    delivery: str | None = None
    arrival: Arrival = Arrival()
    # How it was rated and answered at the time, if the action server was up.
    level: str = "none"
    kinds: tuple[str, ...] = ()
    server: str = ""  # whose spare store has this turn
    help: str = ""  # the reply, if it was the gate's or for a child, which has `id` for its receipt

    @property
    def risk(self) -> Risk:
        return Risk(self.level, self.kinds)


class Case(BaseModel):
    format: Literal[1] = 1
    key: str  # random, and so the only name of a conversation that outlives its erasure
    conversation: str
    channel: str = ""
    pushes: bool = False  # whether the channel can reach the client unasked
    seen_at: float = 0
    lines: int = 0
    heard: int = 0  # the client's last line
    drafts: int = 0
    draft: Draft | None = None
    outcomes: dict[str, str] = Field(default_factory=dict)  # of the last few drafts
    taken_by: str | None = None
    taken_until: float = 0
    waiting_since: float | None = None  # the client has had no answer since
    told_to_wait: bool = False
    told_of_delay: bool = False
    outbox: dict[int, Outgoing] = Field(default_factory=dict)  # by line
    dropped: list[int] = Field(default_factory=list)  # lines that failed and were given up
    accepted: list[int] = Field(default_factory=list)  # lines that a provider has, and has not yet reported on
    presses: list[str] = Field(default_factory=list)  # of the last few sends, so that a repeated one does nothing
    erasure_asked_at: float | None = None
    referred_at: float = 0  # when they were last counted as given crisis help
    candidates: list[Candidate] = Field(default_factory=list)
    said: list[Said] = Field(default_factory=list)
    reviewed: bool = False
    judgements: list[Judgement] = Field(default_factory=list)
    unanswered: list[int] = Field(default_factory=list)  # lines with a question that the agent could not answer
    check_in_at: float | None = None
    filed_late: list[str] = Field(default_factory=list)  # ids of the last few `Unfiled` turns
    receipts: dict[int, str] = Field(default_factory=dict)  # of lines that were sent before they could be filed

    def receipt(self, line: int) -> str:
        return self.receipts.get(line, f"{self.key}-{line}")

    def outbound(self, number: int, line: Line) -> Outbound:
        return Outbound(line.text, self.receipt(number), line.by != AGENT, line.buttons, line.reply_id == HOLDING)

    def lines_in(self, *states: Delivery) -> list[int]:
        return sorted(number for number, outgoing in self.outbox.items() if outgoing.state in states)

    def delivery(self, line: int) -> Delivery:
        taken = Delivery.ACCEPTED if line in self.accepted else Delivery.DELIVERED
        gone = Delivery.FAILED if line in self.dropped else taken
        return self.outbox[line].state if line in self.outbox else gone

    def state(self, now: float) -> str:
        if self.draft:
            return "claimed" if self.draft.claimant(now) else "pending"
        states = {
            "failed": self.lines_in(Delivery.FAILED),
            "taken over": self.taken_by,
            "pending": self.erasure_asked_at,
        }
        return next((state for state, holds in states.items() if holds), "idle")

    def holder(self, now: float) -> str | None:
        """The reviewer who is dealing with it."""
        return self.taken_by or (self.draft.claimant(now) if self.draft else None)

    def handed_over(self, line: int, state: Delivery) -> None:
        self.outbox.pop(line, None)
        self.accepted = [*(own for own in self.accepted if own != line), *[line] * (state is Delivery.ACCEPTED)]

    @property
    def place(self) -> float | None:
        """In the queue: by urgency, and then by age. None if there is nothing for a reviewer to do."""
        ranks: list[float] = [urgency(self.draft.flag)] if self.draft else []
        ranks += [len(ALERTS) - 0.5] * bool(self.lines_in(Delivery.FAILED) or self.erasure_asked_at)
        ranks += [len(Flag)] * bool(self.taken_by)
        return min(ranks) * RANK + (self.draft.since if self.draft else self.seen_at) if ranks else None
