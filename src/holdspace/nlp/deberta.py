"""A small DeBERTa, first trained on entailment, which adapters turn into the reader and the verifier."""

import functools
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from holdspace.files.arrays import load_arrays
from holdspace.files.writing import cache_folder
from holdspace.nlp.adapted import Adapter, Framed
from holdspace.nlp.hub import Pretrained, open_session

MODEL = Pretrained("cross-encoder/nli-deberta-v3-xsmall", "a150876415327c80daeff35ca6f68f5ed8cf5c24")
MAX_TOKENS = 128
MAX_SECOND_TOKENS = 24  # of an assumption, or of the turn that a message answers
SENTENCE_TOKENS = MAX_TOKENS - MAX_SECOND_TOKENS - 3
START, END, UNKNOWN = 1, 2, 3
WEIGHTS = Path(__file__).parent / "weights"


def exported_path() -> Path:
    """Where `training.export` leaves the model in int8."""
    return cache_folder() / f"deberta-{MODEL.revision[:12]}-1.onnx"


def tokens(text: str) -> list[int]:
    """A typed "[CLS]" marks nothing."""
    return [max(token, UNKNOWN) for token in MODEL.tokenizer.encode(text, add_special_tokens=False).ids]


def frame_claims(premise: str, hypotheses: Sequence[str]) -> Framed:
    """To be read at the first token of each hypothesis. None of them sees another."""
    parts = [tokens(premise)[-SENTENCE_TOKENS:], *(tokens(text)[:MAX_SECOND_TOKENS] for text in hypotheses)]
    ids = np.array([token for part in parts for token in (START, *part, END)], dtype=np.int64)
    return ids, np.eye(len(ids), dtype=np.float32)[np.flatnonzero(ids == START)[1:]]


def frame_sentences(sentences: Sequence[Sequence[int]], before: str) -> Framed:
    """To be read at each sentence. Together they have at most SENTENCE_TOKENS."""
    opening = [START, *tokens(before)[-MAX_SECOND_TOKENS:], END]
    ids = [*opening, *(token for sentence in sentences for token in sentence), END]
    owners = np.repeat([-1, *range(len(sentences)), -1], [len(opening), *map(len, sentences), 1])
    inside = owners == np.arange(len(sentences))[:, None]
    return np.array(ids, dtype=np.int64), (inside / inside.sum(axis=1, keepdims=True).clip(min=1)).astype(np.float32)


class Deberta:
    def __init__(self) -> None:
        self._session = open_session(exported_path())

    def logits(self, adapter: Adapter, framed: Framed) -> np.ndarray:
        """(places read, heads)"""
        return adapter.run(self._session, framed)


shared_deberta = functools.cache(Deberta)


def shipped(name: str) -> Adapter:
    """`name` is reader or verifier."""
    return load_arrays(Adapter, WEIGHTS / f"{name}.safetensors")
