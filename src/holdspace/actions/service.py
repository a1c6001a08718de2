"""A turn as Rasa asks for it: limits, the agent, and review."""

import logging
import secrets
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from holdspace.actions import metrics
from holdspace.agent.answer import SILENCE, Answer
from holdspace.agent.oversight import ALONE, Oversight
from holdspace.agent.turn import Agent
from holdspace.bank.fixed import Fixed
from holdspace.errors import HoldspaceError, StoreError, log_fault
from holdspace.files.records import validate
from holdspace.files.spool import Spool
from holdspace.nlp.message import AS_TEXT, Arrival, Message
from holdspace.review.change import Change
from holdspace.review.decisions import REVOKED
from holdspace.review.hold import decide
from holdspace.review.records import AGENT, Case, Outbound, Unfiled, Wording
from holdspace.review.repository import Reviews
from holdspace.selection.steering import Steering
from holdspace.storage.channels import Delivery
from holdspace.storage.connection import tag
from holdspace.storage.redis import RedisStore

logger = logging.getLogger(__name__)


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
    arrival: Arrival = AS_TEXT


@dataclass(frozen=True)
class Service:
    agent: Agent
    reviews: Reviews | None = None  # without one there is no review, outbox or audit trail
    mode: str = "none"
    unfiled: Spool | None = None  # turns that wait for Redis
    is_revoked: Callable[[Wording], bool] = lambda _: False
    _name: str = field(default_factory=lambda: secrets.token_hex(8))
    _filing: threading.Lock = field(default_factory=threading.Lock)

    def turn(self, incoming: Incoming) -> tuple[Answer, list[Outbound]]:
        started = time.perf_counter()
        oversight = Oversight(earlier=incoming.earlier, arrival=incoming.arrival)
        try:
            sender, incoming = (
                incoming.conversation,
                replace(incoming, conversation=self.name_for(incoming.conversation, incoming.channel)),
            )
            oversight = self._oversight(incoming, oversight)
            self.file_waiting(sender)
        except StoreError as error:
            # Whether a reviewer has taken over is unknown, so the bank is not used.
            log_fault("Redis cannot be read", error)
            answer = self.agent.safety_only().reply(incoming.conversation, incoming.text, None, oversight)
            outbound = self._send_unfiled(incoming, answer)
        else:
            outbound = self._file(incoming, answer := self._reply(incoming, oversight))
        seconds = time.perf_counter() - started
        metrics.count_turn(answer, seconds)
        logger.info(
            "turn", extra={"fields": {"source": answer.source, "held": answer.held, "ms": round(1000 * seconds)}}
        )
        return answer, outbound

    def name_for(self, sender: str, channel: str) -> str:
        """Rasa's own channels and REST all use bare ids, and two people must never share a conversation."""
        if not (channel and isinstance(store := self.agent.store, RedisStore)) or (
            channel != "rest" and sender.startswith(f"{channel}:")
        ):
            return sender
        case = self.reviews.find(sender) if self.reviews else None
        return store.name_for(sender, channel, case.channel if case else None)

    def undelivered(self, case: Case | None) -> list[Outbound]:
        if not (self.reviews and case):
            return []
        lines = self.reviews.lines(case.key, case.lines_in(Delivery.WAITING, Delivery.QUEUED))
        revoked = [number for number, line in lines.items() if self.is_revoked(line)]
        for number in revoked:
            self.reviews.change(case.key, partial(Change.fail, line=number, cause=REVOKED))
        return [case.outbound(number, line) for number, line in lines.items() if number not in revoked]

    def keep(self, turn: Unfiled) -> bool:
        """False if there is no room."""
        return not self.unfiled or self.unfiled.add(tag(turn.conversation), turn.model_dump(), turn.level != "none")

    def file_waiting(self, conversation: str | None = None) -> None:
        """Rates each turn again, now with its context, so that a crisis goes on and reaches the reviewers."""
        if not self.unfiled:
            return
        self.unfiled.flush()
        for name, record in self.unfiled.records(tag(conversation) if conversation else ""):
            try:
                with self._filing:
                    self._file_late(Unfiled(**record))
                    self.unfiled.remove(name)
            except Exception as error:  # one damaged case must not hold up the others
                log_fault("A kept turn will be filed later", error)
                if self.reviews and not self.reviews.store.takes_writes():
                    return

    def _oversight(self, incoming: Incoming, oversight: Oversight) -> Oversight:
        store, most = self.agent.store, self.agent.settings.limits.messages_in_ten_minutes
        too_fast = isinstance(store, RedisStore) and store.count(incoming.conversation) > most
        refusal = Fixed.TOO_FAST if too_fast else Fixed.BUSY if incoming.overloaded else None
        case = self.reviews.find(incoming.conversation) if self.reviews else None
        review = self.agent.settings.review.model_copy(update={"mode": self.mode})
        attended = bool(self.reviews and self.reviews.attended() and not (case and case.waiting_since))
        hold, said = partial(decide, review, bool(case and case.taken_by), attended), case.said if case else ()
        joined = bool(case and case.reviewed and said)
        return replace(oversight, decide=hold, reviewed=self.mode != "none", joined=joined, said=said, refusal=refusal)

    def _reply(self, incoming: Incoming, oversight: Oversight) -> Answer:
        try:
            steering = validate(Steering, incoming.steering or {}, "The steering slot")
            return self.agent.reply(incoming.conversation, incoming.text, steering, oversight)
        except HoldspaceError as error:
            log_fault("Steering was ignored", error)
            return self.agent.reply(incoming.conversation, incoming.text, None, oversight)

    def _file(self, incoming: Incoming, answer: Answer) -> list[Outbound]:
        def file(change: Change) -> list[Outbound]:
            case, before, taken = change.case, change.case.lines, {message.id for message in earlier}
            case.channel, case.pushes = incoming.channel, incoming.delivery == "push"
            change.review = change.review.model_copy(update={"mode": self.mode})
            change.turn(_as_shown(incoming), answer, *self.agent.selector.versions())
            new = [case.outbound(number, line) for number, line in change.lines.items() if line.by == AGENT]
            if not incoming.delivery:  # a stock channel leaves no receipts
                later = (line for line in case.outbox if line <= before and case.receipt(line) not in taken)
                case.outbox = {line: case.outbox[line] for line in (*case.lines_in(Delivery.FAILED), *later)}
            return new

        if not self.reviews:
            return self._send_unfiled(incoming, answer)
        try:
            earlier = self.undelivered(self.reviews.find(incoming.conversation))
            return earlier + self.reviews.open(incoming.conversation, file)
        except StoreError as error:
            log_fault("A turn could not be filed for review", error)
            # Nobody has been told yet, so nothing is sent that needed a reviewer, or that says one was asked.
            if answer.held or (answer.source == "fixed" and {Fixed.HUMAN, Fixed.ERASE} & {*answer.requests}):
                answer = replace(answer, text=self.agent.texts.say("outage"), source="fallback", buttons=())
            return self._send_unfiled(incoming, answer)

    def _send_unfiled(self, incoming: Incoming, answer: Answer) -> list[Outbound]:
        turn = Unfiled(
            conversation=incoming.conversation,
            text=Message(incoming.text).scanned,
            at=self.agent.clock(),
            channel=incoming.channel,
            delivery=incoming.delivery,
            arrival=incoming.arrival,
            level=answer.risk.level,
            kinds=answer.risk.kinds,
            server=self._name,
            help=answer.text if answer.source == "safety" or answer.fixed is Fixed.MINOR else "",
        )
        if not self.keep(turn):
            logger.error("A turn was not kept, because too many wait for Redis")
        # Help has an id, so that the channel's receipt shows whether it must be sent again.
        reply = Outbound(answer.text, turn.id if self.unfiled and turn.help else None, buttons=answer.buttons)
        return [*map(Outbound, answer.notices), *[reply] * bool(answer.text)]

    def _file_late(self, turn: Unfiled) -> None:
        if self.reviews and not turn.conversation.startswith("stock:"):
            turn = turn.model_copy(update={"conversation": self.name_for(turn.conversation, turn.channel)})
        case = self.reviews.find(turn.conversation) if self.reviews else None
        if not self.reviews or (case and turn.id in case.filed_late):
            return
        context, revision = self.agent.load(turn.conversation, ALONE)
        arrival = replace(turn.arrival, late=True, overtaken=not turn.help and (context.seen_at or 0) > turn.at)
        incoming = Incoming(turn.conversation, turn.text, turn.channel, turn.delivery, arrival=arrival)
        oversight = self._oversight(incoming, Oversight(arrival=arrival))
        if turn.help and turn.level != "none" and turn.server == self._name:  # the context has just caught up with it
            self.agent.store.save(turn.conversation, context, revision)
            answer = SILENCE
        else:
            answer = self.agent.reply(turn.conversation, turn.text, None, oversight)
        if turn.help and (answer.risk.level != "crisis" or turn.level == "crisis"):  # they have had these words
            answer = replace(answer, text="", notices=())
        answer = oversight.decide(replace(answer, risk=answer.risk | turn.risk))

        def file(change: Change) -> None:
            change.case.channel, change.case.pushes = turn.channel, turn.delivery == "push"
            change.review = change.review.model_copy(update={"mode": self.mode})
            change.late_turn(turn, _as_shown(incoming), answer, *self.agent.selector.versions())

        self.reviews.open(turn.conversation, file)


def _as_shown(incoming: Incoming) -> str:
    """To a reviewer."""
    arrival = incoming.arrival
    marks = filter(None, ["written during an outage" * arrival.late, "edited" * arrival.edited, arrival.attachment])
    return " ".join([*(f"[{mark}]" for mark in marks), Message(incoming.text).text]).strip()
