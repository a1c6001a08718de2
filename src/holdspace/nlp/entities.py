"""People, places and organisations, by a BERT that was trained to find them in cased text."""

import functools
from collections.abc import Iterator, Sequence

import numpy as np
from safetensors.numpy import load_file
from scipy.special import erf, softmax
from tokenizers import BertWordPieceTokenizer, Encoding

from holdspace.nlp.hub import Pretrained

MODEL = Pretrained("dslim/bert-base-NER", "d1a3e8f13f8c3566299d95fcfc9a8d2382a9affc")
LAYERS, HEADS, MAX_TOKENS = 12, 12, 256
KINDS = ("name", "organisation", "place")  # the labels after O and MISC, each as B and as I


@functools.cache
def _loaded() -> tuple[BertWordPieceTokenizer, dict[str, np.ndarray]]:
    tokenizer = BertWordPieceTokenizer(str(MODEL.fetch("vocab.txt")), lowercase=False)
    tokenizer.enable_truncation(MAX_TOKENS)
    return tokenizer, load_file(MODEL.fetch("model.safetensors"))


def entities(texts: Sequence[str]) -> Iterator[list[tuple[int, int, str, float]]]:
    """For each text, each word's span, its likeliest kind, and the probability that it is of any of KINDS."""
    encodings = _loaded()[0].encode_batch([*texts])
    for own, logits in zip(encodings, _logits(encodings), strict=True):
        chances = softmax(logits, axis=1)[:, 3:].reshape(-1, len(KINDS), 2).sum(axis=2)
        firsts = {word: at for at, word in reversed([*enumerate(own.word_ids)]) if word is not None}
        spans = {own.word_to_chars(word): chances[at] for word, at in firsts.items()}
        yield [(start, end, KINDS[int(p.argmax())], float(p.sum())) for (start, end), p in spans.items()]


def _logits(encodings: Sequence[Encoding]) -> list[np.ndarray]:
    """The texts' tokens lie end to end, so that only attention takes them one text at a time."""
    weights, ends = _loaded()[1], np.cumsum([len(own) for own in encodings])[:-1]

    def linear(x: np.ndarray, name: str) -> np.ndarray:
        return x @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def normed(x: np.ndarray, name: str) -> np.ndarray:
        x = (x - x.mean(axis=1, keepdims=True)) / x.std(axis=1, keepdims=True)
        return x * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    ids, places = np.concatenate([own.ids for own in encodings]), np.concatenate([range(len(own)) for own in encodings])
    parts = (("word", ids), ("position", places), ("token_type", 0))
    x = normed(
        np.sum(
            np.broadcast_arrays(*(weights[f"bert.embeddings.{name}_embeddings.weight"][at] for name, at in parts)),
            axis=0,
        ),
        "bert.embeddings",
    )
    for layer in (f"bert.encoder.layer.{number}" for number in range(LAYERS)):
        each = (np.split(linear(x, f"{layer}.attention.self.{name}"), ends) for name in ("query", "key", "value"))
        attended = np.concatenate([*map(_attend, *each)])
        x = normed(x + linear(attended, f"{layer}.attention.output.dense"), f"{layer}.attention.output")
        wide = linear(x, f"{layer}.intermediate.dense")
        x = normed(x + linear(wide * (1 + erf(wide * 0.5**0.5)) / 2, f"{layer}.output.dense"), f"{layer}.output")
    return np.split(linear(x, "classifier"), ends)


def _attend(*parts: np.ndarray) -> np.ndarray:
    query, key, value = (own.reshape(len(own), HEADS, -1).swapaxes(0, 1) for own in parts)  # (heads, tokens, width)
    shares = softmax(query @ key.swapaxes(1, 2) / key.shape[2] ** 0.5, axis=2)
    return (shares @ value).swapaxes(0, 1).reshape(len(parts[0]), -1)
