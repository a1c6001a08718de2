"""Hamming search within one action's replies."""

import faiss
import numpy as np

_SPARE = 4


class HammingIndex:
    def __init__(self, hashcodes: np.ndarray, actions: np.ndarray) -> None:
        self._shelves = {}
        for action in np.unique(actions):
            rows = np.flatnonzero(actions == action)
            shelf = faiss.IndexBinaryFlat(8 * hashcodes.shape[1])
            shelf.add(hashcodes[rows])
            self._shelves[int(action)] = shelf, rows.astype(np.int32)

    @property
    def size(self) -> int:
        """In bytes."""
        return sum(shelf.ntotal * shelf.code_size + rows.nbytes for shelf, rows in self._shelves.values())

    def search(self, action: int, hashcodes: np.ndarray, k: int, eligible: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For each of `hashcodes` in turn, the rows and distances of the `k` nearest `eligible` replies of `action`."""
        (shelf, rows), hashcodes = self._shelves[action], np.atleast_2d(hashcodes)
        faiss.omp_set_num_threads(1)  # for this thread; a team costs more than one query does
        # Marking every eligible reply of a large shelf takes as long as searching it, and the nearest few often do.
        if len(rows) > _SPARE * k * _SPARE:
            distances, found = shelf.search(hashcodes, _SPARE * k)
            allowed = eligible[rows[found]]
            if (hit := allowed & (allowed.cumsum(axis=1) <= k)).sum() == k * len(hashcodes):
                return rows[found[hit]], distances[hit]
        bitmap = np.packbits(eligible.take(rows), bitorder="little")
        selector = faiss.IDSelectorBitmap(bitmap)
        distances, found = shelf.search(hashcodes, min(k, len(rows)), params=faiss.SearchParameters(sel=selector))
        return rows[found[found >= 0]], distances[found >= 0]
