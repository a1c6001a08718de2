"""Which of a client's sentences may be said back to them."""

from dataclasses import dataclass

from holdspace.agent.context import Context
from holdspace.agent.cues import SELF_ABUSE
from holdspace.nlp.classifier import Classifier
from holdspace.nlp.encoder import Encoder
from holdspace.nlp.message import Message, Passages
from holdspace.safety.gate import Gate

MOST_WORDS = 60
DOUBT = -0.4  # the margin that keeps a sentence back. It is below 0, since leaving one out costs little.


@dataclass(frozen=True)
class Quoter:
    gate: Gate
    encoder: Encoder
    cues: Classifier

    def __call__(self, context: Context, text: str, turn: int) -> str | None:
        """In quotation marks, word for word. None for danger, self-abuse, or more than a short message can hold."""
        message = Message(text)
        if turn in context.unquotable or message.length > MOST_WORDS or self.gate.is_delicate(message):
            return None
        parts = Passages.of(message, self.encoder.embed).with_clauses(self.encoder.embed)
        if self.cues(parts.texts, parts.vectors)[SELF_ABUSE].max() > DOUBT:
            return None
        return f"“{' '.join(text.split()).rstrip('.,;: ')}”"
