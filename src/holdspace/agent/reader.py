"""The stage `read`."""

from dataclasses import dataclass

from holdspace.agent.cues import read_cue
from holdspace.nlp.classifier import Classifier
from holdspace.nlp.encoder import Encoder
from holdspace.nlp.language import is_foreign
from holdspace.nlp.message import Message, Passages, Reading


class Reader:
    """By patterns alone, for when the models are missing."""

    def read(self, text: str) -> Reading:
        message = Message(text)
        return Reading(message, read_cue(message, None, None), is_foreign(message.text))


@dataclass(frozen=True)
class TrainedReader(Reader):
    encoder: Encoder
    cues: Classifier

    def read(self, text: str) -> Reading:
        message = Message(text)
        if (foreign := is_foreign(message.text, self.encoder.knows)) or not message.plain:
            return Reading(message, read_cue(message, None, None), foreign)
        passages = Passages.of(message, self.encoder.embed)
        return Reading(message, read_cue(message, passages, self.cues), False, passages)
