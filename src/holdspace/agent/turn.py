"""One turn, from a client's message to the answer."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from holdspace.adviser.adviser import Adviser
from holdspace.agent.answer import SILENCE, Answer
from holdspace.agent.consultation import Consultation
from holdspace.agent.context import Context, MemoryStore, SpareStore, Store
from holdspace.agent.direct import is_passed_over, is_returning, keys_of, notices_due, requests_of
from holdspace.agent.leading.leader import Leader
from holdspace.agent.leading.moment import Moment
from holdspace.agent.oversight import ALONE, Oversight
from holdspace.agent.reader import Reader
from holdspace.agent.settings import Settings
from holdspace.agent.texts import Texts
from holdspace.bank.fixed import REFUSALS, Fixed
from holdspace.errors import HoldspaceError, StoreError, log_fault
from holdspace.nlp.message import AS_TEXT, Arrival, Reading
from holdspace.safety.answers import BUTTONS
from holdspace.safety.gate import Gate
from holdspace.safety.protocol import CLEARINGS, Verdict, agent_said, reviewer_said, withhold
from holdspace.safety.risk import NO_RISK, Risk
from holdspace.selection.choice import Pointer
from holdspace.selection.index import BankIndex
from holdspace.selection.memory import MAX_STATEMENTS
from holdspace.selection.selector import BankSelector, Selector
from holdspace.selection.steering import ENDORSEMENT, Steering

ATTEMPTS = 8  # at a turn, when others of the same conversation keep finishing first


@dataclass(frozen=True)
class Agent:
    """With the default parts, it needs no model and no Redis, and answers only danger and direct requests."""

    settings: Settings
    texts: Texts
    store: Store = field(default_factory=MemoryStore)
    reader: Reader = field(default_factory=Reader)
    gate: Gate = field(default_factory=Gate)
    selector: Selector = field(default_factory=Selector)
    leader: Leader = field(default_factory=Leader)
    adviser: Adviser | None = None
    clock: Callable[[], float] = time.time
    spare: SpareStore = field(default_factory=SpareStore, compare=False)

    def _turn(
        self, conversation: str, text: str, steering: Steering, oversight: Oversight, raised: Risk = NO_RISK
    ) -> Answer | None:
        """None if another turn of the conversation was saved meanwhile."""
        context, revision = self.load(conversation, oversight)
        reading = self.read(context, text, oversight.arrival)
        verdict = self.protect(context, reading, raised)
        advice = Consultation(
            None if raised or oversight.refusal else self.adviser, context, reading, "answered" if raised else None
        )
        moment = self.moment(context, reading, verdict, steering, oversight, advice.point)
        answer = self.answer(moment, oversight) or self.leader.lead(moment)
        if graver := advice.raises(verdict):  # nothing has been saved, so the turn starts again
            return self._turn(conversation, text, steering, oversight, graver)
        answer = self.decide(
            context, reading, verdict, replace(answer, advice=advice.outcome, raised=bool(raised)), oversight
        )
        return answer if self.save(conversation, revision, context, reading, answer) else None

    def reply(
        self, conversation: str, text: str, steering: Steering | None = None, oversight: Oversight = ALONE
    ) -> Answer:
        """Raises only for steering that names no action. After any fault, the safety-only agent answers."""
        self.selector.check(steering := steering or Steering())
        try:
            for _ in range(ATTEMPTS):
                if answer := self._turn(conversation, text, steering, oversight):
                    return answer
            raise StoreError("too many messages of one conversation arrived at once")
        except StoreError as error:
            log_fault("A turn was not saved", error)
            stand_in = self.safety_only()
        except Exception as error:
            log_fault("A turn failed", error)
            stand_in = replace(self, reader=Reader(), gate=Gate(), selector=Selector(), leader=Leader(), adviser=None)
            if type(self.reader) is Reader:
                raise
        return stand_in.reply(conversation, text, None, oversight)

    def safety_only(self) -> "Agent":
        """Without the bank and the store."""
        return replace(self, selector=Selector(), leader=Leader(), adviser=None, store=self.spare)

    def load(self, conversation: str, oversight: Oversight) -> tuple[Context, int]:
        """Rebuilds a context that was lost, and takes in what reviewers have sent since the last turn."""
        context, revision = self.store.load(conversation)
        self.spare.catch_up(conversation, context)
        for message, reply in () if context.turn else oversight.earlier:
            self.protect(context, reading := self.read(context, message))
            self.selector.record(context, reading, self.selector.identify(reply))
            agent_said(context.risk, reply)
        if said := " ".join(said.text for said in oversight.said if said.at >= (context.seen_at or 0)):
            self.selector.amend(context, said)
            reviewer_said(context.risk, said)
        return context, revision

    def read(self, context: Context, text: str, arrival: Arrival = AS_TEXT) -> Reading:
        context.turn += 1
        if is_returning(context, self.settings.disclosure, self.clock()):
            context.returned_at = context.turn
        reading = replace(self.reader.read(text, context.last_said), arrival=arrival)
        return reading if arrival.aside else self.selector.note(context, reading)

    def protect(self, context: Context, reading: Reading, least: Risk = NO_RISK) -> Verdict:
        previous = context.history[-2].text if context.history else ""
        verdict = self.gate.protect(context.risk, reading, previous, self.settings.safety, least)
        if verdict.risk or verdict.step:
            context.unquotable = [*context.unquotable, context.turn][-MAX_STATEMENTS:]
        return verdict

    def moment(
        self,
        context: Context,
        reading: Reading,
        verdict: Verdict,
        steering: Steering,
        oversight: Oversight,
        point: Pointer,
    ) -> Moment:
        def choose(more: Steering) -> Answer:
            return self.choose(context, reading, verdict, steering.then(more), point if self.adviser else None)

        own = self.steering(verdict).then(steering), choose, self.selector.actions(), self.settings, self.texts
        return Moment(context, reading, verdict, *own, oversight.reviewed)

    def answer(self, moment: Moment, oversight: Oversight) -> Answer | None:
        context, reading, verdict = moment.context, moment.reading, moment.verdict
        if verdict.step:
            text = f"{self._say(context, verdict.text)} {verdict.question}".strip()
            buttons = BUTTONS if context.risk.stage == "confirming" else ()
            answer = Answer(text, f"text:{verdict.text}", source="safety", fixed=verdict.step, buttons=buttons)
            return self.leader.after_a_false_alarm(moment, answer) if verdict.text in CLEARINGS else answer
        if is_passed_over(reading):
            return SILENCE
        fixed = requests_of(reading) or tuple(filter(None, [oversight.refusal]))
        return self.leader.follow(moment, self._fixed(context, fixed, oversight)) if fixed else None

    def choose(
        self, context: Context, reading: Reading, verdict: Verdict, steering: Steering, point: Pointer | None = None
    ) -> Answer:
        steering = self.steering(verdict).then(steering)
        chosen = self.selector.choose(context, reading, steering, self.settings.confidence, point)
        if isinstance(chosen, Fixed):
            return self._fixed(context, [chosen], ALONE)
        return Answer(**vars(chosen), source="fallback" if chosen.confidence is None else "bank")

    def steering(self, verdict: Verdict) -> Steering:
        """What the settings and the gate ask of a choice."""
        wary = Steering(forbid=(ENDORSEMENT,) * verdict.wary)
        return self.settings.steering.then(wary)

    def decide(
        self, context: Context, reading: Reading, verdict: Verdict, answer: Answer, oversight: Oversight
    ) -> Answer:
        """Adds the notices, and sends or holds."""
        if not answer.text:
            return oversight.decide(replace(answer, risk=verdict.risk))
        keys = notices_due(context, reading, self.settings.disclosure, self.clock())
        notices, requests = [self._say(context, key) for key in keys], requests_of(reading)
        if requests and Fixed.EMPTY not in requests and verdict.step:
            notices.append(self._fixed(context, requests, oversight).text)
        return oversight.decide(replace(answer, risk=verdict.risk, notices=tuple(notices), requests=requests))

    def save(self, conversation: str, revision: int, context: Context, reading: Reading, answer: Answer) -> bool:
        if answer.text:
            self.selector.record(context, reading, None if answer.held else answer)
            withhold(context.risk) if answer.held else agent_said(context.risk, answer.text)
        if (saved := self.store.save(conversation, context, revision)) and self.store is not self.spare:
            self.spare.mirror(conversation, context)
        return saved

    def _fixed(self, context: Context, answered: Sequence[Fixed], oversight: Oversight) -> Answer:
        text, fixed = self._say(context, *keys_of(answered, oversight, self.settings)), answered[0]
        failed = fixed in (*REFUSALS, Fixed.OPEN_PROMPT)
        return Answer(text, f"text:{fixed}", source="fallback" if failed else "fixed", fixed=fixed)

    def _say(self, context: Context, *keys: str) -> str:
        return " ".join(self.texts.say(key, context.said) for key in keys)


def bank_selector(agent: Agent) -> BankSelector:
    if not isinstance(agent.selector, BankSelector):
        raise HoldspaceError("The model could not be loaded. `holdspace doctor` says why.")
    return agent.selector


def bank_of(agent: Agent) -> BankIndex:
    return bank_selector(agent).index.current()
