"""A turn as Rasa asks for it: limits, the agent, and review."""

import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from holdspace.actions import metrics
from holdspace.agent.answer import Answer
from holdspace.agent.oversight import ALONE, Oversight
from holdspace.agent.turn import Agent
from holdspace.bank.fixed import Fixed
from holdspace.errors import HoldspaceError, StoreError, log_fault
from holdspace.files.records import validate
from holdspace.nlp.message import Message
from holdspace.review.change import Change
from holdspace.review.hold import decide
from holdspace.review.records import AGENT, Case
from holdspace.review.repository import Reviews
from holdspace.selection.steering import Steering
from holdspace.storage.channels import Delivery
from holdspace.storage.redis import RedisStore

logger = logging.getLogger(__name__)

MOST_STRANDED, STRANDED_TURNS = 1000, 6  # conversations, and turns of each


@dataclass(frozen=True)
class Incoming:
    conversation: str
    text: str
    channel: str = ""
    # What Holdspace's own channels say of themselves: "push" or "collect". A stock channel leaves no receipts.
    delivery: str | None = None
    steering: object = None
    earlier: Sequence[tuple[str, str]] = ()
    overloaded: bool = False


@dataclass(frozen=True)
class Outbound:
    text: str
    id: str | None = None
    by_person: bool = False


@dataclass(frozen=True)
class Service:
    agent: Agent
    reviews: Reviews | None = None  # without one there is no review, outbox or audit trail
    mode: str = "none"
    # What the gate has answered while Redis was down, by conversation. It is filed at the first turn afterwards.
    stranded: dict[str, list[tuple[Incoming, Answer]]] = field(default_factory=dict)

    def turn(self, incoming: Incoming) -> tuple[Answer, list[Outbound]]:
        started, service = time.perf_counter(), self
        oversight = Oversight(earlier=incoming.earlier, refusal=Fixed.BUSY if incoming.overloaded else None)
        try:
            oversight = self._oversight(incoming, oversight)
            self._file_stranded()
        except StoreError as error:
            # Whether a reviewer has taken over is unknown, so the bank is not used.
            log_fault("Redis cannot be read", error)
            service = Service(self.agent.safety_only())
            lately = [(said.text, answer.text) for said, answer in self.stranded.get(incoming.conversation, ())]
            oversight = Oversight(earlier=[*incoming.earlier, *lately])
        try:
            steering = validate(Steering, incoming.steering or {}, "The steering slot")
            answer = service.agent.reply(incoming.conversation, incoming.text, steering, oversight)
        except HoldspaceError as error:
            log_fault("Steering was ignored", error)
            answer = service.agent.reply(incoming.conversation, incoming.text, None, oversight)
        if service is not self and answer.source == "safety" and len(self.stranded) < MOST_STRANDED:
            turns = [*self.stranded.get(incoming.conversation, ()), (incoming, answer)]
            self.stranded[incoming.conversation] = turns[-STRANDED_TURNS:]
        outbound = service._file(incoming, answer)
        seconds = time.perf_counter() - started
        metrics.count_turn(answer, seconds)
        logger.info(
            "turn", extra={"fields": {"source": answer.source, "held": answer.held, "ms": round(1000 * seconds)}}
        )
        return answer, outbound

    def undelivered(self, case: Case | None) -> list[Outbound]:
        lines = (
            self.reviews.lines(case.key, case.lines_in(Delivery.WAITING, Delivery.QUEUED))
            if self.reviews and case
            else {}
        )
        return [Outbound(line.text, f"{case.key}-{n}", line.by != AGENT) for n, line in lines.items() if case]

    def _oversight(self, incoming: Incoming, oversight: Oversight) -> Oversight:
        store, most = self.agent.store, self.agent.settings.limits.messages_in_ten_minutes
        if isinstance(store, RedisStore) and store.count(incoming.conversation) > most:
            oversight = replace(oversight, refusal=Fixed.TOO_FAST)
        case = self.reviews.find(incoming.conversation) if self.reviews else None
        review = self.agent.settings.review.model_copy(update={"mode": self.mode})
        hold = partial(decide, review, bool(case and case.taken_by))
        return replace(oversight, decide=hold, reviewed=self.mode != "none", said=case.said if case else ())

    def _file_stranded(self) -> None:
        """So that a crisis goes on from where it was, and reaches the reviewers."""
        for conversation in list(self.stranded):
            for incoming, sent in self.stranded.pop(conversation, ()):
                judged = self.agent.reply(conversation, incoming.text, None, self._oversight(incoming, ALONE))
                self._file(incoming, replace(sent, flag=judged.flag), sent=True)

    def _file(self, incoming: Incoming, answer: Answer, sent: bool = False) -> list[Outbound]:
        def file(change: Change) -> list[Outbound]:
            case = change.case
            case.channel, case.pushes = incoming.channel, incoming.delivery == "push"
            earlier = self.undelivered(case)
            change.turn(Message(incoming.text).text, answer, *self.agent.selector.versions())
            new = [Outbound(line.text, f"{case.key}-{n}") for n, line in change.lines.items() if line.by == AGENT]
            if sent:
                case.outbox = {line: outgoing for line, outgoing in case.outbox.items() if line not in change.lines}
            elif not incoming.delivery:
                case.outbox = {line: case.outbox[line] for line in case.lines_in(Delivery.FAILED)}
            return earlier + new

        try:
            if self.reviews:
                return self.reviews.open(incoming.conversation, file)
        except StoreError as error:
            log_fault("A turn could not be filed for review", error)
            # Nobody can be told, so nothing is sent that needed a reviewer, or that says one was asked.
            if answer.held or answer.fixed is Fixed.HUMAN:
                return [Outbound(text) for text in (*answer.notices, self.agent.texts.say("outage"))]
        return [Outbound(text) for text in (*answer.notices, answer.text)]
