"""One atomic change to a case: every transition of review, with no Redis in sight."""

import secrets
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from holdspace.agent.answer import Answer, Flag
from holdspace.agent.oversight import Said
from holdspace.agent.settings import Review
from holdspace.agent.texts import Texts
from holdspace.bank.actions import QUESTIONS, REFLECTIONS
from holdspace.bank.fixed import Fixed
from holdspace.errors import HoldspaceError
from holdspace.nlp.words import tidy
from holdspace.review.audit import commitment
from holdspace.review.hold import ALERTS, decide, urgency
from holdspace.review.records import (
    AGENT,
    CLIENT,
    HOLDING,
    MAX_REPLY,
    Case,
    Draft,
    Judgement,
    Line,
    Outgoing,
    Unfiled,
    Wording,
)
from holdspace.safety.protocol import Step
from holdspace.safety.risk import KINDS
from holdspace.storage.channels import Delivery

REMEMBERED = 10  # outcomes of drafts, and reviewers' messages
MAX_UNDELIVERED = 100
MOST_JUDGEMENTS = 200
SITTING_SECONDS = 3600
COUNTED_SECONDS = 14 * 86400  # as long as the overview looks back, so that nobody is in it twice
MOST_PARTS = 3  # that a channel splits a message into
# A reply goes out in the turn that made it. The worker takes over if no receipt has come by then.
INLINE_SECONDS = 3


def wording_of(answer: Answer) -> Wording:
    wording = Wording(text=answer.text, reply_id=answer.reply_id, label=answer.label, move=answer.move)
    wording.chosen_by = "adviser" if answer.raised else answer.why.chosen_by if answer.why else None
    if then := answer.then:
        wording.label, wording.then_id, wording.then_move = (
            f"{answer.label} + {then.action.label}",
            then.reply_id,
            then.move,
        )
    return wording


