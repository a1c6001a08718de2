"""The stage `read`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from holdspace.agent.cues import learnt_direction, learnt_request, match_cues, parts_of, requests_beside
from holdspace.agent.kinds import KindReader
from holdspace.nlp.classifier import Classifier
from holdspace.nlp.encoder import Encoder
from holdspace.nlp.language import is_foreign
from holdspace.nlp.message import ASKING, BARE, KINDS, LIKELY, REQUESTS, TELLING, Message, Passages, Reading

# A message that the cue classifier puts this far inside a kind is as good as one of the project's own examples of it.
EXAMPLE_MARGIN = 0.8
_BROKEN_OFF = re.compile(r"([-–—,]|\b(and|but|because|um|uh))$", re.IGNORECASE)
_BY_URGENCY = tuple(dict.fromkeys(("correction", "frustration", *ASKING, *(k for k in KINDS if k not in TELLING))))


class Reader:
    """By patterns alone, for when the models are missing."""

    def read(self, text: str, before: str = "") -> Reading:
        """`before` is the turn that the message answers."""
        message = Message(text)
        matched = match_cues(message)
        requests = tuple(cue for cue in matched if cue in REQUESTS)
        return Reading(message, next(iter(matched), None), is_foreign(message.text), requests=requests)


@dataclass(frozen=True)
class TrainedReader(Reader):
    encoder: Encoder
    cues: Classifier
    kinds: KindReader

    def read(self, text: str, before: str = "") -> Reading:
        plainly = super().read(text)
        message, matched = plainly.message, plainly.cue
        if (foreign := is_foreign(message.text, self.encoder.knows)) or not message.plain:
            return replace(plainly, foreign=foreign)
        passages = Passages.of(message, self.encoder.embed)
        margins = self.cues(passages.texts, passages.vectors)
        read = self.kinds(message.sentences, before)
        kinds = {kind: float(own.max()) for kind, own in read.items()}
        kinds |= {kind: 1.0 for kind in KINDS if margins[kind][0] > EXAMPLE_MARGIN}
        kinds["unfinished"] = float(bool(_BROKEN_OFF.search(message.text)))
        request = matched if matched in REQUESTS else None if matched else learnt_request(message, margins)
        found = {request, *plainly.requests}
        if request and len(parts := parts_of(message)) > 1:
            found |= {*requests_beside(message, self.cues(parts, np.array([*map(self.encoder.embed, parts)])))}
        requests = tuple(cue for cue in REQUESTS if cue in found)
        return Reading(
            message,
            next(iter(requests), None) or _main_kind(kinds, message),
            False,
            passages,
            kinds=kinds,
            requests=requests,
            by_sentence=[dict(zip(read, own, strict=True)) for own in zip(*read.values(), strict=True)],
            direction=learnt_direction(message, margins, kinds["recap"] >= LIKELY),
        )


def _main_kind(kinds: Mapping[str, float], message: Message) -> str | None:
    tells = any(kinds[kind] >= LIKELY for kind in TELLING)
    found = (kind for kind in _BY_URGENCY if kinds[kind] >= LIKELY)
    return next((k for k in found if k not in BARE or (message.length <= BARE[k] and not tells)), None)
