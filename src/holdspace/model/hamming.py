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

    def search(self, action: int, hashcode: np.ndarray, k: int, eligible: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Rows and distances of the `k` nearest replies of `action` for which `eligible` is true."""
        shelf, rows = self._shelves[action]
        faiss.omp_set_num_threads(1)  # for this thread; a team costs more than one query does
        # Marking every eligible reply of a large shelf takes as long as searching it, and the nearest few often do.
        if len(rows) > _SPARE * k * _SPARE:
            distances, found = shelf.search(hashcode[None], _SPARE * k)
            if len(hit := np.flatnonzero(eligible[rows[found[0]]])[:k]) == k:
                return rows[found[0][hit]], distances[0][hit]
        bitmap = np.packbits(eligible.take(rows), bitorder="little")
        selector = faiss.IDSelectorBitmap(bitmap)
        distances, found = shelf.search(hashcode[None], min(k, len(rows)), params=faiss.SearchParameters(sel=selector))
        hit = np.flatnonzero(found[0] >= 0)
        return rows[found[0][hit]], distances[0][hit]