@dataclass
class Change:
    case: Case
    now: float
    review: Review
    texts: Texts
    lines: dict[int, Line] = field(default_factory=dict)
    audit: list[dict[str, Any]] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    void_receipts: list[str] = field(default_factory=list)  # of lines that are to be sent again
    wake: bool = False  # the delivery worker

    def turn(self, message: str, answer: Answer, model: str, bank: str) -> None:
        """File a client's message, and send or hold the answer."""
        self._hear(message, answer)
        self._answer(answer, {"model": model, "bank": bank})

    def late_turn(self, turn: Unfiled, message: str, answer: Answer, model: str, bank: str) -> None:
        """Help that was sent at the time goes into the outbox, where it stays until there is a receipt for it."""
        case = self.case
        if turn.id in case.filed_late:
            return
        case.filed_late = [*case.filed_late, turn.id][-MAX_UNDELIVERED:]
        self._hear(message, answer)
        if turn.help:
            self._send(Wording(text=turn.help), AGENT, "safety", inline=True)
            case.receipts = {line: case.receipts[line] for line in case.receipts if line in case.outbox}
            case.receipts[case.lines] = turn.id
            if not turn.delivery:  # a stock channel gives no receipts
                del case.outbox[case.lines]
        self._answer(answer, {"model": model, "bank": bank})

    def _hear(self, message: str, answer: Answer) -> None:
        self.case.told_to_wait &= self.now - self.case.seen_at < SITTING_SECONDS
        self.case.seen_at = self.now
        self._write(Wording(text=message), CLIENT, risk=answer.risk.level)
        self.case.heard = self.case.lines
        if Fixed.ERASE in answer.requests and self.review.mode != "none":
            self.case.erasure_asked_at = self.case.erasure_asked_at or self.now
        if answer.fixed is Fixed.UNKNOWN:
            self.case.unanswered = [*self.case.unanswered, self.case.lines][-REMEMBERED:]
            self.counts["unanswered"] += 1
        if answer.check_in_hours is not None or answer.risk.level == "crisis":
            hours = answer.check_in_hours if self.case.pushes else None  # or else it opens their next visit
            self.case.check_in_at = self.review.when_awake(self.now + 3600 * hours) if hours else None

    def _answer(self, answer: Answer, source: dict[str, str]) -> None:
        case = self.case
        if case.taken_by:  # perhaps since the turn began
            answer = decide(self.review, True, True, answer)
        if not answer.text:
            if answer.flag:
                self._redraft(answer, False, source)
            return
        held = answer.held
        if held and case.told_of_delay:  # they were invited to write again, so the wait starts anew
            self._end_wait()
        notices = [Wording(text=text) for text in answer.notices]
        if held and not case.told_to_wait and not case.taken_by:
            notices.append(Wording(text=self.texts.say("holding"), reply_id=HOLDING))
        elif not held and answer.action and case.waiting_since and not case.told_of_delay:
            notices.append(Wording(text=self.texts.say("not_waiting")))
        for notice in notices:
            self._send(notice, AGENT, "notice", inline=True)
        if held:
            case.waiting_since, case.told_to_wait = case.waiting_since or self.now, True
        else:
            self._send(wording_of(answer), AGENT, answer.source, True, answer.buttons, **source)
        # "Are you a bot?" has had its answer, but what was held before it has not.
        if held or answer.action or answer.flag in ALERTS or not (case.draft and case.draft.held):
            if not held:
                self._end_wait()
            self._redraft(answer, held, source)
        self.counts.update(["turns", *["held"] * held])
        if answer.fixed is Step.HELP and (not case.referred_at or self.now - case.referred_at > COUNTED_SECONDS):
            case.referred_at, self.counts["referrals"] = self.now, 1

    def _redraft(self, answer: Answer, held: bool, source: dict[str, str]) -> None:
        old, own = self.case.draft, answer.flag
        flags = [own] if own and (held or own in ALERTS) else []
        flags += [old.flag] if old and old.flag in ALERTS else []
        if old:
            self._close("stale", waited=not flags)
        if not flags:
            return
        flag = min(flags, key=urgency)
        offer = Wording(text=self.texts.say("draft_human" if flag is Flag.HUMAN else "draft_risk"))
        fresh_crisis = (answer.fixed is Step.HELP) or (flag is Flag.CRISIS and not (old and old.flag == flag))
        kept = {"claimed_by", "claimed_until", "escalated", "overdue"}
        earlier = old.raised_by if old else ()
        news = own in ALERTS and (fresh_crisis or not (old and old.flag == flag))
        self.case.draft = Draft(
            id=self._new_draft_id(),
            flag=flag,
            held=held,
            since=old.since if old and (old.flag == flag or not fresh_crisis) else self.now,
            kinds=tuple(kind for kind in KINDS if kind in answer.risk.kinds + (old.kinds if old else ())),
            confidence=answer.confidence if held else None,
            assumptions=answer.why.assumptions if held and answer.why else (),
            raised_by=(*earlier, self.case.heard)[-2:] if news else earlier,
            buttons=answer.buttons if held else (),
            answers=self.case.heard,
            alternatives=tuple(
                Wording(text=other.text, reply_id=other.reply_id, label=other.action.label, move=other.move)
                for other in answer.alternatives
            ),
            **(wording_of(answer) if held else offer).model_dump(),
            **(old.model_dump(include=kept) if old and not fresh_crisis else {}),
            **source,  # type: ignore[arg-type]
        )

    def claim(self, draft_id: str, by: str) -> None:
        draft = self._open(draft_id, by)
        if draft.claimant(self.now) != by:
            self.log(by, "claimed", draft=draft.id)
        draft.claimed_by, draft.claimed_until = by, self.now + 60 * self.review.claim_minutes

    def release(self, by: str) -> None:
        """Free the conversation from whoever holds it."""
        if (draft := self.case.draft) and draft.claimant(self.now):
            self.log(by, "released a claim", draft=draft.id, of=draft.claimed_by)
            draft.claimed_by, draft.claimed_until = None, 0
        self.hand_back(by, overruling=True)

    def is_repeat(self, press: str) -> bool:
        """Whether this press of Send has had its effect already."""
        repeated = press in self.case.presses
        self.case.presses = [*dict.fromkeys([*self.case.presses, *filter(None, [press])])][-REMEMBERED:]
        return repeated

    def keep_record(self, by: str) -> None:
        self.case.erasure_asked_at = None
        self.log(by, "closed a request for erasure")

    def approve(self, draft_id: str, by: str, chosen: Wording | None = None) -> str:
        """Send the draft, or `chosen` in its place. Returns which it was: approved, replaced or edited."""
        draft = self._open(draft_id, by)
        sent = Wording(**draft.model_dump()) if chosen is None or tidy(chosen.text) == tidy(draft.text) else chosen
        outcome = "approved" if sent is not chosen else "replaced" if sent.reply_id else "edited"
        buttons = draft.buttons if outcome == "approved" else ()
        self._speak(sent, by, outcome, buttons, draft=draft.id, flag=draft.flag, model=draft.model, bank=draft.bank)
        self._judge(draft, sent)
        self._decide(draft, outcome)
        return outcome

    def reject(self, draft_id: str, by: str) -> None:
        """Nothing is sent. A client who is left waiting still gets the fallback, when its time comes."""
        draft = self._open(draft_id, by)
        self.log(by, "rejected", draft=draft.id, flag=draft.flag)
        self._judge(draft, Wording(text=""))
        self._decide(draft, "rejected")

    def take_over(self, by: str) -> None:
        self._check_free(by)
        if self.case.taken_by != by:
            self.log(by, "took over")
            self._send(Wording(text=self.texts.say("joined")), AGENT, "notice")
        self.case.taken_by, self.case.taken_until = by, self.now + 60 * self.review.takeover_minutes
        if self.case.draft:
            self.claim(self.case.draft.id, by)

    def hand_back(self, by: str, overruling: bool = False) -> None:
        if not overruling:
            self._check_free(by)
        if self.case.taken_by:
            self.case.taken_by = None
            if self.case.waiting_since:
                self.case.waiting_since, self.case.told_of_delay = self.now, False
            self.log(by, "handed back")
            self._send(Wording(text=self.texts.say("handed_back")), AGENT, "notice")

    def say(self, by: str, wording: Wording, after_line: int, press: str = "") -> None:
        """A message with no draft behind it. `after_line` is the client's last that its writer saw."""
        if self.is_repeat(press):
            return
        if self.case.taken_by != by:
            raise HoldspaceError("Take over the conversation before writing without a draft.")
        if self.case.heard > after_line:
            raise HoldspaceError("The conversation has moved on, so nothing was sent. Read it, and send again.")
        self._speak(wording, by, "written")

    def settle_failures(self, by: str, retry: bool) -> int:
        for line in (failed := self.case.lines_in(Delivery.FAILED)):
            self.log(by, "retried" if retry else "gave up", line=line)
            if retry:
                self.case.outbox[line], self.wake = (
                    Outgoing(state=Delivery.QUEUED if self.case.pushes else Delivery.WAITING),
                    self.case.pushes,
                )
                receipt = self.case.receipt(line)
                self.void_receipts += [receipt, *(f"{receipt}.{part}" for part in range(1, MOST_PARTS))]
            else:
                del self.case.outbox[line]
                self.case.dropped.append(line)
        return len(failed)

    def fail(self, line: int, cause: str | None, tries: int = 0) -> None:
        """The conversation goes back to the queue."""
        if self.case.delivery(line) is not Delivery.FAILED:
            self.case.handed_over(line, Delivery.FAILED)
            self.case.outbox[line] = Outgoing(state=Delivery.FAILED, tries=tries, cause=cause)
            self.log(AGENT, "failed", line=line)
            self.counts["failed"] += 1

    def tick(self, revoked: bool = False) -> None:
        """What happens when nobody comes. A draft that the bank has `revoked` is never the fallback."""
        case = self.case
        if case.taken_by and self.now >= case.taken_until:
            self.hand_back(AGENT, overruling=True)
        if case.check_in_at and self.now >= case.check_in_at:
            self._check_in()
        if self.now < self.fallback_at:
            return
        case.told_of_delay, draft = case.waiting_since is not None, case.draft
        if draft:
            draft.overdue = True
        self.counts["unattended"] += 1
        if draft and self._falls_back_on_draft and not revoked:
            self._send(Wording(**draft.model_dump()), AGENT, "nobody came", model=draft.model, bank=draft.bank)
            case.said = [*case.said, Said(draft.text, self.now)][-REMEMBERED:]
            self._end_wait()
            self._close("sent unreviewed", waited=draft.flag not in ALERTS)
            if draft.flag in ALERTS:  # it stands, under an id that no open page can approve
                offer = dict(Wording(text=self.texts.say("draft_risk")))
                case.draft = draft.model_copy(update={"id": self._new_draft_id(), "held": False, **offer})
        elif self.review.fallback != "nothing":
            self._send(Wording(text=self.texts.say("unattended")), AGENT, "notice")

    def _check_in(self) -> None:
        """Not at night, however late the worker is, and not across a reviewer's work."""
        case, text = self.case, self.texts.say("check_in")
        if (awake := self.review.when_awake(self.now)) > self.now:
            case.check_in_at = awake
            return
        case.check_in_at = None
        if not (case.taken_by or case.draft):
            self._send(Wording(text=text, reply_id="text:check_in", label="check-in"), AGENT, "check-in")
            case.said = [*case.said, Said(text, self.now)][-REMEMBERED:]

    @property
    def _falls_back_on_draft(self) -> bool:
        return bool(
            self.review.fallback == "draft" and self.case.draft and self.case.draft.held and not self.case.taken_by
        )

    @property
    def fallback_at(self) -> float:
        """A draft is not sent from under the reviewer who has claimed it."""
        since, draft = self.case.waiting_since, self.case.draft
        if since is None and draft and draft.flag is Flag.HUMAN and not draft.overdue:
            since = draft.since
        if since is None or self.case.told_of_delay:
            return float("inf")
        claimed_until = draft.claimed_until if draft and self._falls_back_on_draft else 0
        return max(since + 60 * self.review.fallback_minutes, claimed_until)

    @property
    def escalation_at(self) -> float:
        """A claim puts it off for as long as the claim lasts."""
        draft = self.case.draft
        if not (self.review.webhook_url and draft and draft.flag is Flag.CRISIS) or draft.escalated:
            return float("inf")
        return max(draft.since + 60 * self.review.escalate_minutes, draft.claimed_until)

    @property
    def due(self) -> float:
        timers = (self.case.taken_until if self.case.taken_by else None, self.case.check_in_at)
        return min(self.fallback_at, self.escalation_at, *filter(None, timers))

    def log(self, who: str, what: str, **details: Any) -> None:
        self.audit.append({"who": who, "what": what, "case": self.case.key, **details})

    def _new_draft_id(self) -> str:
        self.case.drafts += 1
        return f"{self.case.key}-{self.case.drafts}"

    def _open(self, draft_id: str, by: str) -> Draft:
        draft = self.case.draft
        if draft is None or draft.id != draft_id:
            outcome = self.case.outcomes.get(draft_id)
            cause = (
                f"was already {outcome}{' and sent' * (outcome in ('edited', 'replaced'))}"
                if outcome
                else "is not in the queue"
            )
            raise HoldspaceError(
                f"The draft {draft_id} {'is stale: the client has written again' if outcome == 'stale' else cause}. "
                "Nothing was sent."
            )
        self._check_free(by)
        return draft

    def _check_free(self, by: str) -> None:
        if (holder := self.case.holder(self.now)) not in (None, by):
            raise HoldspaceError(f"{holder} is dealing with this conversation. Nothing was sent.")

    def _judge(self, draft: Draft, sent: Wording) -> None:
        """Only of ordinary drafts: in an alert or a take-over, a reviewer has other reasons to write."""
        if not (
            draft.answers
            and draft.reply_ids
            and draft.reply_ids == draft.ids
            and draft.flag in (Flag.UNSURE, Flag.EVERY_REPLY)
        ):
            return
        labels = dict.fromkeys(draft.reply_ids, "unfit") if sent.reply_ids or not sent.text else {}
        labels |= {own: "ok" if own in draft.reply_ids else "good" for own in sent.reply_ids}
        if labels:  # an edit may have kept most of the draft, or none
            self.case.judgements = [*self.case.judgements, Judgement(line=draft.answers, labels=labels)][
                -MOST_JUDGEMENTS:
            ]

    def _decide(self, draft: Draft, outcome: str) -> None:
        self.counts[outcome if draft.held and not self.case.taken_by else "closed"] += 1
        self.case.reviewed = True
        self._close(outcome)

    def _close(self, outcome: str, waited: bool = True) -> None:
        """`waited`: the wait for a reviewer ends here, and does not pass to another draft."""
        assert self.case.draft
        if waited:
            seconds = round(self.now - self.case.draft.since)
            self.counts.update({"waits": 1, "waited": seconds, f"wait:{seconds}": 1})
        self.case.outcomes = dict([*self.case.outcomes.items(), (self.case.draft.id, outcome)][-REMEMBERED:])
        self.case.draft = None

    def _speak(self, wording: Wording, by: str, why: str, buttons: tuple[str, ...] = (), **details: str) -> None:
        text = wording.text if wording.reply_id else tidy(wording.text)  # a guide knows its question by its very words
        if not 0 < len(text) <= MAX_REPLY:
            raise HoldspaceError(f"A reply needs between 1 and {MAX_REPLY:,} characters. Nothing was sent.")
        self._send(wording.model_copy(update={"text": text}), by, why, False, buttons, **details)
        self.case.said, self.case.reviewed = [*self.case.said, Said(text, self.now)][-REMEMBERED:], True
        self.case.taken_until = self.now + 60 * self.review.takeover_minutes
        # Someone whose every reply is checked needs telling only once.
        self.case.waiting_since, self.case.told_of_delay = None, False

    def _end_wait(self) -> None:
        self.case.waiting_since, self.case.told_to_wait, self.case.told_of_delay = None, False, False

    def _send(
        self, wording: Wording, by: str, why: str, inline: bool = False, buttons: tuple[str, ...] = (), **details: str
    ) -> None:
        case, notice = self.case, why == "notice"
        line = self._write(wording, by, notice=notice, buttons=buttons)
        case.outbox[case.lines] = Outgoing(
            state=Delivery.QUEUED if case.pushes else Delivery.WAITING, due=self.now + INLINE_SECONDS * inline
        )
        for oldest in sorted(case.outbox)[:-MAX_UNDELIVERED]:
            del case.outbox[oldest]
            case.dropped.append(oldest)
        self.wake |= case.pushes
        details |= {"then": wording.then_id or "", "chosen_by": wording.chosen_by or ""}
        self.log(by, "sent", line=case.lines, why=why, reply=wording.reply_id, text=commitment(line), **details)
        for move in [] if notice else [wording.move, *filter(None, [wording.then_move])]:
            kind = "reflections" if move in REFLECTIONS else "questions" if move in QUESTIONS else None
            self.counts.update(filter(None, [kind, f"move:{move or ('fixed text' if by == AGENT else 'own words')}"]))

    def _write(self, wording: Wording, by: str, **fields: Any) -> Line:
        self.case.lines += 1
        self.lines[self.case.lines] = Line(by=by, at=self.now, salt=secrets.token_hex(16), **dict(wording), **fields)
        return self.lines[self.case.lines]
