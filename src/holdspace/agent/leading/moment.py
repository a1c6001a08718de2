"""One turn as the leading stages see it, and how they put an answer together."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from holdspace.agent.answer import Answer, Source
from holdspace.agent.context import Context
from holdspace.agent.settings import Settings
from holdspace.agent.texts import Texts
from holdspace.bank.actions import ACTIONS, REFLECTIONS
from holdspace.model.action import Action
from holdspace.nlp.message import ASKING, LIKELY, Reading
from holdspace.safety.protocol import Verdict
from holdspace.selection.pairs import LEAST_FIT
from holdspace.selection.selected import Alternative, ChosenAction
from holdspace.selection.steering import Steering

NO_QUESTION = Steering(forbid=("question", "invitation"))
_REFLECTING = Steering(force=(*REFLECTIONS, "affirmation"), forbid=("question",))


@dataclass(frozen=True)
class Moment:
    context: Context
    reading: Reading
    verdict: Verdict
    steering: Steering  # all that applies to this turn
    choose: Callable[[Steering], Answer]  # from the bank, with this steering added
    actions: Sequence[Action]
    settings: Settings
    texts: Texts
    reviewed: bool

    def reads_as(self, *kinds: str, least: float = LIKELY) -> bool:
        return any(self.reading.kinds.get(kind, 0) >= least for kind in kinds)

    @property
    def asks(self) -> bool:
        return self.reads_as(*ASKING)

    def text(self, key: str, quote: str = "") -> str:
        return self.texts.say(key, self.context.said).replace("{quote}", quote)

    def part(self, text: str, name: str, action: str) -> Alternative:
        """Words that the model did not choose, under the label that the bundle has for their action."""
        code, label = next(((own.code, own.label) for own in self.actions if own.kind == action), ("", action))
        return Alternative(text, name, ChosenAction(code, label, 1), ACTIONS[action])

    def fixed(self, key: str, action: str) -> Alternative:
        return self.part(self.text(key), f"text:{key}", action)

    def reflection(self) -> Answer | None:
        """Of the message, if the bank has one that is likely to fit."""
        chosen = self.choose(_REFLECTING)
        sure = (chosen.confidence or 0) >= LEAST_FIT or chosen.advised
        return chosen if sure and chosen.move in _REFLECTING.force else None


def joined(source: Source, parts: Sequence[Alternative | None], lead: Answer | None = None, **fields: Any) -> Answer:
    """One message, which carries the labels of its first part and its last. `lead` goes before them all."""
    first, *rest = said = [part for part in parts if part]
    if not lead:
        lead, said = Answer(first.text, first.reply_id, first.action, first.move, 1, source=source), rest
    if not said:
        return replace(lead, **fields)
    words = " ".join(part.text for part in (lead.then, *said) if part)
    text = " ".join([lead.text, *(part.text for part in said)])
    return replace(lead, text=text, then=replace(said[-1], text=words), source=source, **fields)
