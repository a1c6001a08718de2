"""How a text is worded and typed, as counts of its runs of characters."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

BUCKETS = 2**16
_READ = 2000  # characters
_LENGTHS = 4


def counts(texts: Sequence[str]) -> sparse.csr_array:
    """Of hashed runs of two to four bytes, (len(texts), BUCKETS)."""
    parts = [f" {text[:_READ]} ".encode(errors="replace") for text in texts]
    owners = np.repeat(np.arange(len(parts)), [len(part) for part in parts])
    hashes = data = np.frombuffer(b"".join(parts), dtype=np.uint8).astype(np.uint32)
    rows, columns = [], []
    for extra in range(1, _LENGTHS):
        hashes = (hashes[:-1] * np.uint32(257) + data[extra:]) * np.uint32(2654435761)
        inside = owners[extra:] == owners[:-extra]
        rows.append(owners[extra:][inside])
        columns.append(hashes[inside] >> 16)
    where = np.concatenate(rows).astype(np.int32), np.concatenate(columns).astype(np.int32)
    return sparse.csr_array((np.ones(len(where[0]), dtype=np.float32), where), shape=(len(texts), BUCKETS))
