"""The sentence encoder that every stage shares."""

import functools
import os
import sqlite3
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
from tokenizers import Tokenizer

from holdspace.files.writing import cache_folder, digest
from holdspace.nlp.hub import Pretrained, open_session
from holdspace.progress import track

MODEL = Pretrained("Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9")
WEIGHTS = "onnx/model_quantized.onnx"
WIDTH = 384
MAX_TOKENS = 128
TEXTS_KEPT = 15_000
_WORTH_A_BAR = 300


class Encoder:
    """MiniLM in int8. Texts run one at a time, because int8 scales depend on what shares a batch."""

    def __init__(self) -> None:
        self._session = open_session(MODEL.fetch(WEIGHTS))
        self._tokenizer = Tokenizer.from_file(str(MODEL.fetch("tokenizer.json")))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        # For single words and the project's own texts. A client's sentences are kept nowhere but in their context.
        self.embed_often = functools.lru_cache(TEXTS_KEPT)(self.embed)

    def embed(self, text: str) -> np.ndarray:
        """A unit vector, (WIDTH,)."""
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)

    def knows(self, word: str) -> bool:
        """Whether the model's English vocabulary has `word` whole."""
        return self._tokenizer.token_to_id(word) is not None

    def embed_all(self, texts: Sequence[str]) -> np.ndarray:
        """(len(texts), WIDTH), on all cores."""
        distinct = list(dict.fromkeys(texts))
        pool = ThreadPoolExecutor(os.cpu_count())
        try:
            vectors: Iterable[np.ndarray] = pool.map(self.embed, distinct)
            if len(distinct) > _WORTH_A_BAR:
                vectors = track(vectors, f"Embedding {len(distinct):,} texts", len(distinct))
            found = dict(zip(distinct, vectors, strict=True))
        finally:
            pool.shutdown(cancel_futures=True)
        return _stack([found[text] for text in texts])

    def embed_stored(self, texts: Sequence[str]) -> np.ndarray:
        """As `embed_all`, remembered on disk. For the project's own texts, never for a client's words."""
        keys = [digest(text) for text in texts]
        path = cache_folder() / f"embeddings-{digest(str(MODEL), WEIGHTS)}.sqlite"
        with closing(sqlite3.connect(path, timeout=60)) as db:
            db.execute("CREATE TABLE IF NOT EXISTS vectors (key TEXT PRIMARY KEY, vector BLOB)")
            query = "SELECT key, vector FROM vectors WHERE key = ?"
            found = dict(row for key in keys for row in db.execute(query, (key,)))
            missing = {key: text for key, text in zip(keys, texts, strict=True) if key not in found}
            new = dict(zip(missing, map(np.ndarray.tobytes, self.embed_all([*missing.values()])), strict=True))
            with db:
                db.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", new.items())
        found |= new
        return _stack([np.frombuffer(found[key], dtype=np.float32) for key in keys])


shared_encoder = functools.cache(Encoder)


def _stack(vectors: Sequence[np.ndarray]) -> np.ndarray:
    return np.array(vectors, dtype=np.float32).reshape(len(vectors), WIDTH)
