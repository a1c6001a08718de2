"""The stage `choose`, and what it takes in from each turn."""

from dataclasses import dataclass, replace

from holdspace.bank.fixed import Fixed
from holdspace.nlp.entailment import Entails
from holdspace.nlp.message import BARE, Reading
from holdspace.selection.assumptions import corrects, remember
from holdspace.selection.choice import Choice, Confidence
from holdspace.selection.filters import in_context
from holdspace.selection.live import LiveIndex
from holdspace.selection.memory import LISTENING, Memory, Sent, Statement, Utterance
from holdspace.selection.selected import Selected
from holdspace.selection.steering import Steering, steered


class Selector:
    """Chooses and remembers nothing, for when the bank cannot be used."""

    def check(self, steering: Steering) -> None:
        """Raises for a name that no action or move has."""

    def versions(self) -> tuple[str, str]:
        """Of the model and of the bank."""
        return "", ""

    def note(self, memory: Memory, reading: Reading) -> Reading:
        """Take in what the client has stated or corrected. Returns the message as it reads after the last reply."""
        return reading

    def choose(self, memory: Memory, reading: Reading, steering: Steering, confidence: Confidence) -> Selected | Fixed:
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
    entails: Entails

    def check(self, steering: Steering) -> None:
        for name in steering.names:
            steered(name, self.index.model.actions)

    def versions(self) -> tuple[str, str]:
        return self.index.model.version, self.index.current().digest

    def note(self, memory: Memory, reading: Reading) -> Reading:
        if not reading.passages:
            return reading
        embed, cue = self.index.current().encoder.embed, reading.cue
        if not cue and corrects(reading.message.text, memory.last.assumes, self.entails):
            cue = "correction"
        if in_context(cue, memory) == "correction":
            memory.denied += [Statement.of(text, embed(text), turn=memory.turn) for text in memory.last.assumes]
        passages = reading.passages.with_clauses(embed)
        if cue not in BARE:
            remember(memory, passages)
        return replace(reading, cue=cue, passages=passages)

    def choose(self, memory: Memory, reading: Reading, steering: Steering, confidence: Confidence) -> Selected | Fixed:
        if not (reading.passages and len(index := self.index.current())):
            return Fixed.OPEN_PROMPT
        return (
            Choice(index, memory, reading.passages, reading.cue, steering, self.entails).decide(confidence)
            or Fixed.OPEN_PROMPT
        )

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
        reply = self.index.current().by_text.get(text)
        return Selected(text, reply.id, move=reply.move) if reply else Selected(text, "")
