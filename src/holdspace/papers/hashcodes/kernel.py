"""The subsequence kernel of Bunescu and Mooney (2005), over words with their parts of speech."""

import functools
from collections.abc import Sequence

import numba
import numpy as np
from scipy import sparse

from holdspace.nlp.encoder import shared_encoder
from holdspace.nlp.tagger import pipeline
from holdspace.papers.hashcodes.wordnet import ancestry

DECAY = 0.8  # λ
LONGEST = 8  # subsequence
MAX_TOKENS = 40
LEAST_SIMILARITY = 0.7
_AT_ONCE = 500  # texts, which bounds the table of word similarities

Token = tuple[str, str]  # lemma and tag


def tag(texts: Sequence[str]) -> list[list[Token]]:
    documents = pipeline().pipe(" ".join(text.split()[:MAX_TOKENS]) for text in texts)
    return [[(token.lemma_.lower(), token.pos_) for token in document[:MAX_TOKENS]] for document in documents]


def subsequences(similar: np.ndarray, decay: float, longest: int) -> float:
    """The sum, over pairs of subsequences, of their words' similarities times `decay` to their two spans.

    `similar[i, j]` compares word i of one text with word j of the other.
    """
    rows, columns = similar.shape
    shorter, total = np.ones((rows + 1, columns + 1)), 0.0  # K′ of the paper
    for _ in range(longest):
        longer, found = np.zeros((rows + 1, columns + 1)), 0.0
        for i in range(rows):
            running = 0.0  # K″
            for j in range(columns):
                ending = decay * decay * similar[i, j] * shorter[i, j]
                found += ending
                running = decay * running + ending
                longer[i + 1, j + 1] = decay * longer[i, j + 1] + running
        if found == 0:
            break
        shorter, total = longer, total + found
    return total


compiled_subsequences = numba.njit(fastmath=True, nogil=True)(subsequences)


@numba.njit(parallel=True)
def _between(a: np.ndarray, b: np.ndarray, table: np.ndarray) -> np.ndarray:
    """`a` and `b` hold a text in each row, as rows and columns of `table`, padded with −1."""
    values = np.empty((len(a), len(b)))
    for i in numba.prange(len(a)):
        own = table[a[i][a[i] >= 0]]
        for j in range(len(b)):
            values[i, j] = compiled_subsequences(own[:, b[j][b[j] >= 0]], DECAY, LONGEST)
    return values


def similarities(a: Sequence[Token], b: Sequence[Token], measure: str) -> np.ndarray:
    """Wu and Palmer's similarity in WordNet, or the cosine of word vectors. Words of different tags have none."""
    if measure == "vectors":
        vectors = np.array([shared_encoder().embed_often(lemma) for lemma, _ in (*a, *b)])
        tags = np.array([tag for _, tag in (*a, *b)])
        table = vectors[: len(a)] @ vectors[len(a) :].T * (tags[: len(a), None] == tags[len(a) :])
    else:
        paths, senses = [_path(token) for token in (*a, *b)], dict[Token, int]()
        columns = [senses.setdefault(sense, len(senses)) for path in paths for sense in path]
        depths = np.array([len(path) for path in paths])
        above = sparse.csr_array((np.ones(len(columns)), columns, np.r_[0, depths.cumsum()]))
        table = 2 * (above[: len(a)] @ above[len(a) :].T).toarray() / (depths[: len(a), None] + depths[len(a) :])
    return np.where(table >= LEAST_SIMILARITY, table, 0).astype(np.float32)


@functools.lru_cache(50_000)
def _path(token: Token) -> list[Token]:
    return [(sense, token[1]) for sense in ancestry(*token)] or [token]


def _numbered(texts: Sequence[Sequence[Token]]) -> tuple[np.ndarray, list[Token]]:
    numbers: dict[Token, int] = {("", ""): 0}
    rows = np.full((len(texts), MAX_TOKENS), -1)
    for row, text in zip(rows, texts, strict=True):
        row[: len(text)] = [numbers.setdefault(token, len(numbers)) for token in text]
    return rows, list(numbers)


def _norms(rows: np.ndarray, tokens: Sequence[Token], measure: str) -> np.ndarray:
    table = similarities(tokens, tokens, measure)
    own = [compiled_subsequences(table[np.ix_(row[row >= 0], row[row >= 0])], DECAY, LONGEST) for row in rows]
    return np.sqrt(np.maximum(own, 1e-12))


def kernel(texts: Sequence[Sequence[Token]], references: Sequence[Sequence[Token]], measure: str) -> np.ndarray:
    """(texts, references), normalised so that a text has 1 with itself."""
    b, b_tokens = _numbered(references)
    parts = [np.empty((0, len(b)))]
    for start in range(0, len(texts), _AT_ONCE):
        a, a_tokens = _numbered(texts[start : start + _AT_ONCE])
        parts.append(_between(a, b, similarities(a_tokens, b_tokens, measure)) / _norms(a, a_tokens, measure)[:, None])
    return np.vstack(parts) / _norms(b, b_tokens, measure)
