"""One turn's use of the adviser: a single call, for the choice and for a second opinion on risk."""

from collections.abc import Sequence
from dataclasses import dataclass

from holdspace.adviser.adviser import Adviser
from holdspace.adviser.endpoint import NoAdvice
from holdspace.agent.context import Context
from holdspace.bank.reply import Reply
from holdspace.nlp.message import Reading
from holdspace.safety.protocol import Verdict
from holdspace.safety.risk import LEVELS, NO_RISK, Risk

MOST_NOTES = 20


@dataclass
class Consultation:
    adviser: Adviser | None
    context: Context
    reading: Reading
    outcome: str | None = None  # "answered", or the kind of failure
    _risk: Risk = NO_RISK

    def point(self, replies: Sequence[Reply]) -> list[int] | None:
        """The places of the replies that it names. None if there is no advice."""
        if not self.adviser or self.outcome:
            return None
        turns = [*(turn.text for turn in self.context.history), self.reading.message.text]
        notes = [
            f"{own.kind}: {own.about} {own.text}".replace("  ", " ")
            for own in self.context.notes
            if own.turn < self.context.turn
        ]
        try:
            advice = self.adviser.advise(turns, notes[-MOST_NOTES:], replies)
        except NoAdvice as failure:
            self.outcome = failure.kind
            return None
        self.outcome, self._risk = "answered", advice.danger
        return [number - 1 for number in dict.fromkeys((advice.first, advice.then)) if number]

    def raises(self, verdict: Verdict) -> Risk:
        """A graver risk than the gate's. It is not asked in a crisis, nor about an answer to the gate's question."""
        handled = self.context.risk.in_crisis or (verdict.step and not verdict.asks_anew)
        if not handled and self.reading.message.plain:
            self.point(())
        return self._risk if LEVELS.index(self._risk.level) > LEVELS.index(verdict.risk.level) else NO_RISK
