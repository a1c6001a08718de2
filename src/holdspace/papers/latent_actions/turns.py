"""Dialogues as rows of word ids."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from holdspace.papers.latent_actions.vocabulary import Vocabulary

Dialogue = Sequence[Sequence[str]]


class Turns:
    """After the last row stands an empty turn, which is the neighbour of a dialogue's first and last."""

    def __init__(self, dialogues: Sequence[Dialogue], vocabulary: Vocabulary, device: str = "cpu") -> None:
        ids = vocabulary.encode([*(turn for dialogue in dialogues for turn in dialogue), []])
        sizes = np.array([len(dialogue) for dialogue in dialogues])
        self._ids, self._lengths = torch.from_numpy(ids).to(device), np.count_nonzero(ids, axis=1)
        self._ends = np.repeat(sizes.cumsum(), sizes)
        self._starts = self._ends - np.repeat(sizes, sizes)
        self.places = np.arange(len(self)) - self._starts

    def __len__(self) -> int:
        return len(self._ends)

    def words(self, rows: np.ndarray, shift: int | np.ndarray = 0) -> Tensor:
        """(len(rows), longest): the turns that stand `shift` after these."""
        at = rows + shift
        at = np.where((at >= self._starts[rows]) & (at < self._ends[rows]), at, len(self))
        return self._ids[torch.from_numpy(at).to(self._ids.device, non_blocking=True), : self._lengths[at].max()]

    def contexts(self, rows: np.ndarray, window: int) -> tuple[Tensor, Tensor]:
        """The earlier turns in the order spoken, end to end, and how many each row has. An opening has an empty one."""
        counts = self.places[rows].clip(1, window)
        shifts = np.concatenate([np.arange(-count, 0) for count in counts])
        return self.words(np.repeat(rows, counts), shifts), torch.from_numpy(counts)
