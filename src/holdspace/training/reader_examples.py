"""What the reader of kinds learns from: `examples/messages`, and the packaged `agent/cues.yml`."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from holdspace.agent.cues import CueFile
from holdspace.agent.kinds import frames
from holdspace.files.reading import json_records, read_yaml
from holdspace.nlp.message import KINDS, Message
from holdspace.nlp.words import tidy
from holdspace.safety.examples import Example
from holdspace.training.fine_tuning import Row
from holdspace.training.roughen import roughen

JOINED, WITHOUT_CONTEXT = 0.1, 0.08  # of the messages in each epoch


@dataclass(frozen=True)
class Tagged:
    parts: Sequence[Sequence[str]]  # its kinds parted by spaces, and its text
    before: str = ""

    @property
    def text(self) -> str:
        return " ".join(text for _, text in self.parts)

    @property
    def kinds(self) -> set[str]:
        return {kind for kinds, _ in self.parts for kind in kinds.split()}

    def example(self) -> Example:
        return Example(self.text, dict.fromkeys(sorted(self.kinds), True), (self.before,))


def read_messages(files: Iterable[Path]) -> list[Tagged]:
    """A conversation's turns alternate: the client's parts, and then the counsellor's text."""
    conversations = (record["turns"] for path in files for _, record in json_records(path))
    return [
        Tagged(parts, before)
        for turns in conversations
        for parts, before in zip(turns[::2], ["", *turns[1::2]], strict=True)
        if parts
    ]


def read_cues(path: Path) -> list[Tagged]:
    return [
        Tagged([(cue, text)]) for cue, texts in read_yaml(path, CueFile).cues.items() if cue in KINDS for text in texts
    ]


def reader_rows(messages: Sequence[Tagged], rng: random.Random) -> Iterator[Row]:
    """One epoch. Some messages run on into another, as they do when two are sent in a row."""
    contexts = [message.before for message in messages if message.before]
    for message in messages:
        parts = [*message.parts, *(rng.choice(messages).parts if rng.random() < JOINED else ())]
        texts = [" ".join(tidy(roughen(text, rng)).split()) for _, text in parts]
        kinds = np.array([[kind in own.split() for kind in KINDS] for own, _ in parts])
        whole, owners = " ".join(texts), np.repeat(np.arange(len(parts)), [len(text) + 1 for text in texts])
        sentences = Message(whole).sentences
        labels = np.array([kinds[owners[whole.find(s) :][: len(s)]].any(axis=0) for s in sentences], dtype=float)
        # Whether a turn came before must not give a kind away.
        before = message.before or (
            rng.choice(contexts) if "greeting" not in message.kinds and rng.random() < 0.5 else ""
        )
        for numbers, framed in frames(sentences, "" if rng.random() < WITHOUT_CONTEXT else before):
            yield Row(*framed, labels[numbers])
