"""Whether one statement follows from another."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from scipy.special import softmax
from tokenizers import Tokenizer

from holdspace.files.writing import cache_folder
from holdspace.nlp.hub import Pretrained, open_session

MODEL = Pretrained("cross-encoder/nli-deberta-v3-xsmall", "a150876415327c80daeff35ca6f68f5ed8cf5c24")
MAX_TOKENS = 128

Entails = Callable[[str, str], tuple[float, float]]


def exported_path() -> Path:
    """Where `training.export` leaves the model in int8."""
    return cache_folder() / f"entailment-{MODEL.revision[:12]}-3.onnx"


class Entailment:
    def __init__(self) -> None:
        self._session = open_session(exported_path())
        self._tokenizer = Tokenizer.from_file(str(MODEL.fetch("tokenizer.json")))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)

    def __call__(self, premise: str, hypothesis: str) -> tuple[float, float]:
        """The probabilities of entailment and of contradiction."""
        ids = np.array(self._tokenizer.encode(premise, hypothesis).ids, dtype=np.int64)
        contradiction, entailment, _ = softmax(self._session.run(None, {"ids": ids})[0])
        return float(entailment), float(contradiction)
