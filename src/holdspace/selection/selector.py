"""The stage `choose`, and what it takes in from each turn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from holdspace.bank.fixed import Fixed
from holdspace.model.action import Action
from holdspace.nlp.message import BARE, LIKELY, Reading
from holdspace.selection.choice import Choice, Confidence, Pointer
from holdspace.selection.evidence import Turn
from holdspace.selection.live import LiveIndex
from holdspace.selection.memory import LISTENING, Memory, Sent, Statement, Utterance
from holdspace.selection.ranking import Ranker
from holdspace.selection.selected import Alternative, ChosenAction, Selected
from holdspace.selection.situation import in_context
from holdspace.selection.statements import remember
from holdspace.selection.steering import Steering, steered


class Selector:
    """Chooses and remembers nothing, for when the bank cannot be used."""

    def check(self, steering: Steering) -> None:
        """Raises for a name that no action or move has."""

    def actions(self) -> Sequence[Action]:
        return ()

    def versions(self) -> tuple[str, str]:
        """Of the model and of the bank."""
        return "", ""

    def note(self, memory: Memory, reading: Reading) -> Reading:
        """Take in what the client has stated or corrected. Returns the reading with its clauses embedded."""
        return reading

    def choose(
        self, memory: Memory, reading: Reading, steering: Steering, confidence: Confidence, point: Pointer | None = None
    ) -> Selected | Fixed:
        return Fixed.OUTAGE

    def record(self, memory: Memory, reading: Reading, sent: Selected | None) -> None:
        """`sent` is None for a reply that is held."""

    def amend(self, memory: Memory, text: str) -> None:
        """Make `text`, which a reviewer sent, the last thing that the client was told."""

    def identify(self, text: str) -> Selected:
        """A text that was sent, known by its id and move if it is the bank's."""
        return Selected(text, "")


@dataclass(frozen=True)
class BankSelector(Selector):
    index: LiveIndex
    ranker: Ranker

    def check(self, steering: Steering) -> None:
        for name in steering.names:
            steered(name, self.index.model.actions)

    def actions(self) -> Sequence[Action]:
        return self.index.model.actions

    def versions(self) -> tuple[str, str]:
        return self.index.model.version, self.index.current().digest

    def note(self, memory: Memory, reading: Reading) -> Reading:
        if not reading.passages:
            return reading
        embed = self.index.current().encoder.embed
        if in_context(reading, memory)["correction"] >= LIKELY:
            memory.denied += [Statement.of(text, embed(text), turn=memory.turn) for text in memory.last.assumes]
        if reading.cue not in BARE or reading.message.length > 2:
            remember(memory, reading.passages, reading.questions)
        return replace(reading, passages=reading.passages.with_clauses(embed))

    def choose(
        self, memory: Memory, reading: Reading, steering: Steering, confidence: Confidence, point: Pointer | None = None
    ) -> Selected | Fixed:
        if not (reading.passages and len(index := self.index.current())):
            return Fixed.OPEN_PROMPT
        turn = Turn(index, memory, reading, reading.passages)
        return Choice(turn, self.ranker, steering).decide(confidence, point) or Fixed.OPEN_PROMPT

    def record(self, memory: Memory, reading: Reading, sent: Selected | None) -> None:
        if reading.passages:
            text = sent.text if sent else LISTENING
            memory.history.append(Utterance.of(reading.message.text, reading.passages.vectors[0]))
            memory.history.append(Utterance.of(text, self.index.current().embed(text)))
        if sent:
            memory.count(sent)
        else:
            memory.last = Sent(held=True)
        memory.trim()

    def amend(self, memory: Memory, text: str) -> None:
        if memory.history:
            whole = text if memory.last.held else f"{memory.history[-1].text} {text}"
            memory.history[-1] = Utterance.of(whole, self.index.current().encoder.embed(whole))
        memory.count(self.identify(text))

    def identify(self, text: str) -> Selected:
        if not (replies := self.index.current().split(text)):
            return Selected(text, "")
        first, *rest = replies
        then = (Alternative(r.text, r.id, ChosenAction("", r.action or r.move, 0), r.move) for r in rest)
        return Selected(text, first.id, move=first.move, then=next(then, None))
