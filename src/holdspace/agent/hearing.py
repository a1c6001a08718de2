"""All that can be known of a message without its context."""

from dataclasses import dataclass

from holdspace.agent.cues import read_cue
from holdspace.agent.message import Message, Pieces
from holdspace.agent.safety.gate import Rating, rate
from holdspace.agent.safety.language import is_foreign
from holdspace.text.classifier import Classifier
from holdspace.text.encoder import Encoder


@dataclass(frozen=True)
class Listener:
    """The models that read a message."""

    encoder: Encoder
    risk: Classifier
    cues: Classifier


@dataclass(frozen=True)
class Heard:
    message: Message
    pieces: Pieces | None
    rating: Rating
    cue: str | None
    foreign: bool
    parts: Pieces | None = None  # the pieces, and then the clauses that can stand alone


def hear(text: str, listener: Listener | None) -> Heard:
    message = Message(text)
    foreign = is_foreign(message.text, listener.encoder.knows) if listener else is_foreign(message.text)
    if listener is None or foreign or not message.plain:
        return Heard(message, None, rate(message, None, None), read_cue(message, None, None), foreign)
    pieces = Pieces.of(message, listener.encoder.embed)
    rating, cue = rate(message, pieces, listener.risk), read_cue(message, pieces, listener.cues)
    return Heard(message, pieces, rating, cue, False, pieces.with_clauses(listener.encoder.embed))
