"""The gate's two trained models: shipped adapters, corrected by whatever examples have been added since."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy.special import expit

from holdspace.errors import HoldspaceError
from holdspace.files.arrays import load_arrays
from holdspace.nlp.adapted import Adapter, Backbone, shared_backbone
from holdspace.nlp.classifier import Classifier
from holdspace.nlp.encoder import WIDTH, Encoder, shared_encoder
from holdspace.nlp.words import tidy
from holdspace.safety.examples import Example
from holdspace.safety.spelling import spell_out

WEIGHTS = Path(__file__).parent / "weights"
SECOND_OPINION = WEIGHTS / "risk-svm.safetensors"
LOGITS_A_MARGIN = 4.0
MAX_OWN_EXAMPLES = 5_000
MARGIN = 2.5  # the logit that an added example is brought to
REACH = 0.4  # the cosine below which an example has no say, so that it changes nothing for unlike messages


def shipped(name: str) -> Adapter:
    """`name` is that of the examples' folder in `agent/`: risk or answers."""
    return load_arrays(Adapter, WEIGHTS / f"{name}.safetensors")


def second_opinion() -> Classifier:
    """On risk, from another encoder and the words. Its errors are not the adapter's, so the two beat either."""
    stored = load_arrays(Classifier, SECOND_OPINION)
    return replace(stored, support=stored.support.astype(np.float32))


def unlearnt(adapter: Adapter, examples: Sequence[Example]) -> list[Example]:
    learnt = set(adapter.learnt.tolist())
    return [example for example in examples if example.key not in learnt]


@dataclass(frozen=True)
class Correction:
    """What the shipped weights get wrong on each added example, which is made good for messages close to it."""

    heads: Sequence[str]
    support: np.ndarray  # (examples, 2, WIDTH): the text's embedding, and its question's
    shortfalls: np.ndarray  # (examples, heads), in logits

    def __call__(self, place: np.ndarray) -> np.ndarray:
        """(heads,). The nearest examples have by far the most say."""
        nearness = ((((self.support * place).sum(-1) - REACH) / (1 - REACH)).clip(min=0) ** 2).prod(-1)
        say = nearness**2
        return min(nearness.sum(), 1) * (say @ self.shortfalls) / max(say.sum(), 1e-12)


@dataclass(frozen=True)
class TrainedJudge:
    backbone: Backbone
    adapter: Adapter
    encoder: Encoder
    second: Classifier | None = None  # for the heads that it has
    correction: Correction | None = None

    def __call__(self, text: str, question: str = "") -> dict[str, float]:
        """The probability of each head."""
        text = spell_out(text)
        place = self._place(text, question)
        logits = self._logits(text, question, place[0])
        if self.correction and len(self.correction.support):
            logits = logits + self.correction(place)
        return dict(zip(self.adapter.heads, expit(logits).tolist(), strict=True))

    def fit_correction(self, examples: Sequence[Example]) -> Correction:
        heads, examples = self.adapter.heads, unlearnt(self.adapter, examples)
        own = [(spell_out(tidy(e.text)), question, e.labels) for e in examples for question in e.questions or [""]]
        if len(own) > MAX_OWN_EXAMPLES:
            raise HoldspaceError(f"{len(own):,} examples of your own are more than the {MAX_OWN_EXAMPLES:,} allowed.")
        support = np.array([self._place(text, question) for text, question, _ in own]).reshape(-1, 2, WIDTH)
        logits = np.array([self._logits(*row[:2], place[0]) for row, place in zip(own, support, strict=True)])
        logits = logits.reshape(-1, len(heads))
        signs = np.array([[2 * row[2].get(head, 0.5) - 1 for head in heads] for row in own]).reshape(logits.shape)
        shortfalls = signs * np.maximum(MARGIN - signs * logits, 0)
        return Correction(heads, support.astype(np.float32), shortfalls.astype(np.float32))

    def _logits(self, text: str, question: str, vector: np.ndarray) -> np.ndarray:
        logits = self.backbone.logits(self.adapter, text, question)
        for head, margins in self.second([text], vector[None]).items() if self.second else ():
            at = self.adapter.heads.index(head)
            logits[at] = (logits[at] + LOGITS_A_MARGIN * margins[0]) / 2
        return logits

    def _place(self, text: str, question: str) -> np.ndarray:
        return np.array([self.encoder.embed(text), self.encoder.embed_often(question)])


def load_judge(name: str, correction: Correction | None = None) -> TrainedJudge:
    second = second_opinion() if name == "risk" else None
    return TrainedJudge(shared_backbone(), shipped(name), shared_encoder(), second, correction)
