"""One pretrained encoder, which a small set of low-rank adapters turns into a classifier for each task."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from holdspace.files.writing import cache_folder
from holdspace.nlp.hub import Pretrained, open_session

MODEL = Pretrained("sentence-transformers/all-mpnet-base-v2", "e8c3b32edf5434bc2275fc9bab85f82640a19130")
MAX_TOKENS = 160
MAX_QUESTION_TOKENS = 32
_START, _END = 0, 2


@dataclass(frozen=True)
class Adapter:
    heads: Sequence[str]
    down: np.ndarray  # (layers, sites, width, rank), for the top layers
    up: np.ndarray  # (layers, sites, rank, width)
    weights: np.ndarray  # (width, heads)
    bias: np.ndarray
    learnt: np.ndarray  # the keys of the examples that it was trained on


def exported_path() -> Path:
    """Where `training.export` leaves the model in int8."""
    return cache_folder() / f"mpnet-{MODEL.revision[:12]}-1.onnx"


@functools.cache
def _tokenizer() -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(MODEL.fetch("tokenizer.json")))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


def tokens(text: str) -> list[int]:
    return _tokenizer().encode(text, add_special_tokens=False).ids


def frame(text: Sequence[int], question: Sequence[int] = ()) -> tuple[np.ndarray, np.ndarray]:
    """The network's input, and the weight of each token in the mean. A text that is too long loses its middle."""
    before = [_START, *question[-MAX_QUESTION_TOKENS:], _END] if question else []
    half = (MAX_TOKENS - len(before)) // 2 - 1
    body = [_END if question else _START, *(text if len(text) <= 2 * half else [*text[:half], *text[-half:]]), _END]
    pooling = np.array([0] * len(before) + [1 / len(body)] * len(body), dtype=np.float32)
    return np.array(before + body, dtype=np.int64), pooling


class Backbone:
    """The adapters are inputs of the graph, so every task shares one copy of the weights."""

    def __init__(self) -> None:
        self._session = open_session(exported_path())

    def logits(self, adapter: Adapter, text: str, question: str = "") -> np.ndarray:
        """(heads,)"""
        ids, pooling = frame(tokens(text), tokens(question))
        inputs = {"ids": ids[None], "pooling": pooling[None], "down": adapter.down, "up": adapter.up}
        return self._session.run(None, inputs)[0][0] @ adapter.weights + adapter.bias


shared_backbone = functools.cache(Backbone)
