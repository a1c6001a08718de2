"""One pretrained encoder, which a small set of low-rank adapters turns into a classifier for each task."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from onnxruntime import InferenceSession

from holdspace.files.writing import cache_folder
from holdspace.nlp.hub import Pretrained, open_session

MODEL = Pretrained("sentence-transformers/all-mpnet-base-v2", "e8c3b32edf5434bc2275fc9bab85f82640a19130")
MAX_TOKENS = 160
MAX_QUESTION_TOKENS = 32
_START, _END = 0, 2

Framed = tuple[np.ndarray, np.ndarray]  # ids (tokens,), and each token's weight at each place read (places, tokens)


@dataclass(frozen=True)
class Adapter:
    heads: Sequence[str]
    down: np.ndarray  # (layers, sites, width, rank), for the top layers
    up: np.ndarray  # (layers, sites, rank, width)
    weights: np.ndarray  # (width, heads)
    bias: np.ndarray
    learnt: np.ndarray  # the keys of the examples that it was trained on

    def run(self, network: InferenceSession, framed: Framed) -> np.ndarray:
        """Logits, (places, heads). The adapter is an input of the graph, so tasks share one copy of the weights."""
        inputs = {"ids": framed[0][None], "pooling": framed[1][None], "down": self.down, "up": self.up}
        return network.run(None, inputs)[0][0] @ self.weights + self.bias


def exported_path() -> Path:
    """Where `training.export` leaves the model in int8."""
    return cache_folder() / f"mpnet-{MODEL.revision[:12]}-2.onnx"


def tokens(text: str) -> list[int]:
    return MODEL.tokenizer.encode(text, add_special_tokens=False).ids


def frame(text: Sequence[int], question: Sequence[int] = ()) -> Framed:
    """To be read as the text's mean. A text that is too long loses its middle."""
    before = [_START, *question[-MAX_QUESTION_TOKENS:], _END] if question else []
    half = (MAX_TOKENS - len(before)) // 2 - 1
    body = [_END if question else _START, *(text if len(text) <= 2 * half else [*text[:half], *text[-half:]]), _END]
    pooling = np.array([0] * len(before) + [1 / len(body)] * len(body), dtype=np.float32)
    return np.array(before + body, dtype=np.int64), pooling[None]


class Backbone:
    def __init__(self) -> None:
        self._session = open_session(exported_path())

    def logits(self, adapter: Adapter, text: str, question: str = "") -> np.ndarray:
        """(heads,)"""
        return adapter.run(self._session, frame(tokens(text), tokens(question)))[0]


shared_backbone = functools.cache(Backbone)
