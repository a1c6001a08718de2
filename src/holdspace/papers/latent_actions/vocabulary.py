"""Words as numbers, for the models that read and write one word at a time."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

PAD, UNKNOWN, START, END = range(4)
MAX_WORDS = 40
_SPECIAL = ("<pad>", "<unk>", "<s>", "</s>")
_TOKEN = re.compile(r"<\w+>|\[\w+\]|'\w+|\w+|[^\w\s]")


def tokenise(text: str) -> list[str]:
    return _TOKEN.findall(re.sub(r" ?’ ?|' (?=(?:s|t|m|d|re|ve|ll)\b)", "'", text.lower()))


class Vocabulary:
    def __init__(self, words: Iterable[str]) -> None:
        self.words = list(dict.fromkeys([*_SPECIAL, *words]))
        # A text that spells out <pad> must not be cut short by it.
        self._ids = {word: at for at, word in enumerate(self.words) if word not in _SPECIAL}

    @classmethod
    def fit(cls, documents: Iterable[Iterable[str]], size: int = 10_000, least: int = 1) -> "Vocabulary":
        counts = Counter(word for document in documents for word in document)
        common = sorted(counts, key=lambda word: (-counts[word], word))[:size]
        return cls(word for word in common if counts[word] >= least)

    def __len__(self) -> int:
        return len(self.words)

    def encode(self, sentences: Sequence[Sequence[str]]) -> np.ndarray:
        """(n, MAX_WORDS + 1): each sentence's words, END, and padding."""
        ids = np.full((len(sentences), MAX_WORDS + 1), PAD)
        for row, sentence in zip(ids, sentences, strict=True):
            known = [*(self._ids.get(word, UNKNOWN) for word in sentence[:MAX_WORDS]), END]
            row[: len(known)] = known
        return ids

    def decode(self, ids: Iterable[int]) -> str:
        return re.sub(r" (?=['.,!?])", "", " ".join(self.words[at] for at in ids if at not in (PAD, END)))
